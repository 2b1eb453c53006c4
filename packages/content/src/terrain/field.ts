import {
  choice,
  collection,
  type Infer,
  list,
  optional,
  recordType,
  snakeCase,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { nameOf } from "../behavior/names.js";
import { effectField } from "../kinds/effects.js";
import { appearance, contact, NOTHING, turningsField, whomField } from "./keys.js";

/** @internal The most of a field that one cell holds. */
export const MOST_STRENGTH: number = 255;

const record = recordType(
  "field",
  {
    ...appearance,
    drawn: optional(
      choice(["gas", "fire", "web", "pool", "sparks"], {
        noun: "style",
        help: "How it is painted. Without it, by what it does.",
      }),
    ),
    spreads: choice(
      {
        no: "It stays where it is put.",
        evenly: "Each turn, a cell takes the mean of itself and the open cells on its four sides.",
        by_fuel: "Its element touches the cells on its four sides too, so it runs along whatever feeds it.",
      },
      { default: "no", help: "How it spreads." },
    ),
    fades: wholeNumber({
      min: 0,
      max: MOST_STRENGTH,
      default: 1,
      help: "The strength that each cell loses in a turn.",
    }),
    fadesEvery: wholeNumber({ min: 1, max: 1000, default: 1, help: "It fades in one turn of this many." }),
    strength: wholeNumber({
      min: 1,
      max: MOST_STRENGTH,
      default: 5,
      help: "What a cell gets when another field turns into it, or from a [spill] that gives none.",
    }),
    opaque: yesNo({ help: "It blocks sight." }),
    ...contact,
    spares: whomField("Those that it does nothing to.", []),
    element: optional(nameOf("element", "It touches its cells with this each turn, as a burst would.")),
    turnedBy: optional(
      turningsField(
        { ...nameOf("field", undefined, { also: [NOTHING] }), accepts: `the id of a field, or ${NOTHING}` },
        "fire:flames",
        "What each element turns a cell of it into.",
      ),
    ),
    explodes: optional(
      effectField("When an element turns it, the whole cloud goes at once, and this happens to all in it."),
    ),
    destroys: optional(
      list(nameOf("family"), { help: "The families of items that are lost if they lie in it." }),
    ),
  },
  {
    help: "Something that lies over cells for a while, such as gas, fire or smoke. It never bars the way.",
    spelling: snakeCase,
    check({ id, spreads }, reader): void {
      const needs = (key: string, other: string, hint: string): void => {
        if (!reader.has(other))
          reader.report(key, `'${key}' needs '${other}'`, { code: "missing-key", hint });
      };
      if (spreads === "by_fuel") needs("spreads", "element", "as in element = fire, which terrain 'feeds'");
      if (reader.has("explodes")) needs("explodes", "turned_by", `as in turned_by = fire:${NOTHING}`);
      if (id === NOTHING)
        reader.report("id", `'${id}' means no field`, { code: "bad-id", hint: "rename it" });
    },
  },
);

export const fields = collection("field", [record]);
/** A `[field]`: what lies over cells for a while, such as gas or fire. */
export type FieldKind = Infer<typeof record>;
