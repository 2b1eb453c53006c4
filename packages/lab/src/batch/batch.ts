import type { RunResult } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import type { Usage, UsageScope } from "../usage/usage.js";

/** `count` seeds in a row. */
export interface Seeds {
  readonly first: number;
  readonly count: number;
}

/** Runs to play: each seed as each class. It is plain data, so it can cross to a thread or another machine. */
export interface Batch {
  readonly data: GameData;
  /** A built-in player's name or, for the thread runner, the path of a module. */
  readonly player: string;
  readonly playerOptions?: Readonly<Record<string, string>>;
  readonly seeds: Seeds;
  /** Class ids, in the order they are played. */
  readonly classes: readonly string[];
  /** Leaves out this many runs from the start, to go on with a batch that was cut short. */
  readonly skip?: number;
  /** Gives each record its `details`. */
  readonly details?: boolean;
  /** Gives each record its `usage`. */
  readonly usage?: UsageScope;
  /** Gives each record its `replay`. */
  readonly replays?: boolean;
}

/** Amounts by id or by cause. Read it with `Object.entries`: a key may be any word, such as `constructor`. */
export type Counts = Readonly<Record<string, number>>;

export interface AmuletLeft {
  readonly floor: number;
  /** The hero took the stairs without having seen it, took them having seen it, or fell past it. */
  readonly reason: "unseen" | "seen" | "fell";
}

export interface FloorDetails {
  /** The turn, health and potions on arrival. */
  readonly turn: number;
  readonly health: number;
  readonly potions: number;
  /** Damage taken here, by monster id. */
  readonly damage: Counts;
  /** Damage taken here from all else, by its cause, such as `poison`. */
  readonly hazards?: Counts;
}

export interface RunDetails {
  /** Each floor that was reached, from the first. What happens on a climb back counts for the deepest. */
  readonly floors: readonly FloorDetails[];
  /** How many of each monster came into view. */
  readonly met: Counts;
  /** Items picked up, by id. */
  readonly found: Counts;
  /** Items drunk, read, eaten, zapped, equipped, shot, thrown or turned in a lock. */
  readonly used: Counts;
  /** What was still in the pack at a death. */
  readonly unused: Counts;
  /** The id of the monster that ended the run, if one did. */
  readonly killer?: string;
}

export interface RunRecord extends RunResult {
  readonly amuletsLeft: readonly AmuletLeft[];
  /** The actions in which effects ran out of fuel, by the effect that took the last of it. Absent if none did. */
  readonly fuelRanOut?: Counts;
  /** Set on a run whose player had to be stopped from outside. It counts as stuck. */
  readonly stopped?: boolean;
  /** The hero's level at the end, in a game that has levels. */
  readonly level?: number;
  readonly details?: RunDetails;
  readonly usage?: Usage;
  /** The text of a replay file. */
  readonly replay?: string;
}

export interface PlayOptions {
  /** Ends the stream early, without an error. */
  readonly signal?: AbortSignal;
}

/** Plays batches somewhere. Which runner plays a batch never changes its records. */
export interface Runner {
  /**
   * Streams a batch's records in order of seed, then class. Play starts when the stream is first read, and stops
   * when the reader leaves it. Several streams may be open at once.
   */
  play(batch: Batch, options?: PlayOptions): AsyncIterable<RunRecord>;
  /** Frees its threads or connections, which it keeps from one batch to the next. */
  close(): Promise<void>;
}

type Runs = Pick<Batch, "seeds" | "classes">;

/** How many runs a batch has, the skipped ones included. */
export function countRuns({ seeds, classes }: Runs): number {
  return seeds.count * classes.length;
}

/** The run at a place in a batch's order, from 0. */
export function runAt({ seeds, classes }: Runs, index: number): { seed: number; classId: string } {
  return {
    seed: seeds.first + Math.floor(index / classes.length),
    classId: classes[index % classes.length]!,
  };
}

/** All of a batch's records at once. For a large batch, read the stream instead. */
export async function playAll(runner: Runner, batch: Batch, options?: PlayOptions): Promise<RunRecord[]> {
  const records: RunRecord[] = [];
  for await (const record of runner.play(batch, options)) records.push(record);
  return records;
}
