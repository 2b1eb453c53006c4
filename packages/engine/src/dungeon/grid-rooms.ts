import { LEAST_BOX, USUAL_GRID } from "@amulets/content";
import type { Dice } from "../dice.js";
import { type Blueprint, newDoor } from "./blueprint.js";
import type { Layout } from "./floor.js";
import { digMaze, oddSized } from "./mazes.js";
import { comesUp, rolled } from "./odds.js";
import { cellsOf, type Point, type Rect } from "./rect.js";
import { CAVE_FLOOR, FLOOR } from "./terrain.js";

/** What one box of the grid holds. A gone room is a single cell of corridor. */
interface Place extends Rect {
  readonly sort: "room" | "maze" | "gone";
}

const ROOM_TRIES: number = 20;

/** A room in each box of a grid. A tree of corridors joins neighbours, and a few more make loops. */
export function layOutGrid(blueprint: Blueprint): Layout {
  const { plan, rules, dice } = blueprint;
  const { mapWidth, mapHeight } = rules;
  const [columns, rows] = [mapWidth, mapHeight].map((side, axis) =>
    Math.min((plan.grid ?? USUAL_GRID)[axis]!, Math.floor(side / LEAST_BOX)),
  ) as [number, number];
  const [width, height] = [Math.floor(mapWidth / columns), Math.floor(mapHeight / rows)];
  const boxes = Array.from({ length: columns * rows }, (_, index) => index);
  const gone = dice
    .shuffled(boxes)
    .slice(0, plan.goneRooms ? rolled(blueprint, plan.goneRooms, boxes.length - 1) : 0);
  const terrain = new Uint8Array(mapWidth * mapHeight);

  const places = boxes.map((index): Place => {
    // The last column and row of each box are left for corridors.
    const box = {
      x: (index % columns) * width + 1,
      y: Math.floor(index / columns) * height,
      width: width - 1,
      height: height - 1,
    };
    const right = Math.min(box.x + box.width, mapWidth - 1);
    const bottom = box.y + box.height;
    if (gone.includes(index))
      return {
        sort: "gone",
        x: dice.roll(box.x + 1, right - 1),
        y: dice.roll(box.y + 1, bottom - 1),
        width: 1,
        height: 1,
      };
    if (plan.mazeRooms && comesUp(blueprint, plan.mazeRooms)) {
      const y = Math.max(1, box.y);
      // In the top row it keeps its size, and so may reach the row that is left for corridors.
      const maze = oddSized({
        x: box.x,
        y,
        width: right - box.x,
        height: Math.min(box.height, mapHeight - 1 - y),
      });
      digMaze(terrain, mapWidth, maze, dice);
      return { ...maze, sort: "maze" };
    }
    const room = roomIn(box, blueprint);
    for (const cell of cellsOf(room, mapWidth)) terrain[cell] = FLOOR;
    return { ...room, sort: "room" };
  });

  const loops = plan.loops ? rolled(blueprint, plan.loops, 256) : 0;
  for (const [first, second] of linksOf(columns, rows, loops, dice))
    join(blueprint, terrain, places[first]!, places[second]!, second - first === columns);
  const areas = places.filter(({ sort }) => sort !== "gone");
  const bounds = areas.map(({ x, y, width, height }) => ({ x, y, width, height }));
  return { terrain, areas: bounds, mazes: bounds.filter((_, index) => areas[index]!.sort === "maze") };
}

/** Its walls are within the box, and off the map's top row. */
function roomIn(box: Rect, blueprint: Blueprint): Rect {
  const { plan, dice } = blueprint;
  for (let tries = 1; ; tries++) {
    const width = plan.roomWidth
      ? rolled(blueprint, plan.roomWidth, box.width - 2, 2)
      : dice.roll(2, box.width - 2);
    const height = plan.roomHeight
      ? rolled(blueprint, plan.roomHeight, box.height - 2, 2)
      : dice.roll(2, box.height - 2);
    const x = box.x + 1 + dice.roll(0, box.width - 2 - width);
    const y = box.y + 1 + dice.roll(0, box.height - 2 - height);
    if (y > 1 || tries === ROOM_TRIES) return { x, y, width, height };
  }
}

/** Pairs of boxes to join, the lower number first. */
function linksOf(columns: number, rows: number, loops: number, dice: Dice): [number, number][] {
  const count = columns * rows;
  const beside = (box: number): number[] =>
    [
      box - columns,
      box % columns > 0 ? box - 1 : -1,
      (box + 1) % columns > 0 ? box + 1 : -1,
      box + columns,
    ].filter((other) => other >= 0 && other < count);
  const links = new Map<number, [number, number]>();
  const keyOf = (a: number, b: number): number => Math.min(a, b) * count + Math.max(a, b);
  const link = (a: number, b: number): unknown => links.set(keyOf(a, b), [Math.min(a, b), Math.max(a, b)]);

  const joined = new Set([dice.roll(0, count - 1)]);
  const unjoinedBeside = (box: number): number[] => beside(box).filter((other) => !joined.has(other));
  while (joined.size < count) {
    const from = dice.pick([...joined].filter((box) => unjoinedBeside(box).length > 0))!;
    for (const to of unjoinedBeside(from)) {
      joined.add(to);
      link(from, to);
    }
  }
  for (let tried = 0; tried < loops; tried++) {
    const from = dice.roll(0, count - 1);
    const to = dice.pick(beside(from).filter((other) => !links.has(keyOf(from, other))));
    if (to !== undefined) link(from, to);
  }
  return [...links.values()];
}

/** Digs from one place to the one below it or to its right, with one sidestep on the way. */
function join(blueprint: Blueprint, terrain: Uint8Array, first: Place, second: Place, isDown: boolean): void {
  const { rules, dice } = blueprint;
  // Worked out as if to the right, with x and y changing places for down.
  const turned = ({ x, y, width, height, sort }: Place): Place =>
    isDown ? { x: y, y: x, width: height, height: width, sort } : { x, y, width, height, sort };
  const cellAt = (x: number, y: number): number => (isDown ? x * rules.mapWidth + y : y * rules.mapWidth + x);
  const exitOf = ({ x, y, width, height, sort }: Place, side: 1 | -1): Point => ({
    x: (side === 1 ? x + width - 1 : x) + (sort === "room" ? side : 0),
    y: y + (sort === "maze" ? 2 * dice.roll(0, height >> 1) : dice.roll(0, height - 1)),
  });
  const [exit, to] = [exitOf(turned(first), 1), exitOf(turned(second), -1)];
  const from = { x: Math.min(exit.x, to.x - 2), y: exit.y };
  const bend = dice.roll(Math.min(from.x + 2, to.x - 1), to.x - 1);
  for (let x = from.x; x <= to.x; x++) terrain[cellAt(x, x < bend ? from.y : to.y)] = CAVE_FLOOR;
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++)
    terrain[cellAt(bend, y)] = CAVE_FLOOR;
  if (first.sort === "room") terrain[cellAt(from.x, from.y)] = newDoor(blueprint);
  if (second.sort === "room") terrain[cellAt(to.x, to.y)] = newDoor(blueprint);
}
