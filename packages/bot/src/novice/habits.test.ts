import { describe, expect, it, vi } from "vitest";
import { BAZAAR, HUNGER } from "../expert/testing/bazaar.js";
import { records, type Scene, Stage } from "../expert/testing/stage.js";
import type { PlayerKind } from "../player.js";
import { novicePlayer } from "./novice-player.js";

const HARD_IMP = ["monster.imp.damage=7 7", "monster.imp.hp=14"];
/** A map that shows secret doors, and no items. */
const BARE_MAP = {
  "effects.txt": BAZAAR["effects.txt"] + records("reveal: id = map_floor; what = layout doors"),
};

function staged(inner: string | readonly string[], scene: Scene = {}): Stage {
  const rows = typeof inner === "string" ? [inner] : inner;
  const wall = "#".repeat(rows[0]!.length);
  return new Stage([wall, ...rows, wall], {
    player: novicePlayer,
    ...scene,
    mod: { ...BAZAAR, ...scene.mod },
    sets: ["monster.imp.traits=never_flees", ...(scene.sets ?? [])],
  });
}

const after = (stage: Stage, decisions: number) => {
  stage.play(decisions);
  return stage.game.view;
};

describe("in a fight", () => {
  it("it has the first blow, and kills what comes", () => {
    const stage = staged("#@....i#");
    expect(stage.play(8)).toContain("waits for it to come, to strike first");
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });

  it.each([
    ["sparking", "uses its sparking at the imp"],
    ["numbing", "uses its numbing at the imp"],
    ["bomb", "throws its bomb at the imp"],
  ])("it spends a %s if the fight is hard, and keeps it if not", (kit, reason) => {
    const hard = staged("#@...i#", { kit, health: 18, sets: HARD_IMP });
    expect(hard.play(8).filter((given) => given === reason)).toHaveLength(1);
    expect(hard.game.view.kills.get("imp")).toBe(1);
    expect(staged("#@...i#", { kit }).play(8)).not.toContain(reason);
  });

  it("it zaps a wand that is no better than its blow only from afar", () => {
    const first = (row: string) =>
      staged(row, { kit: "sparking", health: 18, sets: [...HARD_IMP, "effect.spark.damage=5"] }).play(1)[0];
    expect(["#@..i#", "#@i#"].map(first)).toEqual(["uses its sparking at the imp", "attacks the imp"]);
  });

  it.each([["monster.imp.immune=dazed"], ["status.dazed.is=afraid"], ["status.dazed.prevented_by=fearless"]])(
    "it spends no turn on a status that the monster is proof against: %s",
    (proof) => {
      const first = (...sets: string[]) =>
        staged("#@..i#", { kit: "numbing", health: 18, sets: [...HARD_IMP, ...sets] }).play(1)[0];
      expect([first(), first(proof)]).toEqual([
        "uses its numbing at the imp",
        "waits for it to come, to strike first",
      ]);
    },
  );

  it("it doesn't call a thing 'its the'", () => {
    const sets = [...HARD_IMP, "item.numbing.name=the numbing"];
    expect(staged("#@..i#", { kit: "numbing", health: 18, sets }).play(1)).toEqual([
      "uses its numbing at the imp",
    ]);
  });

  it("it gives up a blow only for a trick that does more good against that monster", () => {
    const first = (...sets: string[]) =>
      staged("#@i#", { kit: "numbing", health: 25, sets: [...HARD_IMP, ...sets] }).play(1)[0];
    expect([first(), first("monster.imp.hp=5", "monster.imp.damage=15 15")]).toEqual([
      "uses its numbing at the imp",
      "attacks the imp",
    ]);
  });

  it.each(["numb", "daze"])(
    "it doesn't stake its last turn on a wand that it knows to be no help: %s",
    (effect) => {
      const sets = [...HARD_IMP, "status.dazed.is=aloft", `item.numbing.effect=${effect}`];
      expect(staged("#@i#", { kit: "numbing", health: 4, sets }).play(1)).toEqual(["attacks the imp"]);
    },
  );

  // The cache would count the read against every later run, and a change of `hp` would play them all again.
  it("it judges a trick by the health that it sees, and doesn't read the kind's", () => {
    const stage = staged("#@i#", { kit: "numbing", health: 25, sets: HARD_IMP });
    const { kind } = stage.game.view.monsters[0]!;
    const read = vi.spyOn(kind, "hp", "get");
    expect(stage.play(1)).toEqual(["uses its numbing at the imp"]);
    expect(read).not.toHaveBeenCalled();
  });

  it("it doesn't stop to heal less than a shooter takes in a turn", () => {
    const first = (amount: number) => {
      const sets = ["monster.slinger.ranged.damage=6 6", "monster.slinger.ranged.interval=1"];
      return staged("#@.s#", {
        kit: "tonic",
        health: 14,
        sets: [...sets, `rules.heal_amount=${amount}`],
      }).play(1)[0];
    };
    expect([first(12), first(3)].map((reason) => reason === "heals, badly hurt")).toEqual([true, false]);
  });

  it("it goes after a monster that never moves, if that has a way to hurt it", () => {
    const sets = ["monster.post.abilities=dart", "monster.post.traits=stationary", "effect.spark.damage=2"];
    expect(after(staged("#>@...p#", { sets }), 12).kills.get("post")).toBe(1);
  });

  it("it never uses what would help the monster", () => {
    expect(
      after(staged("#@..i#", { kit: "goading", health: 18, sets: HARD_IMP }), 6).hero.pack[0]!.charges,
    ).toBe(3);
  });

  it("it drinks only when badly hurt", () => {
    const first = (health: number) => staged("#@i#", { kit: "tonic", health }).play(1)[0];
    expect([30, 10].map(first)).toEqual(["attacks the imp", "heals, badly hurt"]);
  });

  it("it drinks when what hurts it can't be seen", () => {
    const stage = staged("#@i#", { kit: "tonic", health: 12, sets: ["monster.imp.is=invisible"] });
    expect(stage.play(4)).toContain("heals, badly hurt");
  });

  it("it wastes no turn on a potion that heals far less than a blow does", () => {
    const first = (amount: number) =>
      staged("#@i#", { kit: "tonic", health: 15, sets: [...HARD_IMP, `rules.heal_amount=${amount}`] }).play(
        1,
      )[0];
    expect([3, 12].map(first)).toEqual(["attacks the imp", "heals, badly hurt"]);
  });

  it("it doesn't give itself a status that it already has", () => {
    const sets = ["monster.imp.damage=4 4", "monster.imp.hp=120", "item.hide.effect=quicken"];
    const reasons = staged("#@.i#", { kit: "hide:3", sets }).play(16);
    expect(reasons.filter((reason) => reason === "uses its hide")).toHaveLength(1);
  });

  it("it gambles on the unknown at death's door", () => {
    const stage = staged("#@i#", { kit: "tonic", health: 3 });
    stage.state.identified.clear();
    expect(stage.play(1)).toEqual(["gambles on an unknown potion"]);
  });

  it("it uses an ability whenever that is ready, and fights on if the game refuses", () => {
    expect(staged("#@...i#", { sets: ["class.plain.abilities=dart"] }).play(1)).toEqual([
      "uses dart at the imp",
    ]);
    const refused = staged("#@i#", {
      sets: ["class.plain.abilities=dart", "ability.dart.when=self.health < 2"],
    });
    expect(after(refused, 5).kills.get("imp")).toBe(1);
  });

  it.each(["prick", "detect_gold"])("it gives up no blow for an ability that does %s", (effect) => {
    const sets = ["class.plain.abilities=mend", `ability.mend.effect=${effect}`];
    expect(staged("#@i#", { sets }).play(3)).toEqual(Array(3).fill("attacks the imp"));
  });

  it("it takes up a bow against a foe far off, and puts it away in time", () => {
    const mod = { "families.txt": `${BAZAAR["families.txt"]}[family]\nid = bow\nslot = weapon\n` };
    const sets = ["monster.imp.hp=40", "item.bow.range=9"];
    expect([...new Set(staged("#@.......i#", { kit: "bow arrow:30", sets, mod }).play(9))]).toEqual([
      "takes up its bow",
      "shoots at the imp",
      "takes up its weapon",
      "attacks the imp",
    ]);
  });

  it("it saves its arrows when a pebble would finish the monster", () => {
    const first = (hp: number) =>
      staged("#@...i#", { kit: "bow arrow:9 pebble", sets: [`monster.imp.hp=${hp}`] }).play(1)[0];
    expect([12, 2].map(first)).toEqual(["shoots at the imp", "throws at the imp"]);
  });

  it("it counts what a missile sets off as it strikes", () => {
    const first = (...sets: string[]) =>
      staged("#@i#", { kit: "pebble", sets: ["effect.prick.damage=50", ...sets] }).play(1)[0];
    expect([first(), first("item.pebble.on_hit=prick")]).toEqual(["attacks the imp", "throws at the imp"]);
  });

  it("it throws in an ordinary fight what it has long carried and never needed", () => {
    const first = (floors: number) => {
      const memories = { findings: [], tainted: [], tally: { floors: [["bomb", floors]], used: [] } };
      const player: PlayerKind<"skill"> = {
        ...novicePlayer,
        create: (context) => novicePlayer.create({ ...context, memories }),
      };
      return staged("#@...i#", { kit: "bomb", player }).play(1)[0];
    };
    expect([0, 1].map(first)).toEqual([
      "waits for it to come, to strike first",
      "throws its bomb at the imp",
    ]);
  });

  it("it steps off marked cells", () => {
    const stage = staged(["#.....#", "#.@i..#", "#.....#"], {
      sets: ["monster.imp.abilities=slam", "monster.imp.hp=20"],
    });
    expect(stage.play(20)).toContain("gets out of harm's way");
    expect(stage.game.view.kills.get("imp")).toBe(1);
    expect(stage.health).toBeGreaterThan(20);
  });

  it("it walks away from a fight that has no end", () => {
    const sets = ["class.plain.hp=999", "monster.imp.damage=1 1", "monster.imp.hp=9000"];
    expect(after(staged(["#i@...>#", "#......#"], { sets }), 200).depth).toBe(2);
  });

  it("having walked away from one monster, it still fights the next", () => {
    const sets = ["class.plain.hp=999", "monster.post.hp=9000", "monster.post.abilities=mend"];
    const stage = staged("#p@...............i>#", {
      sets,
      legend: { i: { monster: "imp", state: "asleep" } },
    });
    expect(after(stage, 200).kills.get("imp")).toBe(1);
  });

  it("it lets the second monster come to it, as it did the first", () => {
    const stage = staged(["#i@....#", "#......#", "#.....i#"], { sets: ["monster.imp.hp=10"] });
    expect(stage.play(8).filter((reason) => reason.startsWith("chases"))).toEqual([]);
    expect(stage.game.view.kills.get("imp")).toBe(2);
  });

  it("it sends no lightning into the water that it stands in, unless it is proof against it", () => {
    const mod = {
      "terrain.txt": BAZAAR["terrain.txt"] + records("terrain: id = pool; symbol = w; conducts = lightning"),
    };
    const zaps = (row: string, ...sets: string[]) => {
      const stage = staged(row, {
        ...{ kit: "sparking", health: 18, mod },
        sets: [...HARD_IMP, "effect.spark.element=lightning", "monster.imp.is=rooted", ...sets],
      });
      stage.game.act({ type: "step", direction: "east" });
      return stage.play(1)[0]!.startsWith("uses");
    };
    expect([
      zaps("#@www.i#"),
      zaps("#@w.w.i#"),
      zaps("#@www.i#", "class.plain.resists=lightning:100"),
    ]).toEqual([false, true, true]);
  });

  it("it wakes a sleeper for the experience, but not a crowd that would kill it", () => {
    const mod = { "levels.txt": records("level: id = 2; xp = 50") };
    const first = (row: string) => staged(row, { mod, sets: HARD_IMP }).play(1)[0];
    expect(["#>@....z#", "#>@..zzz#"].map(first)).toEqual([
      expect.stringMatching(/^chases/),
      "walks to the stairs",
    ]);
  });
});

describe("between fights", () => {
  it("it eats when it would soon starve, and not before", () => {
    const stage = staged("#@.#", { kit: "loaf", sets: [HUNGER] });
    expect(stage.play(100)).not.toContain("eats");
    expect(stage.play(500).filter((reason) => reason === "eats")).toHaveLength(1);
    expect(stage.health).toBe(40);
  });

  it("it fetches and wears a good ring, and takes off a bad one", () => {
    const stage = staged("#@.t...>#", { kit: "nettles", legend: { t: { item: "thorns" } } });
    expect(after(stage, 20).hero.gear.map(({ kind }) => kind?.id)).toEqual(["thorns"]);
  });

  it("it wears on trust a ring whose blows do too little to show", () => {
    const stage = staged("#@...>#", { kit: "bauble", sets: ["item.bauble.on_kill=detect_gold"] });
    expect(after(stage, 1).hero.gear).toHaveLength(1);
  });

  it("it enchants and grows stronger, and leaves what would weaken it", () => {
    const { hero } = after(staged("#@.....>#", { kit: "coat whetstone hide ague" }), 6);
    expect(hero.pack.map(({ kind }) => kind?.id)).toEqual(["ague"]);
    expect(hero.worn.map(({ bonus }) => bonus)).toContain(1);
  });

  it("it tries what it doesn't know once it has rested", () => {
    const stage = staged("#@...>#", { kit: "hide", health: 34 });
    stage.state.identified.clear();
    expect([...new Set(stage.play(100))].slice(0, 2)).toEqual(["rests", "tries an unknown potion"]);
  });
});

describe("on its way", () => {
  it("it steps out of gas", () => {
    const stage = staged("#@^....>#", {
      health: 20,
      sets: ["trap.dart.effect=fume", "trap.dart.damage=0 0"],
      legend: { "^": { trap: "dart" } },
    });
    stage.game.act({ type: "step", direction: "east" });
    expect(stage.play(1)).toEqual(["gets out of harm's way"]);
    expect(after(stage, 30).hero.health).toBeGreaterThanOrEqual(18);
  });

  it("it walks round what hurts, or else crosses it", () => {
    const ends = [["#@,,,>#", "#.....#"], "#@,,,>#"].map((rows) =>
      after(staged(rows, { sets: ["rules.heal_every=1000"] }), 20),
    );
    expect(ends.map(({ depth, hero }) => [depth, hero.health])).toEqual([
      [2, 40],
      [2, 34],
    ]);
  });

  it("it goes for the Amulet that wins, and turns back for no item", () => {
    const stage = staged("#t.@.....A#", {
      depth: 2,
      sets: [
        "rules.last_floor=2",
        "rules.amulet_floors=2",
        "rules.cave_floors=none",
        "monster.*.floors=1 2",
        "vault.*.floors=1 2",
      ],
      legend: { t: { item: "thorns" } },
    });
    expect([...new Set(stage.play(10))]).toEqual(["makes for the Amulet", "takes the Amulet"]);
  });

  it("it gathers the gold before it shops, and buys the best that it can afford", () => {
    const legend = { w: { item: "warding" }, b: { item: "bulwark" }, g: { item: "gold", count: 30 } };
    const bought = (prices: readonly number[]) => {
      const stage = staged("#>@w.b...g#", { legend });
      for (const [index, price] of prices.entries())
        stage.state.floor.piles[index]!.item.particulars = { price };
      return after(stage, 40).hero.gear.map(({ kind }) => kind?.id);
    };
    expect(
      [
        [20, 20],
        [20, 40],
      ].map(bought),
    ).toEqual([["bulwark"], ["warding"]]);
  });

  it("having read a map, it still looks into a room that isn't on its way", () => {
    const rows = ["#>@.........#####", "###########.#...#", "###########.....#", "#############..t#"];
    const stage = staged(rows, { mod: BARE_MAP, kit: "map_floor", legend: { t: { item: "thorns" } } });
    stage.state.identified.delete("map_floor");
    expect(stage.play(1)).toEqual(["tries an unknown scroll"]);
    expect(after(stage, 60).hero.gear).toHaveLength(1);
  });

  it("it reads a known map when it has seen all that it can, and finds a hidden room", () => {
    const rows = ["#>@...S....#", "#######...t#", "#######....#"];
    const stage = staged(rows, { mod: BARE_MAP, kit: "map_floor", legend: { t: { item: "thorns" } } });
    expect(stage.play(60)).toContain("looks for what it has missed");
    expect(stage.game.view.hero.gear).toHaveLength(1);
  });

  it("it reads a known map before it leaves a floor on which it was lost", () => {
    expect(staged("#@,>S..#", { mod: BARE_MAP, kit: "map_floor" }).play(20)).toContain(
      "looks for what it has missed",
    );
  });

  it("it opens a lock, once it has fetched the key", () => {
    expect(after(staged("#y....@.=.>#", { legend: { y: { item: "latchkey" } } }), 25).depth).toBe(2);
  });

  it("it searches for a secret door when there is no other way", () => {
    const stage = staged("#@...S..>#");
    expect(stage.play(300)).toContain("is lost, and searches the wall");
    expect(stage.game.view.depth).toBe(2);
  });
});
