import {
  ACTIONS,
  type Adventure,
  ANY_VERB,
  alwaysForces,
  CARRIED,
  EXIT,
  type Passage,
  spellerFor,
} from "../adventure.js";
import { choicesIn } from "../checking/choices.js";
import { type Conditions, OutcomeFinder } from "../checking/outcomes.js";

/** A command that leads to another room, or through the goal, when its conditions hold. They index `Puzzle.keys`. */
export interface Move extends Conditions {
  readonly command: string;
  readonly from: number;
  /** The goal itself, if the move passes through it. */
  readonly to: number;
  readonly passage: Passage;
}

/** An item that some move depends on. */
export interface Key {
  readonly name: string;
  /** A room, or CARRIED. */
  readonly start: number;
  /** Undefined if synonyms have made it impossible to say. */
  readonly take: string | undefined;
  /** Undefined too if no move is barred by it, since then dropping it can't help. */
  readonly drop: string | undefined;
}

/** An adventure with all left out that has no bearing on reaching its goal. */
export interface Puzzle {
  readonly goal: number;
  /** By the room that they leave. */
  readonly moves: readonly (readonly Move[])[];
  readonly keys: readonly Key[];
}

/** Undefined if forced passages branch in too many ways to list. */
export function puzzleOf(adventure: Adventure, goal: number): Puzzle | undefined {
  const spell = spellerFor(adventure);
  const finder = new OutcomeFinder(adventure, goal);
  const keyIndex = new Map<number, number>();
  const barring = new Set<number>();
  const asKey = (item: number): number => keyIndex.get(item) ?? keyIndex.set(item, keyIndex.size).size - 1;

  const moves = adventure.rooms.map((room, from) => {
    const found = new Map<string, Move>();
    if (alwaysForces(room)) return [];
    for (const [command, passages] of commandsIn(adventure, choicesIn(room), spell)) {
      for (const { room: to, loops, needs, lacks } of finder.of(passages)) {
        if (to === EXIT || to === from || loops) continue;
        for (const item of lacks) barring.add(item);
        const identity = `${to} ${needs} ${lacks}`;
        const move = {
          command,
          from,
          to,
          needs: needs.map(asKey),
          lacks: lacks.map(asKey),
          passage: passages[0]!,
        };
        if (!found.has(identity)) found.set(identity, move);
      }
    }
    return [...found.values()];
  });

  const keys = [...keyIndex.keys()].map((item) => {
    const { name, start } = adventure.items[item]!;
    return {
      name,
      start,
      take: spell(`TAKE ${name}`),
      drop: barring.has(item) ? spell(`DROP ${name}`) : undefined,
    };
  });
  return finder.hasGivenUp ? undefined : { goal, moves, keys };
}

export function isOpen({ needs, lacks }: Move, places: ArrayLike<number>): boolean {
  return needs.every((key) => places[key] === CARRIED) && lacks.every((key) => places[key] !== CARRIED);
}

/** Each word worth typing in a room, with the passages that it tries. */
function commandsIn(
  { synonyms }: Adventure,
  choices: ReadonlyMap<string, readonly Passage[]>,
  spell: (words: string) => string | undefined,
): [string, readonly Passage[]][] {
  // A locked verb falls through to *, but then any other word does the same, under fewer conditions.
  return [...choices].flatMap(([verb, passages]): [string, readonly Passage[]][] => {
    if (verb !== ANY_VERB) {
      const command = ACTIONS.includes(verb) ? undefined : spell(verb);
      return command === undefined ? [] : [[command, passages]];
    }
    let word = "WAIT";
    for (let suffix = 2; choices.has(word) || synonyms.has(word); suffix++) word = `WAIT${suffix}`;
    return [[word, passages]];
  });
}
