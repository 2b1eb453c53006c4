// A game for programs that learn, in the manner of Gymnasium.
export { createEnv, type Env, type EnvOptions, type Step } from "./env.js";
export type { Legend } from "./legend.js";
export { answerLine, greetingLine } from "./lines.js";
export type { Observation } from "./observer.js";
