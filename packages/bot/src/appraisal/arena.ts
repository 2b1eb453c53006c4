import type { Behavior, ClassKind, GameData, MonsterKind } from "@amulets/content";
import {
  type Action,
  type Cell,
  type GameEvent,
  type GameView,
  type KnownTerrain,
  type MapView,
  type Matchup,
  matchupIn,
} from "@amulets/engine";
import { type Belief, drawnView, type ImaginedWorld, imagine } from "@amulets/engine/imagine";
import { type Figure, figureOf, overlay } from "./figure.js";

/** As wide as the narrowest map. */
const ROOM: readonly string[] = [
  "##########",
  "#........#",
  "#........#",
  "#.@......#",
  "#........#",
  "#........#",
  "##########",
];
const MIDDLE_ROW: number = 3;
const HERO_COLUMN: number = 2;
const ANY_HEALTH: number = 20;

export const WAIT: Action = { type: "wait" };

/** What is in the room beside the hero. */
export interface Scene {
  readonly foes?: readonly Belief[];
  readonly traps?: GameView["traps"];
  readonly question?: GameView["question"];
  readonly ground?: Partial<MapView>;
}

/** An empty room in an imagined world. What happens there depends on what is posed and the trial's number alone. */
export class Arena {
  readonly classId: string;
  readonly behavior: Behavior;
  /** For its geometry alone. */
  readonly map: MapView;
  readonly world: ImaginedWorld;
  /** The hero of the class as a run begins, with an empty pack. */
  readonly newcomer: Figure;
  readonly #view: GameView;
  readonly #room: MapView;

  constructor(
    readonly data: GameData,
    { id }: ClassKind,
    private readonly depth: number = 1,
  ) {
    const view = drawnView(data, id, { rows: ROOM });
    const { map } = view;
    const terrainAt = (cell: Cell): KnownTerrain =>
      (ROOM[map.yOf(cell)]?.[map.xOf(cell)] ?? "#") === "#" ? "wall" : "floor";
    this.classId = id;
    this.#view = view;
    this.behavior = view.behavior;
    this.map = map;
    this.#room = overlay(map, { terrainAt });
    this.newcomer = { ...figureOf(view.hero), pack: [], health: view.hero.maxHealth };
    this.world = imagine(data, this.#viewOf(this.newcomer));
  }

  /** A cell, from where the hero is posed. */
  cellAt(east: number, south: number = 0): Cell {
    return this.map.cellAt(HERO_COLUMN + east, MIDDLE_ROW + south);
  }

  /** Sets the scene that trials start from, and rewinds to the first. */
  pose(hero: Figure, scene: Scene = {}): ImaginedWorld {
    this.world.learn(this.#viewOf(hero, scene), [this.cellAt(0), this.cellAt(1)], scene.foes ?? []);
    return this.world;
  }

  /** Plays an action to its end: it says yes to a risk, and no to any other question. */
  play(action: Action): readonly GameEvent[] {
    const { world } = this;
    const events = world.act(action);
    const asked = world.question?.type;
    if (asked === undefined) return events;
    return [...events, ...world.act({ type: asked.startsWith("enter_") ? "confirm" : "cancel" })];
  }

  /** The hero is dead or gone. */
  get isOver(): boolean {
    return this.world.ending !== undefined || this.world.exit !== undefined;
  }

  matchup(hero: Figure, kind: MonsterKind): Matchup {
    return matchupIn(this.#viewOf(hero), { kind, statuses: [], raised: new Map(), ...healthy(ANY_HEALTH) });
  }

  /** A monster to try things on. Its health is made up, so that no run depends on that of a kind that it never met. */
  partner(kind: MonsterKind, cell: Cell, state: "asleep" | "hunting", health: number = ANY_HEALTH): Belief {
    const lastKnown = state === "hunting" ? { lastKnown: this.cellAt(0) } : {};
    return { id: cell, kind, cell, state, ...healthy(health), ...lastKnown };
  }

  #viewOf(hero: Figure, { traps = [], ground, question }: Scene = {}): GameView {
    return overlay(this.#view, {
      hero: overlay(this.#view.hero, { ...figureOf(hero), cell: this.cellAt(0) }),
      map: ground === undefined ? this.#room : overlay(this.#room, ground),
      depth: this.depth,
      monsters: [],
      allies: [],
      piles: [],
      traps,
      question,
      ending: undefined,
    });
  }
}

function healthy(health: number): { health: number; maxHealth: number } {
  return { health, maxHealth: health };
}
