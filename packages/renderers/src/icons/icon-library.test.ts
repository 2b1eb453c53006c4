import { expect, it } from "vitest";
import { IconLibrary, iconsFromIconify, splitIntoShards } from "./index.js";

const shards = splitIntoShards({ anchor: "M1 1", bell: "M2 2" });

it("fetches only the shard of an icon that isn't at hand, and only once", async () => {
  const fetched: string[] = [];
  const icons = new IconLibrary(
    { anchor: "M1 1" },
    async (shard) => shards.get(fetched[fetched.push(shard) - 1]!)!,
  );
  await Promise.all([icons.load(["anchor", "bell"]), icons.load(["bell"])]);
  expect([icons.get("bell"), fetched.length]).toEqual(["M2 2", 1]);
});

it("goes without an icon that can't be fetched, and tries again later", async () => {
  let isOnline = false;
  const icons = new IconLibrary({}, async (shard) =>
    isOnline ? shards.get(shard)! : Promise.reject(new Error()),
  );
  await icons.load(["bell"]);
  expect(icons.get("bell")).toBeUndefined();
  isOnline = true;
  await icons.load(["bell", "constructor"]);
  expect([icons.get("bell"), icons.get("constructor")]).toEqual(["M2 2", undefined]);
});

it("reads an icon's outline, and follows aliases", () => {
  const icons = { oar: { body: '<path d="m1 1h2"/>' } };
  const outline = "m1 1h2";
  expect(iconsFromIconify({ icons, aliases: { paddle: { parent: "oar" } } })).toEqual({
    oar: outline,
    paddle: outline,
  });
});
