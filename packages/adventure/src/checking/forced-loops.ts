import type { Report } from "@amulets/records";
import { type Adventure, alwaysForces, EXIT, FORCED, type Passage } from "../adventure.js";
import { choicesIn } from "./choices.js";
import { type Conditions, OutcomeFinder } from "./outcomes.js";

const MOST_ROOMS_NAMED: number = 8;

/** Reports each loop of FORCED passages that has no keys, or that some move can fall into with the right items. */
export function reportForcedLoops(adventure: Adventure, report: Report): void {
  const { rooms } = adventure;
  const choices = rooms.map((room) => choicesIn(room));
  const risky = roomsThatMayLoop(choices.map((verbs) => verbs.get(FORCED) ?? []));
  const reported = new Set<number>();
  const finder = new OutcomeFinder(adventure);

  const examine = (passages: readonly Pick<Passage, "to" | "key">[], onlyCertain: boolean): void => {
    if (!passages.some(({ to }) => risky.has(to) && !reported.has(to))) return;
    for (const outcome of finder.of(passages)) {
      if (!outcome.loops || reported.has(outcome.room)) continue;
      const loop = loopFrom(adventure, outcome.room, outcome);
      if (onlyCertain && loop.deciding.length > 0) continue;
      for (const room of loop.rooms) reported.add(room);
      const names = loop.rooms.slice(0, MOST_ROOMS_NAMED).map((room) => rooms[room]!.name);
      const round = [...names, loop.rooms.length > names.length ? "…" : names[0]].join(" → ");
      const hint =
        loop.deciding.length === 0 ? undefined : `it catches a player ${loop.deciding.join(" and ")}`;
      report.error(loop.first.place, "forced-loop", `this FORCED loop never ends: ${round}`, { hint });
    }
  };

  examine([{ to: adventure.start, key: undefined }], false);
  for (const [index, room] of rooms.entries()) {
    if (alwaysForces(room)) examine([{ to: index, key: undefined }], true);
    else for (const passages of choices[index]!.values()) examine(passages, false);
  }
}

/** The rooms from which forced passages could go on for ever, if keys were no object. */
function roomsThatMayLoop(forced: readonly (readonly Passage[])[]): Set<number> {
  const sources: number[][] = forced.map(() => []);
  const waysOn = forced.map((passages, room) => {
    const onward = passages.filter(({ to }) => to !== EXIT);
    for (const { to } of onward) sources[to]!.push(room);
    return onward.length;
  });
  const safe = [...waysOn.keys()].filter((room) => waysOn[room] === 0);
  for (const room of safe) {
    for (const source of sources[room]!) if (--waysOn[source]! === 0) safe.push(source);
  }
  return new Set([...waysOn.keys()].filter((room) => waysOn[room]! > 0));
}

/** Goes once round a loop. `deciding` says which items, carried or not, keep the player in it. */
function loopFrom(
  { rooms, items }: Adventure,
  start: number,
  { needs }: Conditions,
): { rooms: number[]; first: Passage; deciding: string[] } {
  const taken: Passage[] = [];
  const deciding = new Set<string>();
  do {
    const forced = rooms[taken.at(-1)?.to ?? start]!.passages.filter(({ verb }) => verb === FORCED);
    const index = forced.findIndex(({ key }) => key === undefined || needs.includes(key));
    for (const { key } of forced.slice(0, index + 1)) {
      if (key !== undefined)
        deciding.add(`${needs.includes(key) ? "with" : "without"} the ${items[key]!.name}`);
    }
    taken.push(forced[index]!);
  } while (taken.at(-1)!.to !== start);
  return {
    rooms: [start, ...taken.slice(0, -1).map(({ to }) => to)],
    first: taken[0]!,
    deciding: [...deciding],
  };
}
