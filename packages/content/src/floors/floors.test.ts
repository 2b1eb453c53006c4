import { describe, expect, it } from "vitest";
import { rulesHash } from "../index.js";
import { type Changes, findings, load } from "../orchard.test-support.js";

/** A `;` ends a line, and so does a header. */
const lines = (text: string) => text.replaceAll(/\s*;\s*/g, "\n").replaceAll(/\] /g, "]\n");
const floors = (text: string, ...sets: string[]): Changes => ({ base: { "floors.txt": lines(text) }, sets });

describe("mistakes", () => {
  it.each([
    ["[floor] id = f; spawn = wosp", "floors.txt:3: no monster or spawn is called 'wosp'"],
    ["[spawn] id = s; among = wasp: 3", "floors.txt:3: no monster or spawn is called '3'"],
    ["[spawn] id = s; among = wasp:(deep + 1)", "floors.txt:3: unknown name 'deep'"],
    ["[floor] id = f; items = self.level", "floors.txt:3: there is no 'self' here"],
    ["[floor] id = f; dark_rooms = 1 in 0", "floors.txt:3: 'dark_rooms' should be a whole number, 1 or more"],
    [
      "[floor] id = f; dark_rooms = 101%",
      "floors.txt:3: 'dark_rooms' should be a whole number, from 0 to 100",
    ],
    ["[floor] id = f; width = 65", "floors.txt:3: 'width' is 65, but 'map_width' is 64"],
    [
      "[floor] id = f; generator = grid; [floor] id = g; floors = 2 2; grid = 11 2",
      "floors.txt:7: a grid of 11 x 2 doesn't fit a floor of 64 x 36",
    ],
    [
      "[floor] id = f; floors = 2 2; room_min_size = 8",
      "floors.txt:4: on floor 2, 'piece_min_height' is 9, but the smallest room needs 10",
    ],
    ["[floor] id = f; locked_doors = 1", "floors.txt:3: 'locked_doors' needs 'lock'"],
    ["[floor] id = f; rooms = f", "floors.txt:3: 'f' is a [floor], not a [room]"],
    ["[floor] id = f; rooms = r; [room] id = r; hidden = yes", "floors.txt:3: 'r' is an annex"],
    ["[loot] id = a; every = 2", "floors.txt:3: 'every' needs 'guaranteed'"],
    [
      "[loot] id = a; among = b; [loot] id = b; all = a",
      "floors.txt:6: these tables draw from one another in a circle: a > b > a",
    ],
  ])("%s", (text, message) => {
    expect(findings(floors(text))).toContainEqual(expect.stringContaining(message));
  });

  it.each([
    [["rules.amulet_floors=none"], "with no Amulet, the game can't be won"],
    [["rules.amulet_floors=none", "game.win=escape"], "the hero could escape at once"],
    [["game.win=slay"], "'win = slay' needs 'win_monster'"],
    [["game.win=depth", "game.win_depth=10"], "the game is won by reaching floor 10, but 'last_floor' is 9"],
    [["game.win_depth=4"], "'win_depth' does nothing in a game that is won by amulets"],
    [
      ["game.win=escape", "floor.f.stairs_up=none"],
      "floor 1 has no stairs up, but the game is won by escape",
    ],
  ])("%j", (sets, message) => {
    expect(findings(floors("[floor] id = f", ...sets))).toEqual([expect.stringContaining(message)]);
  });
});

describe("what a game needs", () => {
  const errors = (sets: string[]) =>
    findings({ base: { "vaults.txt": undefined }, sets }).filter((each) => !each.includes("never appear"));

  it("is no vaults.txt if its Amulets lie loose, or it has none", () => {
    expect(errors([])).toEqual([expect.stringContaining("Couldn't read vaults.txt")]);
    expect([
      errors(["game.amulets_lie=loose"]),
      errors(["game.win=depth", "rules.amulet_floors=none"]),
    ]).toEqual([[], []]);
  });

  it("is no monster of its own on a floor that has a spawn", () => {
    const shallow = "monster.*.floors=1 8";
    expect(findings(floors("[floor] id = f", shallow))).toEqual([
      expect.stringContaining("no monster is found on floor 9"),
    ]);
    expect(findings(floors("[floor] id = f; floors = 9 9; spawn = wasp", shallow))).toEqual([]);
  });
});

describe("warnings", () => {
  const GHOST = lines("[monster] id = ghost; like = wasp; traits = vault_only");
  const withGhost = (text: string, mod: Record<string, string> = {}, ...sets: string[]) =>
    findings({ ...floors(text, ...sets), mod: { "monsters.txt": GHOST, ...mod } });

  it("count a monster that only a table or a terrain gives, if that is used", () => {
    const table = "[spawn] id = s; among = wasp inner; [spawn] id = inner; band = ghost";
    expect(withGhost(`[floor] id = f; spawn = s; ${table}`)).toEqual([]);
    expect(withGhost(table).map((each) => /the \w+ '\w+'/.exec(each)?.[0])).toEqual(
      expect.arrayContaining(["the monster 'ghost'", "the spawn 's'", "the spawn 'inner'"]),
    );
    const haunted = {
      "effects.txt": lines("[summon] id = rise; monster = ghost"),
      "terrain.txt": lines("[terrain] id = grave; patches = 1 1; on_enter = rise"),
    };
    expect(withGhost("", haunted)).toEqual([]);
  });

  it("name a monster that every floor's table leaves out, and one that the game is won by", () => {
    expect(findings(floors("[floor] id = f; spawn = boar"))).toEqual([
      expect.stringContaining("the monster 'wasp' can never appear"),
    ]);
    expect(withGhost("", {}, "game.win=slay", "game.win_monster=ghost")).toEqual([
      expect.stringContaining("the game can't be won"),
    ]);
  });

  it("count an item that only a table gives", () => {
    const mod = {
      "items.txt": lines("[weapon] id = relic; name = relic; tile = relic; frequency = 0; damage = 1 2"),
    };
    expect(findings({ mod })).toEqual([expect.stringContaining("the item 'relic' can never appear")]);
    expect([
      findings({ mod, sets: ["monster.wasp.drops=relic"] }),
      findings({ ...floors("[loot] id = l; among = relic; guaranteed = 1"), mod }),
    ]).toEqual([[], []]);
  });

  it("name a key that the floor's generator doesn't read", () => {
    expect(findings(floors("[floor] id = f; generator = maze; gone_rooms = 2"))).toEqual([
      expect.stringContaining("'gone_rooms' does nothing on a floor whose generator is maze"),
    ]);
  });
});

describe("mods and the hash", () => {
  const TEXT =
    "[floor] id = f; spawn = s; dark_rooms = 1 in 4; item_chance = 30%; [spawn] id = s; among = wasp:(depth + 1), boar";
  const hash = (text: string, ...sets: string[]) => rulesHash(load(floors(text, ...sets)));

  it("change odds and weights", () => {
    const changed = hash(TEXT, "floor.f.dark_rooms+=1", "floor.f.item_chance+=5", "spawn.s.among+=boar:7");
    expect(changed).toBe(
      hash(TEXT.replace("1 in", "2 in").replace("30%", "35").replace(", boar", " boar:7")),
    );
    expect(changed).not.toBe(hash(TEXT));
  });

  it("change one weight beside a formula", () => {
    expect(hash(TEXT, "spawn.s.among.boar+=2")).toBe(hash(TEXT.replace(", boar", " boar:3")));
    expect(hash(TEXT.replace("wasp:(depth + 1)", "wasp:(min(depth, 3))"), "spawn.s.among.boar=2")).toBe(
      hash(TEXT.replace("wasp:(depth + 1), boar", "wasp:(min(depth,3)) boar:2")),
    );
  });

  it("add and remove entries beside a formula", () => {
    const changed = hash(TEXT, "spawn.s.among+=nothing:(min(depth, 3))", "spawn.s.among-=wasp");
    expect(changed).toBe(hash(TEXT.replace("wasp:(depth + 1), boar", "boar nothing:(min(depth, 3))")));
  });

  it("leave out a floor's message, and take in the way of winning", () => {
    expect(hash(TEXT, "floor.f.message=Hush.")).toBe(hash(TEXT));
    expect(hash(TEXT, "game.win=escape")).not.toBe(hash(TEXT));
  });
});
