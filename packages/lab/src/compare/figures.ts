import { columnsOf } from "../findings/findings.js";
import { optionsText } from "../players/choice.js";
import type { Table } from "../tables/table.js";
import { measuredKeys } from "./changed-keys.js";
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
    ...["no_larger_than", "changes", "part"],
  ];
  const { player, playerOptions, basePlayer, basePlayerOptions, changes = [] } = comparison;
  const own = [player, optionsText(playerOptions)];
  const players = [
    ...own,
    ...(basePlayer === undefined ? own : [basePlayer, optionsText(basePlayerOptions)]),
  ];
  const keys = changes.map(({ key }) => key).join(" ");
  const rows = rowsOf(comparison).map((row) => ({ ...row, runs: row.change.base.runs, part: "" }));
  const parts = measuredKeys(comparison).map((change) => ({
    ...rows.at(-1)!,
    change,
    part: [change.key, ...(change.together ?? [])].join(" "),
  }));
  return {
    columns: columnsOf(headings, []),
    rows: [...rows, ...parts].map(({ id, measure, runs, part, change }) => {
      const { measured, difference, changedRuns, verdict, noLargerThan = "" } = change;
      return [
        ...[id, measure.name, runs, measured.base.value, measured.candidate.value],
        ...[difference.value, difference.low, difference.high, changedRuns, verdict],
        ...[...players, noLargerThan, keys, part],
      ];
    }),
  };
}
