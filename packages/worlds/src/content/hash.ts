import { create, toBinary } from "@bufbuild/protobuf";
import { ItemSchema } from "../generated/amulets/items/v1/items_pb.js";
import { MonsterKindSchema } from "../generated/amulets/monsters/v1/monsters_pb.js";
import { NpcKindSchema } from "../generated/amulets/npcs/v1/npcs_pb.js";
import type { WorldContent } from "./content.js";

export function fnv1a64(chunks: readonly Uint8Array[]): bigint {
  let hash = 0xcbf29ce484222325n;
  for (const chunk of chunks) {
    for (const byte of chunk) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash;
}

function byId<Kind extends { id: number }>(kinds: ReadonlyMap<number, Kind>): Kind[] {
  return [...kinds.values()].sort((one, other) => one.id - other.id);
}

/** Fields are copied in by name, so a field added to a kind stays out until it is listed here. */
export function hashContent(content: Omit<WorldContent, "hash">): bigint {
  return fnv1a64([
    ...byId(content.items).map(({ id, name, look }) =>
      toBinary(ItemSchema, create(ItemSchema, { id, name, look })),
    ),
    ...byId(content.monsterKinds).map(({ id, name, look }) =>
      toBinary(MonsterKindSchema, create(MonsterKindSchema, { id, name, look })),
    ),
    ...byId(content.npcKinds).map(({ id, name, talks, look }) =>
      toBinary(NpcKindSchema, create(NpcKindSchema, { id, name, talks, look })),
    ),
  ]);
}

/** 16 hex digits. */
export function formatHash(hash: bigint): string {
  return hash.toString(16).padStart(16, "0");
}

/** Anything but 16 hex digits is 0, which matches no content. */
export function parseHash(text: unknown): bigint {
  return typeof text === "string" && /^[0-9a-f]{16}$/i.test(text) ? BigInt(`0x${text}`) : 0n;
}

export function isSameContent(one: bigint, other: bigint): boolean {
  return one === other && one !== 0n;
}
