import type { Report } from "@amulets/records";
import {
  ACTIONS,
  type Adventure,
  ANY_VERB,
  alwaysForces,
  CARRIED,
  EXIT,
  FORCED,
  spellerFor,
} from "../adventure.js";
import { choicesIn } from "./choices.js";

/** By index. What is missing from these is certainly out of reach; what is in them only may be within it. */
export interface Reach {
  readonly rooms: ReadonlySet<number>;
  readonly items: ReadonlySet<number>;
}

/** Where a player could get to if every item, once found, could be had or not at will. */
export function reachOf(adventure: Adventure): Reach {
  const spell = spellerFor(adventure);
  const rooms = new Set([adventure.start]);
  const items = new Set<number>();
  const lockedBy: number[][] = adventure.items.map(() => []);
  const lyingIn: number[][] = adventure.rooms.map(() => []);
  const obtain = (item: number): void => {
    items.add(item);
    for (const room of lockedBy[item]!.splice(0)) rooms.add(room);
  };
  for (const [item, { start, name }] of adventure.items.entries()) {
    if (start === CARRIED) obtain(item);
    else if (spell(`TAKE ${name}`) !== undefined) lyingIn[start]!.push(item);
  }

  // A set's iterator also visits what is added along the way.
  for (const index of rooms) {
    const room = adventure.rooms[index]!;
    const canStop = !alwaysForces(room);
    if (canStop) lyingIn[index]!.forEach(obtain);
    for (const [verb, passages] of choicesIn(room)) {
      const canBeTyped = verb === ANY_VERB || (!ACTIONS.includes(verb) && spell(verb) !== undefined);
      if (verb !== FORCED && !(canStop && canBeTyped)) continue;
      for (const { to, key } of passages) {
        if (to === EXIT) continue;
        if (key === undefined || items.has(key)) rooms.add(to);
        else lockedBy[key]!.push(to);
      }
    }
  }
  return { rooms, items };
}

export function warnOfUnreachable(adventure: Adventure, goal: string | undefined, report: Report): void {
  const reach = reachOf(adventure);
  const destinations = new Set(adventure.rooms.flatMap(({ passages }) => passages.map(({ to }) => to)));
  for (const [index, { name, place }] of adventure.rooms.entries()) {
    if (reach.rooms.has(index)) continue;
    const hint = destinations.has(index) ? "no passage to it can ever be taken" : "no passage leads to it";
    if (name === goal) report.warn(place, "unreachable-goal", `the goal '${name}' is unreachable`, { hint });
    else report.warn(place, "unreachable-room", `the room '${name}' is unreachable`, { hint });
  }
  for (const [index, { name, place, start }] of adventure.items.entries()) {
    if (reach.items.has(index)) continue;
    const room = adventure.rooms[start]!;
    const why = !reach.rooms.has(start)
      ? "which is unreachable"
      : alwaysForces(room)
        ? "where the player never stops"
        : "but can't be named";
    report.warn(place, "unreachable-item", `the item ${name} is unreachable`, {
      hint: `it lies in '${room.name}', ${why}`,
    });
  }
}
