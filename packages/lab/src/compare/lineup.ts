import type { GameData } from "@amulets/content";
import type { Needs, Runner, RunRecord, Seeds } from "../batch/batch.js";
import type { Sample } from "../measures/sample.js";
import type { Watch } from "../measures/watch.js";
import { failWith } from "../sweep/variable.js";
import { Coverage } from "../usage/coverage.js";
import type { Inquiry } from "./inquiry.js";
import type { Part } from "./parts.js";
import type { Side } from "./summarize.js";

interface Member extends Side {
  readonly runs: RunRecord[];
}

/** The versions of a game that one comparison plays, side by side: the base, the candidate, and any between them. */
export class Lineup {
  readonly #members: readonly Member[];
  readonly #parts: readonly Part[];
  readonly #classes: readonly string[];

  constructor([base, candidate]: readonly [Side, Side], parts: readonly Part[], classes: readonly string[]) {
    const between = [...new Set(parts.flatMap(({ before, after }) => [before, after]))]
      .filter((data) => data !== base.data && data !== candidate.data)
      .map((data) => ({ ...candidate, data, coverage: new Coverage() }));
    this.#members = [base, candidate, ...between].map((side) => ({ ...side, runs: [] }));
    this.#parts = parts;
    this.#classes = classes;
  }

  get versions(): number {
    return this.#members.length;
  }

  /** Yields the count of seeds each time that every version has played one more. */
  async *play(runner: Runner, seeds: Seeds, needs: Needs, { signal, onRun }: Watch): AsyncGenerator<number> {
    const classes = this.#classes;
    const streams = this.#members.map(({ data, player, playerOptions }) =>
      runner
        .play({ data, player, playerOptions, seeds, classes, ...needs, usage: "all" }, { signal })
        [Symbol.asyncIterator](),
    );
    try {
      for (let played = 1; ; played++) {
        const results = await Promise.all(
          streams.map((stream, at) => stream.next().catch((error) => failWith(this.#keysOf(at), error))),
        );
        if (results.some(({ done }) => done)) return;
        this.#members.forEach(({ runs, coverage }, at) => {
          runs.push(coverage.add(results[at]!.value));
          onRun?.();
        });
        if (played % classes.length === 0) yield played / classes.length;
      }
    } finally {
      await Promise.allSettled(streams.map((stream) => stream.return?.()));
    }
  }

  samplesAfter(seeds: number): Pick<Inquiry, "before" | "after" | "parts"> {
    const classes = this.#classes;
    const samples = this.#members.map(
      ({ data, runs }): Sample => ({ data, classes, runs: runs.slice(0, seeds * classes.length) }),
    );
    const sampleOf = (version: GameData): Sample => samples.find(({ data }) => data === version)!;
    return {
      before: samples[0]!,
      after: samples[1]!,
      parts: this.#parts.map((part) => ({
        ...part,
        before: sampleOf(part.before),
        after: sampleOf(part.after),
      })),
    };
  }

  /** The changes that make a version which the caller never wrote, to say which one failed. */
  #keysOf(member: number): string[] {
    const part = this.#parts.find(({ after }) => after === this.#members[member]!.data);
    return part && member > 1 ? ["only", ...part.needs, ...part.keys] : [];
  }
}
