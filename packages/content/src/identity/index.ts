export type { GameIdentity } from "./game.js";
export { endingOf, floorNameOf, type Outcome, type Story, storyOf } from "./story.js";
