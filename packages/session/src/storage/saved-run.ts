import type { GameData } from "@amulets/content";
import {
  checksumOf,
  type Game,
  loadGame,
  type Origin,
  type Replay,
  readReplay,
  saveGame,
} from "@amulets/engine";
import { addToLog, ageLog } from "@amulets/renderers";
import { line } from "../describe/lines.js";
import { type Run, replayTextOf } from "../play/run.js";
import { fieldsOf, parseFields, stringsIn } from "./documents.js";

const LINES_SAVED: number = 20;

/** The engine's save with one more field, so that the engine alone can still load it. */
export function writeRun(run: Run): string {
  const { id, game, origin, log, unscored, dropped, trials } = run;
  const session = {
    id,
    unscored,
    log: log.slice(-LINES_SAVED).map(({ text }) => text),
    dropped,
    trials: trials.size > 0 ? Object.fromEntries(trials) : undefined,
    replay: replayTextOf(run),
  };
  return `${JSON.stringify({ ...parseFields(saveGame(game, origin)), session })}\n`;
}

/** Throws a StorageError that says why the text can't be played. */
export function readRun(data: GameData, text: string, origin: Origin): Run {
  const { game, sameRules } = loadGame(data, text);
  const { id, unscored, log, dropped, trials, replay } = fieldsOf(parseFields(text).session);
  const lines = stringsIn(log).map((each) => line(each));
  const run = {
    id: typeof id === "string" ? id : `seed-${game.seed}`,
    game,
    origin,
    dropped: Array.isArray(dropped) ? dropped.filter(Number.isInteger) : [],
    trials: new Map(
      Object.entries(fieldsOf(trials)).flatMap(([look, text]) =>
        typeof text === "string" ? [[look, text]] : [],
      ),
    ),
    log: ageLog(addToLog([], lines)),
    replay: sameRules ? recordingOf(game, replay) : undefined,
  };
  if (typeof unscored === "string") return { ...run, unscored };
  if (!sameRules) return { ...run, unscored: "the rules have changed since it began" };
  return { ...run, unscored: typeof id === "string" ? undefined : "it began outside the game" };
}

/** A damaged recording costs the player the replay, and not the run. */
function recordingOf(game: Game, text: unknown): Replay | undefined {
  try {
    const replay = readReplay(String(text));
    const isUpToDate =
      replay.steps.length === 0 ? game.view.turn === 0 : replay.steps.at(-1)?.checksum === checksumOf(game);
    return isUpToDate ? replay : undefined;
  } catch {
    return undefined;
  }
}
