import { columnsOf } from "../findings/findings.js";
import { optionsText } from "../players/choice.js";
import type { Table } from "../tables/table.js";
import type { Comparison } from "./comparison.js";
import { rowsOf } from "./sentences.js";

/** For a spreadsheet. */
export function figuresOf(comparison: Comparison): Table {
  const headings = [
    "class",
    "measure",
    "runs",
    "base",
    "candidate",
    "difference",
    "low",
    "high",
    "changed_runs",
    "verdict",
    ...["player", "player_options", "base_player", "base_player_options"],
  ];
  const { player, playerOptions, basePlayer, basePlayerOptions } = comparison;
  const own = [player, optionsText(playerOptions)];
  const players = [
    ...own,
    ...(basePlayer === undefined ? own : [basePlayer, optionsText(basePlayerOptions)]),
  ];
  return {
    columns: columnsOf(headings, []),
    rows: rowsOf(comparison).map(
      ({ id, measure, change: { base, measured, difference, changedRuns, verdict } }) => [
        id,
        measure.name,
        base.runs,
        measured.base.value,
        measured.candidate.value,
        difference.value,
        difference.low,
        difference.high,
        changedRuns,
        verdict,
        ...players,
      ],
    ),
  };
}
