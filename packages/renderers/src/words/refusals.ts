import { theName } from "@amulets/content";
import { type GameView, type Halt, type Refusal, statusBehind } from "@amulets/engine";
import { prizeIn } from "./items.js";
import type { Message } from "./log.js";
import { nameOfRecord } from "./names.js";

const REFUSALS: Readonly<Record<Refusal, string>> = {
  run_is_over: "The run is over.",
  answer_first: "Answer the question first.",
  nothing_asked: "There is nothing to answer.",
  no_open_door: "There is no open door there.",
  doorway_blocked: "Something is in the doorway.",
  no_stairs_here: "There are no stairs here.",
  stairs_sealed: "The stairs are sealed until you take this floor's {prize}.",
  nothing_here: "There is nothing here to pick up.",
  pack_full: "Your pack is full. Drop something first.",
  too_dear: "You haven't the gold to pay for that.",
  empty_slot: "You have no such thing.",
  no_room_to_drop: "There is no room to drop that here.",
  must_be_thrown: "That is made for throwing.",
  cannot_be_thrown: "That isn't made for throwing.",
  cursed: "You can't part with what you are using: it is cursed.",
  no_bow: "You have no bow in hand.",
  no_arrows: "Your quiver is empty.",
  no_spell: "You know no spell by heart.",
  spell_not_ready: "Your spell isn't ready yet.",
  no_line_of_fire: "You have no line of fire there.",
  already_known: "You already know what that is.",
  wrong_item: "It doesn't work on that.",
  cannot_be_used: "That is only for carrying.",
  slots_full: "You can wear no more of those. Take one off first.",
  no_charges: "It has no charges left.",
  out_of_reach: "You can't reach the ground.",
  no_ability: "You have no such ability.",
  ability_not_ready: "That isn't ready yet.",
  no_stairs_up_here: "There are no stairs up here.",
  climb_needs_amulets: "The way up is shut until you hold {prizes}.",
  no_way_out: "You can't leave the dungeon yet.",
  stairs_guarded: "The stairs are sealed while their guardian lives.",
  not_now: "That can't be done as things stand.",
};

/** Undefined where what stopped the hero has had its own sentence. */
const HALTS: Readonly<Record<Halt, string | undefined>> = {
  finished: undefined,
  interrupted: undefined,
  hurt: undefined,
  monster_in_sight: "Not with a monster in sight.",
  poisoned: "Not while you are poisoned.",
  confused: "You are too confused to find the way.",
  blind: "You can't explore while blind.",
  rooted: "You can't move.",
  in_harm: "Not while you stand in this.",
  already_rested: "You are at full health already.",
  no_route: "You know no safe way there.",
  nothing_to_explore: "There is nowhere left to explore that you can reach.",
};

/** With a `view`, the game's prize is named. */
export function describeRefusal(reason: Refusal, view?: GameView | number): Message {
  const game = typeof view === "object" ? view : undefined;
  const prize = prizeIn(game);
  const prizes = game?.goal.amulets === 1 ? theName(prize) : `every ${prize.name}`;
  const text = REFUSALS[reason].replace(/\{prize(s?)\}/, (_, isAll) => (isAll ? prizes : prize.name));
  return { text, tone: "warning" };
}

/** Why resting, travelling or exploring stopped, if that needs saying. With a `view`, the status to blame is named. */
export function describeHalt(halt: Halt, view?: GameView | number): Message | undefined {
  // `map(describeHalt)` passes an index here.
  const status = typeof view === "object" ? statusBehind(halt, view) : undefined;
  const text = status ? `Not while you are ${nameOfRecord(status).toLowerCase()}.` : HALTS[halt];
  return text === undefined ? undefined : { text, tone: "warning" };
}
