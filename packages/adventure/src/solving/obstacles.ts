import { describePlace } from "@amulets/records";
import type { Adventure } from "../adventure.js";
import type { Reach } from "../checking/reach.js";
import type { Key, Move, Puzzle } from "./puzzle.js";

const MOST_OBSTACLES: number = 10;

/** Sentences about what keeps the goal out of reach, given the rooms that the player can get to. */
export function obstaclesTo(
  adventure: Adventure,
  puzzle: Puzzle,
  reached: ReadonlySet<number>,
  reach: Reach,
): string[] {
  const { rooms, items } = adventure;
  const arrivals: Move[][] = rooms.map(() => []);
  for (const move of puzzle.moves.flat()) arrivals[move.to]!.push(move);

  const beyond = new Set([puzzle.goal]);
  const barred: Move[] = [];
  for (const room of beyond) {
    for (const move of arrivals[room]!) {
      if (reached.has(move.from)) barred.push(move);
      else beyond.add(move.from);
    }
  }

  const describe = ({ name, start }: Key): string => {
    const isObtainable = reach.items.has(items.findIndex((item) => item.name === name));
    return isObtainable ? `the ${name}` : `the ${name} (which lies out of reach, in '${rooms[start]!.name}')`;
  };
  const conditions = (word: string, keys: readonly number[]): string[] =>
    keys.map((key) => `${word} ${describe(puzzle.keys[key]!)}`);
  const sentences = barred.slice(0, MOST_OBSTACLES).map(({ command, from, needs, lacks, passage }) => {
    const wanted = [...conditions("with", needs), ...conditions("without", lacks)].join(" and ");
    return `${describePlace(passage.place)}: ${command} from '${rooms[from]!.name}' leads on only ${wanted}, and the player can never stand there so`;
  });
  return sentences.length > 0 ? sentences : [withNoWayIn(adventure, beyond, reach)];
}

function withNoWayIn({ rooms }: Adventure, beyond: ReadonlySet<number>, reach: Reach): string {
  const names = [...beyond].slice(0, MOST_OBSTACLES).map((room) => `'${rooms[room]!.name}'`);
  const unusable = rooms
    .flatMap(({ passages }, from) => (reach.rooms.has(from) ? passages : []))
    .find(({ to }) => beyond.has(to));
  if (unusable !== undefined) {
    return `${describePlace(unusable.place)}: this ${unusable.verb} passage to '${rooms[unusable.to]!.name}' can never be taken`;
  }
  const [goal] = beyond;
  return `${describePlace(rooms[goal!]!.place)}: no passage from a room within reach leads to ${names.join(" or ")}`;
}
