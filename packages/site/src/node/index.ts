export { assembleSite, type Site, type SitePlan } from "./assemble-site.js";
export { ownIdOf } from "./own-id.js";
export { idOf } from "./pack-folder.js";
export type { GameChoice } from "./pack-game.js";
export { type Address, type Draft, hasMistakes, serveSite, USUAL_PORT } from "./serve-site.js";
export { Shell } from "./shell.js";
export { droppedKinds, writeSite } from "./write-site.js";
