import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { findLongRun, lacksProgram, repoRoot } from "@amulets/testing";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { run, typeCheck } from "../src/run.js";
import { releases } from "../src/stored/releases.js";
import { entriesOf, publishedPackages } from "../src/workspace.js";

const project = inject("project");
const tool = (name: string) => join(import.meta.dirname, "..", "node_modules", ".bin", name);
const installed = (name: string) => join(project, "node_modules", ".bin", name);
const specifiers = publishedPackages.flatMap(entriesOf).map(([specifier]) => specifier);

/** The folders that hold each `node` to try. */
const NODES = process.env.AMULETS_NODES?.split(delimiter) ?? [dirname(process.execPath)];

describe.each(publishedPackages)("$name", ({ name }) => {
  const tarball = inject("tarballs")[name]!;

  it("has its README and licence", () => {
    expect(
      ["README.md", "LICENSE"].filter((file) => !existsSync(join(project, "node_modules", name, file))),
    ).toEqual([]);
  });

  it("has the licence of each library that it bundles", () => {
    const dist = join(project, "node_modules", name, "dist");
    const scripts = (existsSync(dist) ? readdirSync(dist) : []).filter((file) => /\.c?js$/.test(file));
    const code = scripts.map((file) => readFileSync(join(dist, file), "utf8")).join("");
    const bundled = [...code.matchAll(/^\/\/ \S*\/node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)].map(
      ([, library]) => library,
    );
    const path = join(dist, "THIRD-PARTY-LICENSES.txt");
    const notices = existsSync(path) ? readFileSync(path, "utf8") : "";
    expect([...new Set(bundled)].filter((library) => !notices.includes(`## ${library} `))).toEqual([]);
  });

  it("passes publint and attw", () => {
    expect(run(tool("publint"), ["--strict", tarball], project)).toContain("publint");
    expect(run(tool("attw"), ["--no-definitely-typed", tarball], project)).toContain("No problems found");
  });
});

it("has types that check for every entry, from ESM and from CJS", () => {
  const source = specifiers
    .map((specifier, index) => `export * as entry${index} from "${specifier}";\n`)
    .join("");
  for (const file of ["entries.mts", "entries.cts"]) writeFileSync(join(project, file), source);
  expect(() => typeCheck(["entries.mts", "entries.cts"], project)).not.toThrow();
});

describe("outside the checkout", () => {
  let longRun: string;
  beforeAll(() => {
    longRun = findLongRun(installed("amulets"), join(inject("scratch"), "replays"));
  });

  describe.each(NODES)("on the Node in %s", (folder) => {
    const node = join(folder, "node");
    const command = (name: string, ...args: string[]) => run(node, [installed(name), ...args], project);

    it("every entry has the same exports as ESM and as CJS", () => {
      const namesBy = (load: string, type: string) => {
        const script = `(async () => { for (const name of ${JSON.stringify(specifiers)}) console.log(name, Object.keys(${load}(name)).sort().join()) })()`;
        return run(node, ["--input-type", type, "--eval", script], project);
      };
      const esm = namesBy("await import", "module");
      expect(esm).toMatch(/^@amulets\/engine\/grid .*DistanceMap/m);
      expect(namesBy("require", "commonjs")).toBe(esm);
    });

    it("amulets plays the game that it carries", () => {
      expect(
        JSON.parse(command("amulets", "bot", "2", "--player", "classic", "--format", "json")).all.runs,
      ).toBe(6);
    });

    it("a long run of our game has the checksums that it was recorded with", () => {
      expect(command("amulets", "replay", longRun)).toContain("verified");
    });

    it("so has a run that the first release recorded", () => {
      const release = releases[0]!;
      const call = ["replay", release.path("play", "won.replay"), "--data", release.path("game")];
      expect(command("amulets", ...call)).toContain("verified");
    });

    it("amulets-web writes the site", () => {
      const site = mkdtempSync(join(inject("scratch"), "site-"));
      command("amulets-web", "--out", site);
      expect(existsSync(join(site, "index.html"))).toBe(true);
      expect(readFileSync(join(site, "licenses", "scripts.txt"), "utf8")).toMatch(
        /## @bufbuild\/protobuf [^#]*Buf Technologies[^#]*TERMS AND CONDITIONS/,
      );
    });

    it("amulets-world finds its content", () => {
      expect(command("amulets-world", "hash")).toMatch(/[0-9a-f]{16}/);
    });
  });
});

it.skipIf(lacksProgram("actionlint"))("has GitHub workflows that pass actionlint", () => {
  expect(run("actionlint", [], repoRoot)).toBe("");
});
