import { expect, it } from "vitest";
import { DistanceMap, FleeMap, Grid, Router } from "./index.js";
import { recallStrips } from "./loans.js";

const BENT: readonly string[] = ["......", ".####.", "...#..", ".#.#.#"];
const OPEN: readonly string[] = ["......", "......", "......", "......"];

/** Maps that last, and a way to ask them about some cells. */
function surveyOf(rows: readonly string[], goal: number): (cells: readonly number[]) => unknown[] {
  const grid = Grid.fromRows(rows);
  const toGoal = new DistanceMap(grid);
  toGoal.setGoal(goal);
  const away = new FleeMap(toGoal);
  const router = new Router(grid);
  return (cells) => cells.map((cell) => [toGoal.at(cell), away.at(cell), router.route(goal, cell)]);
}

it("gives the same answers from maps whose memory has gone to others, and from those others", () => {
  const cells = Array.from({ length: 24 }, (_, cell) => cell);
  const expected = { bent: surveyOf(BENT, 0)(cells), open: surveyOf(OPEN, 23)(cells) };

  recallStrips(Grid.fromRows(BENT));
  const bent = surveyOf(BENT, 0);
  bent(cells.slice(0, 3));
  for (let round = 0; round < 3; round++) {
    recallStrips(Grid.fromRows(OPEN));
    const open = surveyOf(OPEN, 23);
    expect(open(cells)).toEqual(expected.open);
    expect(bent(cells)).toEqual(expected.bent);
    expect(open(cells)).toEqual(expected.open);
  }
});
