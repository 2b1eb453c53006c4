import { describe, expect, it } from "vitest";
import { records, Stage } from "./testing/stage.js";

/** A room in the left of two boxes, and one behind a secret door in the right. */
const rowsWith = (stairs: "left" | "right") => [
  "########################################",
  `#.................${stairs === "left" ? ">" : "."}####################`,
  "#..................#########.......#####",
  `#@.................S...........!..${stairs === "right" ? ">" : "."}#####`,
  "#..................#########.......#####",
  "########################################",
];
const onAGrid = (stairs: "left" | "right") =>
  new Stage(rowsWith(stairs), {
    legend: { "!": { item: "tonic" } },
    sets: [
      "rules.map_width=44",
      "rules.map_height=20",
      "mechanics.may_bar_the_way=secrets",
      "rules.cave_floors=none",
    ],
    mod: { "floors.txt": records("floor: id = boxes; generator = grid; grid = 2 1") },
  });

describe("where rooms are on a grid", () => {
  it("it searches only the side that faces a blank box, when lost", () => {
    const stage = onAGrid("right");
    const searchedAt = new Set<number>();
    const { view } = stage.game;
    for (let count = 0; count < 150 && view.depth === 1; count++) {
      stage.play(1);
      if (stage.decisions.at(-1)!.action.type === "search") searchedAt.add(view.map.xOf(view.hero.cell));
    }
    expect([view.depth, [...searchedAt]]).toEqual([2, [18]]);
  });

  it("it looks for a missing room though it knows of the stairs", () => {
    const stage = onAGrid("left");
    expect(stage.play(200)).toContain("looks for a hidden room");
    expect(stage.game.view.hero.pack.map(({ type }) => type)).toContain("potion");
  });
});
