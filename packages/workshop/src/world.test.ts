import { GAME_FILES, type GameData, loadContent, starterMod } from "@amulets/content";
import { newCustomGame, stateOf } from "@amulets/engine/inspect";
import { describe, expect, it } from "vitest";
import {
  chancesIn,
  explainRecord,
  findFloor,
  floorPlan,
  itemChances,
  kindsIn,
  languageOf,
  namersOf,
  outlineOf,
  type Subject,
  type TestRoomOptions,
  takeCensus,
  testRoom,
  Workshop,
  withAbility,
} from "./index.js";
import { contentOf } from "./project/project.js";
import { picked, smallGame, testHost } from "./small-game.test-support.js";

const records = (...lines: string[]) => `${lines.map((line) => line.replaceAll("; ", "\n")).join("\n\n")}\n`;
const MOD = {
  "families.txt": records(
    "[family]; id = ring; slot = finger; worn = 2; looks = jade coral; variants = plain:3 fine:1",
    "[variant]; id = fine; plus = 2",
  ),
  "items.txt": records(
    "[gear]; id = might; name = might; tile = x; family = ring; frequency = 1; per_plus = strength:1",
    "[gear]; id = haste; name = haste; tile = x; family = ring; frequency = 1; stats = speed:50",
  ),
  "abilities.txt": records("[ability]; id = mend; effect = heal; target = self; windup = 1; cooldown = 9"),
  "levels.txt": records("[level]; id = 2; name = Digger; xp = 1200; effect = heal"),
  "terrain.txt": records(
    "[terrain]; id = bog; move_time = 200; floors = 2 2; patches = 1 1; size = 4 4",
    "[field]; id = fog; opaque = yes",
  ),
  "floors.txt": records(
    "[floor]; id = warren; floors = 2 2; generator = grid; grid = 2 2; dark_rooms = 100%; special_rooms = den",
    "[room]; id = den; monsters = 2; spawn = kin",
    "[spawn]; id = kin; among = vole:3 badger:1",
    "[loot]; id = hoard; all = ring:2; chance = 1 in 4",
  ),
  "game.txt": records("[game]; title = The Sett; prize = truffle"),
};
const baseline = loadContent({ base: contentOf(smallGame) });
const loaded = loadContent({ base: contentOf(smallGame), mods: [{ name: "", files: MOD }] });
const data = loaded.data!;
const subject = (words: string): Subject => ({
  collection: words.split(" ")[0]!,
  id: words.split(" ")[1] ?? "",
});

it("lists the records of every file under their own collections", () => {
  expect(loaded.diagnostics).toEqual([]);
  const changes = GAME_FILES.flatMap(({ collections }) => collections)
    .flatMap(({ name }) => outlineOf(loaded, baseline, name).entries)
    .filter(({ status }) => status !== "same");
  expect(changes.map(({ collection, name }) => `${collection} ${name}`)).toEqual([
    ...["item might", "item haste", "family ring", "variant fine", "ability mend"],
    ...["level Level 2: Digger", "terrain bog", "field fog", "floor warren", "floor den", "spawn kin"],
    ...["loot hoard", "game The Sett"],
  ]);
  for (const { name } of GAME_FILES.flatMap(({ collections }) => collections).filter(
    (each) => each.name !== "rules",
  ))
    expect(kindsIn(data, name).get("")?.value, name).not.toBe(data.rules);
});

it.each([
  ["item might", "In use: strength +1 for each plus."],
  ["item might", "It is found as plain 75% or fine 25%."],
  ["family ring", "Up to 2 are worn in the slot finger."],
  ["family ring", "Each kind is dealt one of 2 looks, and is learnt by using one."],
  ["variant fine", "Its plus is 2."],
  ["ability mend", "A monster uses it on itself."],
  ["level 2", "It is reached at 1,200 experience."],
  ["terrain bog", "A step onto it takes 200% of a turn."],
  ["field fog", "It blocks sight."],
  ["floor warren", "It is laid out as a grid of rooms, 2 by 2."],
  ["floor den", "Monsters: 2, from kin."],
  ["spawn kin", "It gives vole 75% or badger 25%."],
  ["loot hoard", "The odds that it gives anything are 1 in 4."],
  ["game", "Find the truffle on floor 3."],
])("explains %s", (name, sentence) => {
  expect(explainRecord(data, subject(name))).toContain(sentence);
});

it("completes a table's entries, explains them, and follows them back", () => {
  const language = languageOf(loaded, { name: "floors.txt", layer: "own" });
  const text = "[spawn]\nid = all\namong = kin ";
  expect(language.complete(text, text.length)?.options.map(({ label }) => label)).toEqual(
    expect.arrayContaining(["newt", "badger"]),
  );
  expect(JSON.stringify(language.hover(text, text.length - 2))).toContain("vole 75%");
  expect(namersOf(loaded, subject("spawn kin"))).toEqual([subject("floor den")]);
});

describe("a test room", () => {
  const tried = (name: string, options?: TestRoomOptions, game: GameData = data) =>
    newCustomGame(game, { seed: 1, classId: "tinker", ...testRoom(game, subject(name), options) });

  it("has a family's items, made as a variant if that is what is tried, and a sleeper on request", () => {
    const { piles, monsters } = stateOf(tried("variant fine", { withFoe: true })).floor;
    expect(piles.map(({ item }) => [item.kind.id, item.bonus]).sort()).toEqual([
      ["haste", 2],
      ["might", 2],
    ]);
    expect(monsters.map(({ kind, state }) => [kind.id, state])).toEqual([["newt", "asleep"]]);
    expect(stateOf(tried("family ring")).floor).toMatchObject({ piles: { length: 2 }, monsters: [] });
  });

  it("has a patch of a terrain or a field", () => {
    const { map, hero } = tried("terrain bog").view;
    expect(map.featureAt(hero.cell + 4)?.id).toBe("bog");
    expect(tried("field fog").view.map.fieldsAt(hero.cell + 4)).toMatchObject([{ kind: { id: "fog" } }]);
  });

  it("lends the hero an ability", () => {
    expect(tried("ability mend", {}, withAbility(data, "mend")).view.hero.abilities).toHaveLength(1);
  });
});

describe("a census", () => {
  it("finds plans, rooms and terrain where they are", () => {
    const census = takeCensus(data, (seeds) => seeds === 10);
    for (const name of ["floor warren", "floor den", "terrain bog"])
      expect(chancesIn(census, subject(name)).floors.map(({ chance }) => chance)).toEqual([0, 1, 0]);
    expect(chancesIn(census, subject("terrain bog")).meanInARun).toBeCloseTo(4, 0);
  });

  it("agrees with the exact odds, where there are some", () => {
    const plain = baseline.data!;
    const exact = itemChances(plain, plain.items[0]!);
    const counted = chancesIn(takeCensus(plain), subject("item cordial"));
    // A hundred runs' mean has a standard error of about 0.25.
    expect(Math.abs(counted.meanInARun - exact.meanInARun)).toBeLessThan(1);
  });
});

it("finds a floor that has a room, and says how it was built", () => {
  const plan = floorPlan(data, findFloor(data, subject("floor den"))!);
  expect(plan).toMatchObject({ depth: 2, generator: "grid", plans: ["warren"], rooms: [{ id: "den" }] });
  expect([plan.features?.length, plan.dark?.includes(plan.things.at(-1)!.cell)]).toEqual([4, true]);
});

it("has examples for each new file, which change nothing", () => {
  const files = starterMod(baseline.data!);
  expect(Object.keys(files)).toEqual(expect.arrayContaining(Object.keys(MOD)));
  expect(loadContent({ base: contentOf(smallGame), mods: [{ name: "", files }] }).data).toEqual(
    baseline.data,
  );
});

it("opens a game that needs no vaults as a whole game, and makes a mod of its new records", async () => {
  const workshop = await Workshop.open(testHost());
  const { "vaults.txt": _, ...files } = smallGame.files;
  await workshop.openFiles(picked({ ...files, "game.txt": "[game]\namulets_lie = loose\n" }));
  expect([workshop.state.project.kind, workshop.state.check.problems]).toEqual(["game", []]);

  workshop.start("game");
  for (const [name, text] of Object.entries(MOD)) workshop.edit(name, (smallGame.files[name] ?? "") + text);
  workshop.edit("game.txt", "[game]\nfloor_names =\n|1 The Hedge\n|3 The Sett\n");
  const whole = workshop.state.check.data;
  workshop.extractMod();
  expect([workshop.state.project.kind, workshop.state.check.data]).toEqual(["mod", whole]);
});
