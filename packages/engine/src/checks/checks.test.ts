import { defaultRules } from "@amulets/content";
import { describe, expect, it } from "vitest";
import { Dice } from "../dice.js";
import { layOutRooms } from "../dungeon/rooms.js";
import { checkGame, type GameCheckOptions } from "../index.js";
import { largestRooms } from "./homeless-vaults.js";

const item = (type: string, id: string, keys: string) =>
  `[${type}]\nid = ${id}\nname = ${id}\ntile = t\n${keys}\n`;

const files = {
  "monsters.txt": item(
    "monster",
    "slug",
    "glyph = s\ncolor = 1 2 3\nfloors = 1 9\nhp = 20\ndamage = 1 2\ndefense = 0\nsight = 5",
  ),
  "items.txt":
    item("weapon", "hoe", "frequency = 1\ndamage = 1 6") +
    item("missile", "arrow", "frequency = 1\nfound = 1 2") +
    item("gold", "gold", "frequency = 0") +
    item("amulet", "amulet", "frequency = 0"),
  "vaults.txt":
    "[vault]\nid = cloche\nfloors = 1 9\namulet = yes\nmap =\n|###\n|#A+\n|###\n" +
    "[vault]\nid = shed\nfloors = 1 9\nmap =\n|#########\n|#$.....$+\n|#########\n",
  "classes.txt": item("class", "gardener", "hp = 20\nstrength = 2\ndefense = 0\nkit = arrow\nabout = Digs."),
};

function warnings(sets: string[], options: GameCheckOptions = { slowWarnings: [] }) {
  const { data, diagnostics } = checkGame({ base: { name: "", files }, sets }, options);
  expect(data).toBeDefined();
  return diagnostics.filter(({ code }) => code !== "never-appears");
}

describe("a monster that no class can kill", () => {
  const regenerating = (...sets: string[]) =>
    warnings(["monster.slug.traits=regenerates", ...sets]).map(({ message }) => message);
  const NEVER = "no class can kill the monster 'slug'";

  it("heals as fast as the best weapon in the game can hurt it", () => {
    expect(regenerating("monster.slug.defense=6")).toEqual([]);
    expect(regenerating("monster.slug.defense=7")).toEqual([NEVER]);
    expect(regenerating("monster.slug.defense=6", "item.hoe.frequency=0")).toEqual([NEVER]);
  });

  it("is not one that dies at a blow", () => {
    expect(regenerating("rules.monster_regeneration=99", "monster.slug.hp=8")).toEqual([]);
  });

  it("may yield to magic", () => {
    expect(regenerating("monster.slug.defense=7", "class.gardener.gifts=lightning_by_heart")).toEqual([
      `${NEVER} with any weapon`,
    ]);
  });

  it("is judged by the game's own formulas, blows and speed", () => {
    const found = (...sets: string[]) => warnings(sets).map(({ message }) => message);
    expect(found("combat.hits=1d20 > 20 + other.defense")).toEqual([NEVER]);
    expect(found("combat.hits=1d20 >= 20 + other.defense")).toEqual([]);
    expect(regenerating("monster.slug.defense=7", "combat.damage=roll")).toEqual([]);
    expect(regenerating("monster.slug.defense=7", "item.hoe.damage=1d6 then 1d6")).toEqual([]);
    expect(regenerating("monster.slug.defense=7", "class.gardener.speed=200")).toEqual([]);
    expect(found("monster.slug.on_turn=heal", "rules.heal_amount=8")).toEqual([NEVER]);
  });

  it("doesn't yield to magic that it resists", () => {
    const sets = ["monster.slug.defense=7", "class.gardener.gifts=lightning_by_heart"];
    expect(regenerating(...sets, "monster.slug.resists=lightning:100")).toEqual([NEVER]);
  });

  it("may just have too much health or defence, and the warning is where that was given", () => {
    expect(warnings(["monster.slug.hp=8001"])).toMatchObject([{ file: "--set monster.slug.hp=8001" }]);
    expect(warnings(["rules.min_damage=0", "monster.slug.defense=8"])).toMatchObject([{ message: NEVER }]);
  });
});

describe("a vault that no floor can hold", () => {
  const SMALL_ROOMS = ["rules.piece_min_width=6", "rules.room_max_cuts=16"];

  it.each([
    [["vault.shed.floors=10 12"], "the last floor is 9"],
    [["vault.shed.floors=3 3"], "a treasure vault never goes on the amulet_floors"],
    [
      ["vault.frame.like=cloche", "vault.frame.floors=1 2"],
      "an Amulet's vault goes only on the amulet_floors",
    ],
    [[...SMALL_ROOMS, "vault.shed.floors=1 2"], "a space of 11 x 5"],
  ])("%j", (sets, hint) => {
    expect(warnings(sets)).toMatchObject([{ code: "homeless-vault", hint: expect.stringContaining(hint) }]);
  });

  it("is not one that fits a cave", () => {
    expect(warnings(SMALL_ROOMS)).toEqual([]);
  });

  it("is judged by exactly the largest rooms that get dug", () => {
    const rules = {
      ...defaultRules,
      mapWidth: 22,
      mapHeight: 16,
      pieceMinWidth: 6,
      pieceMinHeight: 6,
      roomMaxCuts: 2,
    };
    const dice = new Dice(1);
    const dug = Array.from({ length: 3000 }, () => layOutRooms(rules, dice).areas).flat();
    const largest = largestRooms(rules);
    expect(
      dug.filter(
        (room) => !largest.some(({ width, height }) => width >= room.width && height >= room.height),
      ),
    ).toEqual([]);
    expect(
      largest.filter(
        (room) => !dug.some(({ width, height }) => width === room.width && height === room.height),
      ),
    ).toEqual([]);
  });
});

it("finds a floor that can't be built, at the rule that is to blame", () => {
  expect(warnings([], {})).toEqual([]);
  expect(warnings(["rules.cave_smooth_passes=0", "rules.cave_wall_percent=100"], {})).toMatchObject([
    { code: "unbuildable-floor", file: "--set rules.cave_wall_percent=100" },
  ]);
});
