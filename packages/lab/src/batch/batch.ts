import type { RunResult } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import type { FloorShape } from "../shape/floor-shape.js";
import type { Sparring } from "../shape/sparring.js";
import type { Usage, UsageScope } from "../usage/usage.js";

/** `count` seeds in a row. */
export interface Seeds {
  readonly first: number;
  readonly count: number;
}

/** What a run's record is to hold, beside how it ended. */
export interface Needs {
  /** Gives each record its `details`. */
  readonly details?: boolean;
  /** Gives each record its `usage`. */
  readonly usage?: UsageScope;
  /** Gives each record its `things`. */
  readonly things?: boolean;
  /** Gives each record its `sparring` on these floors. */
  readonly hitsOn?: readonly number[];
}

/** A run of restricted play. */
export interface Trial {
  readonly seed: number;
  readonly classId: string;
  /** Keys such as `item.harpoon`, `gift.stealthy`, `ability.charge`, `monster.crab` and `tactic.throwing`. */
  readonly barred: readonly string[];
  /** Items, abilities and monsters are as usual until the hero reaches this floor. */
  readonly fromFloor?: number;
}

/** Runs to play: each seed as each class. It is plain data, so it can cross to a thread or another machine. */
export interface Batch extends Needs {
  readonly data: GameData;
  /** A built-in player's name or, for the thread runner, the path of a module. */
  readonly player: string;
  readonly playerOptions?: Readonly<Record<string, string>>;
  readonly seeds: Seeds;
  /** Class ids, in the order they are played. */
  readonly classes: readonly string[];
  /** Leaves out this many runs from the start, to go on with a batch that was cut short. */
  readonly skip?: number;
  /** Plays just these, in this order, in place of each seed as each class. */
  readonly trials?: readonly Trial[];
  /** Gives each record its `replay`. */
  readonly replays?: boolean;
}

/** Amounts by id or by cause. Read it with `Object.entries`: a key may be any word, such as `constructor`. */
export type Counts = Readonly<Record<string, number>>;

/** An Amulet that a run left behind, and why. */
export interface AmuletLeft {
  readonly floor: number;
  /** The hero took the stairs without having seen it, took them having seen it, or fell past it. */
  readonly reason: "unseen" | "seen" | "fell";
}

/** One floor of a run. */
export interface FloorDetails {
  /** The turn, health and potions on arrival. */
  readonly turn: number;
  readonly health: number;
  readonly potions: number;
  /** Damage taken here, by monster id. */
  readonly damage: Counts;
  /** Damage taken here from all else, by its cause, such as `poison`. */
  readonly hazards?: Counts;
  /** Reports of the first release lack it. */
  readonly shape?: FloorShape;
}

/** What a run met, found and suffered. A batch asks for it with `details`. */
export interface RunDetails {
  /** Each floor that was reached, from the first. What happens on a climb back counts for the deepest. */
  readonly floors: readonly FloorDetails[];
  /** How many of each monster came into view. */
  readonly met: Counts;
  /** The kinds of item that it saw on a floor. Reports of the first release lack it. */
  readonly seen?: readonly string[];
  /** Items picked up, by id. */
  readonly found: Counts;
  /** Items drunk, read, eaten, zapped, equipped, shot, thrown or turned in a lock. */
  readonly used: Counts;
  /** What was still in the pack at a death. */
  readonly unused: Counts;
  /** The id of the monster that ended the run, if one did. */
  readonly killer?: string;
}

/** The items, abilities and monsters that came into play, by the keys of a `Trial`. */
export interface ThingsMet {
  /** The deepest floor reached when the hero first had each, or shared a floor with it. */
  readonly met: Counts;
  /** The items that were used, and never changed anything. */
  readonly futile?: readonly string[];
}

/** One run of a batch, as a runner gives it. It is plain data. */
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
  readonly things?: ThingsMet;
  readonly sparring?: readonly Sparring[];
  /** The text of a replay file. */
  readonly replay?: string;
}

/** How a batch is stopped. */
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

type Runs = Pick<Batch, "seeds" | "classes" | "trials">;

/** @internal How many runs a batch has, the skipped ones included. */
export function countRuns({ seeds, classes, trials }: Runs): number {
  return trials?.length ?? seeds.count * classes.length;
}

/** @internal The run at a place in a batch's order, from 0. */
export function runAt({ seeds, classes, trials }: Runs, index: number): { seed: number; classId: string } {
  if (trials) return { seed: trials[index]!.seed, classId: trials[index]!.classId };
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
