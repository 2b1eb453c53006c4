import type { Item } from "../generated/amulets/items/v1/items_pb.js";
import type { Camps, MonsterKind, MonsterSpawn } from "../generated/amulets/monsters/v1/monsters_pb.js";
import type { NpcKind, NpcSpawn } from "../generated/amulets/npcs/v1/npcs_pb.js";

/** Checked content: every id and land that it names exists. */
export interface WorldContent {
  readonly items: ReadonlyMap<number, Item>;
  readonly startingWeapon: number;
  readonly monsterKinds: ReadonlyMap<number, MonsterKind>;
  readonly monsterSpawns: readonly MonsterSpawn[];
  readonly camps: readonly Camps[];
  readonly npcKinds: ReadonlyMap<number, NpcKind>;
  readonly npcSpawns: readonly NpcSpawn[];
  /** Covers what a client draws. A client may join a world whose hash is the same. */
  readonly hash: bigint;
}
