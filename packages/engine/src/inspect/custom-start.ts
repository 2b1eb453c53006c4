import type { GameData, ItemKind } from "@amulets/content";
import { behaviorOf } from "@amulets/content";
import { Dice, diceFor } from "../dice.js";
import { type DrawnRoom, plotDrawing } from "../dungeon/drawn.js";
import { floorOf } from "../dungeon/floor.js";
import type { Site } from "../dungeon/site.js";
import { FLOOR, STAIRS, TERRAIN_SYMBOLS } from "../dungeon/terrain.js";
import { type Game, gameOf } from "../game.js";
import { NO_CELL } from "../grid/index.js";
import { newItem, requiredKind } from "../items/item.js";
import { charge, foundItem } from "../items/making.js";
import { addMonster } from "../monsters/spawning.js";
import type { Floor, Item, MonsterState } from "../state.js";
import { groundOf, setFeature } from "../terrain/cover.js";
import { floorFor } from "../turn/floors.js";
import { type RunStart, startRun } from "../turn/start-run.js";

/** What a symbol of a drawing stands for, by id. It stands on floor. */
export interface Placement {
  /** Monsters drawn with the same symbol are one pack. */
  readonly monster?: string;
  /** By default, wandering. */
  readonly state?: MonsterState;
  readonly item?: string;
  readonly count?: number;
  /** With it, the item is made as one that is found: as this `[variant]`, and perhaps hidden. */
  readonly variant?: string;
  readonly trap?: string;
  /** What it stands on instead. */
  readonly terrain?: string;
  readonly field?: string;
  /** By default, the field's own. */
  readonly strength?: number;
}

/** A floor drawn by hand, from the map's top left corner. The rest of the map is wall. */
export interface Drawing {
  /** `@` hero, `#` wall, `.` floor, `:` cave floor, `>` stairs, `<` stairs up, `+` closed, `/` open and `S` secret door; or a terrain's `symbol`. */
  readonly rows: readonly string[];
  readonly legend?: Readonly<Record<string, Placement>>;
  /** Without their walls. With them, it is lit as its `[floor]` says, and an `S` outside them is a secret passage. */
  readonly rooms?: readonly DrawnRoom[];
}

/** Where `newCustomGame` begins. */
export interface CustomStart extends RunStart {
  /** By default, 1. */
  readonly depth?: number;
  /** By default, the floor is built as usual. */
  readonly drawing?: Drawing;
}

/** A run that starts on any floor, or on a drawn one. */
export function newCustomGame(data: GameData, start: CustomStart): Game {
  const { seed, depth = 1, drawing } = start;
  checkDepth(data, depth);
  const makeFloor = (dice: Dice): Floor =>
    drawing === undefined
      ? floorOutOfTurn({ data, seed, dice }, depth)
      : drawFloor(data, dice, depth, drawing);
  const state = startRun(data, start, makeFloor);
  // The Amulets of the floors above are granted, so that the run can still be won.
  state.hero.amulets = data.rules.amuletFloors.filter((floor) => floor < depth).length;
  return gameOf(state);
}

/** One floor, with no run. With `floor_seeds`, or at depth 1, it is the floor that a run of that seed meets. */
export function buildFloorAlone(data: GameData, { seed, depth }: { seed: number; depth: number }): Floor {
  checkDepth(data, depth);
  return floorOutOfTurn({ data, seed, dice: new Dice(seed) }, depth);
}

/** With no play above it to move a run's dice on, they would draw the first floor's layout at every depth. */
function floorOutOfTurn(run: { data: GameData; seed: number; dice: Dice }, depth: number): Floor {
  return floorFor(depth === 1 ? run : { ...run, dice: diceFor(run.seed, depth, "building") }, depth);
}

function checkDepth({ rules }: GameData, depth: number): void {
  if (!Number.isInteger(depth) || depth < 1 || depth > rules.lastFloor) {
    throw new RangeError(`A depth is a whole number from 1 to ${rules.lastFloor}, not ${depth}.`);
  }
}

function drawFloor(
  data: GameData,
  dice: Dice,
  depth: number,
  { rows, legend = {}, rooms = [] }: Drawing,
): Floor {
  const { mapWidth, mapHeight } = data.rules;
  if (rows.length > mapHeight || rows.some((row) => row.length > mapWidth)) {
    throw new RangeError(`The drawing is larger than the map, which is ${mapWidth} x ${mapHeight}.`);
  }
  const marks = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, cell: y * mapWidth + x })));
  const terrain = new Uint8Array(mapWidth * mapHeight);
  const behavior = behaviorOf(data);
  const features = new Map([...behavior.terrains.values()].map(({ symbol, id }) => [symbol, id]));
  for (const { symbol, cell } of marks) {
    terrain[cell] =
      "@<".includes(symbol) || symbol in legend || features.has(symbol)
        ? FLOOR
        : TERRAIN_SYMBOLS.indexOf(symbol);
    if (terrain[cell]! >= TERRAIN_SYMBOLS.length) throw new RangeError(`'${symbol}' isn't in the legend.`);
  }

  const floor = floorOf({ terrain, areas: rooms, depth, style: "rooms", vault: undefined }, data);
  floor.stairs = terrain.indexOf(STAIRS);
  floor.start = marks.find(({ symbol }) => symbol === "@")?.cell ?? NO_CELL;
  if (floor.start === NO_CELL) throw new RangeError("The drawing has no @ for the hero.");

  for (const { symbol, cell } of marks) {
    const id = symbol in legend ? legend[symbol]!.terrain : features.get(symbol);
    if (id !== undefined)
      setFeature(floor, behavior, cell, byId(behavior.terrains.values(), id, "terrain").id);
  }
  for (const { symbol, cell } of marks) {
    const { field, strength } = legend[symbol] ?? {};
    const kind = field === undefined ? undefined : byId(behavior.fields.values(), field, "field");
    if (kind !== undefined)
      groundOf(floor, behavior)
        .layerOf(kind)
        .set(cell, strength ?? kind.strength);
  }

  const symbols = Object.keys(legend);
  floor.packsMade = symbols.length;
  for (const { symbol, cell } of marks) {
    const { monster, state = "wandering", item, count, variant, trap }: Placement = legend[symbol] ?? {};
    const pack = symbols.indexOf(symbol);
    if (monster)
      addMonster({ data, dice, floor }, { kind: byId(data.monsters, monster, "monster"), cell, state, pack });
    if (item)
      floor.piles.push({
        item: drawnItem({ data, dice, floor }, requiredKind(data, item), count, variant),
        cell,
        seen: false,
      });
    if (trap) floor.traps.push({ kind: byId(data.traps, trap, "trap"), cell, known: false });
  }
  const stairsUp = "<" in legend ? undefined : marks.find(({ symbol }) => symbol === "<");
  plotDrawing({ data, dice, floor }, rooms, stairsUp?.cell ?? NO_CELL);
  return floor;
}

function drawnItem(site: Site, kind: ItemKind, count: number = 1, variant: string | undefined): Item {
  if (variant !== undefined) byId([...behaviorOf(site.data).variants.values()], variant, "variant");
  const item = variant === undefined ? newItem(kind) : foundItem(site, kind, variant);
  charge(site, item);
  return { ...item, count };
}

function byId<Kind extends { readonly id: string }>(kinds: Iterable<Kind>, id: string, noun: string): Kind {
  const kind = [...kinds].find((candidate) => candidate.id === id);
  if (kind === undefined) throw new RangeError(`No ${noun} is called '${id}'.`);
  return kind;
}
