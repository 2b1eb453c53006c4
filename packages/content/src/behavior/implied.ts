import { type Field, optional } from "@amulets/records";

// Optional numbers that stand for something when left out, so that `+=`, `sweep` and `tune` have a start.

export function orElse<Value>(number: number, required: Field<Value>): Field<Value | undefined> {
  return { ...optional(required), implied: () => String(number) };
}

export function orRule<Value>(rule: string, required: Field<Value>): Field<Value | undefined> {
  return { ...optional(required), implied: (textInForce) => textInForce("rules", "", rule) };
}

export function orStart<Value>(stat: string, required: Field<Value>): Field<Value | undefined> {
  return { ...optional(required), implied: (textInForce) => textInForce("stat", stat, "start") };
}
