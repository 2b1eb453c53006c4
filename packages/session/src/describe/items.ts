import type { Range } from "@amulets/content";
import { equipmentSlotFor, type GameView, type ItemView, thrownDamageOf } from "@amulets/engine";
import {
  capitalized,
  explainEffect,
  itemName,
  itemSprite,
  type Message,
  rangeText,
} from "@amulets/renderers";
import type { Description } from "../state.js";
import { flavorOf, line } from "./lines.js";

/** What a piece of equipment is judged by. */
interface Merit {
  readonly noun: "damage" | "defense";
  readonly amount: Range;
}

export function describeItem(view: GameView, item: ItemView): Description {
  const lines = [...factsOf(view, item), ...comparisonOf(view, item), ...flavorOf(item.kind)];
  return { title: capitalized(itemName(item)), sprite: itemSprite(item), lines };
}

/** An item against what is equipped, in a few words: "+1.5 damage". */
export function gainFrom(view: GameView, item: ItemView): Message | undefined {
  const merit = meritOf(view, item);
  if (merit === undefined) return undefined;
  const mean = ({ low, high }: Range): number => (low + high) / 2;
  const gain = mean(merit.amount) - mean(currentMerit(view, item));
  if (gain === 0) return line(`same ${merit.noun}`);
  return gain > 0 ? line(`+${gain} ${merit.noun}`, "good") : line(`−${-gain} ${merit.noun}`, "bad");
}

/** What using an item is called. */
export function verbFor({ type, kind }: ItemView): string {
  if (type === "potion") return "Drink";
  if (type === "scroll") return "Read";
  if (type === "armor") return "Wear";
  if (type === "missile") return kind && thrownDamageOf(kind) ? "Throw" : "Put in the quiver";
  return "Wield";
}

function factsOf(view: GameView, item: ItemView): Message[] {
  const { rules, hero } = view;
  const { kind } = item;
  if (kind === undefined) return [line(`Unknown. ${verbFor(item)} it to learn what it does.`)];
  if (kind.type === "potion" || kind.type === "scroll")
    return [line(explainEffect(kind.effect, rules, hero.classKind))];
  if (kind.type === "amulet") return [line(`Take all ${rules.amuletFloors.length} to win.`, "notable")];
  if (kind.type === "gold") return [line("Each coin is a point.")];

  const merit = meritOf(view, item);
  const thrown = thrownDamageOf(kind);
  return [
    merit &&
      line(
        `${capitalized(merit.noun)} ${rangeText(merit.amount)}${kind.type === "bow" ? `, range ${kind.range}` : ""}.`,
      ),
    thrown && line(`Thrown: ${rangeText(plus(thrown, item.bonus))} damage, range ${rules.throwRange}.`),
    kind.type === "missile" && !thrown ? line("Shot from a bow.") : undefined,
    kind.type === "armor" && kind.noisy ? line("Noisy: your steps wake sleepers.", "warning") : undefined,
    item.cursed ? line("Cursed: it can't be replaced.", "bad") : undefined,
  ].filter((fact) => fact !== undefined);
}

function comparisonOf(view: GameView, item: ItemView): Message[] {
  const gain = gainFrom(view, item);
  if (gain === undefined) return [];
  const worn = wornInPlaceOf(view, item);
  const rival = worn ? `your ${itemName(worn)}` : item.type === "weapon" ? "your fists" : "none";
  return [line(`Against ${rival} (${rangeText(currentMerit(view, item))}): ${gain.text}.`, gain.tone)];
}

function wornInPlaceOf({ hero }: GameView, { kind }: ItemView): ItemView | undefined {
  const slot = kind && equipmentSlotFor(kind);
  return slot && hero.equipment[slot];
}

function currentMerit(view: GameView, item: ItemView): Range {
  const worn = wornInPlaceOf(view, item);
  const bare = item.type === "weapon" ? view.rules.fistDamage : { low: 0, high: 0 };
  return (worn && meritOf(view, worn)?.amount) ?? bare;
}

function meritOf({ rules }: GameView, { kind, bonus, cursed }: ItemView): Merit | undefined {
  const modifier = bonus - (cursed ? rules.cursePenalty : 0);
  if (kind?.type === "weapon" || kind?.type === "bow")
    return { noun: "damage", amount: plus(kind.damage, modifier) };
  if (kind?.type !== "armor") return undefined;
  const defense = Math.max(0, kind.defense + modifier);
  return { noun: "defense", amount: { low: defense, high: defense } };
}

function plus({ low, high }: Range, amount: number): Range {
  return { low: low + amount, high: high + amount };
}
