import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lacksProgram, repoRoot } from "@amulets/testing";
import { describe, expect, inject, it } from "vitest";
import { run, typeCheck } from "../src/run.js";
import { entriesOf, publishedPackages } from "../src/workspace.js";

const project = inject("project");
const tool = (name: string) => join(import.meta.dirname, "..", "node_modules", ".bin", name);
const installed = (name: string) => join(project, "node_modules", ".bin", name);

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

describe("every entry", () => {
  const specifiers = publishedPackages.flatMap(entriesOf).map(([specifier]) => specifier);

  it("has the same exports as ESM and as CJS", () => {
    const namesBy = (load: string, type: string) => {
      const script = `(async () => { for (const name of ${JSON.stringify(specifiers)}) console.log(name, Object.keys(${load}(name)).sort().join()) })()`;
      return run(process.execPath, ["--input-type", type, "--eval", script], project);
    };
    const esm = namesBy("await import", "module");
    expect(esm).toMatch(/^@amulets\/engine\/grid .*DistanceMap/m);
    expect(namesBy("require", "commonjs")).toBe(esm);
  });

  it("has types that check, from ESM and from CJS", () => {
    const source = specifiers
      .map((specifier, index) => `export * as entry${index} from "${specifier}";\n`)
      .join("");
    for (const file of ["entries.mts", "entries.cts"]) writeFileSync(join(project, file), source);
    expect(() => typeCheck(["entries.mts", "entries.cts"], project)).not.toThrow();
  });
});

describe("outside the checkout", () => {
  it("amulets plays the game that it carries", () => {
    expect(
      JSON.parse(run(installed("amulets"), ["bot", "2", "--player", "classic", "--format", "json"], project))
        .all.runs,
    ).toBe(6);
  });

  it("amulets-web writes the site", () => {
    run(installed("amulets-web"), ["--out", "site"], project);
    expect(existsSync(join(project, "site", "index.html"))).toBe(true);
    expect(readFileSync(join(project, "site", "licenses", "scripts.txt"), "utf8")).toMatch(
      /## @bufbuild\/protobuf [^#]*Buf Technologies[^#]*TERMS AND CONDITIONS/,
    );
  });

  it("amulets-world finds its content", () => {
    expect(run(installed("amulets-world"), ["hash"], project)).toMatch(/[0-9a-f]{16}/);
  });
});

it.skipIf(lacksProgram("actionlint"))("has GitHub workflows that pass actionlint", () => {
  expect(run("actionlint", [], repoRoot)).toBe("");
});
