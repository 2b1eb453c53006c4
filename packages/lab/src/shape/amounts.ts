// What one run adds to each figure of a run's shape. Reports and goals both count with these.
import type { Prowess } from "@amulets/engine/inspect";
import type { FloorDetails, RunRecord } from "../batch/batch.js";
import type { Amount } from "../measures/sample.js";
import type { SeedSum } from "../stats/by-seed.js";
import { sum } from "../stats/estimate.js";
import type { FloorShape } from "./floor-shape.js";

/** A run's part in a ratio of two sums, such as rests of decisions. */
export type Share = (run: RunRecord) => SeedSum | undefined;

/** One floor of a run, or with no number all. Undefined if the run has none to tell of. */
function floorsOf({ details }: RunRecord, floor?: number): readonly FloorDetails[] | undefined {
  const floors = floor === undefined ? details?.floors : details?.floors.slice(floor - 1, floor);
  return floors?.length ? floors : undefined;
}

function shapesOf(run: RunRecord, floor?: number): FloorShape[] | undefined {
  const shapes = floorsOf(run, floor)?.flatMap(({ shape }) => shape ?? []);
  return shapes?.length ? shapes : undefined;
}

export function damageOn(floor?: number): Amount {
  const taken = ({ damage, hazards = {} }: FloorDetails): number =>
    sum([...Object.values(damage), ...Object.values(hazards)], (amount) => amount);
  return (run) => {
    const floors = floorsOf(run, floor);
    return floors && sum(floors, taken);
  };
}

export function closeCallsOn(floor?: number): Amount {
  return (run) => {
    const shapes = shapesOf(run, floor);
    return shapes && sum(shapes, ({ closeCalls }) => closeCalls);
  };
}

function shareOn(floor: number | undefined, part: "rests" | "hits", whole: "decisions" | "kills"): Share {
  return (run) => {
    const shapes = shapesOf(run, floor);
    return (
      shapes && { total: sum(shapes, (shape) => shape[part]), count: sum(shapes, (shape) => shape[whole]) }
    );
  };
}

export function restsOn(floor?: number): Share {
  return shareOn(floor, "rests", "decisions");
}

export function hitsAKillOn(floor: number): Share {
  return shareOn(floor, "hits", "kills");
}

export const HERO_FIGURES = {
  health: ({ maxHealth }: Prowess): number => maxHealth,
  strength: ({ strength }: Prowess): number => strength,
  defense: ({ defense }: Prowess): number => defense,
  damage: ({ blow: [least, most] }: Prowess): number => (least + most) / 2,
} as const;

export function heroOn(floor: number, figure: keyof typeof HERO_FIGURES): Amount {
  return (run) => {
    const hero = run.details?.floors[floor - 1]?.shape?.hero;
    return hero && HERO_FIGURES[figure](hero);
  };
}

/** Of the runs that died. */
export const diedUnguarded: Amount = (run) => {
  const shape = run.ending === "died" ? run.details?.floors.at(-1)?.shape : undefined;
  return shape && !shape.guarded;
};

/**
 * Pairs off the runs of each class that reach a floor, as they come, and gives the second of each pair the share of
 * their kinds that both saw. It remembers, so make one for each pass over the runs.
 */
export function kindsShared(floor: number): Amount {
  const waiting = new Map<string, ReadonlySet<string>>();
  return ({ details, class: classId, floor: deepest }) => {
    if (deepest < floor || details?.seen === undefined) return undefined;
    const kinds = new Set([...Object.keys(details.met), ...details.seen.map((id) => `item.${id}`)]);
    const other = waiting.get(classId);
    if (other === undefined) return void waiting.set(classId, kinds);
    waiting.delete(classId);
    const both = [...kinds].filter((kind) => other.has(kind)).length;
    return both === 0 ? Number(kinds.size + other.size === 0) : both / (kinds.size + other.size - both);
  };
}

/** Each item of each choice that a run was offered, and whether it took it. */
export function picksOf(run: RunRecord): { id: string; isTaken: boolean }[] {
  return (shapesOf(run) ?? [])
    .flatMap(({ offers = [] }) => offers)
    .flatMap(({ taken, passed }) =>
      [...new Set([taken ?? [], passed].flat())].map((id) => ({ id, isTaken: id === taken })),
    );
}

export function pickedWhenOffered(itemId: string): Share {
  return (run) => {
    const picks = picksOf(run).filter(({ id }) => id === itemId);
    return { total: picks.filter(({ isTaken }) => isTaken).length, count: picks.length };
  };
}

/** Builds are judged on one floor: by its end, a long run would have more for having lived. */
export function middleFloor(lastFloor: number): number {
  return Math.ceil((lastFloor + 1) / 2);
}

/** What the hero wore on reaching a floor, and had chosen from offers above it. Undefined if it never did. */
export function buildOn(run: RunRecord, floor: number): Set<string> | undefined {
  const shapes = shapesOf(run) ?? [];
  const gear = shapes[floor - 1]?.hero.gear;
  const chosen = shapes
    .slice(0, floor - 1)
    .flatMap(({ offers = [] }) => offers.flatMap(({ taken }) => taken ?? []));
  return gear && new Set([...gear, ...chosen]);
}

/** By the best attack of the hero that arrived, as for a new one. One that could never kill it takes Infinity. */
export function hitsOnArrival(floor: number, monsterId: string): Amount {
  return ({ sparring }) => {
    const hits = sparring?.find((each) => each.floor === floor)?.hits[monsterId];
    return hits && Math.min(...Object.values(hits).map((mean) => mean || Number.POSITIVE_INFINITY));
  };
}
