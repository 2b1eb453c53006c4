import type { Cell } from "../grid/index.js";
import { findAnnex } from "./annexes.js";
import { type Blueprint, newDoor } from "./blueprint.js";
import type { Layout } from "./floor.js";
import { rolled } from "./odds.js";
import { cellsOf, type Rect } from "./rect.js";
import { FLOOR } from "./terrain.js";

/** Whether a shape covers a point, given as parts of the way from its middle to its sides. Each reaches all four. */
const SHAPES: readonly ((across: number, down: number) => boolean)[] = [
  (): boolean => true,
  (): boolean => true,
  (across, down): boolean => across <= 0.55 || down <= 0.55,
  (across, down): boolean => across * across + down * down <= 1.05,
];

const CELLS_FOR_EACH_ATTEMPT: number = 25;
const TRIES_FOR_EACH_ROOM: number = 30;

/** Rooms that are oblong, cross-shaped or round, each opening off those before it. */
export function layOutGrown(blueprint: Blueprint): Layout {
  const { plan, rules, dice } = blueprint;
  const { mapWidth, mapHeight } = rules;
  const terrain = new Uint8Array(mapWidth * mapHeight);
  const doorsteps: Cell[] = [];
  const areas: Rect[] = [];
  const rollSize = (): [number, number] => [
    plan.roomWidth
      ? rolled(blueprint, plan.roomWidth, mapWidth - 2, 2)
      : dice.roll(3, Math.min(11, mapWidth - 4)),
    plan.roomHeight
      ? rolled(blueprint, plan.roomHeight, mapHeight - 2, 2)
      : dice.roll(3, Math.min(7, mapHeight - 4)),
  ];
  const dig = (room: Rect): void => {
    const covers = dice.pick(SHAPES)!;
    const { width, height } = room;
    for (const [index, cell] of cellsOf(room, mapWidth).entries()) {
      const [column, row] = [index % width, Math.floor(index / width)];
      const isOnAxis = column === width >> 1 || row === height >> 1;
      if (
        !isOnAxis &&
        !covers(Math.abs(2 * column + 1 - width) / width, Math.abs(2 * row + 1 - height) / height)
      )
        continue;
      terrain[cell] = FLOOR;
      doorsteps.push(cell);
    }
    areas.push(room);
  };

  const [width, height] = rollSize();
  dig({ x: dice.roll(1, mapWidth - 1 - width), y: dice.roll(1, mapHeight - 1 - height), width, height });
  for (let attempt = 0; attempt < terrain.length / CELLS_FOR_EACH_ATTEMPT; attempt++) {
    const annex = findAnnex({ terrain, mapWidth, dice, doorsteps }, ...rollSize(), TRIES_FOR_EACH_ROOM);
    if (annex === undefined) continue;
    dig(annex.bounds);
    for (const cell of annex.hall) terrain[cell] = FLOOR;
    terrain[annex.door] = newDoor(blueprint);
  }
  const uneven = areas.filter((area) => cellsOf(area, mapWidth).some((cell) => terrain[cell] !== FLOOR));
  return { terrain, areas, uneven };
}
