import { expect, it } from "vitest";
import { formatTable } from "./table.js";

it("judges each figure by its targets, whichever way is better", () => {
  const table = formatTable([
    { work: "sight", beside: "peer", value: 4, must: 1.5, aim: 4, detail: "2 µs" },
    { work: "route", beside: "peer", value: 19.94, must: 20, aim: 50 },
    { work: "turn", beside: "peer", value: 0.5, unit: "calls", better: "lower", must: 0.8, aim: 0.4 },
    { work: "other", beside: "peer", value: 123.4 },
  ]);
  expect(table.split("\n")).toEqual([
    "| Work  | Beside |     Result |  Must |   Aim | Verdict | Measured |",
    "| ----- | ------ | ---------- | ----- | ----- | ------- | -------- |",
    "| sight | peer   |     4.00 × | ≥ 1.5 |   ≥ 4 | aim met | 2 µs     |",
    "| route | peer   |     19.9 × |  ≥ 20 |  ≥ 50 | MISSED  |          |",
    "| turn  | peer   | 0.50 calls | ≤ 0.8 | ≤ 0.4 | met     |          |",
    "| other | peer   |      123 × |       |       |         |          |",
  ]);
});
