import type { Effect, MonsterKind } from "@amulets/content";
import { type Action, COMPASS } from "@amulets/engine";
import type { Belief, ImaginedMonster } from "@amulets/engine/imagine";
import { type Arena, WAIT } from "./arena.js";
import type { Counting } from "./counting.js";
import { type Figure, figureOf } from "./figure.js";
import { flightOf, qualitiesOf, reachOf } from "./lore.js";
import { spreadOver } from "./memo.js";
import { strainOf } from "./strain.js";

const MOST_BOUTS: number = 30;
/** The blows that it takes to kill a monster, in one bout after another. */
const BLOWS: readonly number[] = [3, 5, 2, 6, 4];
const BLOWS_IN_A_CROWD: number = 2;
const MOST_BLOWS_IN_A_DUEL: number = 8;
const LONGEST_BOUT: number = 30;
/** The part of the hero's health that a bout is made to cost. */
const HARD_FIGHT: number = 0.7;
const PLACES: readonly (readonly [number, number])[] = [
  [4, 0],
  [5, -1],
  [5, 1],
];
/** The part of what is left of a fight that still has to be paid by one who has got away from it. */
const PUT_OFF: number = 0.5;
/** No one fight counts for more, or a rare disaster would drown all the rest. */
const RUINOUS: number = 2;
const MOST_STRAIN: number = 300;

/** An edge that lasts is worth what it saves in this many hard fights. */
export const FIGHTS_TO_COME: number = 10;

/** A kind of monster, in such numbers and against so hardy a hero that it makes a hard fight. */
interface Bout {
  readonly foes: readonly Belief[];
  readonly stamina: number;
}

export interface Card {
  readonly bouts: number;
  readonly trials: number;
  /** The hero's first action, in place of waiting. */
  readonly opening?: Action;
  /** Every other bout is against a crowd, and the hero also casts, shoots and uses what abilities its gear gives. */
  readonly isAllOut?: boolean;
  /** The only bout. */
  readonly duel?: Duel;
}

/** One monster, so many steps away. */
export interface Duel {
  readonly kind: MonsterKind;
  /** As the player sees it. To read the kind's `hp` would make every later run depend on it. */
  readonly maxHealth: number;
  readonly steps: number;
}

/** The mean of some paired differences, and its standard error. */
export interface Difference {
  readonly mean: number;
  readonly error: number;
}

/** Drawn fights against the game's own monsters, on fixed dice. */
export class Bouts {
  readonly #arena: Arena;
  readonly #counting: Counting;
  readonly #hero: Figure;
  readonly #kinds: readonly MonsterKind[];
  #bouts: readonly Bout[] | undefined;
  #mixed: readonly Bout[] | undefined;

  /** They are made to be hard for `hero`. */
  constructor(
    arena: Arena,
    counting: Counting,
    hero: Figure = arena.newcomer,
    kinds: readonly MonsterKind[] = arena.data.monsters,
  ) {
    this.#arena = arena;
    this.#counting = counting;
    this.#hero = hero;
    this.#kinds = spreadOver(kinds, MOST_BOUTS);
  }

  get all(): readonly Bout[] {
    this.#bouts ??= this.#kinds.flatMap((kind, index) => this.#boutWith(kind, index, false));
    return this.#bouts;
  }

  get #withCrowds(): readonly Bout[] {
    this.#mixed ??= this.#kinds.flatMap((kind, index) => this.#boutWith(kind, index, index % 2 === 1));
    return this.#mixed;
  }

  /** What each fight cost, as a part of the hero's health. */
  costs(hero: Figure, { bouts, trials, opening, isAllOut = false, duel }: Card): number[] {
    const arena = this.#arena;
    const card = duel ? [this.#duelWith(duel)] : spreadOver(isAllOut ? this.#withCrowds : this.all, bouts);
    return card.flatMap(({ foes, stamina }, bout) => {
      const maxHealth = Math.ceil(hero.maxHealth * stamina);
      const world = arena.pose({ ...hero, maxHealth, health: maxHealth }, { foes });
      const before = figureOf(world.hero);
      const tally = { strain: 0 };
      let cost = 0;
      return Array.from({ length: trials }, (_, trial) => {
        if (tally.strain > MOST_STRAIN) return cost;
        world.rewind(bout * trials + trial);
        this.#fight(isAllOut ? opening : (opening ?? WAIT), isAllOut, tally);
        cost = this.#costOf(before, foes);
        return cost;
      });
    });
  }

  #boutWith(kind: MonsterKind, index: number, isCrowd: boolean): Bout | [] {
    const arena = this.#arena;
    const { dealt, taken } = this.#counting.exchange(this.#hero, kind);
    if (dealt === 0 || qualitiesOf(kind, arena.behavior).has("stationary")) return [];
    const health = Math.ceil(dealt * (isCrowd ? BLOWS_IN_A_CROWD : BLOWS[index % BLOWS.length]!));
    const costOf = (count: number): number => (taken * (health / dealt) * count * (count + 1)) / 2;
    const hard = this.#hero.maxHealth * HARD_FIGHT;
    const places = PLACES.filter((_, count) => isCrowd || count === 0 || costOf(count) < hard / 2);
    const foes = places.map(([east, south]) =>
      arena.partner(kind, arena.cellAt(east, south), "hunting", health),
    );
    return { foes, stamina: Math.max(1, costOf(places.length) / hard) };
  }

  #duelWith({ kind, maxHealth, steps }: Duel): Bout {
    const arena = this.#arena;
    const { dealt, taken } = this.#counting.exchange(this.#hero, kind);
    const health = Math.max(1, Math.min(maxHealth, Math.ceil(dealt * MOST_BLOWS_IN_A_DUEL)));
    const cost = (taken * health) / Math.max(1, dealt);
    const foes = [arena.partner(kind, arena.cellAt(steps), "hunting", health)];
    return { foes, stamina: Math.max(1, cost / (this.#hero.maxHealth * HARD_FIGHT)) };
  }

  /** The hero lets them come, goes after those that don't, and strikes the nearest. */
  #fight(opening: Action | undefined, isAllOut: boolean, tally: { strain: number }): void {
    const arena = this.#arena;
    const { world, map } = arena;
    const stepsTo = ({ cell }: ImaginedMonster): number => map.steps(world.hero.cell, cell);
    if (opening !== undefined) tally.strain += strainOf(arena.play(opening));
    let lastSteps = Infinity;
    for (let turn = 1; turn < LONGEST_BOUT && !arena.isOver && tally.strain <= MOST_STRAIN; turn++) {
      let foe: ImaginedMonster | undefined;
      for (const other of world.monsters)
        if (this.#isEnemy(other) && (foe === undefined || stepsTo(other) < stepsTo(foe))) foe = other;
      if (foe === undefined) return;
      const steps = stepsTo(foe);
      const feat = isAllOut ? this.#featAgainst(foe, steps) : undefined;
      const events = feat === undefined ? [] : arena.play(feat);
      tally.strain += strainOf(events);
      if (events.some(({ type }) => type !== "refused")) continue;
      const isInReach = steps <= reachOf(world.hero) && map.yOf(foe.cell) === map.yOf(world.hero.cell);
      const waits = (steps > 1 && steps < lastSteps && !isInReach) || (turn % 2 === 0 && this.#isUnseen(foe));
      lastSteps = waits ? steps : steps - 1;
      tally.strain += strainOf(arena.play(waits ? WAIT : this.#stepAt(foe)));
    }
  }

  #featAgainst({ cell: target }: ImaginedMonster, steps: number): Action | undefined {
    const { world, behavior, newcomer } = this.#arena;
    const { abilities, spell, spellTimer, equipment } = world.hero;
    const carries = (effect: Effect): boolean => {
      const { nearest = 1, range = 1 } = flightOf(effect, behavior) ?? {};
      return steps >= nearest && steps <= range;
    };
    const slot = abilities.findIndex(
      ({ kind, wait }) =>
        wait === 0 && carries(kind.effect) && !newcomer.abilities.some((inborn) => inborn.kind === kind),
    );
    if (slot >= 0) return { type: "ability", slot, target };
    if (spell !== undefined && spellTimer === 0 && carries(spell)) return { type: "cast", target };
    return steps > 1 && equipment.bow && equipment.quiver ? { type: "fire", target } : undefined;
  }

  #stepAt({ cell }: ImaginedMonster): Action {
    const { world, map } = this.#arena;
    const across = Math.sign(map.xOf(cell) - map.xOf(world.hero.cell));
    const down = Math.sign(map.yOf(cell) - map.yOf(world.hero.cell));
    return { type: "step", direction: COMPASS.find(({ dx, dy }) => dx === across && dy === down)!.name };
  }

  #isEnemy({ health, kind, statuses }: ImaginedMonster): boolean {
    if (health <= 0 || statuses.some((status) => status.kind.is?.includes("ally"))) return false;
    return !qualitiesOf(kind, this.#arena.behavior).has("ally");
  }

  #isUnseen({ kind }: ImaginedMonster): boolean {
    const { world, behavior } = this.#arena;
    const { hero } = world;
    return (
      hero.is("sightless") || (!hero.is("sees_invisible") && qualitiesOf(kind, behavior).has("invisible"))
    );
  }

  #costOf(before: Figure, foes: readonly Belief[]): number {
    const { hero, monsters, ending } = this.#arena.world;
    const left = monsters.reduce((sum, monster) => sum + (this.#isEnemy(monster) ? monster.health : 0), 0);
    const unfought = Math.min(2, left / (foes.length * foes[0]!.health)) * HARD_FIGHT;
    const lasting =
      Math.min(0, this.#counting.gain(before, { stats: hero.stats, statuses: hero.statuses })) *
      FIGHTS_TO_COME;
    const wounds = Math.max(0, before.health - hero.health) / before.maxHealth;
    return Math.min(RUINOUS, wounds + unfought * (ending === undefined ? PUT_OFF : 1) - lasting);
  }
}

/** How much less the same fights cost `withIt` than `without`. */
export function savingOf(without: readonly number[], withIt: readonly number[]): Difference {
  const savings = without.map((cost, index) => cost - withIt[index]!);
  const mean = meanOf(savings);
  const variance = meanOf(savings.map((saving) => (saving - mean) * (saving - mean)));
  return { mean, error: Math.sqrt(variance / Math.max(1, savings.length - 1)) };
}

/** The edge by which `withIt` came out better, luck and all. */
export function edgeBetween(without: readonly number[], withIt: readonly number[]): number {
  const usual = (meanOf(without) + meanOf(withIt)) / 2;
  return usual > 0 ? savingOf(without, withIt).mean / usual : 0;
}

/** The edge by which `withIt` is better than `expected` says, if that is beyond doubt, or else 0. */
export function plainEdge(
  without: readonly number[],
  withIt: readonly number[],
  expected: number = 0,
): number {
  const { mean, error } = savingOf(without, withIt);
  const usual = (meanOf(without) + meanOf(withIt)) / 2;
  return usual > 0 && Math.abs(mean - expected * usual) > 2 * error ? mean / usual - expected : 0;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
