import { expect, it } from "vitest";
import { readLink, writeLink } from "./link.js";

it("reads what it writes", () => {
  const link = writeLink({ seed: 4_294_967_295, classId: "diver" }, ["a & b"]);
  expect(readLink(link, ["a & b"])).toEqual({ seed: 4_294_967_295, classId: "diver", mods: ["a & b"] });
});

it("takes a run's link to mean no mods, and a bare address to mean the player's own", () => {
  expect([readLink("?seed=7", ["hard"]).mods, readLink("?utm=x", ["hard"]).mods]).toEqual([[], undefined]);
});

it.each(["0", "-1", "4294967296", "1e3", "0x10", "4.5", "ten"])("refuses the seed %s", (seed) => {
  expect(readLink(`?seed=${seed}&class=diver`, [])).toEqual({ fault: expect.stringContaining(`'${seed}'`) });
});

it("won't play a seed without the mod that its link names", () => {
  expect(readLink("?seed=7&mod=soft", ["hard"])).toEqual({ fault: expect.stringContaining("'soft'") });
});
