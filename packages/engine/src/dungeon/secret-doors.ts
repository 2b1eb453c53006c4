import { behaviorOf, type Odds } from "@amulets/content";
import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import type { Works } from "./blueprint.js";
import { amuletOn, setTerrain } from "./floor.js";
import { roomsAt, roomsOf } from "./light.js";
import { beatsOdds, scopeFor } from "./odds.js";
import { isBare } from "./placing.js";
import { amendPlot } from "./plot.js";
import { type Doorway, doorwaysOf } from "./rooms.js";
import { isOpenGround, type Site } from "./site.js";
import { isPassable, isVisibleDoor, SECRET_DOOR, WALL } from "./terrain.js";

/** How many cells may be flooded in finding out what secrets would seal off. */
const PATIENCE_IN_CELLS: number = 3_000_000;

/** Hides some of a floor's doors and corridors, but none of the `spared` doors. */
export function hideWays(works: Works, spared: readonly Cell[]): void {
  const { floor, plan } = works;
  const { terrain, maps } = floor;
  if (plan.secretDoors !== undefined) {
    const isDoor = (cell: Cell): boolean =>
      isVisibleDoor(terrain[cell]) &&
      !spared.includes(cell) &&
      !(floor.vault && roomsAt([floor.vault.bounds], maps.grid, cell).length > 0);
    hideByOdds(works, plan.secretDoors, isDoor);
  } else if (floor.style === "rooms") hideDoors(works, spared);
  if (plan.secretPassages === undefined) return;
  const rooms = roomsOf(floor);
  const isWalled = (cell: Cell): boolean =>
    [1, maps.grid.width].some((step) => terrain[cell - step] === WALL || terrain[cell + step] === WALL) &&
    maps.around(cell).filter((next) => terrain[next] !== WALL).length <= 4;
  const isCorridor = (cell: Cell): boolean =>
    isOpenGround(floor, cell) &&
    !isVisibleDoor(terrain[cell]) &&
    isWalled(cell) &&
    roomsAt(rooms, maps.grid, cell).length === 0;
  amendPlot(floor, { passages: hideByOdds(works, plan.secretPassages, isCorridor) });
}

/** Unless the game lets secrets bar the way, each that is hidden is only a short cut. */
function hideByOdds(works: Works, odds: Odds, mayHide: (cell: Cell) => boolean): Cell[] {
  const { floor, dice, data } = works;
  const { terrain, maps } = floor;
  const mayBar = behaviorOf(data).mechanics.mayBarTheWay?.includes("secrets");
  const scope = scopeFor(works);
  const chosen: Cell[] = [];
  for (let cell = 0; cell < terrain.length; cell++) {
    if (!isPassable(terrain[cell]) || !beatsOdds(scope, odds) || !mayHide(cell)) continue;
    if (cell !== floor.start && !floor.occupants[cell] && isBare(floor, cell)) chosen.push(cell);
  }
  const tried = mayBar ? chosen : dice.shuffled(chosen).slice(0, PATIENCE_IN_CELLS / terrain.length);
  return tried.filter((cell) => {
    const before = terrain[cell]!;
    const neighbors = maps.around(cell);
    setTerrain(floor, cell, SECRET_DOOR);
    if (mayBar) return true;
    const distances = maps.distancesFrom(floor.start);
    const sides = neighbors.filter((next) => isPassable(terrain[next]));
    if (sides.length > 0 && sides.every((side) => distances.at(side) !== UNREACHABLE)) return true;
    setTerrain(floor, cell, before);
    return false;
  });
}

/** Turns a few doors into secret ones, in rooms that have another way in. */
function hideDoors(site: Site, spared: readonly Cell[]): void {
  const { floor, dice } = site;
  const { rules } = site.data;
  const isUnhidden = ({ cell }: Doorway): boolean =>
    isVisibleDoor(floor.terrain[cell]) && !spared.includes(cell);
  const doors = floor.areas.flatMap((room) => {
    const roomDoors = doorwaysOf(room, floor.terrain, rules.mapWidth).filter(isUnhidden);
    return roomDoors.map((door) => ({ door, roomDoors }));
  });

  const shuffled = dice.shuffled(doors);
  let wanted = dice.within(rules.secretDoors);
  for (const { door, roomDoors } of shuffled) {
    if (wanted === 0) return;
    if (isUnhidden(door) && roomDoors.filter(isUnhidden).length >= 2 && tryToHide(site, door)) wanted--;
  }
}

function tryToHide(site: Site, door: Doorway): boolean {
  const { floor } = site;
  const before = floor.terrain[door.cell]!;
  setTerrain(floor, door.cell, SECRET_DOOR);
  const distances = floor.maps.distancesFrom(floor.start);
  if (mustStayReachable(site, door).every((cell) => distances.at(cell) !== UNREACHABLE)) return true;
  setTerrain(floor, door.cell, before);
  return false;
}

function mustStayReachable({ floor, data }: Site, door: Doorway): Cell[] {
  const needed = [
    door.inside,
    floor.stairs,
    floor.plot?.stairsUp ?? NO_CELL,
    amuletOn(floor)?.cell ?? NO_CELL,
  ].filter((cell) => cell !== NO_CELL);
  if (!data.rules.fairSecretDoors) return needed;
  // With both of its sides in reach, a secret door is a short cut and seals nothing off.
  return [...needed, ...floor.maps.around(door.cell).filter((cell) => isPassable(floor.terrain[cell]))];
}
