import { describe, expect, it } from "vitest";
import { type Staging, stage, withScroll } from "../behavior/stage.test-support.js";
import type { Scenario } from "../testing/scenario.js";

const xOf = (game: Scenario, index = 0) => game.placeOf(game.monsters[index])[0];
const legend = { a: { monster: "keeper" }, f: { monster: "imp", state: "fleeing" } } as const;
const withAlly = (rows: string | string[], set: string[] = [], staging: Staging = {}) =>
  stage(rows, { ...staging, legend, set: ["monster.keeper.is=ally", "mechanics.wakes=0", ...set] });

describe("an ally", () => {
  it.each<[string, number, string[]?]>([
    ["@.a", 3],
    ["@..a", 3],
    ["p..@a.p", 6],
    ["p..a@...p", 3],
    ["@.a..p", 4, ["monster.keeper.sight=3"]],
    ["@.a..p", 3, ["monster.keeper.sight=2"]],
    ["@.a..p", 3, ["monster.post.is=invisible"]],
    ["@.a..p", 4, ["monster.post.is=invisible", "monster.keeper.is=ally sees_invisible"]],
    ["@.a..p", 3, ["monster.keeper.is=ally sightless"]],
    ["@.a..p", 3, ["monster.keeper.is=ally afraid", "monster.keeper.traits=vault_only"]],
    ["@.a..p", 3, ["monster.keeper.is=ally stationary"]],
    ["@.a..z", 3, ["monster.imp.is=disguised"]],
    ["@.a.+p", 3],
  ])("in %s goes to %i, with %j", (row, x, set) => {
    const game = withAlly(row, set);
    game.wait();
    expect(game.placeOf(game.monsters.find(({ kind }) => kind.id === "keeper")!)[0]).toBe(x);
  });

  it("tells of changing places, and follows even if it was asleep", () => {
    const game = withAlly("@a");
    expect(game.told(game.step("east"))).toEqual(["swapped keeper", "moved 1,1 2,1"]);
    const far = stage("@..........z", { set: ["monster.imp.is=ally"] });
    far.wait();
    expect(xOf(far)).toBe(11);
  });

  it.each<[string, number, string[]?]>([
    ["@>..a", 1],
    ["@>...a", 0],
    ["@>a", 0, ["monster.keeper.is=ally rooted"]],
  ])("in %s takes the stairs %i times", (row, count, set = []) => {
    const game = withAlly(`p${row}`, [...set, "monster.keeper.speed=10"], {
      floors: "floor f monsters=0; traps=0",
    });
    const left = game.state.floor;
    game.step("east");
    game.act({ type: "descend" });
    const { monsters, maps, occupants } = game.state.floor;
    const followers = monsters.filter((monster) => game.monsters.includes(monster));
    expect([
      followers.map(({ cell }) => [maps.grid.steps(cell, game.hero.cell), occupants[cell]?.kind.id]),
      left.monsters.length,
    ]).toEqual([count ? [[1, "keeper"]] : [], 2 - count]);
    expect(left.monsters[0].kind.id).toBe("post");
  });
});

describe("an enemy with an ally in sight", () => {
  it.each([
    ["@.h.a", 2],
    ["@..h.a", 5],
    ["@#h..a", 4],
    ["@.h#a", 2],
    ["@.f.....a", 4],
  ])("in %s goes to %i", (row, x) => {
    const game = withAlly(row, ["monster.keeper.is=ally helpless"]);
    if (row.includes("f")) game.monster.health = 1;
    game.wait();
    expect(xOf(game)).toBe(x);
  });

  it("doesn't stop to fight as it flees", () => {
    const game = withAlly("@.fa", ["monster.keeper.is=ally helpless"]);
    game.monster.health = 1;
    expect(game.told(game.wait(), /hurt/)).toEqual([]);
  });
});

describe("a monster's ability", () => {
  const using = (rows: string | string[], effects: string, keys: string, set: string[] = []) =>
    withScroll(rows, effects, {
      legend,
      abilities: `ability trick effect=x; ${keys}`,
      set: ["monster.imp.abilities=trick", "monster.imp.is=rooted", "mechanics.wakes=0", ...set],
    });

  it.each([
    ["burst x radius=1", "2,1 3,1 4,1"],
    ["burst x radius=2; to=self", "4,1 5,1 7,1"],
    ["each x do=yes; radius=1", "2,1 3,1 4,1"],
    ["each x do=yes", "1,1 2,1 3,1 4,1 5,1 7,1"],
    ["all x do=a b\nhurt a damage=1\nburst b to=self", "3,1 5,1 7,1"],
    ["one_of x do=a a\nhurt a damage=1", "3,1"],
    ["heal x amount=1; to=self", ""],
  ])("%s marks %j", (effects, cells) => {
    const game = using("..@..h.", effects, "windup=2");
    game.wait();
    expect(game.view.marks.map((mark) => game.placeOf(mark)).join(" ")).toBe(cells);
  });

  it.each([
    ["@.h", "target=foe", ["hero_hurt effect magic imp 1 39"]],
    ["@#h", "target=foe", []],
    ["@.i", "target=foe", []],
    ["@.h", "target=self", ["monster_hurt imp stray_effect 1 magic"]],
    ["@.h", "target=friend", []],
    ["@p.hp", "target=friend", ["monster_hurt post stray_effect 1 magic"]],
  ])("in %s with %s tells %j", (row, keys, story) => {
    const game = using(row, "hurt x damage=1", keys);
    expect(game.told(game.wait(), /hurt/)).toEqual(story);
    if (row.includes("p")) expect(game.monsters.map(({ health }) => health)).toEqual([30, 12, 29]);
  });

  it.each([
    ["@.h", 39],
    ["@#h", 40],
  ])("of an ally's, in %s, takes the hero for a friend that it sees", (row, health) => {
    const game = using(row, "hurt x damage=1", "target=friend", ["monster.imp.is=ally rooted"]);
    game.wait();
    expect(game.hero.health).toBe(health);
  });

  it("falls on the cell that it wound up for, though nobody is there", () => {
    const game = using(".@.h", "drop x item=tonic", "windup=1");
    game.wait();
    game.step("west");
    expect(game.state.floor.piles.map((pile) => game.placeOf(pile))).toEqual([[2, 1]]);
  });

  it("is fickle enough to be shot past a friend", () => {
    const game = using("@p.h", "bolt x damage=1; fickle=yes", "cooldown=0");
    game.wait();
    expect([game.hero.health, game.monster.health]).toEqual([39, 30]);
  });

  it("is broken by sleep", () => {
    const game = using("@.h", "hurt x damage=9", "windup=3");
    game.wait();
    game.monster.state = "asleep";
    expect(game.told(game.wait())).toEqual(["windup_broken imp trick"]);
  });

  it("ends its action, though it is free, if it kills its user", () => {
    const game = using("@h", "hurt x damage=99; to=self", "free=yes; cooldown=1");
    game.wait();
    expect(game.hero.health).toBe(40);
  });
});

describe("the hero's ability", () => {
  const having = (row: string, keys: string, set: string[] = [], effects = "all x do=yes") =>
    withScroll(row, `${effects}\npush shove steps=1`, {
      abilities: `ability trick effect=x; ${keys}`,
      set: ["class.plain.abilities=trick", ...set],
    });
  const use = (game: Scenario, target?: number) =>
    game.told(game.act({ type: "ability", slot: 0, target }), /windup|ability|said|refused|ended/);

  it.each([
    ["cooldown=0", ["ability_used trick", "said yes"], 1],
    ["windup=2", ["windup_began trick", "ability_used trick", "said yes"], 3],
    ["free=yes; cooldown=1", ["ability_used trick", "said yes"], 0],
    ["when=other.is(hero)", ["ability_used trick", "said yes"], 1],
    ["when=other.is(blind)", ["refused not_now"], 0],
  ])("with %s tells %j in %i turns", (keys, story, turns) => {
    const game = having("@", keys);
    expect([use(game), game.view.turn]).toEqual([story, turns]);
  });

  it("reads the one that it is aimed at", () => {
    const game = having("@.p", "when=other.is(post)", [], "bolt x");
    expect([game.hero.cell, game.cell(2, 1), game.cell(3, 1)].map((target) => use(game, target))).toEqual([
      ["refused no_line_of_fire"],
      ["refused not_now"],
      ["ability_used trick"],
    ]);
  });

  it.each([
    ["monster.imp.on_hit=shove", "windup_broken trick"],
    ["monster.imp.on_hit=sleep", "windup_broken trick"],
    ["monster.imp.damage=99", "run_ended died an imp"],
  ])("is cut short by %s", (set, end) => {
    const game = having(".@h", "windup=3", [set]);
    expect(use(game).filter((line) => !line.startsWith("condition"))).toEqual(["windup_began trick", end]);
  });

  it("by heart is kept when there is no line of fire", () => {
    const game = stage("@.", { classId: "seer" });
    expect([game.told(game.act({ type: "cast", target: game.hero.cell })), game.hero.spellTimer]).toEqual([
      ["refused no_line_of_fire"],
      0,
    ]);
  });
});

describe("a monster that seeks", () => {
  const seeking = (row: string, set: string[] = []) =>
    stage(row, { set: ["monster.imp.seeks=gold amulet", ...set] });

  it.each<[string, number, string[]?]>([
    ["@..h.$", 5],
    ["@..h.!", 3],
    ["@..h.A", 3],
    ["@..h#$", 3],
    ["@..h.$", 3, ["item.gold.wards=yes"]],
    ["@..h.$", 4, ["monster.imp.is=stationary"]],
  ])("in %s goes to %i, and takes nothing yet", (row, x, set) => {
    const game = seeking(row, set);
    game.wait();
    expect([xOf(game), game.monster.loot]).toEqual([x, []]);
  });

  it("leaves gold alone when it is hurt, or when another stands on it", () => {
    const hurt = seeking("@..h.$");
    hurt.monster.health--;
    const beaten = stage("@..h.P", {
      set: ["monster.imp.seeks=gold"],
      legend: { P: { monster: "post", item: "gold" } },
    });
    for (const game of [hurt, beaten]) expect(game.wait() && xOf(game)).toBe(3);
  });

  it("takes what it stands on, without a step or a die", () => {
    const game = stage("@..H", {
      set: ["monster.imp.seeks=gold"],
      legend: { H: { monster: "imp", state: "hunting", item: "gold" } },
    });
    expect([game.told(game.wait()), xOf(game), game.rolled]).toEqual([["monster_took imp gold"], 4, []]);
  });
});

describe("a monster's mind", () => {
  it("with strays goes where its die says", () => {
    const game = stage("@..h.", {
      set: ["monster.imp.is=erratic staggering", "monster.imp.strays=50"],
    }).rolling(1, 2, 100);
    expect([game.wait() && xOf(game), game.wait() && xOf(game), game.rolled]).toEqual([
      5,
      4,
      ["1-100", "0-8", "1-100"],
    ]);
  });

  it("when relentless still flees its wounds, and says so once", () => {
    const game = stage("@.h...", { set: ["monster.imp.is=relentless"] });
    game.monster.health = 1;
    expect([game.told(game.wait(2)), xOf(game)]).toEqual([["monster_fled imp"], 5]);
  });

  it("when cornered strikes only at arm's length", () => {
    const game = stage("@.f", { legend });
    game.monster.health = 1;
    expect([game.wait(), xOf(game)]).toEqual([[], 3]);
  });

  it("when aggravated hunts from within aggravate_radius, unless it is afraid", () => {
    const game = withScroll("@##z#z#f#h", "aggravate x", { legend, set: ["aggravate_radius=2"] });
    game.monsters[2].fear = 9;
    game.monsters[3].lastKnown = game.monsters[3].cell;
    game.use("x");
    expect(game.monsters.map(({ state }) => state)).toEqual(["wandering", "wandering", "fleeing", "hunting"]);
    expect(game.monsters.map(({ destination }) => destination === game.hero.cell).slice(2)).toEqual([
      true,
      true,
    ]);
    const near = withScroll(["@#z.", ".#.#", "...#"], "aggravate x", { set: ["aggravate_radius=2"] });
    near.use("x");
    expect(near.monster.state).toBe("hunting");
  });

  it("asleep is greeted by no on_see", () => {
    const game = withScroll("@.z", "search x", { set: ["mechanics.wakes=0", "monster.imp.on_see=yes"] });
    expect(game.wait()).toEqual([]);
  });

  it("takes the look of something that could be found", () => {
    const guises = Array.from(
      { length: 6 },
      (_, seed) =>
        stage("@.z", {
          seed: seed + 1,
          set: ["monster.imp.is=disguised", "item.*.frequency=0", "item.coat.frequency=1"],
        }).monster.guise?.id,
    );
    expect(new Set(guises)).toEqual(new Set(["gold", "coat"]));
  });

  it("opens a door without the hero's name on it", () => {
    const game = stage("@.+h", { set: ["monster.imp.is=opens_doors relentless"] });
    expect(game.told(game.wait(), /door/)).toEqual(["door_opened 3,1"]);
  });
});

describe("newcomers", () => {
  const floors =
    "spawn trio among=post; band=post:2\nspawn idle among=post\nspawn crabs among=shore_crab; band=shore_crab";

  it.each<[string, string[], string?]>([
    ["spawn=trio", ["post", "post", "post"]],
    ["spawn=trio; count=2", ["post", "post", "post", "post"]],
    ["count=1", ["shore_crab"], "floor f spawn=crabs"],
  ])("by %s are %j, up to the floor's most", (keys, ids, plan = "") => {
    const game = withScroll(["...", ".@.", "..."], `summon x ${keys}`, {
      floors: `${floors}\n${plan}`,
      set: ["created_monsters_most=4"],
    });
    expect(game.told(game.use("x"), /created/)).toEqual(ids.map((id) => `monster_created ${id}`));
    expect(game.state.floor.monsters.map(({ cell }) => cell)).not.toContain(game.hero.cell);
  });

  it("that come hunting know where the hero is", () => {
    const game = withScroll("@.", "summon x monster=post; state=hunting");
    game.use("x");
    expect(game.state.floor.monsters[0].lastKnown).toBe(game.hero.cell);
  });

  it("from elsewhere are in no cell that is seen, taken or in the hero's room", () => {
    const rooms = [{ x: 1, y: 1, width: 4, height: 1 }];
    const game = withScroll("@.#.##p.", "summon x monster=post; elsewhere=yes; count=3", {
      rooms,
      set: ["placement_tries=200"],
    });
    game.use("x");
    expect(game.state.floor.monsters.map((monster) => game.placeOf(monster)[0])).toEqual([7, 8]);
  });

  it.each<[string[], string, object[]]>([
    [[], "", [{ kind: { id: "imp" }, state: "wandering", destination: -1 }]],
    [["arrivals_hunt=yes"], "", [{ state: "wandering", destination: 65 }]],
    [[], "floor f arrivals=idle", []],
    [[], "floor f arrivals=crabs", [{ kind: { id: "shore_crab" } }, { kind: { id: "shore_crab" } }]],
    [["spawn.crabs.state=hunting"], "floor f arrivals=crabs", [{ state: "hunting", lastKnown: 65 }, {}]],
  ])("arrive under %j %s", (set, plan, arrivals) => {
    const game = stage("@#........", {
      floors: `${floors}\n${plan}`,
      set: ["arrivals_every=2", "monster.shore_crab.floors=5 5", ...set],
    });
    game.wait(2);
    expect(game.state.floor.monsters).toMatchObject(arrivals);
  });

  it("have the traits of their tables", () => {
    const game = withScroll("@.", "summon x spawn=idle", { floors, set: ["spawn.idle.traits=barbed"] });
    game.use("x");
    game.step("east");
    expect(game.state.floor.monsters[0].health).toBe(27);
  });
});
