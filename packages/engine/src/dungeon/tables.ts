import {
  countedIn,
  includesFloor,
  type LootKind,
  NOTHING,
  type SpawnKind,
  type TableEntry,
} from "@amulets/content";
import { type Dice, diceFor, salted } from "../dice.js";
import type { Tally } from "./journey.js";
import { comesUp, holds, type Outlook, rolled, workedOut } from "./odds.js";

type Table = SpawnKind | LootKind;

/** What a draw came down to. */
export interface Leaf<Kind extends Table> {
  /** A monster, an item or a family; or undefined, for one of the floor's own. */
  readonly id: string | undefined;
  /** The tables that led to it, the outermost first. Each draw of a table is an object of its own. */
  readonly via: readonly { readonly table: Kind }[];
  /** It was one of a `band` or an `all`, which say how many. */
  readonly isCounted: boolean;
  /** With the depth that it was drawn at. */
  readonly outlook: Outlook;
}

export interface Tables<Kind extends Table> {
  readonly sort: "spawn" | "loot";
  readonly byId: ReadonlyMap<string, Kind>;
  /** It has nothing to give on this floor. */
  isSpent?(table: Kind, depth: number): boolean;
}

/** One draw ends after so many steps or things, however its tables multiply. */
const MOST_STEPS: number = 1000;
const MOST_LEAVES: number = 100;
/** So many entries weighed or dice rolled are a step, and so many steps cost a floor's budget as much as placing a thing. */
const ENTRIES_IN_A_STEP: number = 10;
const STEPS_IN_A_THING: number = 20;
const MOST_WEIGHT: number = 1_000_000;

/** Follows a name down through the tables. A name that is no table's is a leaf itself. */
export function drawTable<Kind extends Table>(
  outlook: Outlook,
  tables: Tables<Kind>,
  name: string,
): Leaf<Kind>[] {
  const leaves: Leaf<Kind>[] = [];
  let steps = 0;
  const follow = (id: string, from: Omit<Leaf<Kind>, "id">, isVetted: boolean): void => {
    if (++steps > MOST_STEPS || id === NOTHING || leaves.length >= MOST_LEAVES) return;
    const table = tableNamed(tables, id, from.via.at(-1)?.table);
    if (table === undefined) {
      leaves.push({ ...from, id });
      return;
    }
    const own = outlookOf(from.outlook, tables, table);
    if (!(isVetted || isOpen(own, tables, table)) || !comesUp(own, table.chance)) return;
    tally(own, tables, table);
    const here = { via: [...from.via, { table }], isCounted: false, outlook: deepened(own, table) };
    const counted = countedIn(table);
    if (table.among === undefined && counted.length === 0) leaves.push({ ...here, id: undefined });
    if (table.among !== undefined) {
      const seeded = seededFor(here.outlook, tables, table);
      const { draws } = seeded.dice;
      const chosen = choose(seeded, tables, table, table.among);
      steps += (table.among.length + seeded.dice.draws - draws) / ENTRIES_IN_A_STEP;
      if (chosen !== undefined) follow(chosen, here, true);
    }
    for (const entry of counted) {
      for (
        let left = rolled(here.outlook, entry.amount, MOST_LEAVES);
        left > 0 && steps <= MOST_STEPS;
        left--
      )
        follow(entry.id, { ...here, isCounted: true }, false);
    }
  };
  follow(name, { via: [], isCounted: false, outlook }, false);
  if (outlook.budget !== undefined) outlook.budget.left -= Math.floor(steps / STEPS_IN_A_THING);
  return leaves;
}

/** In a table, its own id means the monster, item or family of that name. */
function tableNamed<Kind extends Table>(
  { byId }: Tables<Kind>,
  id: string,
  within: Kind | undefined,
): Kind | undefined {
  return id === within?.id ? undefined : byId.get(id);
}

function timesDrawn({ journey }: Outlook, { sort }: Tables<Table>, table: Table | undefined): number {
  return (table && journey?.tallies[`${sort} ${table.id}`]?.[0]) ?? 0;
}

/** In a table's formulas, `count` is how often it has been drawn before. */
function outlookOf(outlook: Outlook, tables: Tables<Table>, table: Table): Outlook {
  const { data, dice, floor, seed, turn, journey, hero } = outlook;
  return { data, dice, floor, seed, turn, journey, hero, count: timesDrawn(outlook, tables, table) };
}

function isOpen(outlook: Outlook, tables: Tables<Table>, table: Table): boolean {
  const { floors, when, most = Number.POSITIVE_INFINITY } = table;
  const own = outlookOf(outlook, tables, table);
  const { depth } = outlook.floor;
  return (
    includesFloor(floors, depth) && own.count! < most && holds(own, when) && !tables.isSpent?.(table, depth)
  );
}

function tally(outlook: Outlook, tables: Tables<Table>, table: Table): void {
  const { journey } = outlook;
  if (journey === undefined) return;
  const now: Tally = [timesDrawn(outlook, tables, table) + 1, journey.floorsMade];
  journey.tallies = { ...journey.tallies, [`${tables.sort} ${table.id}`]: now };
}

function isOverdue({ journey }: Outlook, { sort }: Tables<Table>, table: Table | undefined): boolean {
  if (table?.forcedAfter === undefined || journey === undefined) return false;
  return journey.floorsMade - (journey.tallies[`${sort} ${table.id}`]?.[1] ?? 0) > table.forcedAfter;
}

function deepened(outlook: Outlook, { deeper }: Table): Outlook {
  if (deeper === undefined) return outlook;
  return {
    ...outlook,
    floor: { depth: Math.max(1, outlook.floor.depth + rolled(outlook, deeper, 100, -100)) },
  };
}

/** With the dice that a table chooses by. */
function seededFor(outlook: Outlook, { sort }: Tables<Table>, { id, chosen }: Table): Outlook {
  const depth = chosen === "by_run" ? 0 : outlook.floor.depth;
  return {
    ...outlook,
    count: 0,
    dice: chosen === "each_time" ? outlook.dice : diceNamed(outlook, `${sort} ${id}`, depth),
  };
}

function choose<Kind extends Table>(
  outlook: Outlook,
  tables: Tables<Kind>,
  table: Kind,
  entries: readonly TableEntry[],
): string | undefined {
  const inner = (id: string): Kind | undefined => tableNamed(tables, id, table);
  const open = entries.filter(({ id }) => inner(id) === undefined || isOpen(outlook, tables, inner(id)!));
  const overdue = open.find(({ id }) => isOverdue(outlook, tables, inner(id)));
  return (overdue ?? pickEntry(outlook, open, table.weight, (id) => timesDrawn(outlook, tables, inner(id))))
    ?.id;
}

/** One of some entries, by their amounts; or by a formula in which each one's amount is `given`. */
export function pickEntry(
  outlook: Outlook,
  entries: readonly TableEntry[],
  weight?: string,
  countOf?: (id: string) => number,
): { readonly id: string } | undefined {
  // One roll chooses among them, and a roll has 32 bits.
  const most = Math.min(MOST_WEIGHT, Math.floor(2 ** 31 / entries.length));
  return outlook.dice.pickByFrequency(
    entries.map(({ id, amount }) => {
      const count = countOf ? countOf(id) : outlook.count;
      const own = count === outlook.count ? outlook : { ...outlook, count };
      const given = rolled(own, amount, most);
      const frequency = weight === undefined ? given : workedOut(own, weight, given);
      return { id, frequency: Math.max(0, Math.min(most, frequency)) };
    }),
  );
}

/** Dice that depend only on the run's seed, a name and a number. */
function diceNamed({ seed = 1 }: Outlook, name: string, number: number): Dice {
  return diceFor(salted(seed, name), number, "building");
}

/** How many of the `guaranteed` draws of its stretch fall to a floor. They are spread evenly, by the seed. */
export function guaranteedOn(outlook: Outlook, sort: Tables<Table>["sort"], table: Table): number {
  const { guaranteed, every = 1, floors } = table;
  const { depth } = outlook.floor;
  if (guaranteed === undefined || !includesFloor(floors, depth)) return 0;
  const first = depth - ((depth - (floors?.low ?? 1)) % every);
  const last = Math.min(
    first + every - 1,
    floors?.high ?? Number.POSITIVE_INFINITY,
    outlook.data.rules.lastFloor,
  );
  const dice = diceNamed(outlook, `guaranteed ${sort} ${table.id}`, first);
  const total = rolled({ data: outlook.data, dice, floor: { depth: first } }, guaranteed, MOST_LEAVES);
  const order = dice.shuffled(Array.from({ length: last - first + 1 }, (_, index) => first + index));
  return Math.floor(total / order.length) + Number(order.indexOf(depth) < total % order.length);
}
