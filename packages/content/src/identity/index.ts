export type { GameIdentity } from "./game.js";
