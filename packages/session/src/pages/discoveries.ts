import { type Behavior, capitalized, type Family, familyOf, hasLooks, listOf } from "@amulets/content";
import type { GameView } from "@amulets/engine";
import { itemName, itemSprite, nameOfRecord, pluralOf } from "@amulets/renderers";
import { summaryOf } from "../describe/items.js";
import { line } from "../describe/lines.js";
import type { Section } from "../state.js";
import type { Sheet } from "./page-stack.js";

/** Those that a game has any kind of. */
export function familiesOf(behavior: Behavior): Family[] {
  const used = new Set(behavior.items.map((kind) => familyOf(kind, behavior)));
  return [...behavior.families.values()].filter((family) => used.has(family));
}

/** "Known potions and scrolls", if that is short. */
export function discoveriesTitle(behavior: Behavior): string {
  const names = familiesOf(behavior)
    .filter(hasLooks)
    .map((family) => pluralOf(nameOfRecord(family)));
  return names.length === 1 || names.length === 2 ? `Known ${listOf(names)}` : "Discoveries";
}

export function discoveriesPage(view: GameView): Sheet {
  const { behavior } = view;
  const sections = familiesOf(behavior)
    .filter(hasLooks)
    .map((family): Section => {
      const isOfFamily = (item: Parameters<typeof familyOf>[0]): boolean =>
        familyOf(item, behavior) === family;
      const rows = view.identified.filter(isOfFamily).map((item) => ({
        cells: [
          itemName({ ...item, isHidden: true }, behavior),
          item.look?.name ?? "",
          summaryOf(view, item),
        ],
        sprite: itemSprite(item, behavior),
      }));
      const total = behavior.items.filter(isOfFamily).length;
      const heading = `${capitalized(pluralOf(nameOfRecord(family)))}: ${rows.length} of ${total}`;
      if (rows.length === 0) return { heading, lines: [line("None yet.", "hint")] };
      const look = family.looks ? "Look" : family.dealt === "colors" ? "Color" : "Title";
      return { heading, table: { columns: ["Kind", look, "Effect"], rows } };
    });
  const none = [{ lines: [line("Everything in this game is known at sight.", "hint")] }];
  return { id: "known", title: discoveriesTitle(behavior), sections: sections.length > 0 ? sections : none };
}
