import { describe, expect, it } from "vitest";
import { isAimed } from "../index.js";
import { typesOf } from "../testing/scenario.js";
import { stage } from "./stage.test-support.js";

const applied = (events: readonly { type: string }[]) =>
  events.filter(({ type }) => type === "effect_applied");

describe("heal and hurt", () => {
  it("gives two sizes of healing, with no die for a plain number", () => {
    const game = stage("@", { pack: ["greater_heal", "heal"] });
    game.hero.health = 1;
    game.use("greater_heal");
    expect([game.hero.health, game.rolled]).toEqual([26, []]);
    game.hero.health = 1;
    game.use("heal");
    expect(game.hero.health).toBe(16);
  });

  it("hurts through defence, unless it is armored", () => {
    const effects = "hurt jab damage=5; armored=yes";
    const game = stage("@", { pack: ["scorch", "jab"], effects, set: ["class.plain.defense=2"] });
    expect(game.rolling(3).use("scorch")).toContainEqual({
      type: "hero_hurt",
      harm: { by: "own_effect", cause: "fire" },
      damage: 3,
      health: 37,
    });
    game.use("jab");
    expect(game.hero.health).toBe(34);
  });

  it.each([
    ["fire:50", 38],
    ["fire:100", 40],
    ["fire:-50", 33],
    ["cold:50", 35],
  ])("rounds down what resists = %s leaves of 5", (resists, health) => {
    const game = stage("@", {
      pack: ["scorch"],
      set: [`class.plain.resists=${resists}`, "effect.scorch.damage=5"],
    });
    game.use("scorch");
    expect(game.hero.health).toBe(health);
  });

  it("names the cause of a death", () => {
    const game = stage("@h", {
      effects: "hurt bite element=cold; damage=99",
      set: ["monster.imp.on_hit=bite"],
    });
    game.wait();
    expect(game.view.ending).toEqual({ type: "died", cause: "an imp's frost" });
  });
});

describe("a bolt", () => {
  it("strikes the first on its line, and what follows acts on that victim", () => {
    const game = stage("@..pp", { pack: ["frost_bolt"] });
    const events = game.rolling(7, 4).use("frost_bolt", game.cell(5, 1));
    expect(game.monsters.map(({ health }) => health)).toEqual([23, 30]);
    expect(game.view.monsters[0]?.statuses).toMatchObject([{ kind: { id: "chilled" }, turns: 3 }]);
    expect(game.rolled).toEqual(["4-8", "3-5"]);
    expect(events).toContainEqual(
      expect.objectContaining({ type: "bolt_flew", cells: [2, 3, 4].map((x) => game.cell(x, 1)) }),
    );
    expect(applied(events)).toMatchObject([{ effect: "frost_bolt", worked: true }]);
  });

  it("stops at its range, and may pierce", () => {
    const game = stage("@....ppp", { pack: ["frost_bolt"], set: ["effect.frost_bolt.pierces=yes"] });
    game.rolling(4, 5).use("frost_bolt", game.cell(8, 1));
    expect(game.monsters.map(({ health }) => health)).toEqual([26, 25, 30]);
    expect(game.view.map.lineOfFire("frost_bolt", game.cell(8, 1))).toHaveLength(6);
  });

  it("asks where to aim, also as the first step of a group", () => {
    const game = stage("@.p", { pack: ["volley"], effects: "all volley do=frost_bolt frost_bolt" });
    expect([isAimed("volley", game.view.behavior), isAimed("pick_me_up", game.view.behavior)]).toEqual([
      true,
      false,
    ]);
    game.use("volley");
    expect(game.view.question).toEqual({ type: "aim", effect: "volley" });
    game.rolling(4, 3, 5, 3).act({ type: "aim", target: game.monster.cell });
    expect(game.monster.health).toBe(21);
  });

  it("tells what follows how much it dealt, even if it killed", () => {
    const effects = "bolt leech damage=40; then=sip\nheal sip to=self; amount=damage / 4";
    const game = stage("@.p", { pack: ["leech"], effects });
    game.hero.health = 1;
    game.use("leech", game.monster.cell);
    expect([game.hero.health, game.view.kills.get("post")]).toEqual([11, 1]);
  });
});

describe("a burst", () => {
  it("catches all within its radius, the hero too", () => {
    const game = stage("@.p.pp", { pack: ["frost_nova"] });
    expect(game.view.map.burstAt(game.monster.cell, "frost_nova")).toHaveLength(5);
    game.use("frost_nova", game.monster.cell);
    expect([game.hero, ...game.monsters].map(({ health }) => health)).toEqual([35, 25, 25, 30]);
  });

  it("can be centred on its user, and spare it", () => {
    const set = ["effect.frost_nova.to=self", "effect.frost_nova.spares_user=yes"];
    const game = stage("p.@..p", { pack: ["frost_nova"], set });
    game.use("frost_nova");
    expect([game.hero, ...game.monsters].map(({ health }) => health)).toEqual([40, 25, 30]);
  });

  it("bursts where a monster died, and gives the hero no kill by it", () => {
    const set = ["monster.imp.hp=1", "monster.imp.on_death=frost_nova", "monster.post.hp=5"];
    const game = stage("@z.p", { set });
    game.step("east");
    expect([game.hero.health, game.view.monsters, [...game.view.kills]]).toEqual([35, [], [["imp", 1]]]);
  });
});

describe("a chain", () => {
  it("is told of once, by its outermost effect", () => {
    const game = stage("@", { pack: ["pick_me_up"] });
    game.hero.health = 5;
    game.hero.conditions.chilled = 9;
    const events = game.use("pick_me_up");
    expect([game.hero.health, game.view.hero.statuses]).toEqual([30, []]);
    expect(applied(events)).toMatchObject([{ effect: "pick_me_up", worked: true, record: { type: "all" } }]);
  });

  it("goes on only after a step that worked", () => {
    const game = stage("@", { pack: ["thaw", "thaw"], set: ["effect.thaw.then=greater_heal"] });
    game.hero.health = 5;
    expect(applied(game.use("thaw"))).toMatchObject([{ worked: false }]);
    expect(game.hero.health).toBe(5);
    game.hero.conditions.chilled = 9;
    game.use("thaw");
    expect(game.hero.health).toBe(30);
  });

  it("draws a die for a chance that is written, even 100, but not if its 'when' fails", () => {
    const effects = "heal mend amount=3; chance=100; when=self.health < 10";
    const game = stage("@", { pack: ["mend", "mend"], effects });
    game.hero.health = 9;
    game.use("mend");
    game.use("mend");
    expect([game.hero.health, game.rolled]).toEqual([12, ["1-100"]]);
  });

  it("picks one of several", () => {
    const game = stage("@", { pack: ["gamble"], effects: "one_of gamble do=scorch embolden" });
    game.rolling(1).use("gamble");
    expect([game.hero.health, game.view.hero.stats.get("courage")]).toEqual([40, 12]);
  });

  it("reaches each monster around, within a radius and in sight", () => {
    const effects = "each shout do=chill; radius=3";
    const game = stage("p#@.p..p", { pack: ["shout"], effects });
    game.use("shout");
    expect(game.monsters.map(({ statuses }) => statuses.length)).toEqual([0, 1, 0]);
  });
});

describe("stats", () => {
  it("are raised for good, within their bounds", () => {
    const game = stage("@", {
      pack: ["embolden", "embolden", "embolden"],
      set: ["class.plain.stats=courage:17"],
    });
    const courage = () => [applied(game.use("embolden")), game.view.hero.stats.get("courage")];
    expect([courage(), courage(), courage()]).toMatchObject([
      [[{ worked: true }], 19],
      [[{ worked: true }], 20],
      [[{ worked: false }], 20],
    ]);
  });

  it.each([
    [-5, 8],
    [7, 8],
    [8, 10],
    [15, 10],
    [99, 13],
  ])("go through a table: courage %i", (courage, healed) => {
    const game = stage("@", {
      pack: ["rally"],
      effects: `heal rally amount=10 + courage_bonus(self.courage + ${courage - 10})`,
    });
    game.hero.health = 1;
    game.use("rally");
    expect(game.hero.health).toBe(1 + healed);
  });

  it("take health down with its most", () => {
    const game = stage("@", { pack: ["wither"], effects: "raise wither stat=max_health; amount=-99" });
    game.use("wither");
    expect([game.view.hero.health, game.view.hero.maxHealth]).toEqual([1, 1]);
  });
});

describe("formulas", () => {
  it.each([
    ["2 + 3 * 4", 14],
    ["(2 + 3) * 4", 20],
    ["20 - 5 - 3", 12],
    ["10 + -7 / 2", 7],
    ["10 + -7 % 4", 7],
    ["5 + 9 / 0 + 9 % 0", 5],
    ["min(20, other.max_health / 4)", 10],
    ["max(1, 2, depth + 2) + turn + distance", 3],
    ["if(self.level == 1 and not other.is(blind), 4, 9)", 4],
    ["(1 > 2 or 2 >= 2) + (3 != 3) + self.speed / 10", 11],
    ["2000000000 * 2000000000 / 1000000000", 2],
    ["3 - 9 * 1", 0],
  ])("%s heals %i", (formula, healed) => {
    const game = stage("@", { pack: ["sum"], effects: `heal sum amount=${formula}` });
    game.hero.health = 1;
    game.use("sum");
    expect([game.hero.health - 1, game.rolled]).toEqual([healed, []]);
  });

  it.each([
    ["6 6", ["6-6"]],
    ["4-8", ["4-8"]],
    ["4, 8", ["4-8"]],
    ["2d4 + d6 + 1", ["1-4", "1-4", "1-6"]],
    ["(self.level + 1)d8", ["1-8", "1-8"]],
    ["if(0, 1d4, 1d6)", ["1-6"]],
  ])("%s draws %j", (amount, rolled) => {
    const game = stage("@", { pack: ["sum"], effects: `heal sum amount=${amount}` });
    game.use("sum");
    expect(game.rolled).toEqual(rolled);
  });

  it("roll at most a thousand dice, whatever a stat has grown to", () => {
    const effects = "heal sum amount=(self.level)d6 + (self.level)d6";
    const game = stage("@", { pack: ["sum"], effects, set: ["class.plain.level=900000"] });
    game.use("sum");
    expect(game.rolled).toHaveLength(1000);
  });
});

describe("verbs on creatures", () => {
  it("summon a number of one kind", () => {
    const game = stage(["...", ".@.", "..."], { pack: ["call_crab"] });
    game.use("call_crab");
    expect(game.view.monsters.map(({ kind }) => kind.id)).toEqual(["shore_crab", "shore_crab"]);
  });

  it("split a monster that is struck", () => {
    const effects = "summon split monster=post; health=self.health";
    const game = stage(["@p.", "..."], { effects, set: ["monster.post.on_hurt=split"] });
    game.step("east");
    expect(game.view.monsters.map(({ health }) => health)).toEqual([26, 26]);
  });

  it("push until something is in the way, and pull", () => {
    const effects = "push shove steps=9\nbolt hook then=reel\npush reel steps=-9";
    const set = ["class.plain.on_hit=shove", "monster.imp.traits=slow", "slow_every=99", "monster.imp.hp=99"];
    const game = stage("@h...p", { effects, set, pack: ["hook"] });
    game.wait();
    game.step("east");
    expect(game.placeOf(game.monster)).toEqual([5, 1]);
    game.use("hook", game.monster.cell);
    expect(game.placeOf(game.monster)).toEqual([2, 1]);
    expect(game.state.floor.occupants.filter(Boolean)).toHaveLength(2);
  });

  it("teleport a monster", () => {
    const game = stage("@p....", { set: ["class.plain.on_hit=teleport"] });
    const events = game.rolling(5, 6, 1).step("east");
    expect([game.placeOf(game.monster), typesOf(events).includes("monster_teleported")]).toEqual([
      [6, 1],
      true,
    ]);
  });

  it("transform a monster, with its share of health", () => {
    const game = stage("@z", {
      effects: "transform petrify monster=post",
      set: ["class.plain.on_hit=petrify"],
    });
    game.monster.health = 11;
    game.step("east");
    expect(game.view.monsters).toMatchObject([{ kind: { id: "post" }, health: 15, maxHealth: 30 }]);
    expect(game.hero.health).toBe(40);
  });

  it("steal, and drop the loot on dying", () => {
    const set = ["monster.imp.on_hit=filch", "monster.imp.hp=5"];
    const game = stage("@h", { effects: "steal filch amount=7", set });
    game.hero.gold = 10;
    game.wait(3);
    expect(game.hero.gold).toBe(0);
    game.step("east");
    expect(game.view.piles.map(({ item }) => item.count)).toEqual([7, 3]);
  });

  it("steal from the pack and vanish, with no death", () => {
    const effects = "steal filch what=item; then=flee\nvanish flee to=self";
    const game = stage("@h", {
      effects,
      pack: ["heal"],
      set: ["monster.imp.on_hit=filch", "monster.imp.on_death=poison"],
    });
    expect(typesOf(game.wait())).toEqual(["hero_hurt", "stolen", "monster_vanished", "effect_applied"]);
    expect([game.view.hero.pack, game.view.monsters, game.view.kills.size, game.hero.statuses]).toEqual([
      [],
      [],
      0,
      [],
    ]);
  });
});

describe("verbs on the floor and on gear", () => {
  it("make a noise", () => {
    const game = stage("@......z", { pack: ["bang"], effects: "noise bang loudness=20" });
    expect(typesOf(game.use("bang"))).toContain("monster_woke");
  });

  it("reveal traps and secret doors", () => {
    const game = stage("@..^.S.", { pack: ["divine"], effects: "reveal divine what=traps doors" });
    game.use("divine");
    expect([game.view.traps.length, game.view.map.terrainAt(game.cell(6, 1))]).toEqual([1, "closed_door"]);
  });

  it("rust a weapon in silence, which the view still shows", () => {
    const effects = "enchant rust amount=-1; announced=never";
    const game = stage("@", { effects, set: ["class.plain.on_turn=rust"] });
    expect(game.view.hero.equipment.weapon?.bonus).toBe(0);
    game.wait(2);
    expect(game.view.hero.equipment.weapon?.bonus).toBe(-2);
  });
});

describe("the built-ins", () => {
  it("can be changed, copied and changed all at once", () => {
    const set = ["heal_amount=10", "heal.*.amount+=2"];
    const game = stage("@", {
      pack: ["heal", "double"],
      effects: "heal double like=heal; amount+=100%",
      set,
    });
    game.hero.health = 1;
    game.use("heal");
    game.use("double");
    expect(game.hero.health).toBe(1 + 12 + 22);
  });

  it("let any class cast any effect by heart", () => {
    const statuses = "trait healer casts=greater_heal; cast_every=3";
    const game = stage("@", { statuses, set: ["class.plain.gifts=healer"] });
    game.hero.health = 1;
    game.act({ type: "cast", target: game.hero.cell });
    expect([game.view.hero.spell, game.hero.health, game.hero.spellTimer]).toEqual(["greater_heal", 26, 2]);
  });
});
