export { wireSize } from "../wire/sizes.js";
export { formatBotReport } from "./bots/report.js";
export { type BotOptions, type BotReport, runBots } from "./bots/run-bots.js";
export type { Limits } from "./connection.js";
export { WorldError } from "./errors.js";
export type { SiteOptions } from "./site.js";
export { type RunningWorld, startWorld, type WorldOptions } from "./start-world.js";
export type { Spread, TickStats } from "./ticker.js";
