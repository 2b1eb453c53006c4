import { type Cell, COMPASS, type Direction } from "./grid/index.js";

/** All that a person, a bot or a replay can do. A `slot` is an index into the pack. */
export type Action =
  /** Moves, attacks what is there, or opens a door. */
  | { readonly type: "step"; readonly direction: Direction }
  | { readonly type: "wait" }
  | { readonly type: "search" }
  | { readonly type: "close"; readonly direction: Direction }
  | { readonly type: "descend" }
  | { readonly type: "pick_up" }
  | { readonly type: "drop"; readonly slot: number }
  /** Drinks, reads or equips. A known kind that is aimed takes `target`; otherwise the game asks for one. */
  | { readonly type: "use"; readonly slot: number; readonly target?: Cell }
  | { readonly type: "fire"; readonly target: Cell }
  | { readonly type: "throw"; readonly slot: number; readonly target: Cell }
  | { readonly type: "cast"; readonly target: Cell }
  /** Says yes to `enter_trap` or `leave_amulet`. */
  | { readonly type: "confirm" }
  /** Answers `aim`. */
  | { readonly type: "aim"; readonly target: Cell }
  /** Answers `identify`. */
  | { readonly type: "choose"; readonly slot: number }
  /** Says no to any question. A scroll that asked it is wasted. */
  | { readonly type: "cancel" };

/** While the game has a question, it takes only that question's answer, or `cancel`. */
export type Question =
  | { readonly type: "enter_trap"; readonly cell: Cell }
  | { readonly type: "leave_amulet" }
  | { readonly type: "aim"; readonly effect: AimedEffect }
  | { readonly type: "identify" };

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
  | "already_known";

type Detail = "direction" | "slot" | "target";

/** The details that each type of action can't do without. */
const NEEDED_DETAILS: Readonly<Record<Action["type"], readonly Detail[]>> = {
  step: ["direction"],
  wait: [],
  search: [],
  close: ["direction"],
  descend: [],
  pick_up: [],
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
  const { type, direction, slot, target }: Partial<Record<Detail | "type", unknown>> = value;
  const needed = DETAILS_BY_TYPE.get(type);
  if (needed === undefined) return false;
  return (
    (direction === undefined ? !needed.includes("direction") : COMPASS_INDEX.has(direction)) &&
    (slot === undefined ? !needed.includes("slot") : Number.isInteger(slot)) &&
    (target === undefined ? !needed.includes("target") : Number.isInteger(target))
  );
}
