import { messageOf } from "../describe/lines.js";
import { fieldsOf, readDocument, stringsIn, writeDocument } from "./documents.js";

export interface Score {
  readonly runId: string;
  readonly score: number;
  readonly classId: string;
  /** "won", or "killed by an ogre on floor 4". */
  readonly fate: string;
  readonly turns: number;
  readonly seed: number;
  /** The name of its morgue file and its replay, without an ending. It begins with the date. */
  readonly record: string;
}

export interface ScoreBook {
  /** Best first. */
  readonly scores: readonly Score[];
  /** The ids of the latest runs to end, so that an exported copy of one can't score again. */
  readonly ended: readonly string[];
  /** What couldn't be read. */
  readonly fault?: string | undefined;
}

const ENDED_KEPT: number = 500;

export function readScores(text: string | undefined): ScoreBook {
  if (text === undefined) return { scores: [], ended: [] };
  try {
    const { scores, ended } = readDocument("scores", text);
    const entries: unknown[] = Array.isArray(scores) ? scores : [scores];
    const sound = entries.filter(isScore);
    const fault = sound.length < entries.length ? "Some scores can't be read, and are left out." : undefined;
    return { scores: sound, ended: stringsIn(ended), fault };
  } catch (error) {
    return { scores: [], ended: [], fault: messageOf(error) };
  }
}

export function writeScores({ scores, ended }: ScoreBook): string {
  return writeDocument("scores", { scores, ended: ended.slice(-ENDED_KEPT) });
}

/** The best `kept`. The earlier run wins a tie. */
export function withScore(scores: readonly Score[], score: Score, kept: number): Score[] {
  return [...scores, score].sort((a, b) => b.score - a.score).slice(0, kept);
}

function isScore(value: unknown): value is Score {
  const { runId, score, classId, fate, turns, seed, record } = fieldsOf(value);
  return (
    [runId, classId, fate].every((field) => typeof field === "string") &&
    [score, turns, seed].every(Number.isSafeInteger) &&
    typeof record === "string" &&
    /^[\d-]+$/.test(record)
  );
}
