export { nearestTo } from "../lands/geometry.js";
export { isToken, newToken } from "../wire/tokens.js";
export type { ClientEvent, ClientStatus, CloseReason } from "./events.js";
export {
  isAlive,
  isMonster,
  isNpc,
  isTarget,
  nameOf,
  othersIn,
  type Someone,
  targetAt,
} from "./figures.js";
export { type ListedWorld, listWorlds, refusalFor } from "./list.js";
export { type News, newsOf } from "./news.js";
export type { Fighter, Figure, Scene, SeenMonster, SeenNpc, SeenPlayer } from "./scene.js";
export { NEARBY, Visit } from "./visit.js";
export { type ClientOptions, type Socket, WorldClient } from "./world-client.js";
