// Equipment, set against what the hero has on.
import { type Blows, familyOf, type Range, slotOf } from "@amulets/content";
import { amountIn, type GameView, type ItemView } from "@amulets/engine";
import { itemName, type Message, rangeText } from "@amulets/renderers";
import { line } from "./lines.js";

interface Worth {
  /** "3–8", "2–8 then 1–6" */
  readonly text: string;
  readonly mean: number;
}

/** What a piece of equipment is judged by. */
interface Merit extends Worth {
  readonly noun: "damage" | "defense";
}

/** An item against what is equipped, in a few words: "+1.5 damage". */
export function gainFrom(view: GameView, item: ItemView): Message | undefined {
  const merit = meritOf(view, item);
  if (merit === undefined || view.hero.worn.includes(item)) return undefined;
  // A bow that takes the weapon's hand is no better than no bow: it is another choice.
  if (item.type === "bow" && !rivalOf(view, item) && slotOf(item.kind!, view.behavior) === "weapon")
    return undefined;
  const gain = Math.round((merit.mean - currentMerit(view, item).mean) * 10) / 10;
  const what = `${merit.noun}${item.isHidden ? "?" : ""}`;
  if (gain === 0) return line(`same ${what}`);
  return gain > 0 ? line(`+${gain} ${what}`, "good") : line(`−${-gain} ${what}`, "bad");
}

export function comparisonOf(view: GameView, item: ItemView): Message[] {
  const gain = gainFrom(view, item);
  if (gain === undefined) return [];
  const worn = rivalOf(view, item);
  const rival = worn
    ? `your ${itemName(worn, view.behavior)}`
    : item.type === "weapon"
      ? "your fists"
      : "none";
  const text = `Against ${rival} (${currentMerit(view, item).text}): ${gain.text}`;
  return [line(item.isHidden ? text : `${text}.`, gain.tone)];
}

function rivalOf({ hero, behavior }: GameView, { type, kind }: ItemView): ItemView | undefined {
  if (type === "bow") return hero.worn.find((worn) => worn.type === "bow");
  const slot = kind && slotOf(kind, behavior);
  return hero.worn.find((worn) => familyOf(worn, behavior).slot === slot);
}

function currentMerit(view: GameView, item: ItemView): Worth {
  const worn = rivalOf(view, item);
  const bare = item.type === "weapon" ? view.rules.fistDamage : { low: 0, high: 0 };
  if (item.type === "weapon" && worn?.kind?.type === "bow") return worthOf(view, worn.kind.blow ?? bare, 0);
  return (worn && meritOf(view, worn)) ?? worthOf(view, bare, 0);
}

export function meritOf(view: GameView, { kind, bonus, cursed }: ItemView): Merit | undefined {
  const modifier = bonus - (cursed ? view.rules.cursePenalty : 0);
  if (kind?.type === "weapon" || kind?.type === "bow")
    return { noun: "damage", ...worthOf(view, kind.damage, modifier) };
  if (kind?.type !== "armor") return undefined;
  const defense = Math.max(0, kind.defense + modifier);
  return { noun: "defense", text: `${defense}`, mean: defense };
}

export function worthOf(view: GameView, damage: Blows, modifier: number): Worth {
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
