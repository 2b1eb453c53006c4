import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { WorldEntrySchema } from "./generated/amulets/list/v1/list_pb.js";
import { MonsterSchema, NpcSchema } from "./generated/amulets/wire/v1/wire_pb.js";

const root = join(import.meta.dirname, "..");
const env = { ...process.env, PATH: join(root, "node_modules/.bin") + delimiter + process.env.PATH };
const buf = (...args: string[]) => execFileSync("buf", args, { cwd: root, env, encoding: "utf8" });

function generatedIn(folder: string) {
  const base = join(folder, "src/generated");
  const names = readdirSync(base, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ts"),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(base, name), "utf8")]));
}

it("passes buf lint", () => {
  expect(buf("lint")).toBe("");
});

it("has the code that `pnpm generate` would write", () => {
  const out = mkdtempSync(join(tmpdir(), "generated-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  buf("generate", "--output", out);
  expect(generatedIn(root)).toEqual(generatedIn(out));
});

it("keeps the wire's permanent numbers, and reserves what kinds replaced", () => {
  const reserved = ({ proto }: typeof NpcSchema | typeof MonsterSchema) =>
    proto.reservedRange.map(({ start, end }) => [start, end - 1]);
  expect(MonsterSchema.field.kind.number).toBe(10);
  expect(reserved(MonsterSchema)).toEqual([[2, 2]]);
  expect(MonsterSchema.proto.reservedName).toEqual(["name"]);
  expect(NpcSchema.field.kind.number).toBe(9);
  expect(reserved(NpcSchema)).toEqual([
    [2, 2],
    [6, 8],
  ]);
  expect(NpcSchema.proto.reservedName).toEqual(expect.arrayContaining(["name", "colour", "radius", "talks"]));
  expect(WorldEntrySchema.field.content.number).toBe(5);
});
