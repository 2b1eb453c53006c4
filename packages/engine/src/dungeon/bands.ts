import { behaviorOf, entriesOf, type GameData, type MonsterKind, type SpawnKind } from "@amulets/content";
import { setTurns } from "../creatures/creature.js";
import { maxHealthOf } from "../creatures/stats.js";
import type { Cell } from "../grid/index.js";
import { MOST_LOOT } from "../monsters/monster.js";
import {
  addMonster,
  chooseMonsterKind,
  giveTraits,
  monsterKindsOn,
  profileOfKind,
  rollStartingState,
} from "../monsters/spawning.js";
import type { Floor, Monster, MonsterState } from "../state.js";
import { AQUATIC } from "../terrain/footing.js";
import { mayStand } from "../terrain/safety.js";
import { drawLoot } from "./loot.js";
import type { Outlook } from "./odds.js";
import type { Site } from "./site.js";
import { drawTable, type Tables } from "./tables.js";
import { isGround } from "./terrain.js";

/** A monster that a `[spawn]` has chosen, before it has a place. */
export interface Recruit {
  readonly kind: MonsterKind;
  /** The tables that led to it, the outermost first. */
  readonly tables: readonly SpawnKind[];
  /** What those of them give it to carry, of whose monsters it is the first. */
  readonly carries: readonly string[];
}

const LARGEST_BAND: number = 100;

/** One draw of a `[spawn]`, or a monster's id. Without either, a group as those of the floor are chosen. */
export function drawBand(site: Outlook, id: string | undefined): Recruit[] {
  const { data } = site;
  const packOf = (recruit: Recruit): Recruit[] =>
    Array.from({ length: profileOfKind(data, recruit.kind).pack }, (_, index) =>
      index === 0 ? recruit : { ...recruit, carries: [] },
    );
  if (id === undefined) {
    const kind = chooseMonsterKind(site);
    return kind ? packOf({ kind, tables: [], carries: [] }) : [];
  }
  const served = new Set<object>();
  const tables: Tables<SpawnKind> = {
    sort: "spawn",
    byId: behaviorOf(data).spawns,
    isSpent: (table, depth) => table.unlisted === true && kindsOpenTo(data, table, depth).length === 0,
  };
  const band = drawTable(site, tables, id).flatMap((leaf) => {
    const kind =
      data.monsters.find((each) => each.id === leaf.id) ??
      site.dice.pick(kindsOpenTo(data, leaf.via.at(-1)?.table, leaf.outlook.floor.depth));
    if (kind === undefined) return [];
    const carries = leaf.via.flatMap((draw) => (served.has(draw) ? [] : (draw.table.carries ?? [])));
    for (const draw of leaf.via) served.add(draw);
    const recruit = { kind, tables: leaf.via.map(({ table }) => table), carries };
    return leaf.isCounted ? recruit : packOf(recruit);
  });
  return band.slice(0, LARGEST_BAND);
}

/** What a table with no entries chooses among. */
function kindsOpenTo(data: GameData, table: SpawnKind | undefined, depth: number): MonsterKind[] {
  const kinds = monsterKindsOn(data, depth);
  if (!table?.unlisted) return kinds;
  const listed = new Set(data.spawns!.flatMap(entriesOf).map(({ id }) => id));
  return kinds.filter(({ id }) => !listed.has(id));
}

export interface Muster {
  /** The first goes here if it can, and the others as near as they can. */
  readonly near: Cell;
  isFree(cell: Cell): boolean;
  /** It overrules the tables' `state`. */
  readonly state?: MonsterState | undefined;
  /** For those whose tables give none. Without it, the rules say. */
  readonly usualState?: MonsterState;
}

/** Puts as many of a band on the floor as there is room for, as one pack. */
export function placeBand(site: Site, band: readonly Recruit[], muster: Muster): Monster[] {
  const { floor } = site;
  if (band.length === 0) return [];
  const pack = floor.packsMade++;
  let usual = muster.usualState;
  return band.flatMap((recruit) => {
    const { kind, tables } = recruit;
    const cell = cellFor(site, kind, muster);
    if (cell === undefined) return [];
    const written = muster.state ?? tables.findLast(({ state }) => state)?.state;
    if (written === undefined) usual ??= rollStartingState(site, kind);
    const monster = addMonster(site, { kind, cell, state: written ?? usual!, pack });
    endow(site, monster, recruit);
    return monster;
  });
}

function cellFor(site: Site, kind: MonsterKind, { near, isFree }: Muster): Cell | undefined {
  const { data, floor, turn } = site;
  const isOpen = (cell: Cell): boolean => floor.occupants[cell] === undefined && isFree(cell);
  const home = nearestCell(floor, near, (cell) => isOpen(cell) && mayStand(site, kind, cell));
  // While a floor is being built, its water may be still to come.
  const mayWait = turn === undefined && profileOfKind(data, kind).is & AQUATIC;
  return home ?? (mayWait ? nearestCell(floor, near, isOpen) : undefined);
}

function endow(site: Site, monster: Monster, { tables, carries }: Recruit): void {
  const traits = new Set(tables.flatMap((table) => table.traits ?? []));
  const statuses = tables.flatMap((table) => table.statuses ?? []);
  if (traits.size > 0) giveTraits(monster, [...traits]);
  for (const { id, amount } of statuses) setTurns(monster, id, amount);
  monster.health = maxHealthOf(monster);
  if (monster.state === "hunting") monster.lastKnown = site.floor.start;
  if (carries.length > 0)
    monster.loot = [...monster.loot, ...carries.flatMap((id) => drawLoot(site, id))].slice(0, MOST_LOOT);
}

/** A band keeps together: its cells are among so many of the nearest. */
const MOST_CELLS_SEARCHED: number = 400;

/** The nearest cell that will do, by steps over ground. */
export function nearestCell(
  { maps, terrain }: Floor,
  origin: Cell,
  willDo: (cell: Cell) => boolean,
): Cell | undefined {
  const reached = new Set([origin]);
  for (const cell of reached) {
    if (isGround(terrain[cell]) && willDo(cell)) return cell;
    if (reached.size > MOST_CELLS_SEARCHED) continue;
    for (const next of maps.around(cell)) if (isGround(terrain[next])) reached.add(next);
  }
  return undefined;
}
