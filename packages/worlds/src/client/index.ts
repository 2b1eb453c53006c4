export { isToken, newToken } from "../wire/tokens.js";
export type { ClientEvent, ClientStatus, CloseReason } from "./events.js";
export { type ListedWorld, listWorlds, refusalFor } from "./list.js";
export type { Fighter, Figure, Scene, SeenMonster, SeenNpc, SeenPlayer } from "./scene.js";
export { type ClientOptions, type Socket, WorldClient } from "./world-client.js";
