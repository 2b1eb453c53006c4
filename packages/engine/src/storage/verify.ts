import type { GameData } from "@amulets/content";
import { type Game, newGame } from "../game.js";
import { ENGINE_VERSION } from "../version.js";
import { encodeAction } from "./action-codes.js";
import { checksumOf } from "./checksum.js";
import { hashOf } from "./hash-of.js";
import { describeOrigin } from "./origin.js";
import type { Replay } from "./replay.js";

/** What `verifyReplay` found. */
export type ReplayVerdict =
  /** `game` is as the last action left it. */
  | { readonly type: "verified"; readonly game: Game }
  | { readonly type: "other_engine" | "other_content"; readonly message: string }
  /** `index` is that of the first step whose result differs. */
  | { readonly type: "diverged"; readonly index: number; readonly message: string };

/** Plays a replay through, and says whether, or where, it parts from what was recorded. */
export function verifyReplay(data: GameData, replay: Replay): ReplayVerdict {
  if (replay.engineVersion !== ENGINE_VERSION) {
    const message = `It was recorded with engine version ${replay.engineVersion}, and this is version ${ENGINE_VERSION}.`;
    return { type: "other_engine", message };
  }
  if (replay.rulesHash !== hashOf(data)) {
    const hashes = `rules hash ${replay.rulesHash}, not ${hashOf(data)}`;
    const content = replay.origin ? `${describeOrigin(replay.origin)}, as it was then (${hashes})` : hashes;
    const message = `It was recorded with other content: ${content}.`;
    return { type: "other_content", message };
  }
  if (!data.classes.some(({ id }) => id === replay.classId)) {
    return { type: "other_content", message: `Its class, '${replay.classId}', isn't in this content.` };
  }
  const game = newGame(data, replay);
  for (const [index, { action, checksum }] of replay.steps.entries()) {
    const { turn, depth } = game.view;
    game.act(action);
    if (checksumOf(game) === checksum) continue;
    const place = `Action ${index + 1} (${encodeAction(action)}), on turn ${turn} and floor ${depth}`;
    return {
      type: "diverged",
      index,
      message: `${place}, is the first whose result differs from the recording.`,
    };
  }
  return { type: "verified", game };
}
