import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { outputOf } from "../apps.js";
import { shapeOf } from "../surface/shape.js";
import { BATCH } from "./batch.js";
import { releases } from "./releases.js";

describe.each(releases)("the reports of $name", (release) => {
  const whole = release.json<Record<string, unknown>>("reports", "whole.json");
  const keys = Object.keys(whole);
  // What follows the runs is worked out from them, and a later version may correct a figure.
  const stored = Object.fromEntries(Object.entries(whole).slice(0, keys.indexOf("runs") + 1));

  it.each([
    ["open", "amulets merge reports/whole.json", "new.json"],
    ["are merged from shards", "amulets merge reports/shard-2.json reports/shard-1.json", "new.json"],
    ["go on after a crash", BATCH, "reports/torn.json"],
  ])("%s, with every run and every field", (_, call, out) =>
    release.inCopyOf(["data", "reports"], async (copy) => {
      await outputOf(`${call} --out ${out}`, copy);
      const report = JSON.parse(readFileSync(join(copy, out), "utf8"));
      expect(report).toMatchObject(stored);
      const fields = new Set(shapeOf(report));
      expect(shapeOf(whole).filter((field) => !fields.has(field))).toEqual([]);
    }),
  );
});
