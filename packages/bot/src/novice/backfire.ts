import { aimedStepOf, bundlesOf, type Effect, wornBundleOf } from "@amulets/content";
import { type Cell, type GameView, type MapView, type MonsterView, NO_CELL } from "@amulets/engine";
import type { Scuffle } from "./scuffle.js";

/** The part of its health that it will give to a shock of its own making. */
const BEARABLE: number = 0.15;
const SIDES = ["north", "east", "south", "west"] as const;

/** Whether the ground would carry an aimed effect back to the hero, as water does lightning, and it would hurt. */
export function wouldBackfire(fight: Scuffle, effect: Effect, foe: MonsterView): boolean {
  const { view } = fight;
  const { map, hero, behavior } = view;
  if (map.featureAt(hero.cell)?.conducts === undefined) return false;
  const step = aimedStepOf(effect, behavior.effects);
  if (step?.element === undefined) return false;
  const pool = joinedTo(map, hero.cell, step.element);
  const struck = step.type === "burst" ? map.burstAt(foe.cell, effect) : map.lineOfFire(effect, foe.cell);
  if (!struck.some((cell) => pool.has(cell))) return false;
  const damage = fight.oddsAgainst(foe).magic(effect)?.mean ?? 0;
  return damage * (1 - resistanceTo(view, step.element) / 100) > hero.health * BEARABLE;
}

function joinedTo(map: MapView, origin: Cell, element: string): ReadonlySet<Cell> {
  const conducts = (cell: Cell): boolean =>
    cell !== NO_CELL && (map.featureAt(cell)?.conducts?.includes(element) ?? false);
  const pool = new Set([origin].filter(conducts));
  for (const cell of pool)
    for (const side of SIDES.map((name) => map.neighbor(cell, name))) if (conducts(side)) pool.add(side);
  return pool;
}

function resistanceTo({ hero: { classKind, statuses, worn }, behavior }: GameView, element: string): number {
  const bundles = [
    ...bundlesOf(classKind, behavior),
    ...statuses.map(({ kind }) => kind),
    ...worn.map(({ kind, bonus }) => kind && wornBundleOf(kind, bonus)),
  ];
  return bundles
    .flatMap((bundle) => bundle?.resists ?? [])
    .reduce((sum, { id, amount }) => sum + (id === element ? amount : 0), 0);
}
