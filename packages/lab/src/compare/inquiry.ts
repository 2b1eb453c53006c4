import type { Seeds } from "../batch/batch.js";
import type { Measure } from "../measures/measure.js";
import { onlyClass, type Sample } from "../measures/sample.js";
import type { Part } from "./parts.js";

/** The same seeds and classes in two versions of a game. */
export interface Question {
  readonly before: Sample;
  readonly after: Sample;
}

/** All that one comparison asks of the seeds played so far. Its own two samples are those of the whole change. */
export interface Inquiry extends Question {
  readonly measure: Measure;
  readonly seeds: Seeds;
  readonly parts: readonly (Question & Pick<Part, "keys" | "needs">)[];
  /** The largest difference that counts as none. It is only there if the comparison may stop at any seed. */
  readonly within: number | undefined;
}

export function classesOf({ before, after }: Question): Question[] {
  return after.classes.map((id) => ({ before: onlyClass(before, id), after: onlyClass(after, id) }));
}
