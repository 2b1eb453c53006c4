import { testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { memoryStore, type SessionSetup } from "../index.js";
import { cellAt, records, type Sitting, sitAt } from "../testing/sitting.js";

const data = testContent([], {
  "terrain.txt": records(
    "[terrain]; id = mire; glyph = ~; color = 9 9 9; description = It sucks at your boots.",
    "[terrain]; id = moss; glyph = ,; color = 9 9 9",
  ),
});
const GROUND = { "~": { terrain: "mire" }, ",": { terrain: "moss" } };

async function arrive(row: string, setup: Partial<SessionSetup>): Promise<Sitting> {
  const me = await sitAt(row, "plain", { data, ...setup }, GROUND);
  await me.press(".", ".", ".");
  return me;
}

async function chapters(me: Sitting): Promise<string[]> {
  await me.press("Escape");
  await me.choose("Journal");
  return me.page.choices.map(({ label, note }) => `${label} ${note}`);
}

it("explains ground once, when it first comes near, points to it, and stops exploring there", async () => {
  const store = memoryStore();
  const row = `@.,${".".repeat(7)}~${".".repeat(30)}`;
  const me = await arrive(row, { store });
  expect(me.play.hint).not.toContain("boots");
  await me.press("o");
  await me.tick();
  expect(me.play.hint).toBe("Mire: It sucks at your boots.");
  expect([me.play.view.hero.cell, me.play.scene.cursor, me.play.look]).toEqual([
    cellAt(5),
    cellAt(10),
    undefined,
  ]);

  const again = await arrive(row, { store });
  await again.press("o");
  await again.tick();
  expect(again.play.view.hero.cell).toBeGreaterThan(cellAt(10));
  expect((await arrive("@~", { store, game: "another" })).play.hint).toContain("boots");
});

it("keeps what was met from run to run, also with hints off, and apart for each game", async () => {
  const store = memoryStore();
  const first = await sitAt("@.", "plain", { data, store });
  await first.send({ type: "set_options", options: { hints: false } });
  expect((await arrive("@~.p", { store })).play.hint).toBeUndefined();

  const me = await arrive("@.", { store });
  expect(await chapters(me)).toEqual(expect.arrayContaining(["The ground 1 of 2", "Monsters 1 of 4"]));
  await me.choose("The ground");
  expect(me.page.choices.map(({ label }) => label)).toEqual(["Mire"]);
  expect(me.page.detail!.lines[0]!.text).toBe("It sucks at your boots.");
  expect(await chapters(await arrive("@.", { store, game: "another" }))).toContain("The ground 0 of 2");
});

it("lists no kind that the hero has seen only in disguise", async () => {
  const me = await arrive("@.!)", { store: memoryStore() });
  await chapters(me);
  await me.choose("Items");
  expect(me.page.choices.map(({ label }) => label)).toEqual(["Club", "Hexblade"]);
});
