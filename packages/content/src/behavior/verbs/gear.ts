import { choice, type Field, list, optional, reference, yesNo } from "@amulets/records";
import { MOST_PLUS } from "../../items/families.js";
import { MOST_POINTS } from "../../kinds/common.js";
import { listOf } from "../../words.js";
import { amountField, fixedAmount } from "../amount.js";
import { nameOf } from "../names.js";
import { type Voice, verb } from "../verb.js";

export function familiesField(help: string): Field<readonly string[] | undefined> {
  return optional(list(nameOf("family"), { help }));
}

function oneOfFamilies(families: readonly string[] | undefined, voice: Voice): string {
  const names = families?.map((id) => voice.name("family", id));
  return names ? listOf(names, "or") : "thing";
}

export const identify = verb(
  "identify",
  "Asks the hero for an item whose kind or plusses are unknown, and tells all about it.",
  { families: familiesField("The families that it knows. Without it, all.") },
  ({ families }, voice) => `names one unknown ${oneOfFamilies(families, voice)} that you have`,
  "hero",
);

const PLUS = { min: -MOST_PLUS, max: MOST_PLUS } as const;

export const enchant = verb(
  "enchant",
  "Adds to an item of the hero's. Unless it takes away, it also lifts a curse.",
  {
    what: choice(
      {
        weapon: "The weapon in hand.",
        armor: "The armour worn.",
        chosen: "One that the hero is asked for, so it can only be a first step.",
        all: "All that the hero has.",
      },
      { default: "weapon", help: "Which item." },
    ),
    families: familiesField("The families that it works on. Without it, all that can be worn or zapped."),
    amount: {
      ...amountField({
        ...PLUS,
        help: "Added to its plus, and so to its damage or defence. Below 0 it rusts.",
      }),
      default: fixedAmount(1),
    },
    hitAmount: optional(amountField({ ...PLUS, help: "Added to its hit_plus." })),
    charges: optional(
      amountField({
        ...PLUS,
        help: "Added to a device's charges. One that recharges holds no more than it can.",
      }),
    ),
    trait: optional(nameOf("trait", "A trait that it gives its wearer from now on.")),
    keepsCurse: optional(yesNo({ help: "It lifts no curse." })),
  },
  ({ what, families, amount, hitAmount, charges, trait }, voice) => {
    const gains = [
      amount.formula === "0" ? [] : voice.amount(amount),
      hitAmount ? `${voice.amount(hitAmount)} to hit` : [],
      charges ? voice.counted(charges, "charge") : [],
      trait ? `'${voice.name("trait", trait)}'` : [],
    ].flat();
    const noun = oneOfFamilies(families, voice);
    const item =
      what === "chosen"
        ? `one ${noun} that you choose`
        : what === "all"
          ? `each ${noun} that you have`
          : `your ${what}`;
    if (gains.length === 1 && amount.formula !== "0") return `${voice.adds(amount)} ${item}`;
    return `adds ${gains.join(" and ") || "nothing"} to ${item}`;
  },
  "hero",
);

export const curse = verb(
  "curse",
  "Curses one thing that the hero wears or wields, of a family that is cursable.",
  {},
  () => "curses your weapon or armor",
  "hero",
);

export const uncurse = verb(
  "uncurse",
  "Lifts the curses from all that the hero wears and wields.",
  { pack: optional(yesNo({ help: "From the pack too." })) },
  ({ pack }) => `lifts the curses from what you ${pack ? "carry" : "use"}`,
  "hero",
);

export const drop = verb(
  "drop",
  "Makes an item, on the ground at its target or beside it. A floor holds up to 5000.",
  {
    item: optional(reference("item", { help: "Its kind." })),
    loot: optional(
      nameOf("loot", "A table to draw from, in place of 'item'. Without either, as for the floor's items."),
    ),
    count: optional(
      amountField({ min: 0, max: MOST_POINTS, help: "How many, of gold or a kind that stacks." }),
    ),
    variant: optional(nameOf("variant", "How its 'item' is made. Without it, as those that are found.")),
  },
  ({ item }, voice) => `leaves ${item === undefined ? "something" : voice.name("item", item)} on the ground`,
);
