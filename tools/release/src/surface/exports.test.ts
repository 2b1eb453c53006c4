import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { type Release, releases } from "../stored/releases.js";
import { entriesOf, publishedPackages } from "../workspace.js";
import { ApiReference } from "./api-reference.js";
import { breaksOf, type Entry } from "./breaks.js";
import { declarationsOf, Modules } from "./declarations.js";
import { MADE_BY_US } from "./made-by-us.js";

const sources = new Map(publishedPackages.flatMap(entriesOf));

/** An exports.txt as "@amulets/engine" and "@amulets/engine.newGame". */
function namesIn(list: string): string[] {
  return list.split(/^(?=@)/m).flatMap((section) => {
    const [specifier, ...names] = section.trim().split(/\s+/);
    return [specifier!, ...names.map((name) => `${specifier}.${name}`)];
  });
}

function namesOf(release: Release, folders = readdirSync(release.path("types"))): string[] {
  const lists = folders.map((folder) => release.path("types", folder, "exports.txt"));
  return lists.filter(existsSync).flatMap((list) => namesIn(readFileSync(list, "utf8")));
}

function entriesIn(release: Release): Entry[] {
  return namesOf(release)
    .filter((name) => !name.includes("."))
    .map((specifier) => ({
      specifier,
      old: release.path("types", declarationsOf(specifier)),
      now: sources.get(specifier) ?? "",
    }));
}

const modules = new Modules([...sources.values(), ...releases.flatMap(entriesIn).map(({ old }) => old)]);

it.each(publishedPackages)(
  "$name exports all that it released, and what its exports.txt lists",
  async (published) => {
    const lines = entriesOf(published).flatMap(([specifier, source]) => [
      specifier,
      ...modules
        .exportsOf(source)
        .sort()
        .map((name) => `  ${name}`),
    ]);
    const list = `${lines.join("\n")}\n`;
    // This comes first, so that `npm run exports` can't write a list that lacks one.
    const released = releases.flatMap((release) =>
      namesOf(release, [dirname(declarationsOf(published.name))]),
    );
    const names = new Set(namesIn(list));
    expect(
      released.filter((name) => !names.has(name)),
      "released, and no longer exported",
    ).toEqual([]);
    await expect(list).toMatchFileSnapshot(join(published.folder, "exports.txt"));
  },
);

describe("the API reference", () => {
  const reference = new ApiReference(modules, publishedPackages);

  it("explains every export that isn't marked @internal", () => {
    expect(reference.gaps).toEqual([]);
  });

  it.each([...reference.pages.keys()])("is up to date in %s: `npm run exports` writes it", async (name) => {
    await expect(reference.pages.get(name)).toMatchFileSnapshot(join(repoRoot, "docs", "api", name));
  });
});

describe.each(releases)("the types of $name", (release) => {
  it("are whole", () => {
    expect(modules.mistakesIn(release.path("types"))).toEqual([]);
    expect(MADE_BY_US.filter((name) => !releases.some((each) => namesOf(each).includes(name)))).toEqual([]);
  });

  it("still hold, for every program written against them", () => {
    expect(breaksOf(modules, entriesIn(release), MADE_BY_US)).toEqual([]);
  });
});
