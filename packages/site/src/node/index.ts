export { assembleSite, type Site, type SitePlan } from "./assemble-site.js";
export { ownIdOf } from "./own-id.js";
export { readPackageFile, repositoryFiles, titleOf } from "./repository/repository-files.js";
export { type Address, type Draft, hasMistakes, serveSite, USUAL_PORT } from "./serve-site.js";
export { Shell } from "./shell.js";
export { draftWholeSite, type WantedGames } from "./whole-site.js";
export { droppedKinds, writeSite } from "./write-site.js";
