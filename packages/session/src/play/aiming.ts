import { theName } from "@amulets/content";
import {
  type Action,
  type AimedEffect,
  type Cell,
  type GameView,
  hitChance,
  type Shot,
} from "@amulets/engine";
import type { AimPreview } from "@amulets/renderers";
import { nearestMonsters } from "../describe/monsters.js";

/** Something that is about to be shot, thrown or cast. */
export interface Aim {
  readonly shot: Shot;
  /** "Fire", "Throw" */
  readonly verb: string;
  readonly actionAt: (target: Cell) => Action;
}

export function aimOfMagic(effect: AimedEffect, actionAt: Aim["actionAt"]): Aim {
  return { shot: effect, verb: effect === "fireball" ? "Hurl fire" : "Cast lightning", actionAt };
}

/** Only what the hero can see of it, so that it maps no dark ground. */
export function previewOf({ map }: GameView, shot: Shot, target: Cell): AimPreview {
  const path = map.lineOfFire(shot, target);
  const end = path.at(-1);
  const burst = shot === "fireball" && end !== undefined ? map.burstAt(end) : [];
  const isVisible = (cell: Cell): boolean => map.isVisible(cell);
  return { path: path.filter(isVisible), burst: burst.filter(isVisible) };
}

/** What the shot would do: "Fire at the rat: 85% to hit." */
export function forecastOf(view: GameView, { shot, verb }: Aim, target: Cell): string {
  const { path, burst } = previewOf(view, shot, target);
  if (target === view.hero.cell) return `${verb} where?`;
  if (view.map.lineOfFire(shot, target).length === 0) return "No line of fire.";
  const reached = new Set(shot === "fireball" ? burst : path);
  const victims = view.monsters.filter(({ cell }) => reached.has(cell));
  const danger = reached.has(view.hero.cell) ? " It will burn you too!" : "";
  if (victims.length === 0) {
    const isOutOfReach = view.monsters.some(({ cell }) => cell === target);
    return `${isOutOfReach ? "Out of reach." : `${verb} at nothing.`}${danger}`;
  }
  const whom = victims.length === 1 ? theName(victims[0]!.kind) : `${victims.length} monsters`;
  const chance =
    shot === "arrow" || shot === "throw" ? `: ${hitChance(view.rules, path.length)}% to hit` : "";
  return `${verb} at ${whom}${chance}.${danger}`;
}

/** The monster after the one on `cell`, or the nearest. Looking also visits items, traps and the stairs. */
export function nextTarget(view: GameView, cell: Cell | undefined, isLooking: boolean, by: -1 | 1 = 1): Cell {
  const { map, hero, piles, traps, stairs } = view;
  const sights = [...piles, ...traps].map((thing) => thing.cell).concat(stairs ?? []);
  sights.sort((a, b) => map.distanceSquared(hero.cell, a) - map.distanceSquared(hero.cell, b));
  const cells = [
    ...new Set([...nearestMonsters(view).map((monster) => monster.cell), ...(isLooking ? sights : [])]),
  ];
  const index = cell === undefined ? -1 : cells.indexOf(cell);
  return cells.at(index < 0 ? 0 : (index + by) % cells.length) ?? cell ?? hero.cell;
}
