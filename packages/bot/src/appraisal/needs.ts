import type { GameEvent } from "@amulets/engine";
import { type Arena, WAIT } from "./arena.js";
import { type Figure, figureOf, lastingStat, withStat } from "./figure.js";
import { idle, isByMonster } from "./idling.js";
import { strainOf } from "./strain.js";

const GLANCE: number = 100;
const LONGEST_WAIT: number = 20_000;
const MOST_STRAIN: number = 5000;

/** A stat that runs down, or up, as time passes, until the hero is hurt or faints of it. */
export interface Need {
  readonly stat: string;
  /** Its change in a turn, with nothing worn that feeds on it. */
  readonly rate: number;
  /** Where the trouble begins. */
  readonly limit: number;
}

/** The turns before a need brings trouble. */
export function turnsLeft({ stat, rate, limit }: Need, hero: Pick<Figure, "stats">): number {
  return (limit - hero.stats.get(stat)!) / rate;
}

/** Found by leaving a new hero alone until it comes to grief, and trying each stat that has moved for the blame. */
export function needsIn(arena: Arena): Need[] {
  const { newcomer, world } = arena;
  const movedIn = (later: Figure): string[] =>
    [...later.stats.keys()].filter(
      (id) => id !== "health" && lastingStat(later, id) !== lastingStat(newcomer, id),
    );
  arena.pose(newcomer);
  if (movedIn(idle(arena, GLANCE).after).length === 0) return [];
  const turns = turnsToTrouble(arena, newcomer, LONGEST_WAIT);
  if (turns === undefined || turns < GLANCE) return [];
  const last = figureOf(world.hero);
  return movedIn(last).flatMap((stat) => {
    const change = lastingStat(last, stat) - lastingStat(newcomer, stat);
    // From a little short of it, since the trouble may come only as a mark is passed.
    const nearly = withStat(newcomer, stat, Math.trunc(change * 0.8));
    const isToBlame = turnsToTrouble(arena, nearly, turns * 0.6) !== undefined;
    return isToBlame ? { stat, rate: change / turns, limit: lastingStat(last, stat) } : [];
  });
}

function turnsToTrouble(arena: Arena, hero: Figure, most: number): number | undefined {
  const world = arena.pose(hero);
  const start = world.turn;
  for (let count = 0, strain = 0; count < most && world.exit === undefined && strain < MOST_STRAIN; count++) {
    const events = arena.play(WAIT);
    strain += strainOf(events);
    if (events.some((event) => event.type === "hero_hurt" && isByMonster(event.harm))) return undefined;
    if (world.ending !== undefined || events.some(isTrouble)) return world.turn - start;
  }
  return undefined;
}

function isTrouble(event: GameEvent): boolean {
  if (event.type !== "condition_began") return event.type === "hero_hurt";
  return event.status?.is?.includes("helpless") ?? event.condition === "asleep";
}
