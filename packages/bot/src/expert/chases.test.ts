import { describe, expect, it } from "vitest";
import { BAZAAR } from "./testing/bazaar.js";
import { records, type Scene, Stage } from "./testing/stage.js";

const HALL = ["#############", ...Array.from({ length: 9 }, () => "#...........#"), "#############"];
const withRow = (row: string) => HALL.with(5, row);
const BRUTE = ["monster.imp.hp=200", "monster.imp.damage=9 9"];
const hounded = (rows: readonly string[], scene: Scene) =>
  new Stage(rows, {
    ...scene,
    sets: ["monster.slinger.remove=yes", "monster.*.is+=relentless fearless", ...(scene.sets ?? [])],
  });

describe("a chaser that it can't beat", () => {
  it("is run round, to the stairs behind it", () => {
    const stage = hounded(withRow("#...@i.....>#"), { sets: BRUTE });
    expect(stage.play(80).at(-1)).toBe("escapes down the stairs");
    expect(stage.game.view.depth).toBe(2);
  });

  it("is outrun to stairs that are far off, in any game", () => {
    const row = `#>${".".repeat(30)}@i#`;
    const wall = "#".repeat(row.length);
    const stage = new Stage([wall, row, wall], { sets: [...BRUTE, "rules.sight_radius=40"] });
    stage.play(40);
    expect([stage.game.view.depth, stage.health]).toEqual([2, 40]);
  });

  it("is zapped before it is too late", () => {
    const sets = ["monster.imp.hp=50", "monster.imp.damage=9 9"];
    const stage = hounded(["####", "#@i#", "####"], { kit: "numbing", mod: BAZAAR, sets });
    expect(stage.play(15)).toContain("spends its numbing on a hard fight");
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });

  it("is fought until the last moment before the hero teleports", () => {
    const stage = hounded(["########", "#@i#...#", "########"], { kit: "teleport", sets: BRUTE });
    expect(stage.playUntil("teleports out of danger", 10).health).toBeLessThanOrEqual(9);
  });

  it("is killed from a ward", () => {
    const sets = [...BRUTE, "scroll.map_floor.wards=yes", "scroll.map_floor.crumbles=yes"];
    const stage = hounded(["####", "#@i#", "####"], { kit: "map_floor", sets });
    stage.play(60);
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });
});

it("drinks what shows the unseen when that strikes", () => {
  const mod = {
    "statuses.txt": records("status: id = keen; is = sees_invisible"),
    "effects.txt": records("give: id = sharpen; status = keen; turns = 50"),
  };
  const sets = ["monster.imp.is+=invisible", "item.tonic.effect=sharpen"];
  const stage = hounded(withRow("#...@i......#"), { kit: "tonic", mod, sets });
  stage.playUntil("looks for what it can't see", 20);
  expect(stage.game.view.hero.is("sees_invisible")).toBe(true);
});

it("kills a monster that it can't see, in the open", () => {
  const stage = hounded(withRow("#...@.i.....#"), { sets: ["monster.imp.is+=invisible"] });
  stage.play(40);
  expect(stage.game.view.kills.get("imp")).toBe(1);
});
