import { readFileSync } from "node:fs";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import type { Game } from "@amulets/engine";
import { stateOf } from "@amulets/engine/inspect";
import { lacksReference, referencePath } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { classicPlayer, playRun } from "../index.js";

describe.skipIf(lacksReference())("on the original's data", () => {
  // The whole report is compared by the command line's tests. This shows on which floor a run first differs.
  it("builds each floor as the original does, after as many draws", () => {
    const data = loadContent({ base: readContentFolder(referencePath("samples", "book")) }).data!;
    const expected = readFileSync(referencePath("expected", "book-checkpoints.tsv"), "utf8")
      .trim()
      .split("\n");
    const rows: string[] = [];

    for (let seed = 1000; seed < 1002; seed++) {
      for (const { id: classId } of data.classes) {
        let depth = 1;
        const onAction = (_: unknown, game: Game) => {
          if (game.view.depth === depth) return;
          const { floor, turn, hero, dice } = stateOf(game);
          const place = (cell: number) => (cell < 0 ? ["-", "-"] : [cell % 64, Math.floor(cell / 64)]);
          const counts = [floor.areas, floor.monsters, floor.piles, floor.traps].map(({ length }) => length);
          depth = floor.depth;
          rows.push(
            [
              seed,
              classId,
              depth,
              turn,
              hero.health,
              dice.draws,
              ...place(floor.start),
              ...place(floor.stairs),
              ...counts,
            ].join("\t"),
          );
        };
        playRun(data, { seed, classId, player: classicPlayer, onAction });
      }
    }
    expect(rows).toEqual(expected.filter((row) => /^100[01]\t\w+\t[2-9]\t/.test(row)));
  });
});
