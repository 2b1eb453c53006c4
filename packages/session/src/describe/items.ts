import type { Blows, Range } from "@amulets/content";
import { amountIn, equipmentSlotFor, type GameView, type ItemView, thrownDamageOf } from "@amulets/engine";
import { capitalized, itemName, itemSprite, type Message, rangeText } from "@amulets/renderers";
import type { Description } from "../state.js";
import { effectLines } from "./behavior.js";
import { flavorOf, line } from "./lines.js";

interface Worth {
  /** "3–8", "2–8 then 1–6" */
  readonly text: string;
  readonly mean: number;
}

/** What a piece of equipment is judged by. */
interface Merit extends Worth {
  readonly noun: "damage" | "defense";
}

export function describeItem(view: GameView, item: ItemView): Description {
  const lines = [...factsOf(view, item), ...comparisonOf(view, item), ...flavorOf(item.kind)];
  return { title: capitalized(itemName(item)), sprite: itemSprite(item), lines };
}

/** An item against what is equipped, in a few words: "+1.5 damage". */
export function gainFrom(view: GameView, item: ItemView): Message | undefined {
  const merit = meritOf(view, item);
  if (merit === undefined) return undefined;
  const gain = Math.round((merit.mean - currentMerit(view, item).mean) * 10) / 10;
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
  const { rules } = view;
  const { kind } = item;
  if (kind === undefined) return [line(`Unknown. ${verbFor(item)} it to learn what it does.`)];
  if (kind.type === "potion" || kind.type === "scroll") return effectLines(view, kind.effect);
  if (kind.type === "amulet") return [line(`Take all ${rules.amuletFloors.length} to win.`, "notable")];
  if (kind.type === "gold") return [line("Each coin is a point.")];

  const merit = meritOf(view, item);
  const thrown = thrownDamageOf(kind);
  return [
    merit &&
      line(`${capitalized(merit.noun)} ${merit.text}${kind.type === "bow" ? `, range ${kind.range}` : ""}.`),
    thrown &&
      line(
        `Thrown: ${worthOf(view, { ...thrown, further: undefined }, item.bonus).text} damage, range ${rules.throwRange}.`,
      ),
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
  return [line(`Against ${rival} (${currentMerit(view, item).text}): ${gain.text}.`, gain.tone)];
}

function wornInPlaceOf({ hero }: GameView, { kind }: ItemView): ItemView | undefined {
  const slot = kind && equipmentSlotFor(kind);
  return slot && hero.equipment[slot];
}

function currentMerit(view: GameView, item: ItemView): Worth {
  const worn = wornInPlaceOf(view, item);
  const bare = item.type === "weapon" ? view.rules.fistDamage : { low: 0, high: 0 };
  return (worn && meritOf(view, worn)) ?? worthOf(view, bare, 0);
}

function meritOf(view: GameView, { kind, bonus, cursed }: ItemView): Merit | undefined {
  const modifier = bonus - (cursed ? view.rules.cursePenalty : 0);
  if (kind?.type === "weapon" || kind?.type === "bow")
    return { noun: "damage", ...worthOf(view, kind.damage, modifier) };
  if (kind?.type !== "armor") return undefined;
  const defense = Math.max(0, kind.defense + modifier);
  return { noun: "defense", text: `${defense}`, mean: defense };
}

function worthOf(view: GameView, damage: Blows, modifier: number): Worth {
  const blows = [damage, ...(damage.further ?? [])].map((blow) =>
    blow.formula === undefined ? { ...blow, mean: (blow.low + blow.high) / 2 } : amountIn(view, blow),
  );
  return {
    text: blows.map((blow) => rangeText(plus(blow, modifier))).join(" then "),
    mean: blows.reduce((sum, { mean }) => sum + mean + modifier, 0),
  };
}

function plus({ low, high }: Range, amount: number): Range {
  return { low: low + amount, high: high + amount };
}
