import { capitalized, nameOfRecord } from "@amulets/renderers";
import { abilityLines } from "../describe/behavior.js";
import { waitText } from "../describe/status.js";
import { orderOfAbility } from "../play/orders.js";
import { type Hands, letterOf } from "./handling.js";
import type { Sheet } from "./page-stack.js";

export function abilitiesPage(hands: Hands): Sheet {
  const { view } = hands.run.game;
  return {
    id: "abilities",
    title: "Abilities",
    entries: view.hero.abilities.map(({ kind, wait }, slot) => {
      const label = capitalized(nameOfRecord(kind));
      return {
        label,
        key: letterOf(slot),
        note: waitText(wait),
        tone: wait === 0 ? "good" : "plain",
        disabled: wait > 0,
        detail: { title: label, sprite: undefined, lines: abilityLines(kind, view.behavior, "you") },
        run: (): void => hands.carryOut(orderOfAbility(view, slot)),
      };
    }),
  };
}
