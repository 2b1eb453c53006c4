import { describe, expect, it } from "vitest";
import { item, stage, withScroll } from "../behavior/stage.test-support.js";
import { marsh } from "../terrain/marsh.test-support.js";
import { Scenario } from "../testing/scenario.js";

const ARCHER = { classId: "archer" };
const SURE = "[combat]\nmissile_hits = 1";

describe("with fair_aim, a shot that runs between two cells", () => {
  it.each([
    [["@..", "..p"], "2,2 3,2"],
    [["@..", ".#p"], "2,1 3,2"],
    [["@#.", "..p"], "2,2 3,2"],
    [["@..", ".pp"], "2,1 3,2"],
    [["@.", ".#", ".p"], "1,2 2,3"],
    [["p#.", "..@"], "2,2 1,1"],
    [[".p", ".#", "@."], "1,2 2,1"],
    [["@....", "...#.", "....p"], "2,2 3,2 4,3 5,3"],
    [["@....", ".....", "...#p"], "2,2 3,2 4,2 5,3"],
    [["@...", "..#p"], "2,1"],
  ])("takes the freer in %j: %s", (rows, cells) => {
    const game = stage(rows, { set: ["fair_aim=yes"] });
    const line = game.view.map.lineOfFire("throw", game.monsters.at(-1)!.cell);
    expect(line.map((cell) => game.placeOf({ cell })).join(" ")).toBe(cells);
  });
});

describe("the hero's missile", () => {
  it("is told of as it flies, strikes and breaks, and alerts its victim", () => {
    const game = stage("@.z", ARCHER).rolling(1, 4, 1);
    const events = game.act({ type: "fire", target: game.monster.cell });
    expect([game.told(events, /missile|monster_hurt/), game.monster.state]).toEqual([
      ["missile_flew arrow 2,1 3,1 byHero", "monster_hurt imp missile 4", "missile_broke arrow 3,1"],
      "hunting",
    ]);
  });

  it("draws no die to break if it is thrown", () => {
    const game = stage("@..", ARCHER);
    game.act({ type: "throw", slot: 0, target: game.cell(3, 1) });
    expect(game.rolled).toEqual([]);
  });

  it("adds the plusses to hit of bow and arrow", () => {
    const game = stage("@.p", { ...ARCHER, rules: `${SURE}\nmissile_damage = hit_plus` });
    game.hero.equipment.bow!.particulars = { hitPlus: 5 };
    game.hero.equipment.quiver!.particulars = { hitPlus: 2 };
    game.act({ type: "fire", target: game.monster.cell });
    expect(game.monster.health).toBe(23);
  });

  it("hands its damage to its on_thrown, whose burst is an attack too", () => {
    const game = withScroll("@.p", "burst x radius=0; damage=damage * 10", {
      ...ARCHER,
      rules: SURE,
      set: ["item.pebble.on_thrown=x", "class.archer.on_attack=yes"],
    });
    expect(game.told(game.act({ type: "throw", slot: 0, target: game.monster.cell }), /hurt|said/)).toEqual([
      "monster_hurt post missile 1",
      "said yes",
      "monster_hurt post effect 10 magic",
      "said yes",
    ]);
  });

  it("unmasks what it meets, even in missing", () => {
    const game = stage("@.z", {
      ...ARCHER,
      rules: "[combat]\nmissile_hits = 0",
      set: ["monster.imp.is=disguised helpless"],
    });
    const events = game.act({ type: "fire", target: game.monster.cell });
    expect(game.told(events, /unmasked|missed/)).toEqual(["monster_unmasked imp", "monster_missed imp"]);
  });

  it("strays along the ground from a staggering hero", () => {
    const game = stage("..@..", {
      ...ARCHER,
      set: ["mechanics.misaims=100", "class.archer.is=staggering"],
    }).rolling(1, 6);
    expect(game.told(game.act({ type: "fire", target: game.cell(5, 1) }), /flew/)).toEqual([
      "missile_flew arrow 2,1 1,1 byHero",
    ]);
  });

  it("goes along the compass from wherever the hero is", () => {
    const game = stage([".....", "....@"], { set: ["mechanics.aim=compass"] });
    expect(game.view.map.lineOfFire("throw", game.cell(1, 1))).toEqual(
      [4, 3, 2, 1].map((x) => game.cell(x, 2)),
    );
    expect(game.view.map.lineOfFire("arrow", game.cell(1, 2))).toEqual([]);
  });

  it.each([
    ["use", true],
    ["identify", false],
  ])("that shatters is known by %s: %s", (knownBy, isKnown) => {
    const game = withScroll("@..", "all x do=yes", {
      items: item("potion", "flask", `effect=heal; on_thrown=x; known_by=${knownBy}`),
      found: ["flask"],
    });
    const events = game.act({ type: "throw", slot: 1, target: game.cell(2, 1) });
    expect([game.told(events, /lobbed/), game.state.identified.has("flask")]).toEqual([
      ["item_lobbed unknown potion 2,1"],
      isKnown,
    ]);
  });
});

describe("a monster's shot", () => {
  const shooting = (row: string, ranged: string, set: string[] = []) =>
    withScroll(row, "hurt x to=self; damage=damage; announced=never", {
      legend: { a: { monster: "keeper" } },
      set: [
        "mechanics.wakes=0",
        "monster.slinger.is=rooted",
        `monster.slinger.ranged=${ranged}`,
        "monster.keeper.is=ally helpless",
        ...set,
      ],
    });

  it.each([
    ["arrows 2 2 3 1", ["missile_flew arrow 3,1 2,1 1,1", "hero_hurt arrows slinger 2 38"]],
    ["lightning 2 2 3 1", ["lightning_struck 3,1 2,1 1,1", "hero_hurt lightning slinger 2 38"]],
    ["fire 2 2 3 1", ["fire_burst 1,1 2,1", "hero_hurt fire slinger 2 38"]],
  ])("of %s reaches its range, and tells on_attack its damage", (ranged, story) => {
    const game = shooting("@..s", ranged, ["monster.slinger.on_attack=x", "combat.missile_hits=1"]);
    expect(game.told(game.wait(), /flew|struck|burst|hurt/)).toEqual([
      ...story,
      "monster_hurt slinger stray_effect 2 magic",
    ]);
    expect(shooting("@...s", ranged).wait()).toEqual([]);
  });

  it.each([
    [1, "wandering"],
    [0, "asleep"],
  ])("with missile_hits = %i leaves a sleeper by the hero %s", (hits, state) => {
    const game = shooting("z@..s", "arrows 2 2 7 1", [`combat.missile_hits=${hits}`]);
    game.wait();
    expect(game.monster.state).toBe(state);
  });

  it.each([
    [1, ["monster_hurt keeper stray_missile 2 slinger"]],
    [0, []],
  ])("at an ally, with missile_hits = %i, tells %j", (hits, story) => {
    const game = shooting("@a..s", "arrows 2 2 7 1", [`combat.missile_hits=${hits}`]);
    expect(game.told(game.wait(), /hurt|missed/)).toEqual(story);
  });

  it.each(["fire", "lightning"])("of %s touches the ground, and is carried by it", (element) => {
    const game = marsh(["@w..s", "#w###", "#P###"], {
      terrain: `terrain wire symbol=w; conducts=lightning; turned_by=${element}:floor`,
      legend: { P: { monster: "post", terrain: "wire" } },
      set: [`monster.slinger.ranged=${element} 2 2 7 1`, "monster.slinger.is=rooted"],
    });
    game.wait();
    expect([game.view.map.featureAt(game.cell(2, 1)), game.monsters[1].health]).toEqual([
      undefined,
      element === "fire" ? 30 : 28,
    ]);
  });
});

describe("a blow", () => {
  it("that misses is told from both sides", () => {
    const game = stage("@h", { rules: "[combat]\nhits = 0" });
    expect(game.told(game.step("east"))).toEqual(["blow_missed imp byHero", "blow_missed imp"]);
  });

  it.each([
    [1, ["monster_hurt imp stray_melee 3 keeper"]],
    [0, []],
  ])("between monsters, with hits = %i, wakes its victim", (hits, story) => {
    const set = [
      "monster.keeper.is=ally",
      "monster.imp.is=helpless",
      "fight_loudness=0",
      `combat.hits=${hits}`,
    ];
    const game = stage("@.az", { set, legend: { a: { monster: "keeper" } } });
    expect([game.told(game.wait(), /hurt/), game.monsters[1].state]).toEqual([story, "wandering"]);
  });

  it.each([
    [[], 0],
    [["combat.hits=1"], -2],
  ])("under %j meets a defence of %i in cursed armour", (set, defense) => {
    const game = stage("@", {
      set: [...set, "class.plain.kit=coat", "item.coat.cursed=yes", "curse_penalty=3"],
    });
    expect(game.view.hero.defense).toBe(defense);
  });

  it("with a bow in hand does the bow's blow", () => {
    const game = stage("@p", { set: ["family.bow.slot=weapon", "item.bow.blow=9", "class.plain.kit=bow"] });
    game.step("east");
    expect(game.monster.health).toBe(22);
  });

  it("for no damage isn't felt", () => {
    const set = ["monster.post.on_damaged=yes", "min_damage=0", "monster.post.defense=9"];
    expect(
      withScroll("@p", "search x", { set })
        .step("east")
        .map(({ type }) => type),
    ).toEqual(["monster_hurt"]);
  });

  it.each([
    ["@.p", "p", 26],
    ["@#p", "p", 30],
    ["@/p", "p", 26],
    ["@.a", "a", 12],
  ])("of a long weapon along %s leaves %s with %i", (row, _symbol, health) => {
    const set = ["item.club.reach=3", "monster.keeper.is=ally helpless"];
    const game = new Scenario(["#####", `#${row}#`, "#####"], { set, legend: { a: { monster: "keeper" } } });
    game.step("east");
    expect(game.monster.health).toBe(health);
  });

  it("of a sweep stops when the hero is dead", () => {
    const game = withScroll("p@p", "hurt x damage=99", {
      set: ["item.club.pattern=sweep", "monster.post.on_hurt=x"],
    });
    game.step("east");
    expect(game.monsters.map(({ health }) => health)).toEqual([30, 26]);
  });
});

it("settles no more deaths, and no kill, once the hero has died of one", () => {
  const game = withScroll("@pp", "each x do=slay\nhurt slay damage=99\nall last do=no slay", {
    set: ["monster.post.on_death=last", "class.plain.on_kill=yes", "monster.post.xp=5"],
  });
  expect([game.told(game.use("x"), /said/), game.hero.raised.get("xp")]).toEqual([["said no"], 5]);
});
