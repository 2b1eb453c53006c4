import type { Cell } from "../grid/index.js";
import { isDoorstep } from "./annexes.js";
import { type Blueprint, newDoor } from "./blueprint.js";
import { STRAIGHT } from "./mazes.js";
import { rolled } from "./odds.js";
import { FLOOR, WALL } from "./terrain.js";

const THICKEST_WALL: number = 5;
/** A new way must save a walk of at least this many steps. */
const LEAST_DETOUR: number = 14;
const TRIES_FOR_EACH: number = 200;

/** Cuts through walls whose two sides are a long walk apart. */
export function digLoops(blueprint: Blueprint, terrain: Uint8Array): void {
  const { plan, rules, dice } = blueprint;
  const { mapWidth } = rules;
  let wanted = plan.loops ? rolled(blueprint, plan.loops, 256) : 0;
  if (wanted === 0) return;
  const ground = [...terrain.keys()].filter((cell) => isDoorstep(terrain, cell));
  const isInner = (cell: Cell): boolean => cell % mapWidth > 0 && cell % mapWidth < mapWidth - 1;
  for (let tries = wanted * TRIES_FOR_EACH; tries > 0 && wanted > 0; tries--) {
    const from = dice.pick(ground)!;
    const [dx, dy] = dice.pick(STRAIGHT)!;
    const [step, across] = [dy * mapWidth + dx, dx * mapWidth + dy];
    const isSolid = (cell: Cell): boolean =>
      isInner(cell) && [cell, cell - across, cell + across].every((each) => terrain[each] === WALL);
    const cut: Cell[] = [];
    let to = from + step;
    for (; cut.length < THICKEST_WALL && isSolid(to); to += step) cut.push(to);
    if (cut.length === 0 || !isDoorstep(terrain, to) || isWithin(terrain, mapWidth, from, to, LEAST_DETOUR))
      continue;
    for (const cell of cut) terrain[cell] = terrain[from]!;
    if (terrain[from] === FLOOR) terrain[cut[0]!] = newDoor(blueprint);
    wanted--;
  }
}

function isWithin(terrain: Uint8Array, mapWidth: number, from: Cell, to: Cell, steps: number): boolean {
  const distances = new Map([[from, 0]]);
  for (const [cell, distance] of distances) {
    if (cell === to) return true;
    if (distance === steps) continue;
    for (const next of [cell - 1, cell + 1, cell - mapWidth, cell + mapWidth])
      if (terrain[next] !== WALL && !distances.has(next)) distances.set(next, distance + 1);
  }
  return false;
}
