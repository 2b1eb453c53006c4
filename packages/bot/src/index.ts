export { Autopilot, type DecisionRecord, type Move, type RunResult } from "./autopilot.js";
export { classicPlayer } from "./classic/classic-player.js";
export { expertPlayer } from "./expert/expert-player.js";
export { playRun, type RunPlan } from "./play-run.js";
export type { Decision, Player, PlayerContext, PlayerKind, PlayerOption } from "./player.js";
export { optionsOf, type PlayerOptions, readPlayerOptions } from "./player-options.js";
export { builtInPlayers } from "./players.js";
export * from "./report/index.js";
export type { SideDice } from "./side-dice.js";
