import { slotOf } from "@amulets/content";
import type { Cell } from "../grid/index.js";
import { canAimAt, isAimed, work } from "../hero/magic.js";
import type { GameState } from "../state.js";
import type { Outcome } from "../turn/outcome.js";
import { ask } from "../turn/outcome.js";
import { zap } from "./devices.js";
import { takeOne } from "./item.js";
import { describeItem, identify, isKnown, learnBySuccess, learnByUse } from "./knowledge.js";
import { equip } from "./wearing.js";

/** Drinks, reads, eats, zaps or equips. */
export function useItem(state: GameState, slot: number, target: Cell | undefined): Outcome {
  const { hero, program } = state;
  const item = hero.pack[slot];
  if (item === undefined) return "empty_slot";
  const { kind } = item;
  if (kind.type === "device") return zap(state, slot, target);
  if (!("effect" in kind)) {
    if (slotOf(kind, program.behavior) !== undefined) return equip(state, slot);
    return kind.type === "missile" ? "must_be_thrown" : "cannot_be_used";
  }

  const { effect } = kind;
  const needsAim = isAimed(kind.effect, program.behavior);
  // An unknown kind ignores the target: refusing a bad one would give away what it is for free.
  const aim = needsAim && isKnown(state, kind) ? target : undefined;
  if (aim !== undefined && !canAimAt(state, effect, aim)) return "no_line_of_fire";
  const used = takeOne(hero.pack, slot);
  state.emit({ type: "item_used", item: describeItem(state, used) });
  learnByUse(state, used);
  if (needsAim && aim === undefined) {
    // The question names the effect.
    identify(state, used);
    return ask(state, { type: "aim", effect });
  }
  const outcome = work(state, effect, {
    aim,
    plus: used.bonus,
    onSuccess: () => learnBySuccess(state, used),
  });
  return kind.type === "potion" && kind.free && !needsAim ? "free" : outcome;
}
