import {
  collection,
  color,
  type Field,
  field,
  glyph,
  type Infer,
  id,
  optional,
  parseWholeNumber,
  type Range,
  range,
  recordType,
  reference,
  snakeCase,
  wholeNumber,
} from "@amulets/records";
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
import { chanceEffectField } from "./effects.js";
import { type FlagValues, flagsField } from "./flags.js";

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

export type Traits = FlagValues<typeof TRAITS>;

const RANGED_KINDS = {
  arrows: "Can miss, and defence counts against them.",
  lightning: "Never misses, and ignores defence.",
  fire: "Bursts on the hero and whatever stands near, and ignores defence.",
} as const;

export interface RangedAttack {
  readonly kind: keyof typeof RANGED_KINDS;
  readonly damage: Range;
  readonly range: number;
  /** Turns between attacks: 1 is every turn. */
  readonly interval: number;
}

const rangedField: Field<RangedAttack> = field({
  help: "Its attack from afar: `arrows 2 5 6 1` is 2 to 5 damage, up to 6 steps away, every turn.",
  accepts: `arrows, lightning or fire; damage from and to (up to ${MOST_POINTS}); a range (up to ${MOST_STEPS}); the turns between attacks (up to ${MOST_TURNS})`,
  choices: RANGED_KINDS,
  read(value): RangedAttack | undefined {
    value.reportIfEmpty();
    const [first, ...rest] = value.words();
    const kinds = Object.keys(RANGED_KINDS) as RangedAttack["kind"][];
    const kind = kinds.find((each) => each === first?.text.toLowerCase());
    const parts = rest.flatMap(({ text }, index) => (index === 0 ? text.split(/(?<=\d)[-–]/) : text));
    const [low = -1, high = -1, reach = 0, interval = 0] = parts.map((part) => parseWholeNumber(part) ?? -1);
    if (!kind || parts.length !== 4 || low < 0 || high < low || reach < 1 || interval < 1) {
      const message =
        "'ranged' is arrows, lightning or fire, then damage from and to, a range, and the turns between attacks";
      const misspelt = kind ? undefined : first?.suggest(kinds);
      return (misspelt && first ? first : value).error(
        "bad-ranged",
        message,
        misspelt ?? { hint: "as in: arrows 2 5 6 1" },
      );
    }
    if (high <= MOST_POINTS && reach <= MOST_STEPS && interval <= MOST_TURNS) {
      return { kind, damage: { low, high }, range: reach, interval };
    }
    const message = `'ranged' goes up to ${MOST_POINTS} damage, a range of ${MOST_STEPS} and ${MOST_TURNS} turns`;
    return value.error("number-too-large", message);
  },
  write: ({ kind, damage, range: reach, interval }) =>
    `${kind} ${damage.low} ${damage.high} ${reach} ${interval}`,
});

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
    hp: wholeNumber({ min: 1, max: MOST_POINTS, help: "Its health." }),
    damage: range({
      min: 0,
      max: MOST_POINTS,
      allowBackward: true,
      help: "What a blow does, before defence.",
    }),
    defense: wholeNumber({ min: 0, max: MOST_POINTS, help: "Taken off each blow or missile that hits it." }),
    sight: wholeNumber({ min: 1, max: MOST_STEPS, help: "How far it sees, in cells." }),
    traits: flagsField("trait", TRAITS, "How it behaves."),
    ranged: optional(rangedField),
    onHit: optional(chanceEffectField("What its blows also do to the hero.")),
    onDeath: optional(chanceEffectField("What happens when it dies.")),
    summons: optional(
      reference("monster", { help: "What its create_monster makes. Without it, any monster of the floor." }),
    ),
  },
  {
    help: "A kind of monster.",
    spelling: snakeCase,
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
export type MonsterKind = Infer<typeof monster>;
