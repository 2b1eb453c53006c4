import {
  choice,
  collection,
  type Field,
  field,
  glyph,
  type Infer,
  id,
  list,
  optional,
  recordType,
  snakeCase,
  text,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { amountField } from "../behavior/amount.js";
import { soundField } from "../behavior/cosmetics.js";
import { type Numbered, nameOf, numberedNames } from "../behavior/names.js";
import { descriptionField, MOST_FREQUENCY, MOST_STACK, MOST_TURNS, tileField } from "../kinds/common.js";
import { type PotionColor, potionColorsRule } from "../rules/potion-colors.js";

export const MOST_PLUS: number = 1000;

/** What an unknown kind is known by. */
export interface FamilyLook {
  readonly name: string;
  readonly color: PotionColor["color"] | undefined;
}

const look: Field<FamilyLook> = field({
  accepts: "a word with _ for a space, perhaps with a colour, as in jade:#00a86b",
  read: (word) =>
    word.text.includes(":")
      ? potionColorsRule.read(word)?.[0]
      : { name: word.text.replaceAll("_", " "), color: undefined },
  write: ({ name, color }) => (color ? potionColorsRule.write([{ name, color }]) : name.replaceAll(" ", "_")),
});

export function knownByField(help: string): Field<"use" | "success" | "identify" | undefined> {
  const ways = {
    use: "Drinking, reading, zapping or wearing it.",
    success: "Using it, if its effect works.",
    identify: "Only an [identify].",
  };
  return optional(choice(ways, { help }));
}

export function variantsField(help: string): Field<readonly Numbered[] | undefined> {
  return optional(
    numberedNames(nameOf("variant"), { help, min: 0, max: MOST_FREQUENCY, example: "plain:90" }),
  );
}

const family = recordType(
  "family",
  {
    id: id({ help: "Its name in the data files." }),
    name: optional(text({ help: "What one is called, as in 'a jade ring'. Without it, its id." })),
    description: descriptionField,
    glyph: optional(glyph({ help: "Its character in the glyph view." })),
    tile: optional({ ...tileField, help: "The picture of one whose kind isn't known." }),
    verb: optional(text({ help: "What using one is called, such as 'Put on'." })),
    sound: soundField("What is heard when one is used."),
    slot: optional(id({ help: "Where it is worn: weapon, armor, bow, quiver, or any name of your own." })),
    worn: optional(
      wholeNumber({ min: 1, max: 10, help: "How many can be worn in a slot of your own. Without it, 1." }),
    ),
    wearTurns: wholeNumber({ min: 1, max: 100, default: 1, help: "The turns to put one on or take it off." }),
    looks: optional({
      ...list(look, {
        help: "The looks that its kinds are dealt, anew in each run. There must be one for each kind.",
      }),
      hasUniqueNames: true,
    }),
    dealt: optional(
      choice(
        { colors: "The potion_colors.", titles: "Made-up titles.", nothing: "They are known at sight." },
        { help: "What its kinds are dealt if it has no 'looks'. Without it, nothing." },
      ),
    ),
    knownBy: knownByField("What tells the hero an unknown kind. Without it, use."),
    plusKnownBy: choice(
      {
        sight: "They are never hidden.",
        use: "Wearing or zapping it.",
        identify: "Only an [identify], or known_after.",
      },
      { default: "sight", help: "What tells the hero an item's plusses, charges and traits of its own." },
    ),
    knownAfter: optional(
      wholeNumber({
        min: 1,
        max: MOST_TURNS,
        help: "After being worn for this many turns, all about it is known.",
      }),
    ),
    variants: variantsField("The variants that are found, each with its weight."),
    cursable: yesNo({ help: "cursed_percent of those that are found are cursed." }),
    stacks: yesNo({ help: "Those that are alike share a letter in the pack." }),
    bulky: yesNo({ help: "Each one of a stack counts toward pack_slots." }),
    magic: yesNo({ help: "It is magic to a [reveal] or a [steal], as anything with a plus is." }),
  },
  {
    help: "What some kinds of item have in common: how they look, where they go and how they come to be known.",
    spelling: snakeCase,
    check({ looks = [] }, reader): void {
      const names = looks.map(({ name }) => name);
      const repeated = names.find((name, index) => names.indexOf(name) < index);
      if (repeated) reader.report("looks", `'looks' has '${repeated}' twice`, { code: "bad-family" });
    },
  },
);

const PLUS = { min: -MOST_PLUS, max: MOST_PLUS } as const;

const variant = recordType(
  "variant",
  {
    id: id({ help: "Its name in the data files." }),
    plus: optional(
      amountField({ ...PLUS, help: "Its enchantment: added to damage or defence, and read by per_plus." }),
    ),
    hitPlus: optional(amountField({ ...PLUS, help: "A second plus, which only formulas read." })),
    cursed: yesNo({ help: "Once it is in use, it can't be taken off." }),
    traits: optional(list(nameOf("trait"), { help: "What it gives its wearer, beside what its kind does." })),
    count: optional(
      amountField({ min: 1, max: MOST_STACK, help: "How many there are, of a kind that stacks." }),
    ),
  },
  { help: "One way that an item may be made: fine, cursed or runed. See 'variants'.", spelling: snakeCase },
);

export const families = collection("family", [family]);
export const variants = collection("variant", [variant]);

/** A `[family]`: what some kinds of item have in common. */
export type Family = Infer<typeof family>;
/** A `[variant]`: one way in which a found item may be made. */
export type Variant = Infer<typeof variant>;
