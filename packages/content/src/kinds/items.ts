import {
  choice,
  collection,
  constant,
  type Field,
  type Infer,
  id,
  list,
  optional,
  range,
  recordType,
  snakeCase,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { amountField, blowsField } from "../behavior/amount.js";
import { formulaField } from "../behavior/formulas/field.js";
import { nameOf } from "../behavior/names.js";
import { knownByField, variantsField } from "../items/families.js";
import { wornFields } from "../items/worn-fields.js";
import { articleField } from "./articles.js";
import {
  descriptionField,
  floorsIfLimited,
  MOST_FREQUENCY,
  MOST_POINTS,
  MOST_STACK,
  MOST_STEPS,
  MOST_TURNS,
  nameField,
  tileField,
} from "./common.js";
import { chanceEffectField, effectField } from "./effects.js";

function flag(help: string): Field<boolean | undefined> {
  return optional(yesNo({ help }));
}

const everyItem = {
  id: id({ help: "Its name in the data files." }),
  name: nameField,
  description: descriptionField,
  tile: tileField,
  frequency: wholeNumber({
    min: 0,
    max: MOST_FREQUENCY,
    help: "How common it is beside the other items. With 0 it is never found.",
  }),
  floors: floorsIfLimited,
  family: optional(nameOf("family", "Its family. Without it, the one that is named like its type.")),
  variants: variantsField("The variants that are found, each with its weight. Without it, its family's."),
  knownBy: knownByField("What tells the hero its kind. Without it, as for its family."),
  onThrown: optional(
    effectField(
      "It can be thrown, and this happens where it lands. All but a weapon or a missile are then gone.",
    ),
  ),
  wards: flag("Where it lies, no enemy steps or strikes."),
  crumbles: flag("Once it has been dropped, it is gone if it is picked up again."),
};

const ownFamily = nameOf("family", "Its family, from families.txt.");

/** Not potions and scrolls, whose names follow "a potion of", nor gold, which is counted. */
const namedItem = { ...everyItem, article: articleField };

const POINTS = { min: 0, max: MOST_POINTS } as const;
const DAMAGE = { ...POINTS, usually: "range" } as const;
const cursed = yesNo({ help: "Always found cursed: once in use, it can't be replaced." });
const thrown = yesNo({ help: "It can be thrown." });

const thrownDamage = optional(
  amountField({ ...DAMAGE, help: "It can be thrown by hand, and does this in place of its usual damage." }),
);

const PATTERNS = {
  pierce: "It also strikes the enemy behind its victim.",
  sweep: "It also strikes every other enemy beside the hero.",
  lunge: "A step toward an enemy two cells away also strikes it.",
  flail: "A step past an enemy, from one cell beside it to another, also strikes it.",
} as const;

const potion = recordType(
  "potion",
  {
    type: constant("potion"),
    ...everyItem,
    effect: effectField("What drinking it does."),
    free: optional(yesNo({ help: "Drinking it takes no time, unless it must be aimed." })),
  },
  { help: "Known only by its colour until one is drunk.", spelling: snakeCase },
);

const scroll = recordType(
  "scroll",
  { type: constant("scroll"), ...everyItem, effect: effectField("What reading it does.") },
  { help: "Known only by its title until one is read.", spelling: snakeCase },
);

const weapon = recordType(
  "weapon",
  {
    type: constant("weapon"),
    ...namedItem,
    damage: blowsField({ ...DAMAGE, help: "What a blow does, before strength and defence." }),
    thrown,
    thrownDamage,
    found: optional(range({ min: 1, max: MOST_STACK, help: "It stacks, and this many are found together." })),
    reach: optional(
      wholeNumber({
        min: 1,
        max: 20,
        help: "A step toward an enemy this near, on a clear line, strikes it instead.",
      }),
    ),
    pattern: optional(list(choice(PATTERNS, { noun: "pattern" }), { help: "Whom else it strikes." })),
    cursed,
    ...wornFields,
  },
  { help: "Wielded in melee.", spelling: snakeCase },
);

const armor = recordType(
  "armor",
  {
    type: constant("armor"),
    ...namedItem,
    defense: wholeNumber({ ...POINTS, help: "Taken off each blow that its wearer takes." }),
    noisy: yesNo({ help: "Each step in it makes a noise." }),
    cursed,
    ...wornFields,
  },
  { help: "Worn.", spelling: snakeCase },
);

const bow = recordType(
  "bow",
  {
    type: constant("bow"),
    ...namedItem,
    damage: amountField({ ...DAMAGE, help: "What each shot does, before defence." }),
    range: wholeNumber({ min: 1, max: MOST_STEPS, help: "How far it shoots, in steps." }),
    thrownDamage,
    blow: optional(
      blowsField({
        ...DAMAGE,
        help: "What a blow with it does, if its family's slot is weapon. Without it, fist_damage.",
      }),
    ),
    ...wornFields,
  },
  { help: "Shoots the missiles in the quiver.", spelling: snakeCase },
);

const missile = recordType(
  "missile",
  {
    type: constant("missile"),
    ...namedItem,
    found: range({ min: 1, max: MOST_STACK, help: "How many are found together." }),
    thrown: yesNo({ help: "It is thrown by hand, not shot from a bow." }),
    damage: optional(
      amountField({
        ...DAMAGE,
        help: "What it does when thrown. Only for a thrown missile, which needs it.",
      }),
    ),
    thrownDamage,
    onHit: optional(chanceEffectField("After it hits. 'other' is the victim.")),
  },
  {
    help: "Stacks, and is shot or thrown.",
    spelling: snakeCase,
    check(kind, reader): void {
      if (kind.thrown && !reader.has("damage")) {
        const isChanged = reader.placeOf("thrown").file !== reader.record.file;
        const advice = { code: "missing-key", hint: "a thrown missile does damage of its own" };
        reader.report(isChanged ? "thrown" : [], "[missile] needs 'damage'", advice);
      } else if (!kind.thrown && reader.has("damage")) {
        const hint =
          "a missile that is shot does its bow's damage; for one that is thrown, add 'thrown = yes'";
        reader.report(["damage", "thrown"], "unknown key 'damage'", { code: "unknown-key", hint });
      }
    },
  },
);

const gear = recordType(
  "gear",
  { type: constant("gear"), ...namedItem, family: ownFamily, cursed, ...wornFields },
  { help: "Worn in its family's slot: a ring, a cloak, a charm.", spelling: snakeCase },
);

const device = recordType(
  "device",
  {
    type: constant("device"),
    ...namedItem,
    family: ownFamily,
    effect: effectField("What a charge does. It reads the item's enchantment as 'plus'."),
    charges: amountField({
      min: 0,
      max: MOST_STACK,
      help: "How often it can be used. They are rolled as it is made.",
    }),
    recharge: optional(
      amountField({
        min: 1,
        max: MOST_TURNS,
        help: "The turns in the pack to regain a charge, up to those it was made with.",
      }),
    ),
    chargesPerPlus: optional(
      wholeNumber({ min: 0, max: 1000, help: "The charges that it holds more for each plus." }),
    ),
    usableWhen: optional(
      formulaField({ help: "Unless this holds, using it does nothing and spends no charge." }),
    ),
  },
  { help: "Used again and again, while its charges last: a wand, a staff.", spelling: snakeCase },
);

const food = recordType(
  "food",
  { type: constant("food"), ...namedItem, effect: effectField("What eating it does.") },
  {
    help: "Used up at once. With a family of your own, it is anything of that sort: a seed, a bomb.",
    spelling: snakeCase,
  },
);

const key = recordType(
  "key",
  { type: constant("key"), ...namedItem },
  { help: "Only carried, until a terrain is opened by it.", spelling: snakeCase },
);

const gold = recordType(
  "gold",
  { type: constant("gold"), ...everyItem },
  { help: "Counted, not carried.", spelling: snakeCase },
);
const amulet = recordType(
  "amulet",
  { type: constant("amulet"), ...namedItem },
  { help: "What the hero came for.", spelling: snakeCase },
);

export const items = collection(
  "item",
  [potion, scroll, weapon, armor, bow, missile, gear, device, food, key, gold, amulet],
  {
    noun: "kind of item",
  },
);
/** A record of items.txt. Its `type` tells which keys it has. */
export type ItemKind = Infer<typeof items>;
/** The type of a record of items.txt, such as `potion`. */
export type ItemType = ItemKind["type"];
