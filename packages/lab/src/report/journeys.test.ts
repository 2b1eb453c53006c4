import { expect, it } from "vitest";
import { createLocalRunner, describeBatch, playAll, type ReportOptions, reportPieces } from "../index.js";
import { smallGame } from "../usage/small-game.test-support.js";

async function played(...sets: string[]) {
  const seeds = { first: 1, count: 2 };
  const batch = { data: smallGame(...sets), player: "classic", seeds, classes: ["smith"], details: true };
  const [header, runs] = [describeBatch(batch), await playAll(createLocalRunner(), batch)];
  const write = (options: ReportOptions, these = runs) => [...reportPieces(header, these, options)].join("");
  return { header, runs, write };
}

it("counts a climb under its deepest floor, and says where it ended", async () => {
  const { runs, write } = await played("game.win=escape");
  expect(runs[0]).toMatchObject({ ending: "won", floor: 2, climbedTo: 1, level: 2, amuletsLeft: [] });
  expect(runs[0].details.floors).toHaveLength(2);
  const oneDied = runs.with(1, { ...runs[1], ending: "died", cause: "hunger" });
  expect(JSON.parse(write({ format: "json" }, oneDied))).toMatchObject({
    all: { meanFloor: { value: 2 }, meanLevel: { value: 2 }, floors: [{ died: 0 }, { died: 1 }] },
    climbs: [{ floor: 1, won: 1, died: 1, stuck: 0 }],
  });
  for (const format of ["text", "markdown", "html"] as const) {
    for (const words of ["counts for its deepest floor", "The climb back", "Mean level"])
      expect(write({ format }, oneDied)).toContain(words);
  }
});

it("uses a game's own words, and says nothing of prizes where none is needed", async () => {
  const { write } = await played("game.title=Deep Tea", "game.prize=pearl");
  expect(write({ format: "text" })).toMatch(/Pearls left behind.*Left a pearl.*Deep Tea\. Player classic/s);
  expect(write({ format: "csv", table: "classes" })).toContain(",left_an_amulet,");
  expect((await played("game.win=depth")).write({ format: "text" })).not.toMatch(/left behind|Left a/);
});

it("spares people the floors of a deep dungeon that no run reached", async () => {
  const { write } = await played(
    "game.win=depth",
    "game.win_depth=2",
    "rules.last_floor=26",
    "monster.newt.floors=1 26",
  );
  expect(write({ format: "markdown" })).toContain("None reached floors 3 to 26.");
  expect(write({ format: "html" })).toContain("not every drop is a death");
  expect(write({ format: "markdown" })).not.toMatch(/^\| *26 /m);
  expect(write({ format: "csv", table: "survival" })).toMatch(/^26,0,/m);
});

it("names an item as the game does", async () => {
  const names = async (...sets: string[]) =>
    (await played(...sets)).header.game.items.map(({ name }) => name);
  expect(await names("family.rod.looks=oak", "device.rod.name=hexing")).toEqual(
    expect.arrayContaining(["potion of tea", "rod of hexing", "dart"]),
  );
  expect(await names("potion.tea.name=potion of tea")).toContain("potion of tea");
});
