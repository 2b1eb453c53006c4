import type { GameData } from "../game-data.js";
import { includesFloor } from "./depths.js";
import type { TableEntry } from "./entries.js";
import { entriesOf, type LootKind, type SpawnKind } from "./finds.js";
import { mergePlans, possiblePlansAt } from "./layers.js";
import type { PlanKind } from "./plans.js";

/** What a game's plans and tables can give, of one sort. */
export interface Supply {
  /** The tables that are ever drawn. */
  readonly tables: ReadonlySet<string>;
  /** The monsters, the items and families, or the traps that those name. */
  readonly named: ReadonlySet<string>;
  /** Some are also chosen by their own `floors` and `frequency`. */
  readonly isOpen: boolean;
}

export interface Sources {
  /** The `[floor]`s and `[room]`s that are ever built. */
  readonly plans: ReadonlySet<string>;
  readonly monsters: Supply;
  readonly items: Supply;
  readonly traps: Supply;
}

/** It errs toward more: every `when` may hold, and every effect may run. */
export function sourcesOf(data: GameData): Sources {
  const { plans = [], effects = [], rules } = data;
  const mixtures = Array.from({ length: rules.lastFloor }, (_, index) =>
    possiblePlansAt(plans, index + 1),
  ).flat();
  const floors = mixtures.map(mergePlans);
  const roomIds = new Set(
    floors.flatMap(({ rooms, specialRooms, oneRoomOf }) =>
      possible([...(rooms ?? []), ...(specialRooms ?? []), ...(oneRoomOf ?? [])]),
    ),
  );
  const rooms = plans.flatMap((plan) =>
    plan.type === "room" && roomIds.has(plan.id) && isInReach(plan, data) ? plan : [],
  );
  const owners: readonly { readonly id: string; readonly spawn?: string; readonly loot?: string }[] = [
    ...rooms,
    ...data.vaults,
  ];

  const monsters = supplyOf(data, data.spawns ?? [], {
    isOpen:
      floors.some(({ spawn }) => spawn === undefined) ||
      effects.some((effect) => effect.type === "transform" && !effect.monster),
    names: [
      ...floors.flatMap(({ spawn, arrivals, guardian }) => [spawn, arrivals, guardian]),
      ...owners.map(({ spawn }) => spawn),
      ...effects.map((effect) => (effect.type === "summon" ? effect.spawn : undefined)),
    ],
  });
  const items = supplyOf(data, data.loots ?? [], {
    isOpen: floors.some(({ loot }) => loot === undefined),
    names: [
      ...[...floors, ...owners].map(({ loot }) => loot),
      ...rooms.map(({ key }) => key),
      ...(data.terrains ?? []).map(({ key }) => key),
      ...data.monsters.flatMap(({ carries, drops }) => [carries, drops]),
      ...(data.spawns ?? []).map(({ id, carries }) => (monsters.tables.has(id) ? carries : undefined)),
      ...effects.map((effect) => (effect.type === "drop" ? effect.loot : undefined)),
    ],
  });
  const traps = supplyOf(data, [], {
    isOpen: floors.some(({ trapKinds }) => trapKinds === undefined),
    names: [...floors, ...rooms].flatMap(({ trapKinds = [] }) => possible(trapKinds)),
  });
  return { plans: new Set([...mixtures.flat(), ...rooms].map(({ id }) => id)), monsters, items, traps };
}

/** A formula may come to more than its rough bounds say. */
function possible(entries: readonly TableEntry[]): string[] {
  return entries.flatMap(({ id, amount }) => (amount.formula === "0" ? [] : id));
}

function isInReach({ floors }: PlanKind, { rules }: GameData): boolean {
  return includesFloor(floors, Math.min(floors?.low ?? 1, rules.lastFloor));
}

function supplyOf(
  data: GameData,
  all: readonly (SpawnKind | LootKind)[],
  roots: { readonly names: readonly (string | undefined)[]; readonly isOpen: boolean },
): Supply {
  const byId = new Map(all.map((table) => [table.id, table]));
  const deepest = all.some(({ deeper }) => deeper) ? Number.POSITIVE_INFINITY : data.rules.lastFloor;
  const reached = new Set(
    [...roots.names, ...all.map(({ id, guaranteed }) => guaranteed && id)].filter((id) => id !== undefined),
  );
  const [tables, named] = [new Set<string>(), new Set<string>()];
  let { isOpen } = roots;
  for (const id of reached) {
    const table = byId.get(id);
    if (table === undefined) named.add(id);
    if (table === undefined || (table.floors?.low ?? 1) > deepest) continue;
    tables.add(id);
    const entries = entriesOf(table);
    isOpen ||= entries.length === 0;
    for (const inner of table.weight ? entries.map((entry) => entry.id) : possible(entries))
      (inner === id ? named : reached).add(inner);
  }
  return { tables, named, isOpen };
}
