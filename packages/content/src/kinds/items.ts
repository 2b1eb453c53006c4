import {
  collection,
  constant,
  type Infer,
  id,
  optional,
  range,
  recordType,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { amountField, blowsField } from "../behavior/amount.js";
import { articleField } from "./articles.js";
import {
  descriptionField,
  floorsIfLimited,
  MOST_FREQUENCY,
  MOST_POINTS,
  MOST_STACK,
  MOST_STEPS,
  nameField,
  tileField,
} from "./common.js";
import { effectField } from "./effects.js";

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
};

/** Not potions and scrolls, whose names follow "a potion of", nor gold, which is counted. */
const namedItem = { ...everyItem, article: articleField };

const POINTS = { min: 0, max: MOST_POINTS } as const;
const DAMAGE = { ...POINTS, usually: "range" } as const;
const cursed = yesNo({ help: "Always found cursed: once in use, it can't be replaced." });
const thrown = yesNo({ help: "It can be thrown." });

const potion = recordType(
  "potion",
  { type: constant("potion"), ...everyItem, effect: effectField("What drinking it does.") },
  { help: "Known only by its colour until one is drunk." },
);

const scroll = recordType(
  "scroll",
  { type: constant("scroll"), ...everyItem, effect: effectField("What reading it does.") },
  { help: "Known only by its title until one is read." },
);

const weapon = recordType(
  "weapon",
  {
    type: constant("weapon"),
    ...namedItem,
    damage: blowsField({ ...DAMAGE, help: "What a blow does, before strength and defence." }),
    thrown,
    cursed,
  },
  { help: "Wielded in melee." },
);

const armor = recordType(
  "armor",
  {
    type: constant("armor"),
    ...namedItem,
    defense: wholeNumber({ ...POINTS, help: "Taken off each blow that its wearer takes." }),
    noisy: yesNo({ help: "Each step in it makes a noise." }),
    cursed,
  },
  { help: "Worn." },
);

const bow = recordType(
  "bow",
  {
    type: constant("bow"),
    ...namedItem,
    damage: amountField({ ...DAMAGE, help: "What each shot does, before defence." }),
    range: wholeNumber({ min: 1, max: MOST_STEPS, help: "How far it shoots, in steps." }),
  },
  { help: "Shoots the missiles in the quiver." },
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
  },
  {
    help: "Stacks, and is shot or thrown.",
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

const gold = recordType("gold", { type: constant("gold"), ...everyItem }, { help: "Counted, not carried." });
const amulet = recordType(
  "amulet",
  { type: constant("amulet"), ...namedItem },
  { help: "What the hero came for." },
);

export const items = collection("item", [potion, scroll, weapon, armor, bow, missile, gold, amulet], {
  noun: "kind of item",
});
export type ItemKind = Infer<typeof items>;
export type ItemType = ItemKind["type"];
