import type { Tone } from "../charts/row-charts.js";
import { classMeasure, MEASURES, type Measure, needsRuns, unitOf } from "../measures/measure.js";
import { changeText, changeUnit, counted, intervalText } from "../measures/words.js";
import { playerText } from "../players/choice.js";
import { excludesZero } from "../stats/several.js";
import { blindnessNotes, habitNotes } from "../usage/sentences.js";
import type { Change, Comparison, Judgement } from "./comparison.js";

/** The result in a few sentences: the verdict or, if there is none, what it would take; then any reason for doubt. */
export function comparisonSummary(comparison: Comparison): string[] {
  return [...verdictSentences(comparison), ...cautionsOn(comparison)];
}

export function cautionsOn(comparison: Comparison): string[] {
  const { player, playerOptions, basePlayer, habits = [], base, candidate } = comparison;
  const who = playerText(player, playerOptions);
  const isConfounded = basePlayer !== undefined && base.rulesHash !== candidate.rulesHash;
  return [
    ...(isConfounded
      ? ["Both the game and the player differ, so the difference is that of the two together."]
      : []),
    ...blindnessNotes(comparison, who),
    ...habitNotes(habits, who),
  ];
}

/** `by the classic player`, or each side's. */
export function playedBy({ player, playerOptions, basePlayer, basePlayerOptions }: Comparison): string {
  const who = playerText(player, playerOptions);
  return basePlayer === undefined
    ? `by ${who}`
    : `the base by ${playerText(basePlayer, basePlayerOptions)} and the candidate by ${who}`;
}

export function verdictSentences(comparison: Comparison): string[] {
  const { all, measure, seeds, plannedSeeds, complete, base, candidate, basePlayer, untilClear } = comparison;
  if (!complete)
    return [`No verdict: ${seeds.count} of the ${counted(plannedSeeds, "planned seed")} have been played.`];
  if (base.rulesHash === candidate.rulesHash && basePlayer === undefined && all.changedRuns === 0) {
    return ["The two versions play by the same rules, so there is no difference to find."];
  }
  const rows = rowsOf(comparison);
  const sentences = rows
    .filter(
      ({ change }, at) => at === rows.length - 1 || change.verdict !== "unclear" || isSuggestive(change),
    )
    .map((row) => `${row.change === all ? "Overall" : row.label}: ${sentenceOn(row.change, row.measure)}`);
  if (untilClear && all.verdict === "unclear" && all.noLargerThan === undefined)
    sentences.push(
      `It reached the limit of ${counted(plannedSeeds, "seed")}. Allow more, or settle for a wider --within than ${boundText(untilClear.within, measure)}.`,
    );
  if (basePlayer !== undefined && all.verdict !== "unclear" && MEASURES[measure.name].moreIs !== undefined)
    sentences.push(
      `The candidate's player does ${all.verdict === "easier" ? "better" : "worse"} than the base's.`,
    );
  const unchanged = rows.filter(({ change }) => change !== all && change.changedRuns === 0);
  if (!needsRuns(measure) || unchanged.length === 0 || all.changedRuns === 0) return sentences;
  return [...sentences, `No run changed for: ${unchanged.map(({ label }) => label).join(", ")}.`];
}

/** Its own interval is clear of 0, yet it has no verdict: that needs a word of explanation. */
function isSuggestive({ difference }: Change): boolean {
  return excludesZero(difference);
}

function sentenceOn(change: Change, measure: Measure): string {
  const unit = unitOf(measure);
  const { verdict, difference, seedsNeeded, changedRuns, noLargerThan } = change;
  const size = `${changeText(difference.value, unit)} ${changeUnit(unit)}`;
  const interval = intervalText(difference, unit, changeText);
  if (verdict !== "unclear") return `${verdictWord(change, measure)}, ${size} (${interval}).`;
  if (!needsRuns(measure)) return "no difference.";
  if (noLargerThan !== undefined)
    return `no change larger than ${boundText(noLargerThan, measure)} (${interval}).`;
  const enough =
    seedsNeeded === undefined
      ? ""
      : ` About ${counted(seedsNeeded, "run")} a class would tell, if ${size} is real.`;
  if (isSuggestive(change)) return `can't tell, as one class among several may stand out by chance.${enough}`;
  const opening = changedRuns === 0 ? "no run changed." : "can't tell.";
  return `${opening} The difference may be anything from ${interval} ${changeUnit(unit)}.${enough}`;
}

interface Row {
  readonly id: string;
  readonly label: string;
  readonly change: Change;
  readonly measure: Measure;
}

export function rowsOf({ classes, all, measure }: Comparison): Row[] {
  const rows = Object.entries(classes).map(([id, change]) => ({
    id,
    label: measure.name === "class_gap" ? `${change.name} wins` : change.name,
    change,
    measure: classMeasure(measure),
  }));
  if (rows.length === 1) return rows;
  return [
    ...rows,
    { id: "all", label: measure.name === "class_gap" ? "Gap" : all.name, change: all, measure },
  ];
}

export function verdictWord(
  { verdict, difference }: Pick<Change, "verdict" | "difference">,
  measure: Measure,
): string {
  if (verdict === "unclear" || MEASURES[measure.name].moreIs !== undefined) return verdict;
  return difference.value > 0 ? "higher" : "lower";
}

/** The verdict or, failing that, how small the difference is known to be. */
export function verdictCell(judgement: Judgement, measure: Measure): string {
  const { noLargerThan } = judgement;
  return noLargerThan === undefined
    ? verdictWord(judgement, measure)
    : `within ${asWritten(noLargerThan, measure)}`;
}

/** `5 points`, or `0.3 floors`. */
export function boundText(bound: number, measure: Measure): string {
  const [amount, unit] = [asWritten(bound, measure), changeUnit(unitOf(measure))];
  return `${amount} ${amount === 1 ? unit.replace(/s$/, "") : unit}`;
}

function asWritten(bound: number, measure: Measure): number {
  return unitOf(measure) === "rate" ? Number((100 * bound).toPrecision(12)) : bound;
}

export function toneOf({ verdict }: Pick<Change, "verdict">): Tone {
  return ({ easier: "good", harder: "bad", unclear: "neutral" } as const)[verdict];
}
