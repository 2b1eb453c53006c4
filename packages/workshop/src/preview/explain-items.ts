import {
  explainEffectKind,
  explainWorn,
  type Family,
  familyOf,
  type ItemKind,
  listOf,
  slotOf,
  type Telling,
  type Variant,
} from "@amulets/content";
import { amountText, type Part, sharesText, spoken } from "./phrases.js";

const KNOWN_BY: Readonly<Record<NonNullable<Family["knownBy"]>, string>> = {
  use: "by using one",
  success: "by using one, if that works",
  identify: "only by identifying one",
};

const PLUS_KNOWN_BY: Readonly<Record<Family["plusKnownBy"], Part>> = {
  sight: false,
  use: "plusses and charges are hidden until it is used",
  identify: "plusses and charges are hidden until it is identified",
};

export function itemParts(kind: ItemKind, telling: Telling): Part[] {
  const { behavior } = telling;
  const { variants } = kind.variants ? kind : familyOf(kind, behavior);
  const slot = kind.type === "gear" && slotOf(kind, behavior);
  const worn = explainWorn(kind, telling);
  const thrown = kind.onThrown && explainEffectKind(kind.onThrown, { ...telling, other: "it" });
  return [
    "effect" in kind && explainEffectKind(kind.effect, telling),
    kind.type === "device" && `charges: ${amountText(kind.charges)}`,
    kind.type === "device" && kind.recharge && `it regains one in ${amountText(kind.recharge)} turns`,
    kind.type === "device" && kind.usableWhen && `it works only if ${kind.usableWhen}`,
    slot && `it is worn in the slot ${spoken(slot)}`,
    worn.length > 0 && `in use: ${worn.join("; ")}`,
    thrown && `thrown: ${thrown}`,
    kind.wards && "where it lies, no enemy steps or strikes",
    kind.crumbles && "once dropped, it is gone if it is picked up again",
    variants && `it is found as ${sharesText(variants)}`,
  ];
}

export function familyParts(family: Family, { behavior }: Telling): Part[] {
  const { slot, worn = 1, wearTurns, looks, dealt = "nothing", knownBy = "use", knownAfter } = family;
  const kinds = behavior.items.filter((kind) => familyOf(kind, behavior) === family).length;
  const guise = looks
    ? `one of ${looks.length} looks`
    : { colors: "a colour", titles: "a title", nothing: "" }[dealt];
  return [
    `it has ${kinds === 1 ? "one kind" : `${kinds} kinds`} of item`,
    slot && `${worn === 1 ? "one is" : `up to ${worn} are`} worn in the slot ${spoken(slot)}`,
    wearTurns > 1 && `one takes ${wearTurns} turns to put on or take off`,
    guise
      ? `each kind is dealt ${guise}, and is learnt ${KNOWN_BY[knownBy]}`
      : "its kinds are known at sight",
    PLUS_KNOWN_BY[family.plusKnownBy],
    knownAfter !== undefined && `all is known after ${knownAfter} turns of wear`,
    family.variants && `they are found as ${sharesText(family.variants)}`,
    family.cursable && `${behavior.rules.cursedPercent}% of those found are cursed`,
    family.stacks && "those that are alike stack",
  ];
}

export function variantParts({ plus, hitPlus, cursed, traits, count }: Variant): Part[] {
  const parts = [
    plus && `its plus is ${amountText(plus)}`,
    hitPlus && `its plus to hit is ${amountText(hitPlus)}`,
    cursed && "it is cursed",
    traits && `it gives its wearer ${listOf(traits.map(spoken))}`,
    count && `${amountText(count)} are found together`,
  ];
  return parts.some(Boolean) ? parts : ["the item is just as its kind says"];
}
