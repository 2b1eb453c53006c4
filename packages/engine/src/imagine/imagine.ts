import { type GameData, type MonsterKind, type Rules, type TerrainKind, USUAL_SPEED } from "@amulets/content";
import { type Action, isAction, type Question } from "../actions.js";
import { emptyFloor } from "../dungeon/floor.js";
import { newJourney } from "../dungeon/journey.js";
import { TERRAIN_NAMES } from "../dungeon/terrain.js";
import type { GameEvent } from "../events.js";
import type { Cell } from "../grid/index.js";
import { newHero } from "../hero/new-hero.js";
import { dress } from "../hero/outfit.js";
import { lookAround } from "../hero/perception.js";
import { KnownMap, UNEXPLORED } from "../navigation/known-map.js";
import { QuickDice } from "../quick-dice.js";
import type { Ending, Floor, GameState, Monster, MonsterState, Running, Windup } from "../state.js";
import { ImaginedGround } from "../terrain/imagined-ground.js";
import { newState } from "../turn/new-state.js";
import { perform } from "../turn/perform.js";
import { LiveHero } from "../view/live-hero.js";
import type { GameView, HeroView, KnownTerrain } from "../view/view.js";
import { type Belief, placeBeliefs, plainBeliefs } from "./beliefs.js";
import { Checkpoint } from "./checkpoint.js";
import { Guesses } from "./guesses.js";
import { takeLikeness } from "./likeness.js";
import { RoughMaps } from "./rough-maps.js";

/** How the hero went somewhere that can't be imagined. */
export type Exit = "stairs" | "fall" | "teleport";

/** A monster as it stands in a trial. */
export interface ImaginedMonster {
  readonly id: number;
  readonly kind: MonsterKind;
  readonly cell: Cell;
  /** 0 once it is dead. */
  readonly health: number;
  readonly state: MonsterState;
  /** Where it is wandering to, or NO_CELL. */
  readonly destination: Cell;
  /** The turns that it has spent casting about where it lost the hero. */
  readonly searchCount: number;
  readonly cooldown: number;
  readonly statuses: readonly Running[];
  readonly rallied: boolean;
  readonly windup: Windup | undefined;
}

/** A place to try actions out. Like the view, all that it shows is read in place. */
export interface ImaginedWorld {
  readonly turn: number;
  readonly hero: HeroView;
  /** One for each belief, in order, and then any that have been summoned. The dead stay. */
  readonly monsters: readonly ImaginedMonster[];
  readonly question: Question | undefined;
  readonly ending: Ending | undefined;
  /** Once this is set, nothing more can be played until the world is rewound. */
  readonly exit: Exit | undefined;
  /** The unexplored is wall. */
  terrainAt(cell: Cell): KnownTerrain;
  featureAt(cell: Cell): TerrainKind | undefined;
  /** The strength of a field on a cell, by its id. */
  strengthAt(cell: Cell, field: string): number;
  /** Whether a cell has a line of sight to the hero. */
  isInSight(cell: Cell): boolean;
  /**
   * Makes the view's present the moment that trials start from, and rewinds to trial 0.
   * @param changed The cells whose terrain may have changed since the last call. By default, and on a new floor, all.
   * Features and fields are learnt without it.
   * @param foes By default, the monsters in sight, with all that are awake taken to be hunting.
   */
  learn(view: GameView, changed?: Iterable<Cell>, foes?: readonly Belief[]): void;
  /** Goes back to that moment. The number of the trial fixes the dice, and what each unknown kind turns out to be. */
  rewind(trial: number): void;
  /** Asks what if, until the next rewind. The health is held between 1 and the hero's most. */
  suppose(hero: { readonly health: number }): void;
  /** Plays an action by the game's own rules, and returns all that happened, in sight or not. */
  act(action: Action): readonly GameEvent[];
}

/** A world made of what the view shows. Making one is dear, so keep it, and let it `learn` as the run goes on. */
export function imagine(data: GameData, view: GameView): ImaginedWorld {
  return new World(data, view);
}

/** What one trial shows is not to be remembered in the next. */
class NoMemory extends KnownMap {
  override remember(): void {}
  override rememberAll(): void {}
  override avoid(): void {}
  override cover(): void {}
}

/** Thrown to stop the rules in the middle of a turn. */
const HERO_HAS_LEFT: object = {};

class World implements ImaginedWorld {
  readonly hero: LiveHero;
  monsters: Monster[] = [];
  exit: Exit | undefined;
  readonly #state: GameState;
  readonly #dice: QuickDice = new QuickDice();
  readonly #maps: RoughMaps;
  readonly #guesses: Guesses;
  #checkpoint: Checkpoint;
  /** Only in a game that has terrain or fields. */
  readonly #ground: ImaginedGround | undefined;
  #events: GameEvent[] = [];

  constructor(data: GameData, view: GameView) {
    // A saved floor keeps its own size, whatever the rules now say of new ones.
    const rules: Rules = { ...data.rules, mapWidth: view.map.width, mapHeight: view.map.height };
    this.#maps = new RoughMaps(rules, this.#dice, view.behavior.mechanics.corners === "block");
    this.#guesses = new Guesses(data);
    this.#state = newState(data, {
      seed: 1,
      dice: this.#dice,
      hero: newHero(data, view.hero.classKind),
      floor: this.#newFloor(view, rules, new NoMemory(rules)),
      journey: newJourney(),
      looks: this.#guesses.looks,
      identified: this.#guesses.identified,
      emit: (event: GameEvent): void => {
        this.#events.push(event);
      },
      leave: (by: Exit): never => {
        this.exit = by;
        throw HERO_HAS_LEFT;
      },
    });
    const { terrains, fields, effects } = view.behavior;
    if (terrains.size + fields.size > 0 || [...effects.values()].some(({ type }) => type === "lay"))
      this.#ground = new ImaginedGround(this.#state, this.#maps);
    this.hero = new LiveHero(this.#state);
    this.#checkpoint = new Checkpoint(this.#state);
    this.learn(view);
  }

  get turn(): number {
    return this.#state.turn;
  }

  get question(): Question | undefined {
    return this.#state.question;
  }

  get ending(): Ending | undefined {
    return this.#state.ending;
  }

  terrainAt(cell: Cell): KnownTerrain {
    const name = TERRAIN_NAMES[this.#maps.terrain[cell]!];
    return name === undefined || name === "secret_door" ? "wall" : name;
  }

  featureAt(cell: Cell): TerrainKind | undefined {
    return this.#state.floor.ground?.kindAt(cell);
  }

  strengthAt(cell: Cell, field: string): number {
    return this.#state.floor.ground?.layers.find(({ kind }) => kind.id === field)?.strengths[cell] ?? 0;
  }

  isInSight(cell: Cell): boolean {
    return this.#maps.sight.has(cell);
  }

  learn(view: GameView, changed?: Iterable<Cell>, foes: readonly Belief[] = plainBeliefs(view)): void {
    const state = this.#state;
    const maps = this.#maps;
    this.#ground?.rewind();
    maps.rewind();
    this.#checkpoint.restore();
    const isNewFloor = view.depth !== state.floor.depth;
    if (isNewFloor) state.floor = this.#newFloor(view, state.rules, state.floor.known);
    for (const cell of (isNewFloor ? undefined : changed) ?? maps.terrain.keys()) {
      const seen = view.map.terrainAt(cell);
      maps.learn(cell, seen === "unexplored" ? UNEXPLORED : TERRAIN_NAMES.indexOf(seen));
    }
    this.#ground?.learn(view, isNewFloor);
    maps.deadEnds = foes.filter(({ cornered }) => cornered).map(({ cell }) => cell);

    const { floor } = state;
    for (const { cell } of floor.monsters.splice(0)) floor.occupants[cell] = undefined;
    placeBeliefs(state, foes);
    state.monstersSeen = Math.max(0, ...foes.map(({ id }) => id));
    takeLikeness(state, view, this.#guesses);
    this.#checkpoint = new Checkpoint(state);
    this.monsters = [...floor.monsters];
    this.rewind(0);
  }

  rewind(trial: number): void {
    const { length } = this.#checkpoint.monsters;
    if (this.monsters.length > length) this.monsters.length = length;
    this.exit = undefined;
    this.#ground?.rewind();
    this.#maps.rewind();
    this.#checkpoint.restore();
    this.#dice.restart(trial);
    this.#guesses.deal(this.#dice);
    if (this.#guesses.isAnyWorn) dress(this.#state.hero);
    // How near a monster of unusual speed is to its next action doesn't show.
    for (const monster of this.monsters)
      if (monster.profile.speed % USUAL_SPEED !== 0) monster.energy = this.#dice.roll(0, USUAL_SPEED - 1);
    this.hero.refreshBelongings();
    lookAround(this.#state);
    this.#maps.locateHero(this.#state.hero.cell);
  }

  suppose({ health }: { readonly health: number }): void {
    if (!Number.isInteger(health)) throw new RangeError(`Health is a whole number, not ${health}.`);
    const { hero } = this.#state;
    hero.health = Math.max(1, Math.min(health, this.hero.maxHealth));
  }

  act(action: Action): readonly GameEvent[] {
    if (!isAction(action)) throw new TypeError(`Not an action: ${JSON.stringify(action)}`);
    if (this.exit !== undefined) return [{ type: "refused", reason: "run_is_over" }];
    const state = this.#state;
    const { packsMade } = state.floor;
    this.#events = [];
    try {
      perform(state, action);
    } catch (thrown) {
      if (thrown !== HERO_HAS_LEFT) throw thrown;
    }
    if (state.floor.packsMade !== packsMade)
      this.monsters.push(...state.floor.monsters.filter((monster) => !this.monsters.includes(monster)));
    this.hero.refreshBelongings();
    return this.#events;
  }

  #newFloor({ depth, style }: GameView, rules: Rules, known: KnownMap): Floor {
    const { terrain } = this.#maps;
    return emptyFloor({ terrain, areas: [], depth, style, vault: undefined }, rules, this.#maps, known);
  }
}
