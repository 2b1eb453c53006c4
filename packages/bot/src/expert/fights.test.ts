import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { Stage } from "./testing/stage.js";

const STEADFAST = "monster.imp.traits=never_flees";
const WAITS = "waits for it to come, to strike first";
const hall = (middle: string) => [
  "#############",
  "#...........#",
  "#...........#",
  middle,
  "#...........#",
  "#...........#",
  "#############",
];
const corridor = (middle: string) => ["#".repeat(middle.length), middle, "#".repeat(middle.length)];

describe("instincts", () => {
  it("waits for a monster, and so strikes first", () => {
    const stage = new Stage(corridor("#@...i#"), { sets: ["monster.imp.hp=5"] });
    expect(stage.play(5)).toEqual([WAITS, WAITS, WAITS, WAITS, "attacks the imp"]);
    expect(stage.health).toBe(40);
  });

  it("strikes the neighbour that it can be rid of soonest", () => {
    const stage = new Stage(corridor("#k@i#"), { sets: ["monster.keeper.hp=5"] });
    expect(stage.play(1)).toEqual(["attacks the keeper"]);
  });

  it("never lets a slow monster strike", () => {
    const stage = new Stage(hall("#....@.i....#"), {
      sets: ["monster.imp.traits=slow never_flees", "monster.imp.hp=20"],
    });
    expect(stage.play(14)).toContain("steps back before a slow monster can strike");
    expect([stage.health, stage.game.view.kills.get("imp")]).toEqual([40, 1]);
  });

  it("doesn't step back from a slow monster that would shoot instead", () => {
    const stage = new Stage(hall("#....@i.....#"), {
      sets: [
        "monster.imp.traits=slow never_flees",
        "monster.imp.hp=20",
        "monster.imp.ranged=lightning 2 2 8 1",
      ],
    });
    expect(stage.play(4)).toEqual(new Array(4).fill("attacks the imp"));
  });

  it("casts through as many as it can", () => {
    const stage = new Stage(corridor("#k..@..ii#"), { classId: "seer" });
    expect(stage.play(1)).toEqual(["casts lightning at the imp"]);
    expect(stage.game.view.kills.get("imp")).toBeGreaterThan(0);
  });

  it("shoots at a dangerous monster, and spares its arrows on a feeble one", () => {
    const first = (damage: string) =>
      new Stage(corridor("#@....i#"), { kit: "bow arrow:30", sets: [`monster.imp.damage=${damage}`] }).play(
        1,
      );
    expect([first("6 6"), first("1 1")]).toEqual([["shoots at the imp"], [WAITS]]);
  });

  it("keeps its last arrows for the deep floors", () => {
    const first = (depth: number) =>
      new Stage(corridor("#@....s#"), { kit: "bow arrow:5", depth }).play(1)[0];
    expect(first(8)).toBe("shoots at the slinger");
    expect(first(2)).not.toBe("shoots at the slinger");
  });

  it("throws what is made for throwing", () => {
    expect(
      new Stage(corridor("#@....i#"), { kit: "pebble:3", sets: ["monster.imp.damage=6 6"] }).play(1),
    ).toEqual(["throws at the imp"]);
  });

  it("closes on a shooter that it can't hide from", () => {
    const stage = new Stage(corridor("#@....s#"));
    expect(stage.play(12)).toContain("closes on a shooter");
    expect(stage.game.view.kills.get("slinger")).toBe(1);
  });

  it("closes on one that would come, if it didn't have a shot for every turn", () => {
    const stage = new Stage(corridor("#@....i#"), { sets: ["monster.imp.ranged=lightning 2 2 8 1"] });
    expect(stage.play(4)).toEqual(new Array(4).fill("closes on a shooter"));
  });

  it("cuts its way past a monster that has fled, and doesn't rest beside it", () => {
    const stage = new Stage(corridor("#@i>#"));
    expect(stage.play(3)).toEqual([
      "attacks the imp",
      "attacks the imp",
      expect.not.stringMatching(/^attacks/),
    ]);
    stage.play(100);
    expect(stage.game.view.depth).toBe(2);
  });

  it("finishes off a cornered monster that would heal", () => {
    const stage = new Stage(corridor("#@i.#"), {
      sets: ["monster.imp.traits=regenerates", "monster.imp.hp=25", "item.club.damage=12 12"],
    });
    stage.playUntil("finishes off the imp", 6).play(1);
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });
});

describe("plans", () => {
  it("backs into a gap against a pack", () => {
    const rows = [
      "############",
      "#####....i.#",
      "#####....i.#",
      "#.....@..i.#",
      "#####....i.#",
      "#####......#",
      "############",
    ];
    const healthLeft = (retreat_steps: number) => {
      const stage = new Stage(rows, { sets: [STEADFAST, "monster.imp.hp=10"], options: { retreat_steps } });
      for (let turn = 0; turn < 40 && stage.game.view.kills.get("imp") !== 4; turn++) stage.play(1);
      return stage.health;
    };
    expect(healthLeft(12)).toBeGreaterThan(healthLeft(0) + 10);
  });

  it("gets out of a shooter's sight", () => {
    const rows = [
      "#############",
      "#@......s...#",
      "#.####......#",
      "#.####......#",
      "#.####......#",
      "#############",
    ];
    const stage = new Stage(rows, {
      sets: ["monster.slinger.ranged=arrows 6 6 8 1", "monster.slinger.hp=5"],
    });
    expect(stage.play(1)[0]).toMatch(/^(gets out of a shooter's sight|backs into a better place to fight)$/);
    stage.play(20);
    expect(stage.health).toBeGreaterThan(30);
    expect(stage.game.view.kills.get("slinger")).toBe(1);
  });

  it("shuts a door on a monster that can't open it", () => {
    const stage = new Stage(corridor("#..@/....i#"), { health: 6 });
    expect(stage.play(1)).toEqual(["shuts a door on them"]);
    expect(stage.play(100)).toContain("rests");
    expect(stage.health).toBeGreaterThan(6);
  });

  it("doesn't count on a door against one that can", () => {
    const stage = new Stage(corridor("#..@/....i#"), { health: 6, sets: ["monster.imp.traits=opens_doors"] });
    expect(stage.play(3)).not.toContain("shuts a door on them");
  });

  it("goes round a trap that lies between it and a shooter", () => {
    const rows = ["########", "#@.....#", "#.^....#", "#......#", "#...s..#", "########"];
    const stage = new Stage(rows, { legend: { "^": { trap: testContent().traps[0]!.id } } });
    for (const trap of stage.state.floor.traps) trap.known = true;
    expect(stage.play(3)).toEqual(new Array(3).fill("closes on a shooter"));
  });

  it("runs while its spell comes back", () => {
    const stage = new Stage(corridor("#..........@i#"), {
      classId: "seer",
      sets: [STEADFAST, "monster.imp.damage=9 9"],
    });
    stage.state.hero.spellTimer = 5;
    expect(stage.play(6).at(-1)).toBe("casts lightning at the imp");
    expect(stage.health).toBe(40);
  });

  it("runs in circles until it has the health to win", () => {
    const stage = new Stage(hall("#....@i.....#"), { health: 5, sets: [STEADFAST] });
    expect(stage.play(400)).toContain("runs in circles, to heal");
    expect([stage.game.view.ending, stage.game.view.kills.get("imp")]).toEqual([undefined, 1]);
  });

  it("escapes down the stairs from a fight that it would lose", () => {
    const stage = new Stage(corridor("#>.@.i#"), { health: 4 });
    expect(stage.play(3)).toEqual(Array(3).fill("escapes down the stairs"));
    expect(stage.game.view.depth).toBe(2);
  });

  it("runs round a guardian for the last Amulet", () => {
    const stage = new Stage(hall("#..@..k....A#"), { depth: 9, sets: ["monster.keeper.hp=500"] });
    expect(stage.play(30)).toContain("dashes for the last Amulet");
    expect(stage.game.view.ending?.type).toBe("won");
  });

  it("draws a guardian out of a corridor to get past it", () => {
    const rows = [
      "#######",
      "#.....#",
      "#.....##########",
      "#.....@...k...A#",
      "#.....##########",
      "#.....#",
      "#######",
    ];
    const stage = new Stage(rows, { depth: 9, sets: ["monster.keeper.hp=500"] });
    stage.play(60);
    expect(stage.game.view.ending?.type).toBe("won");
  });
});

describe("supplies", () => {
  const cornered = (kit: string, health: number, ...sets: string[]) =>
    new Stage(corridor("#@i#"), { kit, health, sets });

  it("drinks in danger of death, and not before", () => {
    expect(cornered("tonic", 3).play(1)).toEqual(["heals, in danger of death"]);
    expect(cornered("tonic", 15).play(1)).toEqual(["attacks the imp"]);
  });

  it("strikes rather than drinks when the blow is sure to kill", () => {
    expect(cornered("tonic", 3, "monster.imp.hp=5").play(1)).toEqual(["attacks the imp"]);
  });

  it("drinks when poison alone would kill it", () => {
    const stage = new Stage(corridor("#@.#"), { kit: "tonic", health: 3 });
    stage.state.hero.conditions.poisoned = 6;
    expect(stage.play(8)).toContain("heals, in danger of death");
    expect(stage.game.view.ending).toBeUndefined();
  });

  it.each([
    ["teleport", "teleports out of danger"],
    ["lightning", "spends its lightning on a hard fight"],
  ])("reads %s to save its life", (scroll, reason) => {
    expect(
      cornered(scroll, 5, "monster.imp.hp=8", "monster.imp.damage=4 4", "monster.imp.defense=4").play(2),
    ).toContain(reason);
  });

  it("frightens off what would kill it", () => {
    expect(new Stage(corridor("#@i.......#"), { kit: "frighten", health: 3 }).play(1)).toEqual([
      "spends its frighten on a hard fight",
    ]);
  });

  it("burns a pack before it is near enough for the fire to hurt", () => {
    const rows = ["########", "#####ii#", "#@...ii#", "########"];
    const stage = new Stage(rows, { kit: "fireball", health: 14, sets: [STEADFAST, "monster.imp.hp=6"] });
    stage.playUntil("spends its fireball on a hard fight", 4);
    expect([stage.health, stage.game.view.kills.get("imp")]).toEqual([14, 4]);
  });

  it("gambles on an unknown potion when there is nothing else", () => {
    const stage = cornered("tonic", 3);
    stage.state.identified.clear();
    expect(stage.play(1)).toEqual(["gambles on an unknown potion"]);
  });
});

describe("blind", () => {
  it("goes on striking where the monster was", () => {
    const stage = new Stage(corridor("#@i#"), { sets: [STEADFAST, "monster.imp.on_hit=blind"] });
    expect(stage.play(4)).toEqual([...Array(3).fill("attacks the imp"), "waits to see again"]);
  });

  it("drinks for fear of a hunter that may have come sooner than it reckons", () => {
    const sets = [STEADFAST, "monster.imp.speed=200", "monster.imp.hp=99"];
    const stage = new Stage(corridor("#@....i#"), { sets, kit: "tonic", options: { thrift: 10_000 } });
    stage.play(1);
    stage.state.hero.conditions.blind = 50;
    stage.state.hero.health = 5;
    expect(stage.play(2)).toContain("heals, in danger of death");
  });

  it("lashes out at what it never saw", () => {
    const stage = new Stage(corridor("#@..i#"), { sets: [STEADFAST] });
    stage.state.hero.conditions.blind = 50;
    expect(stage.play(12)).toContain("lashes out in the dark");
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });
});
