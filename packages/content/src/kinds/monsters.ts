import {
  collection,
  color,
  glyph,
  type Infer,
  id,
  optional,
  range,
  recordType,
  reference,
  snakeCase,
  wholeNumber,
} from "@amulets/records";
import { amountField, blowsField } from "../behavior/amount.js";
import { ownFields } from "../behavior/bundle.js";
import { orStart } from "../behavior/implied.js";
import { carryingFields } from "../floors/finds.js";
import { articleField } from "./articles.js";
import {
  descriptionField,
  MOST_FLOOR,
  MOST_POINTS,
  MOST_STEPS,
  MOST_TURNS,
  nameField,
  tileField,
} from "./common.js";
import { type FlagValues, flagsField } from "./flags.js";
import { healthFields } from "./health.js";
import { rangedField } from "./ranged.js";

const TRAITS = {
  neverSleeps: { help: "Starts awake." },
  erratic: { help: "Often takes a random step instead of the one it meant." },
  stationary: { help: "Never moves, attacks or flees." },
  shrieks: { help: "If stationary, wakes the floor while it sees the hero." },
  slow: { help: "Acts only once in slow_every turns." },
  neverFlees: { help: "Ignores wounds and fear." },
  regenerates: { help: "Heals monster_regeneration each turn." },
  drains: { help: "Its blows heal it, by drain_percent of the damage." },
  opensDoors: { help: "Opens closed doors, but not secret ones." },
  vaultOnly: { help: "Never placed at random: it appears only where it is named." },
  keepsDistance: { help: "Holds keep_distance steps away from the hero." },
  pack: { help: "Placed N at a time, and they wake together.", most: 100 },
  venomous: { help: "Its blows poison for N turns.", most: MOST_TURNS },
};

/** A monster's `traits`. */
export type Traits = FlagValues<typeof TRAITS>;

const monster = recordType(
  "monster",
  {
    id: id({ help: "Its name in the data files." }),
    name: nameField,
    article: articleField,
    description: descriptionField,
    glyph: glyph({ help: "Its character in the glyph view." }),
    color: color({ help: "The colour of its glyph." }),
    tile: tileField,
    floors: range({
      min: 1,
      max: MOST_FLOOR,
      allowBackward: true,
      help: "The floors it is found on, from and to.",
    }),
    ...healthFields("Its health. Dice are rolled anew for each monster."),
    damage: blowsField({
      min: 0,
      max: MOST_POINTS,
      usually: "range",
      allowBackward: true,
      help: "What a blow does, before defence.",
    }),
    defense: wholeNumber({ min: 0, max: MOST_POINTS, help: "Taken off each blow or missile that hits it." }),
    sight: wholeNumber({ min: 1, max: MOST_STEPS, help: "How far it sees, in cells." }),
    traits: flagsField("trait", TRAITS, "How it behaves."),
    ranged: optional(rangedField),
    strength: orStart(
      "strength",
      wholeNumber({ min: -MOST_POINTS, max: MOST_POINTS, help: "Added to each of its blows." }),
    ),
    reward: optional(
      amountField({
        min: 0,
        max: MOST_POINTS,
        help: "The experience for its death. 'self' is the monster, and 'other' the hero.",
      }),
    ),
    ...carryingFields,
    ...ownFields,
    summons: optional(
      reference("monster", { help: "What its create_monster makes. Without it, any monster of the floor." }),
    ),
  },
  {
    help: "A kind of monster.",
    // As a property, `xp` is the stat.
    spelling: (property) => (property === "reward" ? "xp" : snakeCase(property)),
    check(kind, reader): void {
      // Reported after the other keys, in the order that the original game does.
      for (const key of ["floors", "damage"] as const) {
        const { low = 0, high = 0 } = kind[key] ?? {};
        const replacement = `${high} ${low}`;
        const advice = { hint: `write the lower number first: ${replacement}`, replacement };
        if (low > high) reader.value(key)?.error("backward-range", `'${key}' runs backward`, advice);
      }
    },
  },
);

export const monsters = collection("monster", [monster]);
/** A `[monster]`. */
export type MonsterKind = Infer<typeof monster>;
