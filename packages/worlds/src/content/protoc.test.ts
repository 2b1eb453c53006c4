import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Report } from "@amulets/records";
import { lacksProgram, repoRoot } from "@amulets/testing";
import { type DescMessage, toBinary } from "@bufbuild/protobuf";
import { describe, expect, it } from "vitest";
import { ItemsFileSchema } from "../generated/amulets/items/v1/items_pb.js";
import { MonstersFileSchema } from "../generated/amulets/monsters/v1/monsters_pb.js";
import { NpcsFileSchema } from "../generated/amulets/npcs/v1/npcs_pb.js";
import { seededRandom } from "../lands/random.js";
import { readWorldFolder } from "../node/read-folder.js";
import { loadWorldContent } from "./load.js";
import { TextFile } from "./read-text.js";

const shipped = join(repoRoot, "data/worlds");
const COPIES = Number(process.env.AMULETS_BROKEN_COPIES ?? 60);
const SLIPS = [
  "",
  "",
  "{",
  "}",
  ":",
  '"',
  "=",
  ",",
  "-",
  "[",
  "x",
  "1.5",
  "-1",
  "true",
  "4294967296",
  "0x1F",
  "id",
  "name",
  '"text"',
  "id: 7",
];

function byProtoc(schema: DescMessage, text: string) {
  const args = [
    "-I",
    join(repoRoot, "packages/worlds/proto"),
    `--encode=${schema.typeName}`,
    `${schema.file.name}.proto`,
  ];
  const { status, stdout, stderr } = spawnSync("protoc", args, { input: text });
  const line = /input:(\d+):/.exec(String(stderr))?.[1];
  return { bytes: status === 0 ? stdout.toString("hex") : undefined, line: Number(line) };
}

function byUs(schema: DescMessage, text: string) {
  const report = new Report();
  const message = new TextFile("input", report).read(schema, text);
  const bytes =
    message && report.errorCount === 0 ? Buffer.from(toBinary(schema, message)).toString("hex") : undefined;
  return { bytes, line: report.diagnostics[0]?.line };
}

it("ships content with no diagnostics", () => {
  expect(loadWorldContent(readWorldFolder(shipped)).diagnostics).toEqual([]);
});

describe.skipIf(lacksProgram("protoc")).each([
  ["items.txtpb", ItemsFileSchema],
  ["monsters.txtpb", MonstersFileSchema],
  ["npcs.txtpb", NpcsFileSchema],
])("protoc --encode and our loader, on %s", (name, schema) => {
  const text = readFileSync(join(shipped, name), "utf8");

  it("give the same bytes, by the schema that its header names", () => {
    expect(text).toContain(`# proto-file: ${schema.file.name}.proto\n# proto-message: ${schema.typeName}\n`);
    expect(byUs(schema, text).bytes).toBe(byProtoc(schema, text).bytes ?? "refused");
  });

  it("give the same verdict and bytes on broken copies, and we always name a line", () => {
    const random = seededRandom(7);
    const pick = <Value>(values: Value[]) => values[Math.floor(random() * values.length)]!;
    const tokens = [...text.matchAll(/#.*|"[^"]*"|[\w.-]+|\S/g)].filter(([token]) => !token.startsWith("#"));
    let refused = 0;
    for (let copy = 0; copy < COPIES; copy++) {
      const { 0: token, index } = pick(tokens);
      const broken =
        text.slice(0, index) + pick(SLIPS) + text.slice(index + pick([token.length, token.length, 0]));
      const [theirs, ours] = [byProtoc(schema, broken), byUs(schema, broken)];
      expect(ours.bytes, broken).toBe(theirs.bytes);
      if (theirs.bytes !== undefined) continue;
      refused++;
      expect(ours.line, broken).toBeGreaterThan(0);
    }
    expect(refused).toBeGreaterThan(COPIES / 2);
  });
});

it.skipIf(lacksProgram("protoc"))("reads what is inside a string as protoc does", () => {
  const literals = [
    String.raw`"\ud83d\ude00 \uD83D\uDDE1\uFE0F \U0000d83d\ude00 \U0001F600"`,
    String.raw`"\\ud83d\\ude00 \\\ud83d\ude00"`,
    '"Sabre\u00a0: a\u202fb\u2003c\u3000d"',
    "'a\u200bb\u2060c\ufeffd' \"it's\u00a0\\\"so\u00a0\"",
    '"# no\u00a0comment"',
  ];
  const text = literals.map((literal) => `items { name: ${literal} } # it's "\\ud83d\n`).join("");
  const { bytes = "refused" } = byProtoc(ItemsFileSchema, text);
  expect(byUs(ItemsFileSchema, text).bytes).toBe(bytes);
  expect(byUs(ItemsFileSchema, text.replaceAll("items {", "\u200bitems\u00a0{")).bytes).toBe(bytes);
});
