import { expect, it } from "vitest";
import { type Edit, testContent } from "../testing/content.js";
import { fnv1a64, formatHash, isSameContent, parseHash } from "./hash.js";

const { hash } = testContent();

it("is FNV-1a 64", () => {
  expect(formatHash(fnv1a64([]))).toBe("cbf29ce484222325");
  expect(formatHash(fnv1a64([Buffer.from("foo"), Buffer.from("bar")]))).toBe("85944171f73967e8");
});

// If this changes, every published client is locked out of every new world.
it("is pinned", () => {
  expect(formatHash(hash)).toBe("b6dce49afd9eb4a3");
});

it.each<Edit>([
  ["items", "damage: 10", "damage: 1000"],
  ["items", "starting_weapon: 1", "starting_weapon: 2"],
  ["items", /(items \{\n[\s\S]*\n\}\n)(.*\n)/, "# reordered\n$2$1"],
  ["monsters", "level: 3", "level: 9"],
  ["monsters", "max_health: 30", "max_health: 31"],
  ["monsters", "experience: 60", "experience: 1"],
  ["monsters", "sight: 3", "sight: 2"],
  ["monsters", "z: 5", "z: 9"],
  ["monsters", "count: 2", "count: 3"],
  ["npcs", "x: 3", "x: 4"],
  ["npcs", "One.", "Uno."],
])("is kept by %s: %s to %j", (...edit) => {
  expect(testContent(edit).hash).toBe(hash);
});

it.each<Edit>([
  ["items", "length: 1.25", "length: 2"],
  ["items", "id: 2", "id: 3"],
  ["items", "Maul", "Mace"],
  ["monsters", "Bog Imp", "Fen Imp"],
  ["monsters", "height: 1.6", "height: 1.6 tint: 0"],
  ["monsters", /(id|kind): 1/g, "$1: 4"],
  ["npcs", "Bard", "Poet"],
  ["npcs", "talks: true", "talks: false"],
  ["npcs", "radius: 0.5", "radius: 0.6"],
])("is changed by %s: %s to %j", (...edit) => {
  expect(testContent(edit).hash).not.toBe(hash);
});

it("is written as 16 digits and read back; anything else is 0, which matches nothing", () => {
  expect(formatHash(0xabn)).toBe("00000000000000ab");
  expect(parseHash("f000000000000001")).toBe(0xf000000000000001n);
  for (const text of [undefined, "", "ab", "0x00000000000000", "g000000000000001", "f0000000000000011"])
    expect(parseHash(text)).toBe(0n);
  expect(isSameContent(0n, 0n)).toBe(false);
});
