import {
  type CheckOptions,
  type ContentSource,
  checkContent,
  type LoadedContent,
  type Warning,
} from "@amulets/content";
import { playWarnings } from "./play-warnings.js";
import { trialFloorWarnings } from "./trial-floors.js";

/** What `checkGame` is given beside the content. */
export interface GameCheckOptions extends Omit<CheckOptions, "moreWarnings"> {
  /**
   * What `trialFloorWarnings` last found, for an editor that runs it away from the typing.
   * Without them, the floors are built now.
   */
  readonly slowWarnings?: readonly Warning[];
}

/** All that `amulets check` finds: every mistake and, if there is none, all that is valid but can't be meant. */
export function checkGame(
  source: ContentSource,
  { slowWarnings, ...options }: GameCheckOptions = {},
): LoadedContent {
  return checkContent(source, {
    ...options,
    moreWarnings: (data) => [...playWarnings(data), ...(slowWarnings ?? trialFloorWarnings(data))],
  });
}
