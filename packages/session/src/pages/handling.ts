// What using an item comes to: an action, an aim, or one more question.
import { familyOf, slotOf } from "@amulets/content";
import { type Action, type ItemView, isAimed, shotFor } from "@amulets/engine";
import { itemName, itemSprite } from "@amulets/renderers";
import type { App } from "../app.js";
import { describeItem } from "../describe/items.js";
import { slotToReady } from "../play/abilities.js";
import { type Aim, aimOfMagic } from "../play/aiming.js";
import type { Order } from "../play/orders.js";
import type { Run } from "../play/run.js";
import { ask } from "./ask.js";

/** What a page can have the hero do. Acting and aiming close the pages. */
export interface Hands {
  readonly run: Run;
  /** `continues` keeps the last action's lines new. */
  act(action: Action, continues?: boolean): void;
  aim(aim: Aim): void;
  carryOut(order: Order): void;
}

/** Undefined past z. */
export function letterOf(index: number): string | undefined {
  return "abcdefghijklmnopqrstuvwxyz"[index];
}

export function use(app: App, hands: Hands, slot: number): void {
  const { view } = hands.run.game;
  const { behavior, hero } = view;
  const item = hero.pack[slot]!;
  const { kind } = item;
  const { slot: place, worn: room = 1 } = familyOf(item, behavior);
  const rivals = hero.gear.filter((worn) => familyOf(worn, behavior).slot === place);
  // A known kind is aimed before it is used up, so that thinking better of it wastes nothing. A device asks for itself.
  if (kind && kind.type !== "device" && "effect" in kind && isAimed(kind.effect, behavior)) {
    hands.aim(aimOfMagic(view, kind.effect, (target) => ({ type: "use", slot, target })));
  } else if (kind?.type === "missile" && slotOf(kind, behavior) === undefined) throwFrom(hands, slot);
  else if (rivals.length >= Math.max(2, room)) offerToSwap(app, hands, slot, rivals);
  else hands.act({ type: "use", slot });
}

export function throwFrom(hands: Hands, slot: number): void {
  const { hero, behavior } = hands.run.game.view;
  const item = hero.pack[slot]!;
  const actionAt = (target: number): Action => ({ type: "throw", slot, target });
  hands.aim({ shot: shotFor(item, behavior)!, verb: "Throw", actionAt, item });
}

/** Asks whether to spend a turn on the bow or the arrows that firing needs. */
export function offerToReady(app: App, hands: Hands): void {
  const { view } = hands.run.game;
  const { hero, behavior } = view;
  const slot = slotToReady(view);
  const item = hero.pack[slot]!;
  const name = itemName(item, behavior);
  const held = familyOf(item, behavior).slot === "weapon" ? hero.equipment.weapon : undefined;
  const cost = `It takes a turn${held ? `, and your ${itemName(held, behavior)} goes into the pack` : ""}.`;
  ask(app, item.type === "bow" ? `Take up the ${name}?` : `Fill your quiver with the ${name}?`, cost, [
    { label: "No", key: "n", run: (): void => app.pages.close() },
    { label: "Yes", key: "y", run: (): void => hands.act({ type: "use", slot }) },
  ]);
}

function offerToSwap(app: App, hands: Hands, slot: number, rivals: readonly ItemView[]): void {
  const { view } = hands.run.game;
  const { hero, behavior } = view;
  const swap = (rival: ItemView): void => {
    const { health, gear, pack } = hero;
    hands.act({ type: "remove", slot: hero.worn.indexOf(rival) });
    // A blow or a theft in between is the player's to answer.
    const isUndisturbed =
      hero.health >= health && hero.pack.length >= pack.length && view.question === undefined;
    const isSame = itemName(hero.pack[slot] ?? rival, behavior) === itemName(pack[slot]!, behavior);
    if (hero.gear.length < gear.length && isUndisturbed && isSame) hands.act({ type: "use", slot }, true);
  };
  app.pages.open(() => ({
    id: "pack",
    title: "In place of which?",
    subtitle: `To make room for the ${itemName(hero.pack[slot]!, behavior)}. Each change takes its time.`,
    entries: rivals.map((rival, index) => ({
      label: itemName(rival, behavior),
      key: letterOf(index),
      sprite: itemSprite(rival, behavior),
      detail: describeItem(view, rival),
      run: (): void => swap(rival),
    })),
  }));
}
