import {
  choice,
  collection,
  color,
  type Field,
  field,
  glyph,
  type Infer,
  id,
  list,
  optional,
  parseWholeNumber,
  recordType,
  snakeCase,
  text,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { descriptionField, MOST_POINTS, MOST_TURNS } from "../kinds/common.js";
import { chanceEffectField } from "../kinds/effects.js";
import { bundleFields, MOST_SPEED, qualitiesField } from "./bundle.js";
import { soundField, toneField } from "./cosmetics.js";
import { FORMULA_LIMITS } from "./formulas/formula.js";
import { nameOf, numberedNames } from "./names.js";
import { PLAY_LIMITS } from "./play-limits.js";

const ownId = id({ help: "Its name in the data files." });
const shownName = optional(text({ help: "Its name on the screen. Without it, its id." }));

const status = recordType(
  "status",
  {
    id: ownId,
    name: shownName,
    description: descriptionField,
    began: optional(text({ help: "The message when the hero gets it." })),
    ended: optional(text({ help: "The message when the hero loses it." })),
    tone: toneField("Whether it is good or bad to have."),
    color: optional(color({ help: "Its colour in the panel and on the map. Without it, its tone's." })),
    glyph: optional(glyph({ help: "Its mark on the map. Without it, the first letter of its name." })),
    sound: soundField("What is heard when it begins."),
    again: choice(
      {
        longest: "It lasts the longer of the two times.",
        add: "The two times add up.",
        pile_up: `They add up even on a hero that it has made helpless, for up to ${PLAY_LIMITS.lostTurns} turns on end.`,
        ignore: "The second is refused.",
      },
      { default: "longest", help: "What happens when it is given to one that has it." },
    ),
    timeless: optional(yesNo({ help: "It never runs out, and lasts until it is cured." })),
    ends: optional(list(nameOf("status"), { help: "The statuses that it puts an end to." })),
    preventedBy: qualitiesField("One with any of these qualities can't be given it."),
    ...bundleFields,
    onEnd: optional(chanceEffectField("As it runs out or is cured. 'other' is the bearer.")),
  },
  { help: "Something that the hero or a monster has for some turns.", spelling: snakeCase },
);

const trait = recordType(
  "trait",
  {
    id: ownId,
    name: optional(text({ help: "A few words for the look panel. Without it, only what it does is told." })),
    description: descriptionField,
    mostGiven: optional(
      wholeNumber({
        min: 1,
        max: MOST_TURNS,
        help: "It must be named with a number up to this, as in venomous:3. Its effects read that as 'given'.",
      }),
    ),
    ...bundleFields,
  },
  {
    help: "Something that a monster or a class has for good, named in 'traits' or 'gifts'.",
    spelling: snakeCase,
  },
);

const { result: MOST_RESULT } = FORMULA_LIMITS;

function statBound(fallback: number, help: string): Field<number> {
  return wholeNumber({ min: -MOST_RESULT, max: MOST_RESULT, default: fallback, help });
}

/** What the engine needs of the built-in stats, whatever a game makes of their bounds. */
const WIDEST_BOUNDS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ["speed", [1, MOST_SPEED]],
  ["max_health", [1, MOST_RESULT]],
  ["health", [0, MOST_RESULT]],
  ["sight", [0, 1000]],
]);

const stat = recordType(
  "stat",
  {
    id: ownId,
    name: shownName,
    description: descriptionField,
    start: statBound(0, "What a creature has, unless its own 'stats' say otherwise."),
    least: statBound(-MOST_POINTS, "It never falls below this."),
    most: statBound(MOST_POINTS, "It never rises above this."),
    shown: yesNo({ help: "The hero's is shown in the panel." }),
  },
  {
    help: "A number that every creature has, for formulas to read and effects to raise.",
    check({ id: name = "", start, least, most }, reader): void {
      if (least === undefined || most === undefined || start === undefined) return;
      const [lowest, highest] = WIDEST_BOUNDS.get(name) ?? [least, most];
      const code = "bad-stat";
      if (name === "is") {
        reader.report("id", "a stat can't be called 'is'", {
          code,
          hint: "formulas use it, in self.is(blind)",
        });
      } else if (least > most) {
        reader.report(["least", "most"], `'least' is above 'most', which is ${most}`, { code });
      } else if (least < lowest || most > highest) {
        reader.report(["least", "most"], `'${name}' must stay within ${lowest} to ${highest}`, { code });
      } else if (reader.has("start") && (start < least || start > most)) {
        reader.report(["start", "least", "most"], `'start' should be from ${least} to ${most}`, { code });
      }
    },
  },
);

const tableKey: Field<string> = field({
  accepts: "a whole number",
  read(value): string | undefined {
    const key = parseWholeNumber(value.text);
    if (key !== undefined && Math.abs(key) <= MOST_RESULT) return String(key);
    return value.error("bad-number", `'${value.text}' should be a whole number`, {
      hint: "as in 0:-2 8:0 16:3",
    });
  },
});

const table = recordType(
  "table",
  {
    id: ownId,
    values: numberedNames(tableKey, {
      help: "It gives the value of the greatest key that isn't above its argument; below them all, the lowest's.",
      min: -MOST_RESULT,
      max: MOST_RESULT,
      example: "8:2",
    }),
  },
  {
    help: "A function for formulas, called by its id: courage_bonus(self.courage).",
    check({ id: name = "" }, reader): void {
      if (!/^(\d.*|d\d*|min|max|if|not|and|or|self|other|then)$/.test(name)) return;
      const hint = "in a formula that means something else, so choose another id";
      reader.report("id", `a table can't be called '${name}'`, { code: "bad-id", hint });
    },
  },
);

export const statuses = collection("status", [status]);
export const traits = collection("trait", [trait]);
export const stats = collection("stat", [stat]);
export const tables = collection("table", [table]);

/** A `[status]`: what a creature has for some turns. */
export type StatusKind = Infer<typeof status>;
/** A `[trait]`: what a creature has for good. */
export type TraitKind = Infer<typeof trait>;
/** A `[stat]`: a number that every creature has. */
export type StatKind = Infer<typeof stat>;
/** A `[table]` of numbers, which a formula calls as a function. */
export type Table = Infer<typeof table>;
