import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import { amuletOn, setTerrain } from "./floor.js";
import { type Doorway, doorwaysOf } from "./rooms.js";
import type { Site } from "./site.js";
import { isPassable, isVisibleDoor, SECRET_DOOR } from "./terrain.js";

/** Turns a few doors into secret ones, in rooms that have another way in. */
export function hideDoors(site: Site): void {
  const { floor, dice } = site;
  const { rules } = site.data;
  const isUnhidden = ({ cell }: Doorway): boolean => isVisibleDoor(floor.terrain[cell]);
  const doors = floor.areas.flatMap((room) => {
    const roomDoors = doorwaysOf(room, rules.mapWidth).filter(isUnhidden);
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
  const needed = [door.inside, floor.stairs, amuletOn(floor)?.cell ?? NO_CELL].filter(
    (cell) => cell !== NO_CELL,
  );
  if (!data.rules.fairSecretDoors) return needed;
  // With both of its sides in reach, a secret door is a short cut and seals nothing off.
  return [...needed, ...floor.maps.around(door.cell).filter((cell) => isPassable(floor.terrain[cell]))];
}
