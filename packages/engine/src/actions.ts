import type { FloorRefusal } from "./dungeon/events.js";
import { type Cell, COMPASS, type Direction } from "./grid/index.js";
import type { TerrainRefusal } from "./terrain/events.js";

/** All that a person, a bot or a replay can do. A `slot` is an index into the pack. */
export type Action =
  /** Moves, attacks what is there, or opens a door. */
  | { readonly type: "step"; readonly direction: Direction }
  | { readonly type: "wait" }
  | { readonly type: "search" }
  | { readonly type: "close"; readonly direction: Direction }
  | { readonly type: "descend" }
  | { readonly type: "ascend" }
  | { readonly type: "pick_up" }
  | { readonly type: "drop"; readonly slot: number }
  /** Takes off what is at this index of `hero.worn`. */
  | { readonly type: "remove"; readonly slot: number }
  /** Uses the one at this index of `hero.abilities`. One that isn't aimed ignores `target`. */
  | { readonly type: "ability"; readonly slot: number; readonly target?: Cell }
  /** Drinks, reads, eats, zaps or equips. A known kind that is aimed takes `target`; otherwise the game asks for one. */
  | { readonly type: "use"; readonly slot: number; readonly target?: Cell }
  | { readonly type: "fire"; readonly target: Cell }
  | { readonly type: "throw"; readonly slot: number; readonly target: Cell }
  | { readonly type: "cast"; readonly target: Cell }
  /** Says yes to `enter_trap`, `enter_terrain` or `leave_amulet`. */
  | { readonly type: "confirm" }
  /** Answers `aim`. */
  | { readonly type: "aim"; readonly target: Cell }
  /** Answers `identify` or `choose_item`. Past the end of the pack, the slots go on through `hero.worn`. */
  | { readonly type: "choose"; readonly slot: number }
  /** Says no to any question. A scroll that asked it is wasted. */
  | { readonly type: "cancel" };

/** While the game has a question, it takes only that question's answer, or `cancel`. */
export type Question =
  | { readonly type: "enter_trap"; readonly cell: Cell }
  | { readonly type: "enter_terrain"; readonly cell: Cell }
  | { readonly type: "leave_amulet" }
  /** With a `slot`, it is for that device, and nothing is spent until it is answered. An unknown one aims as "throw". */
  | { readonly type: "aim"; readonly effect: AimedEffect; readonly slot?: number }
  | { readonly type: "identify"; readonly families?: readonly string[] }
  /** For an effect that starts by enchanting a chosen item. */
  | { readonly type: "choose_item"; readonly effect: string; readonly plus: number };

/** The id of an effect whose first step is a bolt or a burst. */
export type AimedEffect = "lightning" | "fireball" | (string & {});

/** Why an action did nothing. It cost no turn. */
export type Refusal =
  | "run_is_over"
  | "answer_first"
  | "nothing_asked"
  | "no_open_door"
  | "doorway_blocked"
  | "no_stairs_here"
  | "stairs_sealed"
  | "nothing_here"
  | "pack_full"
  | "too_dear"
  | "empty_slot"
  | "no_room_to_drop"
  | "must_be_thrown"
  | "cannot_be_thrown"
  | "cursed"
  | "no_bow"
  | "no_arrows"
  | "no_spell"
  | "spell_not_ready"
  | "no_line_of_fire"
  | "already_known"
  | "wrong_item"
  | "cannot_be_used"
  | "slots_full"
  | "no_charges"
  | "out_of_reach"
  | "no_ability"
  | "ability_not_ready"
  | "not_now"
  | FloorRefusal
  | TerrainRefusal;

type Detail = "direction" | "slot" | "target";
type Details = Partial<Record<Detail | "type", unknown>>;

/** The details that each type of action can't do without. */
const NEEDED_DETAILS: Readonly<Record<Action["type"], readonly Detail[]>> = {
  step: ["direction"],
  wait: [],
  search: [],
  close: ["direction"],
  descend: [],
  ascend: [],
  pick_up: [],
  remove: ["slot"],
  ability: ["slot"],
  drop: ["slot"],
  use: ["slot"],
  fire: ["target"],
  throw: ["slot", "target"],
  cast: ["target"],
  confirm: [],
  aim: ["target"],
  choose: ["slot"],
  cancel: [],
};

const DETAILS_BY_TYPE: ReadonlyMap<unknown, readonly Detail[]> = new Map(Object.entries(NEEDED_DETAILS));
const COMPASS_INDEX: ReadonlyMap<unknown, number> = new Map(COMPASS.map(({ name }, index) => [name, index]));

export function compassIndex(direction: Direction): number {
  return COMPASS_INDEX.get(direction)!;
}

/** Whether a value from outside, such as a file or someone's player, is a well-formed action. */
export function isAction(value: unknown): value is Action {
  if (typeof value !== "object" || value === null) return false;
  const { type }: Details = value;
  // Nearly all are one of these two. Each has a test of its own, which then meets objects of one shape only.
  if (type === "step") return isStep(value);
  return type === "wait" ? isWait(value) : hasDetails(value, DETAILS_BY_TYPE.get(type));
}

function isStep(step: Details): boolean {
  const isPlain = step.slot === undefined && step.target === undefined;
  return isPlain ? COMPASS_INDEX.has(step.direction) : hasDetails(step, NEEDED_DETAILS.step);
}

function isWait(wait: Details): boolean {
  const isPlain = wait.direction === undefined && wait.slot === undefined && wait.target === undefined;
  return isPlain || hasDetails(wait, NEEDED_DETAILS.wait);
}

function hasDetails({ direction, slot, target }: Details, needed: readonly Detail[] | undefined): boolean {
  return (
    needed !== undefined &&
    (direction === undefined ? !needed.includes("direction") : COMPASS_INDEX.has(direction)) &&
    (slot === undefined ? !needed.includes("slot") : Number.isSafeInteger(slot)) &&
    (target === undefined ? !needed.includes("target") : Number.isSafeInteger(target))
  );
}
