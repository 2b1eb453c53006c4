import type { Rules } from "@amulets/content";
import type { Dice } from "../dice.js";
import type { Cell } from "../grid/index.js";
import type { Layout } from "./floor.js";
import { middleOf, type Point, type Rect } from "./rect.js";
import { CLOSED_DOOR, FLOOR, isVisibleDoor, OPEN_DOOR, WALL } from "./terrain.js";

interface Excavation {
  readonly rules: Rules;
  readonly dice: Dice;
  readonly terrain: Uint8Array;
  readonly rooms: Rect[];
}

/** A cell just outside a room, where a door may be. */
export interface Doorway {
  readonly cell: Cell;
  readonly inside: Cell;
  /** From this cell to the next along the room's side. */
  readonly stride: number;
}

/** Rooms joined by corridors, made by cutting the map in two again and again. */
export function layOutRooms(rules: Rules, dice: Dice): Layout {
  const { mapWidth, mapHeight } = rules;
  const site: Excavation = { rules, dice, terrain: new Uint8Array(mapWidth * mapHeight), rooms: [] };
  divide(site, { x: 1, y: 1, width: mapWidth - 2, height: mapHeight - 2 }, rules.roomMaxCuts);
  for (const room of site.rooms) hangDoors(site, room);
  return { terrain: site.terrain, areas: site.rooms };
}

/** Those that aren't wall: above then below each column, then left then right of each row. */
export function doorwaysOf({ x, y, width, height }: Rect, terrain: Uint8Array, mapWidth: number): Doorway[] {
  const doorways: Doorway[] = [];
  const consider = (inside: Cell, outward: number, stride: number): void => {
    if (terrain[inside + outward] !== WALL) doorways.push({ cell: inside + outward, inside, stride });
  };
  const corner = y * mapWidth + x;
  for (let top = corner; top < corner + width; top++) {
    consider(top, -mapWidth, 1);
    consider(top + (height - 1) * mapWidth, mapWidth, 1);
  }
  for (let left = corner; left < corner + height * mapWidth; left += mapWidth) {
    consider(left, -1, mapWidth);
    consider(left + width - 1, 1, mapWidth);
  }
  return doorways;
}

/** Fills a piece with connected rooms, and returns the point where a corridor should join them. */
function divide(site: Excavation, piece: Rect, cutsLeft: number): Point {
  const parts = cutsLeft > 0 ? cut(site, piece) : undefined;
  if (parts === undefined) return digRoom(site, piece);
  const first = divide(site, parts[0], cutsLeft - 1);
  const second = divide(site, parts[1], cutsLeft - 1);
  const bend = site.dice.oneIn(2) ? { x: second.x, y: first.y } : { x: first.x, y: second.y };
  dig(site, spanning(first, bend));
  dig(site, spanning(bend, second));
  return site.dice.oneIn(2) ? first : second;
}

function cut({ rules, dice }: Excavation, piece: Rect): [Rect, Rect] | undefined {
  const { x, y } = piece;
  const isWide = piece.width >= 2 * rules.pieceMinWidth;
  const isTall = piece.height >= 2 * rules.pieceMinHeight;
  if (isWide && (!isTall || piece.width >= piece.height)) {
    const width = dice.roll(rules.pieceMinWidth, piece.width - rules.pieceMinWidth);
    return [
      { x, y, width, height: piece.height },
      { x: x + width, y, width: piece.width - width, height: piece.height },
    ];
  }
  if (!isTall) return undefined;
  const height = dice.roll(rules.pieceMinHeight, piece.height - rules.pieceMinHeight);
  return [
    { x, y, width: piece.width, height },
    { x, y: y + height, width: piece.width, height: piece.height - height },
  ];
}

function digRoom(site: Excavation, piece: Rect): Point {
  const { dice } = site;
  const { roomMinSize, roomMargin } = site.rules;
  const width = dice.roll(roomMinSize, piece.width - 2 * roomMargin);
  const height = dice.roll(roomMinSize, piece.height - 2 * roomMargin);
  const x = dice.roll(piece.x + roomMargin, piece.x + piece.width - roomMargin - width);
  const y = dice.roll(piece.y + roomMargin, piece.y + piece.height - roomMargin - height);
  const room = { x, y, width, height };
  dig(site, room);
  site.rooms.push(room);
  return middleOf(room);
}

function spanning(from: Point, to: Point): Rect {
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(from.x - to.x) + 1,
    height: Math.abs(from.y - to.y) + 1,
  };
}

function dig({ terrain, rules }: Excavation, { x, y, width, height }: Rect): void {
  const { mapWidth } = rules;
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) terrain[row * mapWidth + column] = FLOOR;
}

function hangDoors({ terrain, rules, dice }: Excavation, room: Rect): void {
  const straightSteps = [-1, 1, -rules.mapWidth, rules.mapWidth];
  for (const { cell, stride } of doorwaysOf(room, terrain, rules.mapWidth)) {
    const isGap =
      terrain[cell] === FLOOR && terrain[cell - stride] === WALL && terrain[cell + stride] === WALL;
    if (!isGap || straightSteps.some((step) => isVisibleDoor(terrain[cell + step]))) continue;
    terrain[cell] = dice.percent(rules.closedDoorPercent) ? CLOSED_DOOR : OPEN_DOOR;
  }
}
