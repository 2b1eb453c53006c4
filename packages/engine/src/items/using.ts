import { aimedStepOf } from "@amulets/content";
import type { Cell } from "../grid/index.js";
import { aimMagic, canAimAt, useOnSelf } from "../hero/magic.js";
import type { GameState } from "../state.js";
import { ask, type Outcome } from "../turn/outcome.js";
import { equip } from "./handling.js";
import { equipmentSlotFor, takeOne } from "./item.js";
import { describeItem, identify, isKnown } from "./looks.js";

/** Drinks, reads or equips. */
export function useItem(state: GameState, slot: number, target: Cell | undefined): Outcome {
  const { hero, program } = state;
  const kind = hero.pack[slot]?.kind;
  if (kind === undefined) return "empty_slot";
  if (kind.type !== "potion" && kind.type !== "scroll") {
    const equipmentSlot = equipmentSlotFor(kind);
    return equipmentSlot === undefined ? "must_be_thrown" : equip(state, slot, equipmentSlot);
  }

  const { effect } = kind;
  if (aimedStepOf(effect, program.behavior.effects) === undefined) {
    consume(state, slot);
    return useOnSelf(state, effect);
  }
  // An unknown kind ignores the target: refusing a bad one would give away what it is for free.
  if (target === undefined || !isKnown(state, kind)) {
    consume(state, slot);
    return ask(state, { type: "aim", effect });
  }
  if (!canAimAt(state, effect, target)) return "no_line_of_fire";
  consume(state, slot);
  return aimMagic(state, effect, target);
}

/** Answers the question of an identify effect, whose turn has already passed. */
export function chooseToIdentify(state: GameState, slot: number): Outcome {
  const item = state.hero.pack[slot];
  if (item === undefined) return "empty_slot";
  if (isKnown(state, item.kind)) return "already_known";
  identify(state, item);
  return "free";
}

function consume(state: GameState, slot: number): void {
  const item = takeOne(state.hero.pack, slot);
  state.emit({ type: "item_used", item: describeItem(state, item) });
  identify(state, item);
}
