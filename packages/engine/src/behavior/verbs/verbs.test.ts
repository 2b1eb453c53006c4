import { describe, expect, it } from "vitest";
import { item, type Staging, stage, withScroll, worked } from "../stage.test-support.js";

const STILL = ["mechanics.wakes=0", "monster.imp.is=helpless"];
const QUARRY = ["game.win=slay", "game.win_monster=post"];

describe("an effect on the hero", () => {
  it.each([
    ["reveal x what=layout", "@", true],
    ["reveal x what=traps", "@^", true],
    ["reveal x what=traps doors amulet", "@$", false],
    ["reveal x what=doors", "@S", true],
    ["aggravate x", "@", true],
    ["noise x loudness=3", "@", true],
    ["search x", "@", true],
    ["raise x stat=health; amount=5", "@", false],
    ["raise x stat=health; amount=0", "@", true],
    ["summon x monster=post; count=1", "@.", true],
    ["summon x monster=post; count=3", "@.", true],
    ["summon x monster=post; count=0", "@.", false],
    ["summon x monster=post", "@$", false],
    ["enchant x what=weapon", "@", true],
    ["curse x", "@", true],
    ["uncurse x", "@", false],
    ["drop x item=tonic; count=0", "@", false],
    ["all x do=yes", "@", true],
    ["give x status=confused; turns=0", "@", false],
    ["give x status=poisoned; turns=2", "@", true],
    ["steal x what=item", "@", false],
    ["push x steps=1", "@.", false],
    ["light x radius=1", "@", false],
  ])("%s, in %s, works: %s", (effect, row, result) => {
    expect(worked(withScroll(row, effect).use("x"))).toBe(result);
  });

  it.each([
    [-5, 25, ["hero_hurt own_effect magic 5 25"]],
    [0, 30, []],
    [4, 34, []],
  ])("that raises health by %i hurts or heals", (amount, health, hurts) => {
    const game = withScroll("@", `raise x stat=health; amount=(${amount})`);
    game.hero.health = 30;
    const events = game.use("x");
    expect([worked(events), game.hero.health, game.told(events, /hurt/)]).toEqual([true, health, hurts]);
  });

  it("reveals only the secrets, and a trap only once", () => {
    const game = withScroll("@^.S.", "reveal x what=traps doors", { pack: ["x"] });
    expect(game.told(game.use("x"), /found/)).toEqual(["trap_found 2,1 dart", "secret_door_found 4,1"]);
    expect(game.told(game.use("x"), /found/)).toEqual([]);
  });

  it.each([
    ["item=gold; count=9", "gold", 9],
    ["item=arrow; count=9", "arrow", 9],
    ["item=club; count=9", "club", 1],
    ["item=tonic", "tonic", 1],
    ["loot=coats", "coat", 1],
  ])("drops %s", (keys, id, count) => {
    const game = withScroll("@", `drop x ${keys}`, { floors: "loot coats among=coat" });
    game.use("x");
    expect(game.state.floor.piles.map(({ item }) => [item.kind.id, item.count])).toEqual([[id, count]]);
  });
});

describe("an effect on a monster", () => {
  const on = (row: string, effect: string, set: string[] = []) =>
    withScroll(row, `each x do=y\n${effect}`, { set: [...STILL, ...set] });

  it.each<[string, string, string[], string[]?]>([
    ["push y steps=2", "@i...", ["pushed 2,1 4,1 imp"]],
    ["push y steps=-9", "@...i", ["pushed 5,1 2,1 imp"]],
    ["push y steps=2; to=self", "...@p", ["pushed 4,1 2,1"]],
    ["push y steps=2", "@i", []],
    ["push y steps=2", "@p..", []],
    ["teleport y beside=yes; to=self", "@...p.", ["teleported 1,1 4,1"]],
    ["teleport y beside=yes", ".@...p", ["monster_teleported post"]],
    ["teleport y beside=yes", ".@p", []],
    ["transform y monster=imp", "@p", ["monster_transformed imp post"]],
    ["transform y", "@p", ["monster_transformed imp post"], ["monster.shore_crab.floors=5 5"]],
    ["transform y", "@p", [], ["monster.shore_crab.floors=5 5", "monster.imp.floors=5 5"]],
    ["transform y monster=post", "@p", []],
    ["transform y monster=post; any_floor=yes", "@p", ["monster_transformed post post"]],
    ["transform y monster=imp", "@p", [], QUARRY],
    ["vanish y", "@p", ["monster_vanished post"]],
    ["vanish y", "@p", [], QUARRY],
    ["fall y", "@p", ["monster_dropped post"]],
    ["fall y", "@p", [], QUARRY],
    ["give y status=confused; turns=3", "@p", ["monster_confused post"]],
    ["give y status=confused; turns=0", "@p", ["monster_confused post"]],
    ["give y status=frightened; turns=1", "@i", ["monster_fled imp"]],
    [
      "give y status=chilled; turns=1",
      "@p",
      ["monster_status_began post chilled 1", "monster_status_ended post chilled"],
    ],
    ["give y status=chilled; turns=0", "@p", []],
    ["give y status=poisoned; turns=3", "@p", [], ["monster.post.immune=poisoned"]],
    ["hurt y damage=2", "@z", ["monster_hurt imp effect 2 magic", "monster_woke imp"]],
  ])("%s, in %s, tells %j", (effect, row, story, set) => {
    const game = on(row, effect, set);
    const events = game.use("x");
    expect([worked(events), game.told(events, /^(pushed|teleported|monster_)/)]).toEqual([
      story.length > 0,
      story,
    ]);
  });

  it("fetches it to the nearest free cell, if there is one", () => {
    const game = withScroll(["....", ".@.i", "...."], "each x do=y\nteleport y beside=yes", { set: STILL });
    game.use("x");
    expect(game.placeOf(game.monster)).toEqual([3, 2]);
    const walled = withScroll("@#p", "each x do=y; through_walls=yes\nteleport y beside=yes");
    expect(worked(walled.use("x"))).toBe(false);
  });

  it("sets it hunting where the hero is, unless it is already", () => {
    const game = on("@.z", "rouse y");
    expect([worked(game.use("x")), game.monster.state, game.monster.lastKnown]).toEqual([
      true,
      "hunting",
      game.hero.cell,
    ]);
    expect(worked(on("@.h", "rouse y").use("x"))).toBe(false);
  });

  it("leaves it its mind and its statuses when it transforms it", () => {
    const game = on("@.h", "transform y monster=post");
    game.monster.fear = 5;
    game.use("x");
    expect([game.monster.state, game.monster.fear]).toEqual(["hunting", 4]);
  });

  it("can't drop it from the last floor", () => {
    expect(worked(withScroll("@p", "each x do=y\nfall y", { depth: 9 }).use("x"))).toBe(false);
  });
});

it.each([
  "aggravate y",
  "drop y item=tonic",
  "each y do=yes",
  "push y steps=1; to=self",
  "teleport y beside=yes; to=self",
  "summon y to=other",
  "noise y loudness=5; to=other",
  "light y darkens=yes; radius=1; to=other",
  "heal y amount=1",
])("%s fails with nobody as its other", (effect) => {
  const game = withScroll(
    "@...",
    `all x do=fizz y\nbolt fizz\n${effect}${effect.includes("=") ? ";" : ""} then=yes; else=no`,
  );
  expect(game.told(game.use("x", game.cell(3, 1)), /said/)).toEqual(["said no"]);
});

describe("an [each]", () => {
  const legend = { a: { monster: "keeper" } };
  const set = [...STILL, "monster.keeper.is=ally helpless"];
  const struck = (
    rows: string | string[],
    effects: string,
    staging: Staging = {},
    aim?: [number, number],
  ) => {
    const game = withScroll(rows, `${effects}\nhurt y damage=1`, { legend, set, ...staging });
    game.use("x", aim && game.cell(...aim));
    return [game.hero, ...game.monsters].flatMap((one) =>
      one.health < one.maxHealth ? game.placeOf(one)[0] : [],
    );
  };

  it.each([
    ["", [2, 3, 4]],
    ["; radius=2", [2, 3]],
    ["; among=foes", [2, 4]],
    ["; among=friends", [3]],
    ["; through_walls=yes", [2, 3, 4, 6]],
  ])("around the hero%s takes those at %j", (keys, places) => {
    expect(struck("@pap#p", `each x do=y${keys}`)).toEqual(places);
  });

  it.each([
    ["", [4]],
    ["; among=everyone", [1, 4]],
    ["; to=self", [3, 4]],
  ])("around a victim%s takes those at %j", (keys, places) => {
    expect(struck("@.pp#p", `bolt x then=z\neach z do=y${keys}`, {}, [3, 1])).toEqual(places);
  });

  it.each([
    ["", [4]],
    ["; to=self", [1]],
  ])("at a cell%s takes those at %j", (keys, places) => {
    expect(struck("p@.p", `bolt x range=1; on_ground=z\neach z do=y; radius=1${keys}`, {}, [3, 1])).toEqual(
      places,
    );
  });

  it("takes a room with its doorways, and whoever is beside the hero", () => {
    const rows = ["##p####", "#....##", "p.@..p.", "#....#p", "###p###"];
    const rooms = [
      { x: 2, y: 2, width: 4, height: 3 },
      { x: 7, y: 3, width: 1, height: 2 },
    ];
    expect(struck(rows, "each x do=y; same_room=yes", { rooms })).toEqual([3, 1, 6, 4]);
    expect(
      struck("..@pp", "each x do=y; same_room=yes", { rooms: [{ x: 1, y: 1, width: 1, height: 1 }] }),
    ).toEqual([4]);
  });

  it.each([
    ["..@./.p/p", []],
    ["../@.p/p.", [6]],
    ["p./p.p/@p", [9]],
  ])("takes the corridor of the hero in %s, and no other", (row, places) => {
    const rooms = [
      { x: 1, y: 1, width: row.indexOf("/"), height: 1 },
      { x: row.lastIndexOf("/") + 2, y: 1, width: 1, height: 1 },
    ];
    expect(struck(row, "each x do=y; same_room=yes; same_corridor=yes", { rooms })).toEqual(places);
  });

  it.each(["all", "one_of"])("turns a group on its user with to = self: %s", (verb) => {
    expect(struck("@p", `each x do=z\n${verb} z do=y; to=self`)).toEqual([1]);
    expect(struck("@p", `each x do=z\n${verb} z do=y`)).toEqual([2]);
  });
});

it.each([
  ["drop y item=tonic", 3],
  ["drop y item=tonic; to=self", 1],
  ["summon y monster=post; radius=1", 2],
])("%s, in an on_ground, happens by %i", (effect, x) => {
  const game = withScroll(x === 2 ? "@.$" : "@..", `burst x radius=0; on_ground=y\n${effect}`);
  game.use("x", game.cell(3, 1));
  const { monsters, piles } = game.state.floor;
  expect(game.placeOf(monsters[0] ?? piles[0])).toEqual([x, 1]);
});

describe("a thief", () => {
  const robbed = (keys: string, gold: number) => {
    const game = withScroll("@h", `steal x ${keys}; then=yes; else=no`, { set: ["monster.imp.on_hit=x"] });
    game.hero.gold = gold;
    return game;
  };

  it.each([
    ["what=gold", 0, ["said no"]],
    ["what=gold; amount=3", 9, ["stolen imp gold", "said yes"]],
    ["what=item; families=potion", 0, ["said no"]],
  ])("of %s, from %i gold, tells %j", (keys, gold, story) => {
    const game = robbed(keys, gold);
    expect(game.told(game.wait(), /said|stolen/)).toEqual(story);
  });

  it("takes what isn't magic too, and carries fifty things at most", () => {
    const game = stage("@h", {
      effects: "steal x what=item",
      set: ["monster.imp.on_hit=x", "class.plain.kit=club pebble:60", "class.plain.hp=500"],
    });
    game.wait(52);
    expect(game.carried).toEqual(["pebble:10"]);
  });
});

describe("an [enchant]", () => {
  it.each([
    ["amount=0; hit_amount=1", false],
    ["amount=-1", true],
    ["amount=1; hit_amount=-1", true],
  ])("with %s leaves a curse: %s", (keys, cursed) => {
    const game = withScroll("@", `enchant x ${keys}`, { set: ["class.plain.kit=hexblade coat"] });
    game.use("x");
    expect([game.view.hero.equipment.weapon?.cursed, game.view.hero.equipment.armor?.bonus]).toEqual([
      cursed,
      0,
    ]);
  });

  it("of everything takes what is worn or zapped, and fills a wand only to its most", () => {
    const game = withScroll("@", "enchant x what=all; amount=2; charges=9", {
      items: item("device", "rod", "family=wand; effect=heal; charges=3; charges_per_plus=2; recharge=50"),
      found: ["rod", "coat", "tonic", "bolt"],
    });
    game.use("x");
    expect(game.view.hero.pack.map(({ bonus }) => bonus)).toEqual([2, 2, 0, 0]);
    expect(game.view.hero.pack[0]).toMatchObject({ charges: 7, mostCharges: 7 });
  });
});

it.each([
  ["hero", "@", "self", true],
  ["seen", "@", "self", true],
  ["hunting", "@", "self", false],
  ["hunting", "@.h", "other", true],
  ["fleeing", "@.h", "other", false],
  ["unaware", "@.h", "other", false],
  ["unaware", "@.i", "other", true],
  ["unaware", "@.z", "other", true],
  ["sleeping", "@.z", "other", true],
  ["sleeping", "@.i", "other", false],
  ["seen", "@.i", "other", true],
  ["seen", "@#i", "other", false],
  ["helpless", "@.i", "other", true],
  ["never_flees", "@.i", "other", false],
  ["stationary", "@.p", "other", true],
  ["post", "@.p", "other", true],
  ["post", "@.i", "other", false],
  ["post", "@", "self", false],
  ["in_doorway", "@.i", "other", false],
])("is(%s), in %s, of %s, is %s", (name, row, whose, holds) => {
  const test = `say ${row === "@" ? "x" : "y"} message=So.; when=${whose}.is(${name})`;
  const game = withScroll(row, row === "@" ? test : `each x do=y; through_walls=yes\n${test}`, {
    set: STILL,
  });
  expect(worked(game.use("x"))).toBe(holds);
});

it.each([
  ["burst y radius=2; to=self", 35],
  ["summon y count=0; radius=3", 49],
  ["summon y count=0", 25],
  ["noise y loudness=1", 10],
  ["push y steps=1", 10],
  ["teleport y beside=yes", 10],
  ["drop y item=tonic; count=0", 10],
  ["reveal y what=gold", (64 * 36) / 8],
  ["light y radius=1", (64 * 36) / 8],
  ["aggravate y", 2],
  ["each y do=yes", 2],
  ["search y", 1],
])("%s burns %i of an action's fuel", (effect, fuel) => {
  const game = stage("@#p", { effects: `${effect}\nsay yes message=Yes.`, set: ["class.plain.on_wait=y"] });
  game.wait();
  expect(20_000 - game.state.fuel).toBe(fuel);
});
