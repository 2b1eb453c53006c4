import type { Camps, MonsterKind, MonsterSpawn } from "../generated/amulets/monsters/v1/monsters_pb.js";
import type { NpcKind, NpcSpawn } from "../generated/amulets/npcs/v1/npcs_pb.js";
import { distance, MIDDLE, type Point } from "../lands/geometry.js";
import { findLand, isWalkable, LANDS, type Land } from "../lands/lands.js";
import { type Kinds, knownIds } from "./check-kinds.js";
import { type Entry, shown } from "./entry.js";

const FURTHEST: number = 1_000_000;
/** For each of a land's camps, monster spawns and NPC spawns. It bounds a tick's work and a frame's size. */
const MOST_IN_LAND: number = 1000;

export function describePoint({ x, z }: Point): string {
  return `(${shown(x)}, ${shown(z)})`;
}

function resolve<Kind extends { name: string }>(
  what: string,
  entry: Entry<{ kind: number; land: string }>,
  kinds: Kinds<Kind>,
): { kind: Kind | undefined; land: Land | undefined } {
  const kind = kinds.byId.get(entry.value.kind);
  const land = findLand(entry.value.land);
  if (!kind && kinds.isComplete) {
    entry.error(
      "kind",
      "unknown-kind",
      `unknown ${kinds.noun} ${entry.value.kind} in ${what}`,
      knownIds(kinds),
    );
  }
  if (!land) {
    const hint = `the lands are ${LANDS.map(({ name }) => `"${name}"`).join(" and ")}`;
    const message = `unknown land '${entry.value.land}' in ${what}${kind ? ` of ${kind.name}` : ""}`;
    entry.error("land", "unknown-land", message, { hint });
  }
  return { kind, land };
}

/** Whether the place is one that can be judged. */
function checkPoint(entry: Entry<Point>, name: string | undefined, land: Land | undefined): boolean {
  const isSound = (["x", "z"] as const).map((axis) =>
    entry.within(axis, entry.value[axis], -FURTHEST, FURTHEST),
  );
  if (isSound.includes(false) || entry.isDamaged) return false;
  if (name && land && !isWalkable(land, entry.value)) {
    const message = `${name} at ${describePoint(entry.value)} in ${land.name} is on unwalkable ground, and is skipped`;
    entry.warn("x", "unwalkable", message, {
      hint: `the land reaches ${land.radius} m from its middle, and has obstacles`,
    });
  }
  return true;
}

function checkCrowding<Value extends { land: string }>(
  what: string,
  entries: readonly Entry<Value>[],
  countOf: (value: Value) => number = () => 1,
): void {
  for (const { name } of LANDS) {
    let total = 0;
    const excess = entries.find(({ value }) => {
      if (value.land === name) total += countOf(value);
      return total > MOST_IN_LAND;
    });
    excess?.error("land", "too-many", `${name} has more than ${MOST_IN_LAND} ${what}`);
  }
}

export function checkMonsterSpawns(entries: readonly Entry<MonsterSpawn>[], kinds: Kinds<MonsterKind>): void {
  checkCrowding("monster spawns", entries);
  for (const entry of entries) {
    const { kind, land } = resolve("a spawn", entry, kinds);
    if (!checkPoint(entry, kind?.name, land) || !kind || !land) continue;
    const leash = kind.fight?.leash ?? 0;
    // Rounded as the leash was, so that a home written exactly at the leash counts as at it.
    const away = Math.fround(distance(MIDDLE, entry.value));
    if (away > leash || !Number.isFinite(leash)) continue;
    const where = `${describePoint(entry.value)} in ${land.name}`;
    const message = `${kind.name} at ${where} is ${shown(away)} m from the middle, within its leash of ${shown(leash)} m`;
    entry.error("x", "spawn-in-leash", message, {
      hint: "dead players return at the middle: move the spawn out, or shorten the leash",
    });
  }
}

export function checkCamps(entries: readonly Entry<Camps>[], kinds: Kinds<MonsterKind>): void {
  checkCrowding("camps", entries, ({ count }) => count);
  for (const entry of entries) resolve("camps", entry, kinds);
}

export function checkNpcSpawns(entries: readonly Entry<NpcSpawn>[], kinds: Kinds<NpcKind>): void {
  checkCrowding("NPC spawns", entries);
  for (const entry of entries) {
    const { kind, land } = resolve("a spawn", entry, kinds);
    checkPoint(entry, kind?.name, land);
    entry.within("yaw", entry.value.yaw, -1000, 1000);
  }
}
