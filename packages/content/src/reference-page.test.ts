import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { expect, it } from "vitest";
import { GAME_FILES } from "./index.js";
import { referencePage } from "./reference-page.js";

it("keeps docs/reference.md current (if not: npm --prefix packages/content run reference)", async () => {
  await expect(referencePage()).toMatchFileSnapshot(join(repoRoot, "docs", "reference.md"));
});

it("has every type and key, and no table twice", () => {
  const page = referencePage();
  for (const { name, keys } of GAME_FILES.flatMap(({ collections }) => collections).flatMap(
    ({ types }) => types,
  )) {
    expect(page).toContain(`**\`[${name}]\`**`);
    for (const { key, field } of keys)
      if (!field.isConstant)
        expect(page).toContain(`| \`${key}\` | ${field.accepts.replaceAll("|", "\\|")} |`);
  }
  const tables = page
    .split("\n\n")
    .flatMap((block) => (block.startsWith("|") ? block.slice(block.indexOf("\n")) : []));
  expect(tables.filter((table, at) => tables.indexOf(table) !== at)).toEqual([]);
});

it("has help for every key, and both bounds for every number", () => {
  const keys = GAME_FILES.flatMap(({ collections }) => collections).flatMap(({ types }) =>
    types.flatMap((type) => type.keys),
  );
  for (const { key, field } of keys.filter((each) => !each.field.isConstant)) {
    expect(field.help, key).toBeTruthy();
    if (/numbers?\b/.test(field.accepts)) expect(field.accepts, key).toMatch(/\d to \d/);
  }
});
