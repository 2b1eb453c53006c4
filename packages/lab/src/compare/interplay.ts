import { changeIn } from "../measures/change.js";
import { needsRuns } from "../measures/measure.js";
import type { Sample } from "../measures/sample.js";
import { atAnyTime } from "../stats/any-time.js";
import { CONFIDENCE, type Estimate, exactly, sum } from "../stats/estimate.js";
import { jackknife } from "../stats/jackknife.js";
import { type Estimator, excludesZero } from "../stats/several.js";
import type { Interplay } from "./comparison.js";
import type { Inquiry, Question } from "./inquiry.js";

const BLOCKS: number = 20;
/** Sums of fractions that should cancel leave less than this. */
const DUST: number = 1e-9;

/** Whether the parts' differences add up to the whole's. The versions share their seeds, so their errors are not independent. */
export function interplayOf(inquiry: Inquiry): Interplay | undefined {
  const { parts, measure, seeds, within } = inquiry;
  if (parts.length < 2 || (needsRuns(measure) && seeds.count < BLOCKS)) return undefined;

  function differenceWithout(block: number | undefined, { before, after }: Question): number {
    const rest = (sample: Sample): Sample => ({
      ...sample,
      runs: sample.runs.filter(({ seed }) => seed % BLOCKS !== block),
    });
    return changeIn(measure, rest(before), rest(after))(CONFIDENCE).value;
  }
  const sumWithout = (block?: number): number => sum(parts, (part) => differenceWithout(block, part));
  function remainderWithout(block?: number): number {
    const left = differenceWithout(block, inquiry) - sumWithout(block);
    return Math.abs(left) < DUST ? 0 : left;
  }

  const value = remainderWithout();
  if (!Number.isFinite(value)) return undefined;
  const once: Estimator = needsRuns(measure)
    ? jackknife(
        value,
        Array.from({ length: BLOCKS }, (_, block) => remainderWithout(block)),
      )
    : (): Estimate => exactly(value);
  const remainder = (within === undefined ? once : atAnyTime(once, seeds.count))(CONFIDENCE);
  return { sumOfParts: sumWithout(), remainder, addsUp: !excludesZero(remainder) };
}
