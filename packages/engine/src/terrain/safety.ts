import { type GameData, type MonsterKind, successorsOf } from "@amulets/content";
import { isGround } from "../dungeon/terrain.js";
import { BLOCKED, type Cell } from "../grid/index.js";
import { profileOfKind } from "../monsters/spawning.js";
import type { Floor } from "../state.js";
import { AQUATIC } from "./footing.js";
import type { GroundTables } from "./tables.js";

const safeties: WeakMap<GroundTables, readonly boolean[]> = new WeakMap();

/**
 * By feature: whether a plain walker can count on it, whatever steps, elements and tides make of it. What is unsafe
 * only until its `lasts` runs out, such as embers, doesn't count against the grass that it came from.
 */
export function safetyOf(tables: GroundTables): readonly boolean[] {
  const known = safeties.get(tables);
  if (known !== undefined) return known;
  const { kinds, walker, behavior } = tables;
  const isNoxious = ({ id }: { id: string }): boolean =>
    (walker.shunnedFields & tables.bitOf(behavior.fields.get(id)!)) !== 0;
  const isSafe = kinds.map(
    (kind, feature) => walker.costs[feature] !== BLOCKED && !kind?.emits?.some(isNoxious),
  );
  const recovers = (first: string): boolean => {
    let id = first;
    for (let changes = 0; changes < kinds.length && id !== "wall"; changes++) {
      const kind = behavior.terrains.get(id);
      if (isSafe[tables.featureOf(id)]) return true;
      if (kind?.lasts === undefined) return false;
      id = kind.becomes!;
    }
    return false;
  };
  for (let isSettled = false; !isSettled; ) {
    const spoilt = kinds.findIndex(
      (kind, feature) => kind && isSafe[feature] && !successorsOf(kind).every(recovers),
    );
    isSettled = spoilt < 0;
    if (!isSettled) isSafe[spoilt] = false;
  }
  safeties.set(tables, isSafe);
  return isSafe;
}

/** Whether a cell's feature, if it has one, lets a plain walker by unharmed, now and for good. A lock doesn't. */
export function isSafeWay({ ground }: Floor, cell: Cell): boolean {
  // A wall's feature, on a secret door, goes when that is found.
  return (
    ground === undefined ||
    ground.kindAt(cell)?.over === "wall" ||
    safetyOf(ground.tables)[ground.features[cell]!]!
  );
}

/** The id of the item that opens a cell, if it is locked. */
export function keyAt({ ground }: Floor, cell: Cell): string | undefined {
  return ground?.kindAt(cell)?.key;
}

/** Whether a new monster of a kind would be at home on a cell: the aquatic only in water, and nobody in harm. */
export function mayStand(
  { data, floor }: { data: GameData; floor: Floor },
  kind: MonsterKind,
  cell: Cell,
): boolean {
  if (!isGround(floor.terrain[cell])) return false;
  const profile = profileOfKind(data, kind);
  if (floor.ground === undefined) return !(profile.is & AQUATIC);
  return floor.ground.tables.gaitFor(profile, kind.id).costs[floor.ground.features[cell]!] !== BLOCKED;
}
