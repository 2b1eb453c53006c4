// A checksum is no signature, so a save that matches its own may still hold anything.
import type { Question } from "../actions.js";
import { type DiceSnapshot, LARGEST_SEED } from "../dice.js";
import type { JourneySnapshot } from "../dungeon/journey.js";
import type { PlotSnapshot } from "../dungeon/plot.js";
import type { Rect } from "../dungeon/rect.js";
import { TERRAIN_SYMBOLS } from "../dungeon/terrain.js";
import { NO_CELL } from "../grid/index.js";
import { NO_CONDITIONS } from "../hero/hero.js";
import type { Ending, Look, Particulars } from "../state.js";
import type { GroundSnapshot } from "../terrain/storage.js";
import {
  all,
  type Check,
  type Checks,
  listOf,
  object,
  oneOf,
  optional,
  recordOf,
  tuple,
  where,
  whole,
} from "./checks.js";
import type { Novelties } from "./novelties.js";
import type { FloorSnapshot, HeroSnapshot, ItemSnapshot, MonsterSnapshot, Snapshot } from "./snapshot.js";

const MOST_TURNS: number = 1_000_000;
const MOST_ENERGY: number = 100_000;
const LONGEST_SIDE: number = 256;
const DICE_WORDS: number = 624;

const text: Check = where((value) => typeof value === "string");
const id: Check = where((value) => typeof value === "string" && value !== "");
const flag: Check = oneOf(true, false);
const count: Check = whole(0);
const depth: Check = whole(1);
const turns: Check = whole(0, MOST_TURNS);

const item: Check = object<ItemSnapshot>({
  kind: id,
  count,
  bonus: whole(),
  cursed: flag,
  particulars: optional(
    object<Particulars>({
      hitPlus: optional(whole()),
      traits: optional(listOf(id)),
      charges: optional(whole()),
      mostCharges: optional(whole()),
      isHidden: optional(flag),
      turns: optional(whole()),
      wasDropped: optional(flag),
      price: optional(whole()),
    }),
  ),
});

const novelties: Checks<Novelties> = {
  statuses: optional(listOf(tuple(id, turns))),
  raised: optional(listOf(tuple(id, whole()))),
  energy: optional(whole(-MOST_ENERGY, MOST_ENERGY)),
  readyAt: optional(listOf(tuple(id, whole()))),
};

/** The checks that depend on a floor's size. */
interface Places {
  readonly cell: Check;
  readonly cellOrNone: Check;
  readonly rect: Check;
  readonly runs: Check;
  rowsOf(symbols: string): Check;
}

function placesOn(floor: unknown, path: string): Places {
  object({ terrain: listOf(id, 1, LONGEST_SIDE) })(floor, path);
  const { terrain } = floor as FloorSnapshot;
  const [width, height] = [Math.min(terrain[0]!.length, LONGEST_SIDE), terrain.length];
  const size = width * height;
  const fits = ({ x, y, width: across, height: down }: Rect): boolean =>
    x + across <= width && y + down <= height;
  const isRow = (row: string, symbols: string): boolean =>
    row.length === width && [...row].every((symbol) => symbols.includes(symbol));
  return {
    cell: whole(0, size - 1),
    cellOrNone: whole(NO_CELL, size - 1),
    rect: all(
      object<Rect>({ x: count, y: count, width: whole(1), height: whole(1) }),
      where((rect) => fits(rect as Rect)),
    ),
    runs: listOf(
      all(
        tuple(count, count),
        where((run) => (run as number[])[0]! + (run as number[])[1]! <= size),
      ),
    ),
    rowsOf: (symbols) =>
      listOf(
        all(
          text,
          where((row) => isRow(row as string, symbols)),
        ),
        height,
        height,
      ),
  };
}

function heroOn({ cell }: Places): Check {
  const held = optional(item);
  return object<HeroSnapshot>({
    ...novelties,
    class: id,
    cell,
    health: whole(),
    maxHealth: whole(),
    strength: whole(),
    gold: whole(),
    amulets: count,
    spellTimer: whole(),
    killedBy: optional(text),
    conditions: recordOf(oneOf(...Object.keys(NO_CONDITIONS)), turns),
    equipment: object<HeroSnapshot["equipment"]>({ weapon: held, armor: held, bow: held, quiver: held }),
    gear: optional(listOf(item)),
    pack: listOf(item),
  });
}

function monsterOn({ cell, cellOrNone }: Places): Check {
  return object<MonsterSnapshot>({
    ...novelties,
    kind: id,
    pack: whole(),
    id: count,
    cell,
    health: whole(),
    state: oneOf("asleep", "wandering", "hunting", "fleeing"),
    destination: cellOrNone,
    lastKnown: cellOrNone,
    searchCount: whole(),
    patience: whole(),
    cooldown: whole(),
    fear: turns,
    confusion: turns,
    rallied: flag,
    aggravated: flag,
    maxHealth: optional(whole()),
    hasSeenHero: optional(flag),
    wasGreeted: optional(flag),
    loot: optional(listOf(item)),
    windup: optional(
      object<NonNullable<MonsterSnapshot["windup"]>>({
        ability: id,
        from: cell,
        aim: cell,
        cells: listOf(cell),
        actionsLeft: whole(),
      }),
    ),
    guise: optional(id),
    traits: optional(listOf(id)),
  });
}

function groundOn({ cell, runs }: Places): Check {
  return object<GroundSnapshot>({
    age: count,
    tideTurn: count,
    features: listOf(tuple(id, runs)),
    remembered: listOf(tuple(id, runs)),
    rememberedFields: listOf(tuple(id, runs)),
    due: listOf(tuple(cell, count)),
    fields: listOf(tuple(id, runs, listOf(count))),
  });
}

function plotOn({ cell, cellOrNone, rect, rowsOf }: Places): Check {
  return object<PlotSnapshot>({
    light: optional(
      object<NonNullable<PlotSnapshot["light"]>>({
        byRooms: flag,
        reach: count,
        rooms: listOf(rect),
        dark: rowsOf("#."),
      }),
    ),
    hasDoorways: optional(flag),
    passages: optional(listOf(cell)),
    stairsUp: optional(cellOrNone),
    startsAnywhere: optional(flag),
    guardian: optional(id),
    guardianPack: optional(whole()),
    choices: optional(listOf(listOf(cell))),
    plainTraps: optional(listOf(cell)),
    plans: optional(listOf(id)),
    mazes: optional(listOf(count)),
    annexes: optional(listOf(rect)),
    rooms: optional(listOf(object({ id, bounds: rect }))),
  });
}

function floor(value: unknown, path: string): void {
  const places = placesOn(value, path);
  const { cell, cellOrNone, rect, rowsOf } = places;
  object<FloorSnapshot>({
    depth,
    style: oneOf("rooms", "cave"),
    terrain: rowsOf(TERRAIN_SYMBOLS),
    remembered: rowsOf(`${TERRAIN_SYMBOLS} `),
    areas: listOf(rect),
    vault: optional(object({ id, bounds: rect })),
    start: cell,
    stairs: cellOrNone,
    packsMade: count,
    monstersCreated: count,
    enteredOnTurn: count,
    monsters: listOf(monsterOn(places)),
    piles: listOf(object({ item, cell, seen: flag })),
    traps: listOf(object({ kind: id, cell, known: flag })),
    ground: optional(groundOn(places)),
    plot: optional(plotOn(places)),
  })(value, path);
}

/** One of several shapes, by its `type`. */
function byType<Type extends { readonly type: string }>(
  shapes: Readonly<Record<Type["type"], Record<string, Check>>>,
): Check {
  return all(object({ type: oneOf(...Object.keys(shapes)) }), (value, path) =>
    object(shapes[(value as Type).type as Type["type"]])(value, path),
  );
}

/** Throws a StorageError that names the first part of a snapshot that play couldn't go on from. */
export function checkShape(run: unknown): void {
  object({})(run, "run");
  const places = placesOn((run as Snapshot).floor, "run.floor");
  const { cell } = places;
  const channel = whole(0, 255);
  object<Snapshot>({
    engineVersion: count,
    rulesHash: text,
    seed: whole(1, LARGEST_SEED),
    turn: count,
    // With no bit set, the generator would give nothing but 0.
    dice: object<DiceSnapshot>({
      words: all(
        listOf(whole(-(2 ** 31), 2 ** 32 - 1), DICE_WORDS, DICE_WORDS),
        where((words) => (words as number[]).slice(1).some(Boolean)),
      ),
      draws: count,
    }),
    hero: heroOn(places),
    floor,
    journey: optional(
      object<JourneySnapshot>({
        deepest: depth,
        floorsMade: count,
        amuletsTaken: listOf(count),
        hasSlain: flag,
        tallies: recordOf(text, tuple(whole(), whole())),
        kept: listOf(floor),
      }),
    ),
    looks: listOf(
      tuple(
        id,
        object<Look>({ name: id, color: optional(object({ red: channel, green: channel, blue: channel })) }),
      ),
    ),
    identified: listOf(id),
    kills: listOf(tuple(id, count)),
    monstersSeen: count,
    question: optional(
      byType<Question>({
        enter_trap: { cell },
        enter_terrain: { cell },
        leave_amulet: {},
        aim: { effect: id, slot: optional(count) },
        identify: { families: optional(listOf(id)) },
        choose_item: { effect: id, plus: whole() },
      }),
    ),
    ending: optional(byType<Ending>({ won: {}, died: { cause: text } })),
  })(run, "run");
}
