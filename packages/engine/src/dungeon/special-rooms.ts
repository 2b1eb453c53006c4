import {
  type Amount,
  behaviorOf,
  includesFloor,
  isAnnex,
  NOTHING,
  type RoomKind,
  type TableEntry,
} from "@amulets/content";
import type { Cell } from "../grid/index.js";
import { setFeature } from "../terrain/cover.js";
import { type Annex, findAnnex, isDoorstep } from "./annexes.js";
import { newDoor, type Works } from "./blueprint.js";
import { type Contents, strewGold, strewItems, strewMonsters } from "./contents.js";
import { setTerrain } from "./floor.js";
import { comesUp, holds, rolled } from "./odds.js";
import { annexZone, openZone, type Zone } from "./placing.js";
import { amendPlot } from "./plot.js";
import { cellsOf, type Rect } from "./rect.js";
import { areasAwayFromStart, isOpenGround } from "./site.js";
import { pickEntry } from "./tables.js";
import { CLOSED_DOOR, FLOOR, SECRET_DOOR } from "./terrain.js";
import { strewTraps } from "./trap-placement.js";

/** A room of the floor that is a `[room]`. */
export interface Chamber {
  readonly kind: RoomKind;
  readonly bounds: Rect;
  /** Only an annex has one of its own. */
  readonly door?: Cell;
}

const MOST_SPECIAL_ROOMS: number = 100;
const ANNEX_TRIES: number = 1500;

function roomNamed({ data, ...outlook }: Works, id: string | undefined): RoomKind | undefined {
  const kind = data.plans?.find((each) => each.id === id);
  const suits =
    kind?.type === "room" &&
    includesFloor(kind.floors, outlook.floor.depth) &&
    holds({ data, ...outlook }, kind.when);
  return suits ? kind : undefined;
}

/** One of some rooms by weight, of those that suit the floor. */
function pickRoom(works: Works, entries: readonly TableEntry[] = []): RoomKind | undefined {
  const kinds = new Map(entries.map(({ id }) => [id, roomNamed(works, id)]));
  const picked = pickEntry(
    works,
    entries.filter(({ id }) => id === NOTHING || kinds.get(id)),
  );
  return picked && kinds.get(picked.id);
}

/** What each of the floor's rooms is, by its `rooms`. */
export function chooseOrdinaryRooms(works: Works): Chamber[] {
  const { plan, floor } = works;
  if (plan.rooms === undefined) return [];
  return floor.areas.flatMap((bounds) => {
    const kind = pickRoom(works, plan.rooms);
    return kind ? { kind, bounds } : [];
  });
}

/** Gives each special room a room of its own, or digs it an annex. One that there is no place for is left out. */
export function makeSpecialRooms(works: Works): Chamber[] {
  const { plan, floor, dice } = works;
  const counted = (plan.specialRooms ?? []).flatMap(({ id, amount }) => {
    const kind = roomNamed(works, id);
    return kind ? new Array<RoomKind>(rolled(works, amount, MOST_SPECIAL_ROOMS)).fill(kind) : [];
  });
  const kinds = [...counted, ...[pickRoom(works, plan.oneRoomOf) ?? []].flat()].filter(({ chance }) =>
    comesUp(works, chance),
  );
  if (kinds.length === 0) return [];
  const spare = dice.shuffled(areasAwayFromStart(floor));
  const doorsteps = [...floor.terrain.keys()].filter(
    (cell) => isDoorstep(floor.terrain, cell) && isOpenGround(floor, cell),
  );
  return kinds.slice(0, MOST_SPECIAL_ROOMS).flatMap((kind) => {
    if (isAnnex(kind)) return digAnnex(works, kind, doorsteps) ?? [];
    const bounds = spare.pop();
    return bounds ? { kind, bounds } : [];
  });
}

function digAnnex(works: Works, kind: RoomKind, doorsteps: readonly Cell[]): Chamber | undefined {
  const { floor } = works;
  const annex = placeForAnnex(works, kind, doorsteps);
  if (annex === undefined) return undefined;
  const { bounds, door, hall } = annex;
  for (const cell of [...cellsOf(bounds, floor.maps.grid.width), ...hall]) setTerrain(floor, cell, FLOOR);
  setTerrain(floor, door, kind.hidden ? SECRET_DOOR : kind.door ? CLOSED_DOOR : newDoor(works));
  if (kind.ground !== undefined)
    for (const cell of cellsOf(bounds, floor.maps.grid.width))
      setFeature(floor, behaviorOf(works.data), cell, kind.ground);
  amendPlot(floor, { annexes: [...(floor.plot?.annexes ?? []), bounds] });
  return { kind, bounds, door };
}

/** Where the rock is scarce, it makes do with less than its size. */
function placeForAnnex(works: Works, kind: RoomKind, doorsteps: readonly Cell[]): Annex | undefined {
  const { floor, dice } = works;
  const side = (amount: Amount | undefined, most: number): number =>
    amount ? rolled(works, amount, 50, 1) : dice.roll(3, most);
  const quarry = {
    terrain: floor.terrain,
    mapWidth: floor.maps.grid.width,
    dice,
    doorsteps,
    spared: floor.vault?.bounds,
  };
  const shrunk = (length: number): number => Math.floor((length * 3) / 4);
  for (
    let [width, height] = [side(kind.width, 5), side(kind.height, 4)];
    width + height > 0;
    [width, height] = [shrunk(width), shrunk(height)]
  ) {
    const annex = findAnnex(quarry, Math.max(1, width), Math.max(1, height), ANNEX_TRIES);
    if (annex !== undefined) return annex;
  }
  return undefined;
}

function zoneOf({ floor }: Works, { bounds, door }: Chamber): Zone {
  return door === undefined ? openZone(floor, [bounds]) : annexZone(floor, bounds);
}

/** A room's own counts, with its floor's tables where it names none. */
function contentsOf({ plan }: Works, { kind }: Chamber): Contents {
  const {
    goldAmount = plan.goldAmount,
    loot = plan.loot,
    spawn = plan.spawn,
    trapKinds = plan.trapKinds,
  } = kind;
  return { ...kind, goldAmount, loot, spawn, trapKinds };
}

/** Gives a room its gold, items and monsters. */
export function fillRoom(works: Works, chamber: Chamber): void {
  const { piles } = works.floor;
  const [zone, contents] = [zoneOf(works, chamber), contentsOf(works, chamber)];
  const within = { ...works, given: chamber.bounds.width * chamber.bounds.height };
  strewGold(within, zone, contents);
  const before = piles.length;
  strewItems(within, zone, contents);
  strewMonsters({ ...within, count: piles.length - before }, zone, contents);
}

export function trapRoom(works: Works, chamber: Chamber): void {
  const given = chamber.bounds.width * chamber.bounds.height;
  if (chamber.kind.traps) strewTraps({ ...works, given }, zoneOf(works, chamber), contentsOf(works, chamber));
}
