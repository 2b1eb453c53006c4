import {
  choice,
  constant,
  type Field,
  type Infer,
  id,
  list,
  optional,
  type RecordType,
  recordType,
  snakeCase,
  text,
} from "@amulets/records";
import { descriptionField } from "../kinds/common.js";
import { effectField } from "../kinds/effects.js";
import { type Amount, amountField } from "./amount.js";
import { soundField, toneField } from "./cosmetics.js";
import { formulaField } from "./formulas/field.js";
import { orElse } from "./implied.js";

/** What a verb's explanation may say of the world beyond its own keys. */
export interface Voice {
  /** Whom the effect acts on: "you" or "it". */
  readonly whom: string;
  /** That is its own user. */
  readonly isOnUser: boolean;
  /** The hero points it, as a trigger or a trap can't. */
  readonly isAimed: boolean;
  /** "4–8", "2d4 + 1". */
  amount(amount: Amount): string;
  /** The same, with the user's boosts to that element. */
  boosted(amount: Amount, element: string | undefined): string;
  /** An amount with its noun: "1 turn", "3–5 turns". */
  counted(amount: Amount | number, noun: string): string;
  name(
    collection: "element" | "status" | "stat" | "monster" | "trait" | "family" | "terrain" | "field" | "item",
    id: string,
  ): string;
  /** "adds 2 to", "takes 1–3 from". */
  adds(amount: Amount): string;
  isTimeless(status: string): boolean;
  /** What a status does, in brackets after a blank; or nothing, if its name says it all. */
  details(status: string): string;
  /** The sentences for another effect. With `toEach`, it acts on others than this one does. */
  explain(effect: string, toEach?: boolean): string;
}

const percentage = amountField({
  min: 0,
  max: 100,
  help: "Its chance to be tried, in percent. If this is written a die is drawn, even at 100.",
});

const chanceField: Field<Amount> = {
  ...percentage,
  read: (value) =>
    percentage.read(/^\d+ ?%$/.test(value.text) ? value.part(0, value.text.search(/ ?%/)) : value),
  change: (current, amount, adds) =>
    percentage.change?.(current, amount, adds) ?? changeWrittenPercent(current, amount, adds),
};

function changeWrittenPercent(current: string, amount: string, adds: boolean): string | undefined {
  const [, now] = /^(\d+) ?%$/.exec(current) ?? [];
  const step = Number(amount.replace(/ ?%$/, "")) * (adds ? 1 : -1);
  if (now === undefined || Number.isNaN(step)) return undefined;
  return String(Math.round(Number(now) + (amount.endsWith("%") ? (Number(now) * step) / 100 : step)));
}

const everyVerb = {
  id: id({ help: "Its name in the data files." }),
  to: optional(
    choice(
      { other: "The one that it is used on.", self: "Its user, or the bearer of its trigger." },
      { help: "Whom it acts on. Without it, other; but a [summon] or a [noise] happens where its user is." },
    ),
  ),
  when: optional(formulaField({ help: "It is tried only if this holds." })),
  chance: orElse(100, chanceField),
  // biome-ignore lint/suspicious/noThenProperty: it is the key's name, and its value is never a function
  then: optional(list(effectField(), { help: "The effects that follow if it worked." })),
  else: optional(
    list(effectField(), { help: "The effects that follow if it wasn't tried, or didn't work." }),
  ),
  worked: optional(text({ help: "The message when it works." })),
  failed: optional(text({ help: "The message when the hero uses it and it finds nothing to do." })),
  tone: toneField("The tone of its 'worked'. Without it, good."),
  sound: soundField("What is heard when it works."),
  description: descriptionField,
  announced: choice(
    {
      always: "Whatever sets it off.",
      chosen: "Only when the hero uses it.",
      never: "Its results speak for themselves.",
    },
    { default: "always", help: "When it is told of as a whole, with its messages and sound." },
  ),
};

type Fields = Readonly<Record<string, Field<unknown>>>;
type VerbFields<Name, Own> = { readonly type: Field<Name> } & typeof everyVerb & Own;
type EffectOf<Name, Own extends Fields> = Infer<ReturnType<typeof recordType<VerbFields<Name, Own>>>>;

/** What a verb's target must be for it to work. */
type Needs = "anything" | "living" | "hero" | "monster";

export interface Verb<Effect> extends RecordType<Effect> {
  readonly needs: Needs;
  /** One sentence for a player, without its full stop, that gives the record's own numbers. */
  explain(effect: Effect, voice: Voice): string;
}

/** Declares a `[name]` of effects.txt. The engine doesn't compile until it has a handler of that name. */
export function verb<const Name extends string, Own extends Fields>(
  name: Name,
  help: string,
  fields: Own,
  explain: (effect: EffectOf<Name, Own>, voice: Voice) => string,
  needs: Needs = "anything",
): Verb<EffectOf<Name, Own>> {
  const { id: ownId, ...rest } = everyVerb;
  const all = { type: constant(name), id: ownId, ...fields, ...rest } as VerbFields<Name, Own>;
  return { ...recordType(name, all, { help, spelling: snakeCase }), explain, needs };
}
