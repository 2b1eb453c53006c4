import { type Action, type GameView, type ItemView, isAimed } from "@amulets/engine";
import { capitalized, itemName, itemSprite } from "@amulets/renderers";
import type { App } from "../app.js";
import { describeItem, gainFrom, verbFor } from "../describe/items.js";
import { line } from "../describe/lines.js";
import { canThrow } from "../play/abilities.js";
import { type Aim, aimOfMagic } from "../play/aiming.js";
import type { Run } from "../play/run.js";
import type { Section } from "../state.js";
import type { Entry, Sheet } from "./page-stack.js";

/** What a page can have the hero do. Either closes the pages. */
export interface Hands {
  readonly run: Run;
  act(action: Action): void;
  aim(aim: Aim): void;
}

type Purpose = "use" | "drop" | "throw";

const TITLES: Readonly<Record<Purpose, string>> = { use: "Pack", drop: "Drop what?", throw: "Throw what?" };

export function openPack(app: App, hands: Hands, purpose: Purpose): void {
  const { view } = hands.run.game;
  const take = (slot: number, item: ItemView): void => {
    if (purpose === "drop") hands.act({ type: "drop", slot });
    else if (purpose === "throw") throwFrom(hands, slot);
    else use(hands, slot, item);
  };
  app.pages.open(() => ({
    ...packSheet(view),
    title: TITLES[purpose],
    entries: view.hero.pack.flatMap((item, slot) => {
      if (purpose === "throw" && !canThrow(item)) return [];
      // A finger can't hover, so it is shown an item before it uses one. A letter uses it at once.
      const inspect = (): void => app.pages.open(() => itemSheet(hands, slot, item));
      return {
        ...entryFor(view, item, slot),
        run: purpose === "use" ? inspect : (): void => take(slot, item),
      };
    }),
    onKey(key: string): boolean {
      const slot = view.hero.pack.findIndex((_, index) => letterOf(index) === key);
      if (purpose !== "use" || slot < 0) return false;
      take(slot, view.hero.pack[slot]!);
      return true;
    },
  }));
}

/** The pack, to be read and not used. */
export function packSheet(view: GameView): Sheet {
  const { pack } = view.hero;
  const empty: Section[] = pack.length === 0 ? [{ lines: [line("The pack is empty.")] }] : [];
  return {
    id: "pack",
    title: "Pack",
    subtitle: `${pack.length} of ${view.rules.packSlots} slots`,
    sections: empty,
    entries: pack.map((item, slot) => entryFor(view, item, slot)),
  };
}

export function entryFor(view: GameView, item: ItemView, slot: number): Entry {
  const gain = gainFrom(view, item);
  return {
    label: itemName(item),
    key: letterOf(slot),
    sprite: itemSprite(item),
    note: gain?.text ?? (item.kind === undefined ? "unknown" : undefined),
    tone: gain?.tone,
    detail: describeItem(view, item),
  };
}

function itemSheet(hands: Hands, slot: number, item: ItemView): Sheet {
  const verb = verbFor(item);
  const alsoThrown = canThrow(item) && verb !== "Throw";
  return {
    id: "item",
    title: capitalized(itemName(item)),
    sections: [{ lines: describeItem(hands.run.game.view, item).lines }],
    entries: [
      { label: verb, key: "i", sprite: itemSprite(item), run: (): void => use(hands, slot, item) },
      ...(alsoThrown ? [{ label: "Throw", key: "t", run: (): void => throwFrom(hands, slot) }] : []),
      { label: "Drop", key: "d", run: (): void => hands.act({ type: "drop", slot }) },
    ],
  };
}

function use(hands: Hands, slot: number, item: ItemView): void {
  const { view } = hands.run.game;
  const effect = item.kind && "effect" in item.kind ? item.kind.effect : undefined;
  // A known kind is aimed before it is used up, so that thinking better of it wastes nothing.
  if (effect !== undefined && isAimed(effect, view.behavior)) {
    hands.aim(aimOfMagic(view, effect, (target) => ({ type: "use", slot, target })));
  } else if (item.type === "missile" && canThrow(item)) throwFrom(hands, slot);
  else hands.act({ type: "use", slot });
}

function throwFrom(hands: Hands, slot: number): void {
  hands.aim({ shot: "throw", verb: "Throw", actionAt: (target) => ({ type: "throw", slot, target }) });
}

function letterOf(slot: number): string {
  return String.fromCharCode("a".charCodeAt(0) + slot);
}
