import { describe, expect, it } from "vitest";
import { type Scene, Stage } from "./testing/stage.js";

const HALL = ["#############", ...Array.from({ length: 9 }, () => "#...........#"), "#############"];
const withRow = (row: string) => HALL.with(5, row);
const BRUTE = ["monster.imp.hp=200", "monster.imp.damage=9 9"];
const hounded = (rows: readonly string[], scene: Scene) =>
  new Stage(rows, { ...scene, sets: ["monster.*.is+=relentless fearless", ...(scene.sets ?? [])] });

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

  it("is killed from a ward", () => {
    const sets = [...BRUTE, "scroll.map_floor.wards=yes", "scroll.map_floor.crumbles=yes"];
    const stage = hounded(["####", "#@i#", "####"], { kit: "map_floor", sets });
    stage.play(60);
    expect(stage.game.view.kills.get("imp")).toBe(1);
  });
});

it("kills a monster that it can't see, in the open", () => {
  const stage = hounded(withRow("#...@.i.....#"), { sets: ["monster.imp.is+=invisible"] });
  stage.play(40);
  expect(stage.game.view.kills.get("imp")).toBe(1);
});
