export type { WorldContent } from "./content/content.js";
export { formatHash } from "./content/hash.js";
export {
  CONTENT_FILES,
  type ContentFiles,
  type LoadOptions,
  type LoadResult,
  loadWorldContent,
} from "./content/load.js";
export type { Item, ItemLook } from "./generated/amulets/items/v1/items_pb.js";
export type { MonsterKind, MonsterLook } from "./generated/amulets/monsters/v1/monsters_pb.js";
export type { NpcKind } from "./generated/amulets/npcs/v1/npcs_pb.js";
export { distance, type Point } from "./lands/geometry.js";
export { type Gate, isWalkable, LANDS, type Land, type Obstacle } from "./lands/lands.js";
export type {
  Character,
  Intention,
  Monster,
  Npc,
  Player,
  Region,
  World,
  WorldEvent,
} from "./simulation/state.js";
export {
  addPlayer,
  characterOf,
  intend,
  newCharacter,
  newWorld,
  removePlayer,
  stepWorld,
} from "./simulation/world.js";
export { nameProblem } from "./wire/names.js";
export { VIEW_RADIUS } from "./wire/units.js";
