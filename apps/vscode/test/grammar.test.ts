import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { GAME_FILES } from "@amulets/content";
import { type TokenKind, tokenizeLine } from "@amulets/records/language";
import { repoRoot } from "@amulets/testing";
import { expect, it } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import manifest from "../package.json";

await oniguruma.loadWASM(
  readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")),
);
const [{ path, scopeName }] = manifest.contributes.grammars;
const source = readFileSync(join(import.meta.dirname, "..", path), "utf8");
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(source, path),
}).loadGrammar(scopeName);

const tokensOf = (line: string) =>
  grammar.tokenizeLine(line, textmate.INITIAL).tokens.map(({ startIndex, endIndex, scopes }) => ({
    startIndex,
    text: line.slice(startIndex, endIndex),
    scope: scopes.length > 1 ? scopes.at(-1).replace(".amulets", "") : "",
  }));

it.each([
  ["  # hp = 3", { "  # hp = 3": "comment.line.number-sign" }],
  ["[ Monster ]", { Monster: "entity.name.type", "[": "punctuation.definition.type" }],
  ["|#..= G#", { "#..= G#": "markup.raw.row" }],
  ["id = cave_rat", { id: "variable.other.property", cave_rat: "entity.name.function.id" }],
  ["LIKE=rat", { LIKE: "keyword.control.layer" }],
  ["likes = rat", { likes: "variable.other.property" }],
  [
    "ranged.damage += 50%",
    {
      "ranged.damage": "variable.other.property",
      "+=": "keyword.operator.assignment",
      "50%": "constant.numeric",
    },
  ],
  [
    "died = 🦀 Pier #4 and no {hero}",
    { "🦀 Pier #4 and no ": "string.unquoted", "{hero}": "constant.other.placeholder" },
  ],
  ["color = #d7d7cd", { "#d7d7cd": "constant.numeric.color" }],
  ["tile = no-entry", { "no-entry": "" }],
  [
    "when = not self.is(wet) or 2d6>=grip(1)",
    {
      not: "keyword.control",
      self: "variable.language",
      "2d6": "constant.numeric",
      grip: "support.function",
      ">": "keyword.operator",
    },
  ],
  ["hp: 4", { "hp: 4": "invalid.illegal" }],
])("colours %j", (line, scopes) => {
  expect(Object.fromEntries(tokensOf(line).map(({ text, scope }) => [text, scope]))).toMatchObject(scopes);
});

it("takes for prose the keys that are, and no others", () => {
  const keys = GAME_FILES.flatMap(({ collections }) =>
    collections.flatMap(({ types }) => types.flatMap((type) => type.keys)),
  );
  const isProse = ({ key, field }: (typeof keys)[number]) =>
    /^(text|one ASCII)/.test(field.accepts) && !field.refersTo && !field.isConstant && key !== "player";
  const wrong = keys.filter(
    (each) => isProse(each) !== (tokensOf(`${each.key} = 1`).at(-1).scope === "string.unquoted"),
  );
  expect(wrong.map(({ key }) => key)).toEqual([]);
});

it("agrees with the reader about every line of our game", () => {
  const scopes: Partial<Record<TokenKind, string>> = {
    ...{ comment: "comment", type: "entity.name.type", row: "markup.raw", key: "variable.other.property" },
    ...{ layerKey: "keyword.control.layer", operator: "keyword.operator.assignment" },
  };
  const folder = join(repoRoot, "data", "amulets");
  const files = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  const lines = files.flatMap((name) => readFileSync(join(folder, name), "utf8").split("\n"));
  const differing = [...new Set(lines)].filter((line) => {
    const tokens = tokensOf(line);
    return tokenizeLine(line).some(
      ({ kind, from }) =>
        !tokens.findLast(({ startIndex }) => startIndex <= from).scope.startsWith(scopes[kind] ?? ""),
    );
  });
  expect([lines.length > 1000, differing]).toEqual([true, []]);
});
