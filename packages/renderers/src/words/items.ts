import {
  aName,
  type Behavior,
  behaviorOf,
  defaultRules,
  type Family,
  familyOf,
  hasLooks,
  type Named,
  storyOf,
  theName,
} from "@amulets/content";
import type { GameView, ItemView } from "@amulets/engine";
import { counted, nameOfRecord, pluralOf } from "./names.js";

const USUAL_RULES = { rules: defaultRules } as const;

/** Their words and sounds are the same under any rules. */
export function builtIns(): Behavior {
  return behaviorOf(USUAL_RULES);
}

/**
 * As in a list: "2 amber potions", "+1 cutlass (cursed)", "wand of frost (3 charges)". Without the game's
 * `behavior`, a family of its own goes by its id.
 */
export function itemName(item: ItemView, behavior?: Behavior | number): string {
  const game = gameOf(behavior);
  const name = bareName(item, game);
  if (item.type === "gold") return `${item.count} ${name}`;
  const plus = plusOf(item, game);
  const whole = item.count === 1 ? `${plus}${name}` : `${item.count} ${plus}${pluralOf(name)}`;
  const { traits = [], charges, mostCharges } = item;
  const notes = [
    traits.map((id) => nameOfRecord(game.traits.get(id) ?? { id })),
    charges === undefined
      ? []
      : mostCharges
        ? `${charges}/${mostCharges} charges`
        : counted(charges, "charge"),
    item.cursed ? "cursed" : [],
    item.price === undefined ? [] : `for ${item.price} gold`,
  ].flat();
  return notes.length > 0 ? `${whole} (${notes.join(", ")})` : whole;
}

/** As in a sentence: "an amber potion", "2 arrows", "the Amulet". */
export function anItem(item: ItemView, behavior?: Behavior | number): string {
  const game = gameOf(behavior);
  const name = itemName(item, game);
  if (item.type === "gold" || item.count > 1) return name;
  const chosen = item.kind && "article" in item.kind ? item.kind.article : undefined;
  // "A chain mail" is wrong and "cork jacket" is bare, but "the" suits all armour.
  const article = chosen ?? (item.type === "amulet" || item.type === "armor" ? "the" : undefined);
  if (plusOf(item, game) === "") return aName({ name, article });
  // The plus comes first, so it is what "a" or "an" must suit.
  const bare = bareName(item, game);
  const isProper = article === "none" || theName({ name: bare }) === bare;
  return isProper ? name : aName({ name, article: article === "the" ? article : undefined });
}

/** @internal What using an item is called: "Drink", "Put on". */
export function verbOf(item: Pick<ItemView, "type" | "family">, behavior: Behavior = builtIns()): string {
  return familyOf(item, behavior)?.verb ?? (item.type === "gear" ? "Put on" : "Use");
}

/** What the hero came for. */
export function prizeIn(view: GameView | undefined): Named {
  return storyOf(view?.behavior ?? builtIns()).prize;
}

/** An item with nothing but its kind or its look. */
export function plainItem({ type, family, kind, look }: ItemView): ItemView {
  return { type, family, kind, look, count: 1, bonus: 0, cursed: false, isHidden: true };
}

/** `map(itemName)` passes an index. */
function gameOf(behavior: Behavior | number | undefined): Behavior {
  return typeof behavior === "object" ? behavior : builtIns();
}

function bareName(item: ItemView, behavior: Behavior): string {
  const { type, kind, look } = item;
  const id = item.family ?? kind?.family ?? type;
  const family: Family | undefined = behavior.families.get(id);
  const noun = nameOfRecord(family ?? { id });
  if (kind === undefined) {
    if (look === undefined) return noun;
    const isTitled = family ? family.dealt === "titles" && !family.looks : type === "scroll";
    return isTitled ? `${noun} titled ${look.name}` : `${look.name} ${noun}`;
  }
  const isWhole = ` ${kind.name} `.toLowerCase().includes(` ${noun.toLowerCase()} `);
  if (isWhole || type === "potion" || type === "scroll")
    return isWhole ? kind.name : `${noun} of ${kind.name}`;
  // "Barbs" is short for "ring of barbs", but "staff of light" in a family of sticks is not short for anything.
  const isDealt = look !== undefined || (family !== undefined && hasLooks(family));
  const isShort = isDealt && !kind.name.includes(" of ") && !("article" in kind && kind.article);
  return isShort ? `${noun} of ${kind.name}` : kind.name;
}

/** "+2 ", or "+1,+2 " with a plus to hit. A 0 is shown only where it tells a known item from a hidden one. */
function plusOf(item: ItemView, behavior: Behavior): string {
  const { type, kind, bonus, hitPlus = 0 } = item;
  const family: Family | undefined = familyOf(item, behavior);
  const isNews = ["weapon", "armor", "bow"].includes(type) && (family?.plusKnownBy ?? "sight") !== "sight";
  if (item.isHidden || (bonus === 0 && hitPlus === 0 && !isNews)) return "";
  const variants = kind?.variants ?? family?.variants ?? [];
  const hasTwo = hitPlus !== 0 || variants.some(({ id }) => behavior.variants.get(id)?.hitPlus);
  return `${(hasTwo ? [hitPlus, bonus] : [bonus]).map((plus) => (plus < 0 ? plus : `+${plus}`)).join(",")} `;
}
