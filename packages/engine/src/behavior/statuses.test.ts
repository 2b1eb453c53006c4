import { describe, expect, it } from "vitest";
import { loadGame, saveGame } from "../index.js";
import { typesOf } from "../testing/scenario.js";
import { stage } from "./stage.test-support.js";

const count = (events: readonly { type: string }[], type: string) =>
  typesOf(events).filter((each) => each === type).length;

describe("a status", () => {
  const effects = "give ignite status=burning; turns=3\nbolt spark then=ignite";
  const set = ["effect.scorch.damage=2"];

  it("runs its on_turn once for each of its turns, on the hero", () => {
    const game = stage("@", { effects, set, pack: ["ignite"] });
    const events = [...game.use("ignite"), ...game.wait(5)];
    expect(game.hero.health).toBe(34);
    expect(events.filter(({ type }) => type.startsWith("condition"))).toMatchObject([
      { type: "condition_began", condition: "burning", turns: 3, status: { name: "Burning" } },
      { type: "condition_ended", condition: "burning" },
    ]);
  });

  it("does so on a monster, whose death by it is the hero's kill", () => {
    const game = stage("@.p", { effects, set: [...set, "monster.post.hp=6"], pack: ["spark"] });
    game.use("spark", game.monster.cell);
    game.wait();
    expect(game.monster.health).toBe(2);
    game.wait();
    expect([game.view.monsters, game.view.kills.get("post")]).toEqual([[], 1]);
  });

  it("does so when a monster's blow gives it", () => {
    const more = ["monster.imp.on_hit=ignite", "monster.imp.traits=slow", "slow_every=99"];
    const game = stage("@h", { effects, set: [...set, ...more] });
    game.wait(6);
    expect(game.hero.health).toBe(40 - 3 - 6);
  });

  it("ends those that it names, and runs on_end however it ends", () => {
    const game = stage("@", { effects, set: [...set, "status.chilled.on_end=embolden"], pack: ["ignite"] });
    game.hero.conditions.chilled = 9;
    game.use("ignite");
    expect([game.view.hero.conditions.chilled, game.view.hero.stats.get("courage")]).toEqual([undefined, 12]);
    game.hero.conditions.chilled = 1;
    game.wait();
    expect(game.view.hero.stats.get("courage")).toBe(14);
  });

  it.each([
    ["longest", 4],
    ["add", 7],
    ["ignore", 3],
  ])("given again by '%s' has %i turns left", (again, turns) => {
    const more = "give long status=burning; turns=5\ngive short status=burning; turns=4";
    const game = stage("@", {
      effects: more,
      set: [`status.burning.again=${again}`],
      pack: ["long", "short", "long"],
    });
    game.hero.conditions.burning = 4;
    game.use(again === "longest" ? "long" : "short");
    expect(game.view.hero.conditions.burning).toBe(turns);
  });

  it("adds to stats while it lasts", () => {
    const statuses = "status mighty strength=3; defense=2; max_health=10; stats=courage:50";
    const game = stage("@", {
      statuses,
      effects: "give might status=mighty; turns=2; then=heal",
      pack: ["might"],
    });
    const facts = () => {
      const { damage, defense, health, maxHealth, stats } = game.view.hero;
      return [damage.low, defense, health, maxHealth, stats.get("courage")];
    };
    game.use("might");
    expect(facts()).toEqual([8, 2, 50, 50, 20]);
    game.wait();
    expect(facts()).toEqual([5, 0, 40, 40, 10]);
  });

  it("may be called what objects have", () => {
    const statuses = "status constructor speed=1\nstatus __proto__ speed=1\nstat __proto__ start=4";
    const more = "give a status=constructor; turns=5; then=b\ngive b status=__proto__; turns=self.__proto__";
    const game = stage("@", { statuses, effects: more, pack: ["a"] });
    game.use("a");
    const { conditions } = loadGame(game.state.data, saveGame(game.game)).game.view.hero;
    expect(Object.entries(conditions).slice(6)).toEqual([
      ["constructor", 4],
      ["__proto__", 3],
    ]);
  });
});

describe("a trait", () => {
  it("adds defence and answers a blow by its chance, on a monster", () => {
    const game = stage("@p", { set: ["monster.post.traits+=barbed"] });
    game.rolling(5, 50, 3, 5, 51).step("east", "east");
    expect([game.monster.health, game.hero.health]).toEqual([24, 37]);
    expect(game.rolled).toEqual(["5-5", "1-100", "1-3", "5-5", "1-100"]);
  });

  it("is the same thing as a gift", () => {
    const set = ["class.plain.gifts+=barbed regenerates", "monster.imp.traits=venomous:5"];
    const game = stage("@h", { set });
    game.rolling(3, 1, 2).wait();
    game.rolling(3, 99).wait();
    expect([game.hero.health, game.monster.health, game.hero.statuses]).toEqual([37, 10, []]);
  });

  it("resists an element", () => {
    const game = stage("@.p", { set: ["monster.post.traits+=barbed"], pack: ["frost_bolt"] });
    game.rolling(7).use("frost_bolt", game.monster.cell);
    expect(game.monster.health).toBe(27);
  });

  it("hands the number after its colon to its effects", () => {
    const game = stage("@p", {
      statuses: "trait spiky on_hurt=prick",
      effects: "hurt prick damage=given + damage",
      set: ["monster.post.traits+=spiky:6"],
    });
    game.step("east");
    expect([game.hero.health, game.rolled]).toEqual([30, ["5-5"]]);
  });

  it("against its like plays to an end", () => {
    const set = [
      "trait.barbed.on_hurt=scorch",
      "class.plain.gifts=barbed",
      "monster.imp.traits=barbed never_flees",
    ];
    const game = stage("@h", { set });
    game.step("east", "east", "east");
    expect([game.view.monsters, game.view.ending]).toEqual([[], undefined]);
  });
});

describe("triggers", () => {
  const courageOf = (game: ReturnType<typeof stage>) => game.view.hero.stats.get("courage");
  const effects = "raise bolder like=embolden; to=self";

  it("run after each step, and not for a wait or a bump", () => {
    const game = stage("@..", { set: ["class.plain.on_step=embolden"] });
    game.step("east", "east", "east");
    game.wait();
    expect(courageOf(game)).toBe(14);
  });

  it("run on a kill, with the victim as other", () => {
    const more = "heal feast to=self; amount=other.max_health";
    const game = stage("@z", { effects: more, set: ["class.plain.on_kill=feast", "monster.imp.hp=4"] });
    game.hero.health = 1;
    game.step("east");
    expect(game.hero.health).toBe(5);
  });

  it("run once for each enemy that the hero sees", () => {
    const game = stage("@+.pp", { effects, set: ["class.plain.on_see=bolder"] });
    game.wait();
    expect(courageOf(game)).toBe(10);
    game.step("east");
    game.wait(2);
    expect(courageOf(game)).toBe(14);
  });

  it("run once when a monster sees the hero", () => {
    const game = stage("@+.p", { set: ["monster.post.on_see=embolden"] });
    game.wait();
    expect(courageOf(game)).toBe(10);
    game.step("east");
    game.wait(2);
    expect(courageOf(game)).toBe(12);
  });

  it("touch the hero on a death only within death_effect_reach", () => {
    const set = ["monster.post.on_death=embolden", "monster.post.hp=1", "death_effect_reach=2"];
    const game = stage("@.pp", { set, pack: ["frost_bolt", "frost_bolt"] });
    for (const { cell } of game.monsters) game.use("frost_bolt", cell);
    expect([game.view.monsters, courageOf(game)]).toEqual([[], 12]);
  });

  it("that answer each other stop four deep", () => {
    const more = "give again status=echo; turns=9; then=embolden hush\ncure hush status=echo";
    const game = stage("@", { effects: more, statuses: "status echo on_end=again", pack: ["again"] });
    expect(count(game.use("again"), "condition_began")).toBe(5);
  });
});

describe("qualities", () => {
  const having = (quality: string, rows: string, set: string[] = []) =>
    stage(rows, {
      statuses: `status odd is=${quality}`,
      effects: "give oddly status=odd; turns=3",
      set,
      pack: ["oddly"],
    });

  it("helpless costs the hero as many turns as it lasts", () => {
    const game = having("helpless", "@");
    game.use("oddly");
    expect([game.view.turn, game.hero.statuses]).toEqual([4, []]);
  });

  it("helpless costs a monster as many", () => {
    const game = having("helpless", "@h", ["class.plain.on_hit=oddly"]);
    game.step("east");
    game.wait(2);
    expect(game.hero.health).toBe(40);
    game.wait();
    expect(game.hero.health).toBe(37);
  });

  it("helpless is never prolonged, not even by its own end", () => {
    const set = ["status.odd.on_end=oddly", "status.odd.on_turn=sleep", "effect.oddly.turns=1000000"];
    const game = having("helpless", "@", set);
    game.use("oddly");
    expect([game.view.turn, game.hero.statuses]).toEqual([1001, []]);
  });

  it("rooted can fight but not walk", () => {
    const game = having("rooted", ".@p");
    game.use("oddly");
    expect(game.step("west")).toEqual([{ type: "hindered", by: "rooted" }]);
    game.step("east");
    expect([game.placeOf(game.hero), game.monster.health]).toEqual([[2, 1], 26]);
    const crab = stage("@..h", { set: ["monster.imp.is=rooted"] });
    crab.wait(3);
    expect(crab.placeOf(crab.monster)).toEqual([4, 1]);
  });

  it("afraid sends a monster off, unless it is fearless, and stays the hero's hand", () => {
    for (const [is, fleeing] of [
      ["swims", true],
      ["fearless", false],
    ] as const) {
      const game = having("afraid", "@h....", ["class.plain.on_hit=oddly", `monster.imp.is=${is}`]);
      game.step("east");
      expect(game.view.monsters).toMatchObject([{ fleeing, afraid: fleeing }]);
    }
    const game = having("afraid", "@p");
    game.use("oddly");
    expect(game.step("east")).toEqual([{ type: "hindered", by: "afraid" }]);
  });

  it("invisible hides a monster from the view, its events and the aim", () => {
    const game = stage("@h..", { set: ["monster.imp.is=invisible"] });
    expect(game.wait()).toMatchObject([{ harm: { by: "melee", monster: undefined } }]);
    expect([game.view.monsters, game.view.map.lineOfFire("throw", game.cell(4, 1)).length]).toEqual([[], 3]);
    const seer = stage("@h", { set: ["monster.imp.is=invisible", "class.plain.is=sees_invisible"] });
    expect(seer.view.monsters).toHaveLength(1);
  });

  it.each(["class.plain.is=invisible", "monster.slinger.is=sightless"])(
    "%s keeps an archer from shooting",
    (change) => {
      expect(count(stage("@...s").wait(), "missile_flew")).toBe(1);
      expect(count(stage("@...s", { set: [change] }).wait(), "missile_flew")).toBe(0);
    },
  );

  it("flies passes over traps, and sleepless refuses sleep", () => {
    const game = stage("@^", { set: ["class.plain.is=flies sleepless"], pack: ["sleep"] });
    game.step("east");
    game.use("sleep");
    expect([game.hero.health, game.view.turn]).toEqual([40, 2]);
  });

  it("a shorter sight hides a monster that still sees the hero", () => {
    const game = stage("@...s", { set: ["class.plain.sight=2"] });
    expect([game.view.monsters, game.view.map.terrainAt(game.cell(5, 1))]).toEqual([[], "unexplored"]);
    expect(game.rolling(1).wait()).toContainEqual(expect.objectContaining({ type: "hero_hurt" }));
  });
});

describe("speed", () => {
  it.each([
    [200, 24],
    [150, 18],
    [100, 12],
    [50, 6],
  ])("at %i a monster strikes %i times in 12 turns", (speed, blows) => {
    const game = stage("@h", { set: [`monster.imp.speed=${speed}`, "class.plain.hp=999"] });
    expect(count(game.wait(12), "hero_hurt")).toBe(blows);
  });

  it.each([
    [200, 6],
    [300, 4],
    [50, 24],
  ])("at %i twelve of the hero's actions take %i turns", (speed, turns) => {
    const game = stage("@", { set: [`class.plain.speed=${speed}`] });
    game.wait(12);
    expect(game.view.turn).toBe(turns);
  });

  it("is halved by a chill while it lasts, and has a least", () => {
    const game = stage("@", { pack: ["chill"] });
    game.rolling(4).use("chill");
    game.wait(2);
    expect(game.view.turn).toBe(5);
    const frozen = stage("@", {
      pack: ["chill"],
      set: ["status.chilled.speed=-1000", "effect.chill.turns=1000000"],
    });
    frozen.use("chill");
    expect(frozen.view.turn).toBe(10);
  });

  it("settles a kill and a death that take no turn", () => {
    const set = ["class.plain.speed=200", "monster.post.hp=1", "monster.post.on_death=frost_nova"];
    const game = stage("@p", { set });
    game.wait();
    game.hero.health = 5;
    game.step("east");
    expect([game.view.turn, game.view.monsters, game.view.ending?.type]).toEqual([1, [], "died"]);
  });
});

describe("[combat]", () => {
  const rules =
    "[combat]\nhits   = 1d20 + self.level >= 12 + other.defense\ndamage = max(1, roll + self.strength)";

  it("rolls to hit and then for damage, for the hero", () => {
    const game = stage("@p", { rules, set: ["class.plain.strength=2"] });
    expect(game.rolling(11).step("east")).toMatchObject([{ type: "blow_missed", byHero: true }]);
    game.rolling(12).step("east");
    expect([game.monster.health, game.rolled]).toEqual([23, ["1-20", "1-20", "5-5"]]);
  });

  it("gives each of a monster's blows its own dice, and no trigger for a miss", () => {
    const set = [
      "monster.imp.damage=1d4 then 2 then 3 6",
      "monster.imp.level=5",
      "monster.imp.on_hit=embolden",
    ];
    const game = stage("@h", { rules, set });
    game.rolling(7, 4, 1, 6, 20, 5, 1).wait();
    expect(game.rolled).toEqual(["1-20", "1-4", "1-100", "1-20", "1-20", "3-6", "1-100"]);
    expect([game.hero.health, game.view.hero.stats.get("courage")]).toEqual([31, 14]);
  });

  it("settles missiles by formulas of their own", () => {
    const shots = "[combat]\nmissile_hits = distance < 4\nmissile_damage = roll * distance";
    const game = stage("@..p", { rules: shots, classId: "archer" });
    game.act({ type: "fire", target: game.monster.cell });
    expect(game.monster.health).toBe(18);
  });

  it("rolls each monster's health anew", () => {
    const game = stage("@pppppp", { set: ["monster.post.hp=(self.level)d8", "monster.post.level=3"] });
    const healths = game.view.monsters.map(({ health, maxHealth }) => (health === maxHealth ? health : 0));
    expect(new Set(healths).size).toBeGreaterThan(2);
    expect(healths.filter((health) => health < 3 || health > 24)).toEqual([]);
  });
});

describe("bounds", () => {
  it("end a summoner that summons itself", () => {
    const effects = "summon spawn monster=post; count=3";
    const rows = ["@p......", ...Array(7).fill("........")];
    const game = stage(rows, { effects, set: ["monster.post.on_turn=spawn", "monster.post.on_death=spawn"] });
    game.wait(10);
    expect(game.state.floor.monsters).toHaveLength(31);
  });

  it("end bursts within bursts, and say so once", () => {
    const links = [1, 2, 3, 4, 5, 6, 7].map((n) => `burst b${n} radius=3; then=b${n + 1}`);
    const game = stage(["@ppp", "pppp", "pppp"], {
      effects: `${links.join("\n")}\nburst b8`,
      pack: ["b1", "embolden"],
    });
    expect(game.use("b1", game.monster.cell).filter(({ type }) => type === "fuel_ran_out")).toHaveLength(1);
    game.use("embolden");
    expect(game.view.hero.stats.get("courage")).toBe(12);
  });
});

describe("a save", () => {
  it("is of format 2 only while it holds something that format 1 can't", () => {
    const game = stage("@", { pack: ["chill", "poison"] });
    const format = () => JSON.parse(saveGame(game.game)).formatVersion;
    game.use("poison");
    expect(format()).toBe(1);
    game.rolling(4).use("chill");
    expect(format()).toBe(2);
    game.wait();
    expect(format()).toBe(1);
  });

  it("names the status that the game has lost", () => {
    const game = stage("@", { statuses: "status odd" });
    game.hero.conditions.odd = 5;
    expect(() => loadGame(stage("@").state.data, saveGame(game.game))).toThrow("needs the status 'odd'");
  });
});
