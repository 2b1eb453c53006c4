import { derived, field, id, optional, type Parts, recordType, text, wholeNumber } from "./index.js";

const SIDES = ["length", "width"];

const sides: Parts = {
  main: "length",
  names: () => SIDES,
  find(whole, name): ReturnType<Parts["find"]> {
    const [numbers, index] = [whole.split(" x "), SIDES.indexOf(name)];
    if (index < 0 || numbers.length !== 2) return undefined;
    const replace = (number: string): string => numbers.with(index, number).join(" x ");
    return { field: wholeNumber({ min: 1 }), text: numbers[index], replace };
  },
};

/** Two collections that share a file, with every sort of field that a program can make for itself. */
export const berth = recordType("berth", {
  id: id(),
  size: field({ read: (value) => value.text, parts: sides, help: "In metres." }),
  area: derived((reader) =>
    reader
      .value("size")
      ?.text.split(" x ")
      .reduce((area, side) => area * Number(side), 1),
  ),
  fee: optional(
    field({
      read: (value) => value.text,
      changes: "whole numbers",
      change: (current, amount, adds) =>
        /^\d+$/.test(current) ? undefined : `${current} ${adds ? "+" : "-"} ${amount}`,
      termsAfter: (before) =>
        before.endsWith("rate(")
          ? [{ collection: "tariff", ending: ")" }]
          : [{ keyword: "rate", help: "A tariff's price.", ending: "(" }],
    }),
  ),
  tariff: optional(
    field({
      choices: { free: "No charge." },
      refersTo: "tariff",
      read: (value) =>
        value.text === "free" || value.neighbors("tariff")?.ids.has(value.text)
          ? value.text
          : value.error("no-tariff", `there is no tariff '${value.text}'`),
    }),
  ),
});

export const tariff = recordType("tariff", { id: id(), name: optional(text()) }, { help: "A price." });

export const HARBOR: string = `[berth]
id   = north
size = 30 x 8
fee  = rate(north)

[tariff]
id   = north
name = Northern rate
`;
