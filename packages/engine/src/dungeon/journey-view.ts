import { type MonsterKind, type Quest, questOf } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { GameState } from "../state.js";
import { whyNoClimb } from "../turn/floors.js";
import type { GameView } from "../view/view.js";
import { type Light, reachOf } from "./light.js";
import { stairsUpOf } from "./plot.js";
import { amuletDueAt, holdsQuarry, isGuarded, isQuestDone } from "./quest.js";
import type { Rect } from "./rect.js";

/** How the hero sees on a floor that has darkness. */
export interface LightView extends Omit<Light, "isDark"> {
  /** How far the hero sees in the dark. */
  readonly reach: number;
  /** Those whose extent is known, without their walls. */
  readonly rooms: readonly Rect[];
}

/** How far the hero is on the way to winning, and where to go next. */
export interface JourneyView {
  /** The deepest floor reached so far. */
  readonly deepest: number;
  /** What wins the game. */
  readonly goal: Quest;
  /** Where the next thing that a win needs is: on this floor, below it or above it. */
  readonly heading: "here" | "down" | "up";
  /** An Amulet is still to be taken from this floor. */
  readonly amuletHere: boolean;
  /** The goal's monster has died. */
  readonly hasSlain: boolean;
  /** The stairs down are sealed while a guardian, of this kind, lives. */
  readonly guardian: MonsterKind | undefined;
  /** Undefined until they are explored, or if there are none. They may be the same cell as `stairs`. */
  readonly stairsUp: Cell | undefined;
  /** Whether `ascend` would work on them. */
  readonly canAscend: boolean;
  /** This floor's open doors are doorways, which can't be closed. */
  readonly hasDoorways: boolean;
  /** The seen piles of which only one can be taken: the cells of each such choice. */
  readonly pileChoices: readonly (readonly Cell[])[];
  /** Undefined if the whole floor is lit. */
  readonly light: LightView | undefined;
  /** Whether an explored cell is unlit, so that it is seen only from nearby. */
  isDark(cell: Cell): boolean;
}

const NO_CHOICES: JourneyView["pileChoices"] = [];

export class LiveJourney implements JourneyView {
  readonly #state: GameState;
  readonly goal: Quest;

  constructor(state: GameState) {
    this.#state = state;
    this.goal = questOf(state.data);
  }

  get deepest(): number {
    return this.#state.journey.deepest;
  }

  get heading(): JourneyView["heading"] {
    const state = this.#state;
    const { floor, rules } = state;
    const needsAmulets = this.goal.amulets > 0;
    if ((needsAmulets && this.amuletHere) || holdsQuarry(state)) return "here";
    if (isQuestDone(state)) return "up";
    const isLeftAbove = (home: number): boolean =>
      home < floor.depth && amuletDueAt(state, home) !== undefined;
    if (needsAmulets && this.canAscend && rules.amuletFloors.some(isLeftAbove)) return "up";
    return this.guardian === undefined ? "down" : "here";
  }

  get amuletHere(): boolean {
    const state = this.#state;
    if (amuletDueAt(state, state.floor.depth) === undefined) return false;
    // A save of a plain descent doesn't say which were taken.
    return state.floor.piles.some(({ item }) => item.kind.type === "amulet");
  }

  get hasSlain(): boolean {
    return this.#state.journey.hasSlain;
  }

  get guardian(): MonsterKind | undefined {
    const { floor, data } = this.#state;
    const id = floor.plot?.guardian;
    return isGuarded(floor) ? data.monsters.find((kind) => kind.id === id) : undefined;
  }

  get stairsUp(): Cell | undefined {
    const { floor } = this.#state;
    return floor.known.isExplored(stairsUpOf(floor)) ? stairsUpOf(floor) : undefined;
  }

  get canAscend(): boolean {
    return stairsUpOf(this.#state.floor) !== NO_CELL && whyNoClimb(this.#state) === undefined;
  }

  get hasDoorways(): boolean {
    return this.#state.floor.plot?.hasDoorways ?? false;
  }

  get pileChoices(): JourneyView["pileChoices"] {
    const { plot, piles } = this.#state.floor;
    if (plot?.choices === undefined) return NO_CHOICES;
    const isSeen = (cell: Cell): boolean => piles.some((pile) => pile.cell === cell && pile.seen);
    return plot.choices.map((cells) => cells.filter(isSeen)).filter((cells) => cells.length > 0);
  }

  get light(): LightView | undefined {
    const { plot, known, maps } = this.#state.floor;
    const light = plot?.light;
    if (light === undefined) return undefined;
    const isKnown = ({ x, y, width, height }: Rect): boolean =>
      known.isExplored(maps.grid.cellAt(x - 1, y - 1)) &&
      known.isExplored(maps.grid.cellAt(x + width, y + height));
    return { byRooms: light.byRooms, reach: reachOf(this.#state, light), rooms: light.rooms.filter(isKnown) };
  }

  isDark(cell: Cell): boolean {
    const { plot, known } = this.#state.floor;
    return plot?.light !== undefined && known.isExplored(cell) && plot.light.isDark(cell);
  }
}

/** Makes an imagined world's journey and plot as the view shows them. Its hero must have its likeness already. */
export function imagineJourney(state: GameState, view: GameView): void {
  const { journey, floor, rules } = state;
  const { light, stairsUp, guardian, hasDoorways, pileChoices: choices, depth } = view;
  journey.deepest = view.deepest;
  journey.hasSlain = view.hasSlain;
  if (rules.amuletFloors.includes(depth)) journey.amuletsTaken = view.amuletHere ? [] : [depth];
  if ((light ?? stairsUp ?? guardian) === undefined && !hasDoorways && choices.length === 0) {
    floor.plot = undefined;
    return;
  }
  const { lightStat } = view.behavior.mechanics;
  const carried = lightStat === undefined ? 0 : (view.hero.stats.get(lightStat) ?? 0);
  const isDark = (cell: Cell): boolean => view.isDark(cell);
  floor.plot = {
    light: light && { ...light, reach: light.reach - carried, isDark },
    ...{ stairsUp, hasDoorways, choices, guardian: guardian?.id },
  };
}
