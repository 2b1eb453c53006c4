import { familyOf, type ItemKind } from "@amulets/content";
import type { AimedEffect } from "../actions.js";
import { rollAmount } from "../behavior/program.js";
import { scopeOf } from "../behavior/scope.js";
import type { Cell } from "../grid/index.js";
import { canAimAt, isAimed, work } from "../hero/magic.js";
import { wornBy } from "../hero/outfit.js";
import type { GameState, Item } from "../state.js";
import { ask, type Outcome } from "../turn/outcome.js";
import { amend, kinsOf } from "./item.js";
import { describeItem, hasSecrets, identify, isKnown, learnBySuccess, learnByUse } from "./knowledge.js";
import { charge } from "./making.js";

type DeviceKind = Extract<ItemKind, { type: "device" }>;

/** Spends a charge of the device in a slot of the pack. */
export function zap(state: GameState, slot: number, target: Cell | undefined): Outcome {
  const { hero, program } = state;
  const item = hero.pack[slot]!;
  const kind = item.kind as DeviceKind;
  const { effect, usableWhen } = kind;
  if (item.particulars?.charges === 0 && !item.particulars.isHidden) return "no_charges";
  const shot = shotOf(state, kind);
  if (shot !== undefined) {
    if (target === undefined) return ask(state, { type: "aim", effect: shot, slot });
    if (!canAimAt(state, shot, target)) return "no_line_of_fire";
  }

  charge(state, item);
  const charges = item.particulars!.charges!;
  const scope = scopeOf(state, hero, hero, item.bonus);
  if (charges === 0 || (usableWhen !== undefined && program.formula(usableWhen)(scope) === 0)) {
    if (charges === 0) identify(state, item, { kind: false });
    state.emit({ type: "device_failed", item: describeItem(state, item), isEmpty: charges === 0 });
    return "turn_spent";
  }
  amend(item, { charges: charges - 1 });
  state.emit({ type: "item_used", item: describeItem(state, item) });
  learnByUse(state, item);
  const aim = isAimed(effect, program.behavior) ? target : undefined;
  return work(state, effect, { aim, plus: item.bonus, onSuccess: () => learnBySuccess(state, item) });
}

/** An unknown kind is aimed if any of its kin is, and always in the same way, so that aiming tells nothing. */
function shotOf(state: GameState, kind: DeviceKind): AimedEffect | undefined {
  const { behavior } = state.program;
  if (isKnown(state, kind)) return isAimed(kind.effect, behavior) ? kind.effect : undefined;
  return kinsOf(kind, behavior).some((kin) => "effect" in kin && isAimed(kin.effect, behavior))
    ? "throw"
    : undefined;
}

/** What a turn does to the hero's things: devices recharge, and what is worn grows familiar. */
export function tendItems(state: GameState): void {
  for (const item of state.hero.pack) recharge(state, item);
  for (const item of wornBy(state.hero)) {
    const { knownAfter } = familyOf(item.kind, state.program.behavior);
    if (knownAfter === undefined || !hasSecrets(state, item)) continue;
    const turns = (item.particulars?.turns ?? 0) + 1;
    amend(item, { turns: turns < knownAfter ? turns : undefined });
    if (turns >= knownAfter) identify(state, item);
  }
}

function recharge(state: GameState, item: Item): void {
  const { kind, bonus, particulars } = item;
  if (kind.type !== "device" || kind.recharge === undefined) return;
  const { charges = 0, mostCharges = 0, turns } = particulars ?? {};
  if (charges >= mostCharges) return;
  const left = (turns ?? rollAmount(kind.recharge, scopeOf(state, state.hero, state.hero, bonus), 1)) - 1;
  amend(item, left > 0 ? { turns: left } : { turns: undefined, charges: charges + 1 });
}
