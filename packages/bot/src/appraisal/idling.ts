import { hasQuality, type MonsterKind } from "@amulets/content";
import type { Action } from "@amulets/engine";
import { type Arena, WAIT } from "./arena.js";
import type { Counting } from "./counting.js";
import { bared, type Figure, figureOf } from "./figure.js";
import { spreadOver } from "./memo.js";
import { strainOf } from "./strain.js";

const MOST_STRAIN: number = 2000;
const STROLL_STEPS: number = 6;
const STROLLS: number = 10;
const SLEEPERS: number = 6;
const REST_TURNS: number = 100;
/** A stat may differ by this much after two stretches by luck alone. */
const STRAY_COUNT: number = 3;

/** What came of some turns alone. */
export interface Stretch {
  readonly after: Figure;
  readonly turns: number;
  /** The health that was taken, whatever was healed meanwhile. */
  readonly hurt: number;
  /** It was teleported, or fell. */
  readonly isGone: boolean;
}

/** Goes on from where the arena's world is: one action, and then waiting. */
export function idle(arena: Arena, turns: number, opening: Action = WAIT): Stretch {
  return spend(arena, turns, (count) => (count === 0 ? opening : WAIT));
}

function spend(arena: Arena, turns: number, actionAt: (count: number) => Action): Stretch {
  const { world } = arena;
  const start = world.turn;
  let [hurt, strain] = [0, 0];
  for (let count = 0; count < turns && !arena.isOver && strain < MOST_STRAIN; count++) {
    const events = arena.play(actionAt(count));
    strain += strainOf(events);
    for (const event of events)
      if (event.type === "hero_hurt" && !isByMonster(event.harm)) hurt += event.damage;
  }
  return { after: figureOf(world.hero), turns: world.turn - start, hurt, isGone: world.exit !== undefined };
}

export function isByMonster(harm: object): boolean {
  return "monster" in harm;
}

/** From 0 to 1: for how much of a short walk a monster nearby sleeps on. */
export function quietOf(arena: Arena, hero: Figure): number {
  const sleepers = arena.data.monsters.filter((kind) => !hasQuality(kind, "sleepless", arena.behavior));
  const tried = spreadOver(sleepers, SLEEPERS);
  return tried.reduce((sum, kind) => sum + sleepOf(arena, hero, kind), 0) / Math.max(1, tried.length);
}

/** The same for one kind. The walk comes right up to it. */
export function sleepOf(arena: Arena, hero: Figure, kind: MonsterKind): number {
  const world = arena.pose(hero, { foes: [arena.partner(kind, arena.cellAt(3, 1), "asleep")] });
  let [slept, strain] = [0, 0];
  for (let trial = 0; trial < STROLLS; trial++) {
    world.rewind(trial);
    for (let step = 0; step < STROLL_STEPS && strain < MOST_STRAIN; step++, slept++) {
      strain += strainOf(arena.play({ type: "step", direction: "east" }));
      if (world.monsters[0]!.state !== "asleep") break;
    }
  }
  return slept / (STROLLS * STROLL_STEPS);
}

/** How a wounded hero mends. */
export interface Recovery {
  /** The health regained in a turn. */
  readonly atRest: number;
  readonly onTheMove: number;
  /** Resting runs up some count that walking doesn't, and that is no help in a fight. */
  readonly isDear: boolean;
}

export function recoveryOf(arena: Arena, counting: Counting, hero: Figure): Recovery {
  const wounded = { ...figureOf(hero), statuses: [], pack: [], maxHealth: hero.maxHealth + REST_TURNS };
  const world = arena.pose(bared(wounded, arena.behavior));
  const { health } = world.hero;
  const rateOf = ({ after, turns }: Stretch): number =>
    Math.max(0, after.health - health) / Math.max(1, turns);
  const rest = idle(arena, REST_TURNS);
  world.rewind(0);
  const walk = spend(arena, REST_TURNS, (count) => ({
    type: "step",
    direction: count % 2 ? "west" : "east",
  }));
  const isDear = [...rest.after.stats].some(([id, value]) => {
    const excess = value - walk.after.stats.get(id)!;
    return id !== "health" && Math.abs(excess) > STRAY_COUNT && excess * counting.stat(id) <= 0;
  });
  return { atRest: rateOf(rest), onTheMove: rateOf(walk), isDear };
}
