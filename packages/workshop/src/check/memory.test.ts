import { join } from "node:path";
import { type ContentFolder, checkContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { ReadMemory } from "@amulets/records";
import { repoRoot } from "@amulets/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { SHIPPED_GAMES } from "../../../../data/src/shipped-games.js";

/** What typing does to a line. An id's line is the one that others depend on. */
const CHANGES: readonly ((line: string) => string)[] = [
  () => "",
  (line) => `${line}x`,
  (line) => `${line}1`,
  (line) => `${line} # why`,
  (line) => `\n\n${line}`,
  (line) => `${line}\nremove = yes`,
];

it.each(SHIPPED_GAMES)("says the same of %s with a memory as without, however it is edited", (name) => {
  const saved = readContentFolder(join(repoRoot, "data", name));
  const memory = new ReadMemory();
  const texts = Object.entries(saved.files).map(([file, bytes]) => ({
    file,
    lines: new TextDecoder().decode(bytes as Uint8Array).split("\n"),
  }));
  const outcome = (base: ContentFolder, options = {}) => {
    const { diagnostics, partial } = checkContent({ base }, options);
    return JSON.stringify([diagnostics, partial]);
  };
  const edit = fc.tuple(
    fc.constantFrom(...texts),
    fc.constantFrom(/^id/, /=/),
    fc.nat(),
    fc.constantFrom(...CHANGES),
  );
  outcome(saved, { memory });
  fc.assert(
    fc.property(edit, ([{ file, lines }, pattern, number, change]) => {
      const places = [...lines.keys()].filter((index) => pattern.test(lines[index]!));
      const at = places[number % places.length] ?? 0;
      const base = {
        ...saved,
        files: { ...saved.files, [file]: lines.with(at, change(lines[at]!)).join("\n") },
      };
      expect(outcome(base, { memory })).toBe(outcome(base));
    }),
    { numRuns: 15 },
  );
});
