import { describe, expect, it } from "vitest";
import { Stage } from "./testing/stage.js";

const corridor = (middle: string) => ["#".repeat(middle.length), middle, "#".repeat(middle.length)];
const carrying = (kit: string, more = {}) => new Stage(corridor("#@...>#"), { kit, ...more });

describe("resting", () => {
  it.each([
    [95, 38],
    [60, 24],
  ])("goes on until %i percent of its health", (rest_below, health) => {
    const stage = new Stage(corridor("#@...>#"), { health: 20, options: { rest_below } });
    expect(stage.playUntil("walks to the stairs", 300).health).toBe(health);
  });

  it("finds a narrow place, and shuts the door", () => {
    const stage = new Stage(["#########", "#.....###", "#..@../.#", "#.....###", "#########"], {
      health: 10,
    });
    expect(new Set(stage.play(8))).toEqual(
      new Set(["looks for a safe place to rest", "shuts the door, to rest", "rests"]),
    );
  });

  it("waits for its spell, and for its head to clear", () => {
    const stage = new Stage(corridor("#@...>#"), { classId: "seer" });
    stage.state.hero.spellTimer = 2;
    stage.state.hero.conditions.confused = 1;
    expect(stage.play(3)).toEqual([
      "waits for its head to clear",
      "waits for its spell",
      "walks to the stairs",
    ]);
  });

  it.each([
    [5, "heals, with plenty to spare"],
    [2, "rests"],
  ])("with %i potions, at death's door, begins with: %s", (count, reason) => {
    expect(
      carrying("tonic ".repeat(count), { health: 5 })
        .play(6)
        .filter((each) => !each.startsWith("looks"))[0],
    ).toBe(reason);
  });

  it("isn't tried where it would take for ever", () => {
    expect(carrying("", { health: 20, sets: ["rules.heal_every=1000"] }).play(1)).toEqual([
      "walks to the stairs",
    ]);
  });
});

describe("sleepers", () => {
  it("are walked round", () => {
    const rows = ["###########", "#.........#", "#.........#", "#.........#", "#@...z...>#", "###########"];
    const stage = new Stage(rows, { sets: ["rules.wake_one_in=10000"] });
    expect(new Set(stage.play(30))).toEqual(
      new Set(["explores", "walks to the stairs", "goes down the stairs"]),
    );
  });

  it("are attacked when they are in the way", () => {
    expect(new Stage(corridor("#@.z.>#")).play(1)).toEqual(["falls on the sleeping imp"]);
  });

  it("are silenced if they shriek, and let be if they would explode", () => {
    const reasons = (...sets: string[]) =>
      new Stage(["######", "#...p#", "#@..>#", "######"], {
        sets: ["monster.post.traits+=shrieks", ...sets],
      }).play(5);
    expect(reasons()).toContain("silences the post");
    expect(reasons("monster.post.on_death=fireball")).not.toContain("silences the post");
  });

  it("aren't set out for again and again, if the first step loses sight of them", () => {
    const rows = ["###########", "#..##>...p#", "#!..@.#####", "###########"];
    const stage = new Stage(rows, {
      sets: ["monster.post.traits+=shrieks"],
      legend: { "!": { item: "tonic" } },
    });
    const reasons = stage.play(40);
    expect(reasons.join()).toContain("silences the post,goes to an item,silences the post,goes to an item");
    expect(reasons.at(-1)).toBe("goes down the stairs");
  });
});

describe("the pack", () => {
  it("fetches and wears what is better, and leaves what is worse", () => {
    const stage = new Stage(corridor("#n@.c>#"), {
      legend: { n: { item: "hexblade" }, c: { item: "coat" } },
      sets: ["item.hexblade.damage=5 6"],
    });
    stage.play(20);
    expect(stage.game.view.hero.equipment).toMatchObject({
      armor: { kind: { id: "coat" } },
      weapon: { kind: { id: "club" } },
    });
    expect(stage.game.view.hero.pack).toEqual([]);
  });

  it("lifts a curse to change its weapon, and without the scroll doesn't try", () => {
    const reasons = (kit: string) => {
      const stage = carrying(kit, { sets: ["item.knife.damage=9 9"] });
      stage.state.hero.equipment.weapon!.cursed = true;
      return stage.play(2);
    };
    expect(reasons("knife remove_curse")).toEqual([
      "lifts a curse, to change its gear",
      "equips something better",
    ]);
    expect(reasons("knife")).toEqual(["walks to the stairs", "walks to the stairs"]);
  });

  it("takes lasting gains at once, and keeps an enchantment that it has no gear for", () => {
    const reasons = carrying("enchant_armor strengthen enchant_weapon").play(3);
    expect(reasons).toEqual(["grows stronger", "enchants its gear", "walks to the stairs"]);
  });

  it("identifies a potion by a scroll, and wastes neither", () => {
    const stage = carrying("identify tonic");
    stage.state.identified.delete("tonic");
    expect(stage.play(2)).toEqual(["identifies something", "learns what it carries"]);
    expect(stage.game.view.hero.pack).toMatchObject([{ kind: { id: "tonic" } }]);
  });

  it("saves an unknown potion near the top, and tries it deeper down", () => {
    const first = (depth: number) => {
      const stage = carrying("tonic", { depth });
      stage.state.identified.clear();
      return stage.play(1)[0];
    };
    expect([first(1), first(4)]).toEqual(["walks to the stairs", "tries an unknown potion"]);
  });

  it("keeps a map for the floors that it dives through", () => {
    const first = (depth: number) => new Stage(corridor("#@.+.>#"), { kit: "map_floor", depth }).play(1)[0];
    expect([first(2), first(8)]).toEqual(["explores", "looks for the shortest way"]);
  });

  it("drops junk to make room", () => {
    const stage = new Stage(corridor("#@.t>#"), {
      kit: "bane teleport frighten lightning",
      sets: ["rules.pack_slots=5"],
      legend: { t: { item: "tonic" } },
    });
    stage.state.hero.pack.push({ ...stage.state.hero.equipment.weapon! });
    expect(stage.play(20)[0]).toBe("drops what it needs least");
    expect(stage.game.view.hero.pack.map(({ kind }) => kind?.id)).toEqual([
      "teleport",
      "frighten",
      "lightning",
      undefined,
    ]);
  });
});

describe("finding the way", () => {
  it("explores the upper floors, and dives through the lower", () => {
    const first = (depth: number) => new Stage(corridor("#..+.@.>#"), { depth }).play(1)[0];
    expect([first(2), first(8)]).toEqual(["explores", "walks to the stairs"]);
  });

  it("searches for an Amulet behind a secret door, and never leaves without it", () => {
    const stage = new Stage(["###########", "#>.@.######", "#....S...A#", "###########"], { depth: 3 });
    expect(stage.play(1000)).toContain("is lost, and searches the wall");
    expect([stage.game.view.depth, stage.game.view.hero.amulets]).toEqual([4, 1]);
  });

  it("searches a dead end first", () => {
    const rows = [
      "#################",
      "#....############",
      "#.@.......S....>#",
      "#....############",
      "#################",
    ];
    const stage = new Stage(rows).playUntil("is lost, and searches the wall");
    expect(stage.game.view.map.xOf(stage.game.view.hero.cell)).toBe(9);
  });

  it.each([
    [["#######", "#@.^.>#", "#######"], true],
    [["#######", "#@.^.>#", "#.###.#", "#.....#", "#######"], false],
  ])("crosses a known trap only if it must: %#", (rows, crosses) => {
    const trap = new Stage(corridor("#@#")).state.data.traps[0]!.id;
    const stage = new Stage(rows, { legend: { "^": { trap } } });
    stage.state.floor.traps[0]!.known = true;
    expect(stage.play(200).includes("crosses a trap, having no better way")).toBe(crosses);
    expect(stage.game.view.depth).toBe(2);
  });

  it("stops waiting for a monster that doesn't come", () => {
    const stage = new Stage(corridor("#>@...s#"), { sets: ["monster.slinger.ranged=arrows 1 1 1 1"] });
    stage.play(30);
    expect(stage.game.view.depth).toBe(2);
  });
});
