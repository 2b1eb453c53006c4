import { describe, expect, it } from "vitest";
import { item, stage } from "../behavior/stage.test-support.js";
import { imagine } from "../imagine/index.js";
import { loadGame, saveGame } from "../index.js";
import { typesOf } from "../testing/scenario.js";

describe("a monster's ability", () => {
  const effects = "bolt spit damage=7; range=5\nburst quake damage=9; to=self\nhurt smash damage=11";
  const using = (keys: string, rows: string | string[], set: string[] = []) =>
    stage(rows, {
      effects,
      abilities: `ability trick ${keys}`,
      set: ["monster.imp.abilities=trick", "monster.imp.is=rooted", ...set],
    });

  it("is used when it is ready, in range and its 'when' holds", () => {
    const healths = (keys: string) => {
      const game = using(`effect=spit; ${keys}`, "@..h");
      return Array.from({ length: 4 }, () => game.wait() && game.hero.health);
    };
    expect(healths("cooldown=3")).toEqual([33, 33, 33, 26]);
    expect(healths("range=2")).toEqual([40, 40, 40, 40]);
    expect(healths("when=other.health > 30")).toEqual([33, 26, 26, 26]);
    expect(healths("chance=0")).toEqual([40, 40, 40, 40]);
  });

  it("needs a clear line for a bolt", () => {
    const game = using("effect=spit", "@p.h");
    game.wait();
    expect([game.hero.health, game.monster.health]).toEqual([40, 30]);
  });

  it("marks its cells while it winds up, and strikes them whoever is there", () => {
    const dodging = using("effect=spit; windup=2", [".@.h", "...."]);
    expect(typesOf(dodging.wait())).toEqual(["windup_began"]);
    expect(
      dodging.view.marks.map(({ cell, actionsLeft }) => [dodging.view.map.xOf(cell), actionsLeft]),
    ).toEqual([
      [3, 2],
      [2, 2],
      [1, 2],
    ]);
    dodging.wait();
    expect(typesOf(dodging.step("south"))).toEqual(["moved", "ability_used", "bolt_flew"]);
    expect([dodging.hero.health, dodging.view.marks]).toEqual([40, []]);

    const standing = using("effect=spit; windup=2", [".@.h", "...."]);
    standing.wait(2);
    standing.step("west");
    expect(standing.hero.health).toBe(33);
  });

  it("marks only its target's cell for a plain blow, and all around for a burst on itself", () => {
    const smashing = using("effect=smash; windup=1; range=1", ".@h");
    smashing.wait();
    expect(smashing.view.marks.map(({ cell }) => cell)).toEqual([smashing.hero.cell]);
    smashing.step("west");
    expect(smashing.hero.health).toBe(40);

    const quaking = using("effect=quake; windup=1", ["@h.", "..."]);
    quaking.wait();
    expect(quaking.view.marks.length).toBe(5);
    quaking.wait();
    expect([quaking.hero.health, quaking.monster.health]).toEqual([31, 12]);
  });

  it("is lost if the monster is moved or stunned as it winds up", () => {
    for (const answer of ["push stop steps=1", "give stop status=asleep; turns=1"]) {
      const game = stage("@h..", {
        effects: `${effects}\n${answer}`,
        abilities: "ability trick effect=spit; windup=1; cooldown=9",
        set: ["monster.imp.abilities=trick", "item.club.on_hit=stop", "monster.imp.damage=0", "min_damage=0"],
      });
      game.wait();
      expect(typesOf(game.step("east"))).toContain("windup_broken");
      game.wait(3);
      expect(game.hero.health).toBe(40);
    }
  });

  it("goes on across a save, and is foreseen in an imagined world", () => {
    const game = using("effect=spit; windup=1; cooldown=5", "@..h");
    game.wait();
    const world = imagine(game.state.data, game.view);
    const { game: twin } = loadGame(game.state.data, saveGame(game.game));
    for (const each of [world, twin]) each.act({ type: "wait" });
    expect([world.hero.health, twin.view.hero.health]).toEqual([33, 33]);
    expect(loadGame(game.state.data, saveGame(twin)).game.act({ type: "wait" })).toEqual([]);
  });

  it("may be for a friend, tried on each in turn", () => {
    const game = using("effect=greater_heal; target=friend; when=other.health < other.max_health", "@...hpp");
    game.monsters[2]!.health = 1;
    game.wait();
    expect(game.monsters[2]!.health).toBe(26);
  });

  it("may be free, and then the monster acts as well", () => {
    const game = using("effect=smash; free=yes; cooldown=99", "@h");
    game.wait(2);
    expect(game.hero.health).toBe(40 - 11 - 3 - 3);
  });

  it("doesn't work for one that is muted, and nor do its triggers", () => {
    const game = using("effect=smash", "@h", ["monster.imp.is+=muted", "monster.imp.on_hit=smash"]);
    game.wait();
    expect(game.hero.health).toBe(37);
  });
});

describe("the hero's ability", () => {
  const able = (keys: string, rows: string = "@.p") =>
    stage(rows, {
      abilities: `ability trick ${keys}`,
      set: ["class.plain.abilities=trick", "effect.frost_bolt.damage=4"],
    });
  const use = (game: ReturnType<typeof stage>) =>
    game.act({ type: "ability", slot: 0, target: game.monster.cell });

  it("is aimed, and then waits", () => {
    const game = able("effect=frost_bolt; cooldown=3");
    expect(game.act({ type: "ability", slot: 0 })).toEqual([{ type: "refused", reason: "no_line_of_fire" }]);
    use(game);
    expect([game.monster.health, game.view.hero.abilities[0]!.wait]).toEqual([26, 2]);
    expect(use(game)).toEqual([{ type: "refused", reason: "ability_not_ready" }]);
    game.wait(2);
    use(game);
    expect(game.monster.health).toBe(22);
  });

  it("takes its wind-up first, or no time at all", () => {
    const turnsFor = (keys: string) => {
      const game = able(`effect=embolden; ${keys}`);
      use(game);
      return [game.view.turn, game.view.hero.stats.get("courage")];
    };
    expect([
      turnsFor("windup=2"),
      turnsFor("free=yes; cooldown=1"),
      turnsFor("when=self.health < 9"),
    ]).toEqual([
      [3, 12],
      [0, 12],
      [0, 10],
    ]);
  });

  it("may come with gear, and read its plus", () => {
    const game = stage("@p", {
      items: item("gear", "horn", "family=ring; abilities=trick"),
      families: "variant fine plus=3",
      abilities: "ability trick effect=embolden",
      found: ["horn/fine"],
      set: ["effect.embolden.amount=plus"],
    });
    expect(use(game)).toEqual([{ type: "refused", reason: "no_ability" }]);
    game.use("horn");
    use(game);
    expect(game.view.hero.stats.get("courage")).toBe(13);
  });
});

describe("levels", () => {
  const levels = "level 2 xp=20; effect=embolden\nlevel 3 xp=30; effect=embolden; traits=barbed";
  const set = ["monster.imp.hp=5", "monster.imp.xp=self.max_health * 3"];

  it("are reached by kills, several at once, each with its effect and its traits", () => {
    const game = stage("z@z", { levels, set });
    game.step("east");
    expect([
      game.view.hero.stats.get("xp"),
      game.view.hero.stats.get("level"),
      game.view.hero.nextLevelXp,
    ]).toEqual([15, 1, 20]);
    expect(typesOf(game.step("west")).filter((type) => type === "level_reached").length).toBe(2);
    const { hero } = loadGame(game.state.data, saveGame(game.game)).game.view;
    expect([hero.stats.get("level"), hero.stats.get("courage"), hero.defense, hero.nextLevelXp]).toEqual([
      3,
      14,
      1,
      undefined,
    ]);
  });

  it("are reached by an effect's experience, and may be taken away with their traits", () => {
    const effects = "raise learn stat=xp; amount=30\nraise forget stat=level; amount=-1";
    const game = stage("@", { levels, effects, pack: ["learn", "forget"] });
    game.use("learn");
    expect(game.view.hero.defense).toBe(1);
    game.use("forget");
    expect([game.view.hero.stats.get("level"), game.view.hero.defense]).toEqual([2, 0]);
  });
});

describe("teams", () => {
  const legend = { a: { monster: "shore_crab" } };
  const ally = ["monster.shore_crab.is=ally", "monster.imp.traits=never_flees"];

  it("an ally is no threat, follows the hero, and changes places with it", () => {
    const game = stage("@......a", { legend, set: ally });
    expect([game.view.monsters.length, game.view.allies.length]).toEqual([0, 1]);
    game.wait(9);
    game.step("east", "east");
    expect([game.placeOf(game.hero), game.placeOf(game.monster), game.hero.health]).toEqual([
      [3, 1],
      [2, 1],
      40,
    ]);
  });

  it("an ally and an enemy fight, and the hero has the experience but not the kill", () => {
    const game = stage("@..a.h", { legend, set: [...ally, "monster.imp.xp=4", "monster.shore_crab.hp=30"] });
    expect(game.wait(6)).toContainEqual(
      expect.objectContaining({
        by: "stray_melee",
        killed: true,
        attacker: expect.objectContaining({ id: 1 }),
      }),
    );
    expect([
      game.monster.health < 30,
      game.hero.health,
      game.view.hero.stats.get("xp"),
      game.view.kills.size,
    ]).toEqual([true, 40, 4, 0]);
  });

  it("an ally that is near takes the stairs too", () => {
    const game = stage("a@>", { legend, set: ally });
    game.step("east");
    game.act({ type: "descend" });
    expect([game.view.depth, game.view.allies.length]).toEqual([2, 1]);
  });

  it("a status turns a monster for a while, and a summons may come charmed", () => {
    const game = stage("@....", {
      statuses: "status charmed is=ally",
      effects: "give charm status=charmed; turns=3\nsummon befriend monster=imp; each=charm",
      pack: ["befriend"],
    });
    game.use("befriend");
    expect([game.view.allies.length, game.view.monsters.length]).toEqual([1, 0]);
    game.wait(2);
    expect([game.view.allies.length, game.view.monsters.length]).toEqual([0, 1]);
  });

  it("a wild monster attacks whoever is nearest, and shoots at monsters too", () => {
    const game = stage("@.....s..p", {
      set: ["monster.slinger.is=wild", "hit_chance_near=100", "hit_chance_step=0"],
    });
    game.wait();
    expect([game.hero.health, game.monsters[1]!.health]).toEqual([40, 29]);
  });

  it("an [each] tells friends from foes, and counts them", () => {
    const game = stage("pa@.p", {
      legend,
      set: [...ally, "monster.shore_crab.is+=helpless"],
      effects: "hurt share damage=12 / count\neach smite among=foes; do=share",
      pack: ["smite"],
    });
    game.use("smite");
    expect(game.monsters.map(({ health }) => health)).toEqual([24, 12, 24]);
  });
});

describe("a monster's mind", () => {
  it("a relentless one follows a hero that it can't see", () => {
    const game = stage(["@#z", ".#.", "..."], { set: ["monster.imp.is=relentless"] });
    game.monster.state = "wandering";
    game.wait(4);
    expect(game.hero.health).toBe(37);
  });

  it("one with strides covers ground twice as fast, and strikes once", () => {
    const game = stage("@....h", { set: ["monster.imp.strides=2"] });
    game.wait(2);
    expect([game.placeOf(game.monster), game.hero.health]).toEqual([[2, 1], 40]);
    game.wait();
    expect(game.hero.health).toBe(37);
  });

  it("one with a move_time or an attack_time is quick or slow at that alone", () => {
    const game = stage("@....h", { set: ["monster.imp.move_time=50", "monster.imp.attack_time=200"] });
    game.wait(3);
    expect(game.hero.health).toBe(37);
    game.wait(4);
    expect(game.hero.health).toBe(31);
  });

  it("one with both strides and quick steps still ends its turn", () => {
    const game = stage("@......h", {
      set: [
        "monster.imp.strides=9",
        "monster.imp.move_time=10",
        "monster.imp.is=erratic",
        "monster.imp.strays=100",
      ],
    });
    game.wait(3);
    expect(game.view.turn).toBe(3);
  });

  it("one that strays wastes that share of its actions, blows too", () => {
    const game = stage("@h", {
      set: ["monster.imp.is=erratic", "monster.imp.strays=45", "class.plain.hp=9000"],
    });
    game.wait(1000);
    expect((9000 - game.hero.health) / 3 / 1000).toBeCloseTo(0.55 + 0.45 / 9, 1);
  });

  it("one that seeks gold fetches it first, and drops it when slain", () => {
    const game = stage("@.h.$", { set: ["monster.imp.seeks=gold", "monster.imp.hp=5"] });
    expect(typesOf(game.wait(2))).toEqual(["monster_took"]);
    game.wait(3);
    game.step("east");
    expect(game.view.piles).toMatchObject([{ item: { type: "gold", count: 7 }, cell: game.cell(2, 1) }]);
  });

  it("a sleeper wakes when the game's formula says", () => {
    const game = stage("@/z", {
      set: ["mechanics.wakes=other.is(in_doorway) and self.is(imp) and self.is(sleeping)"],
    });
    expect(game.wait(50)).toEqual([]);
    expect(typesOf(game.step("east"))).toContain("monster_woke");
  });

  it("a disguised one passes for an item, even across a save, until the hero walks into it", () => {
    const game = stage("@z", { set: ["monster.imp.is=disguised"] });
    game.wait(3);
    const { view } = loadGame(game.state.data, saveGame(game.game)).game;
    expect([view.monsters, view.piles]).toEqual([[], [game.view.piles[0]]]);
    expect(typesOf(game.step("east"))).toContain("monster_unmasked");
    expect([game.view.monsters[0]!.health, game.view.piles]).toEqual([12, []]);
  });
});

describe("what the hero perceives", () => {
  it("monsters out of sight are sensed, and are no threat in sight", () => {
    const { view } = stage("@#p", { set: ["class.plain.is=senses_monsters"] });
    expect([view.monsters, view.sensed.map(({ kind }) => kind.id)]).toEqual([[], ["post"]]);
  });

  it("hallucination changes the kinds in the view and in events, and nothing else", () => {
    const game = stage("@p!", { set: ["class.plain.is=hallucinating", "monster.post.hp=999"] });
    const seen = Array.from({ length: 30 }, () => {
      const [hurt] = game.step("east");
      return [
        (hurt as { monster: { kind: { id: string } } }).monster.kind.id,
        game.view.monsters[0]!.kind.id,
        game.view.piles[0]!.item.type,
      ];
    });
    for (const column of [0, 1, 2]) expect(new Set(seen.map((row) => row[column])).size).toBeGreaterThan(2);
    expect([game.monster.health, game.rolled.length]).toEqual([999 - 120, 30]);
  });

  it("one that is aloft can't reach items or stairs", () => {
    const game = stage("@!>", { set: ["class.plain.is=aloft"] });
    game.step("east");
    expect(game.act({ type: "pick_up" })).toEqual([{ type: "refused", reason: "out_of_reach" }]);
    game.step("east");
    expect(game.act({ type: "descend" })).toEqual([{ type: "refused", reason: "out_of_reach" }]);
  });
});
