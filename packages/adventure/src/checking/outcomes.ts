import { type Adventure, EXIT, FORCED, type Passage } from "../adventure.js";
import { choicesIn } from "./choices.js";

/** What must be carried, and what must not, by the items' indices. */
export interface Conditions {
  readonly needs: readonly number[];
  readonly lacks: readonly number[];
}

/** One way in which a move can turn out, once every forced passage has been followed. */
export interface Outcome extends Conditions {
  /** The room where it stops, or EXIT. In a loop, the first room to be entered twice. */
  readonly room: number;
  readonly loops: boolean;
}

/** What is carried doesn't change during a move, so a move's outcomes can be listed in advance. */
export class OutcomeFinder {
  readonly #forced: readonly (readonly Passage[])[];
  readonly #stopAt: number | undefined;
  /** For each room, the last walk that entered it. */
  readonly #enteredBy: Int32Array;
  #walks: number = 0;
  #stepsLeft: number = 20_000_000;

  /** A move that enters `stopAt` is followed no further. */
  constructor({ rooms }: Adventure, stopAt?: number) {
    this.#forced = rooms.map((room) => choicesIn(room).get(FORCED) ?? []);
    this.#stopAt = stopAt;
    this.#enteredBy = new Int32Array(rooms.length);
  }

  /** Forced rooms can branch without end. Once this is true, outcomes have been left out. */
  get hasGivenUp(): boolean {
    return this.#stepsLeft <= 0;
  }

  /** The outcomes of taking the first open one of `passages`. With none open there is no move, and no outcome. */
  of(passages: readonly Pick<Passage, "to" | "key">[]): Outcome[] {
    const outcomes: Outcome[] = [];
    const branches = this.#branchesOf(passages, { needs: [], lacks: [] }, undefined);
    for (let branch = branches.pop(); branch !== undefined && !this.hasGivenUp; branch = branches.pop()) {
      const { needs, lacks } = branch;
      const { room, loops } = branch.stays ? { room: branch.room, loops: false } : this.#follow(branch);
      if (branch.stays || loops || room === EXIT || room === this.#stopAt)
        outcomes.push({ needs, lacks, room, loops });
      // Each fork settles one more item, so a branch that loops soon has nothing left to fork on.
      else for (const fork of this.#branchesOf(this.#forced[room]!, branch, room)) branches.push(fork);
    }
    return outcomes;
  }

  /** Follows forced passages for as long as the branch's conditions decide which is taken. */
  #follow({ room: from, needs, lacks }: Branch): Pick<Outcome, "room" | "loops"> {
    const walk = ++this.#walks;
    let room = from;
    while (room !== EXIT && room !== this.#stopAt) {
      if (this.#enteredBy[room] === walk) return { room, loops: true };
      this.#enteredBy[room] = walk;
      this.#stepsLeft--;
      const first = this.#forced[room]!.find(({ key }) => key === undefined || !lacks.includes(key));
      if (first === undefined || (first.key !== undefined && !needs.includes(first.key))) break;
      room = first.to;
    }
    return { room, loops: false };
  }

  /** One branch for each passage that could be the first open one, and one that stays in `room` if none is. */
  #branchesOf(
    passages: readonly Pick<Passage, "to" | "key">[],
    given: Conditions,
    room: number | undefined,
  ): Branch[] {
    const branches: Branch[] = [];
    const { needs } = given;
    let { lacks } = given;
    for (const { to, key } of passages) {
      this.#stepsLeft -= 20 + needs.length + lacks.length;
      if (this.hasGivenUp) return [];
      if (key === undefined || needs.includes(key))
        return [...branches, { needs, lacks, room: to, stays: false }];
      if (lacks.includes(key)) continue;
      branches.push({ needs: [...needs, key], lacks, room: to, stays: false });
      lacks = [...lacks, key];
    }
    return room === undefined ? branches : [...branches, { needs, lacks, room, stays: true }];
  }
}

interface Branch extends Conditions {
  readonly room: number;
  /** No forced passage is open, so the move ends here. */
  readonly stays: boolean;
}
