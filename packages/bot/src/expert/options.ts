import type { PlayerOption } from "../player.js";

export type ExpertOptionName =
  | "rest_below"
  | "shelter_below"
  | "thorough_percent"
  | "detour_steps"
  | "taste_percent"
  | "wake_within"
  | "patience"
  | "arrows_kept"
  | "give_up_after"
  | "retreat_steps"
  | "forecasts"
  | "thrift"
  | "searches";

export type ExpertOptions = Readonly<Record<ExpertOptionName, number>>;

function option(value: number, least: number, most: number, help: string): PlayerOption {
  return { default: value, least, most, help };
}

export const EXPERT_OPTIONS: Readonly<Record<ExpertOptionName, PlayerOption>> = {
  rest_below: option(95, 0, 100, "It rests below this percentage of its health."),
  shelter_below: option(
    70,
    0,
    100,
    "Below this percentage of its health, it seeks a narrow place to rest in.",
  ),
  thorough_percent: option(
    67,
    0,
    100,
    "It explores this much of the dungeon fully, and dives through the rest.",
  ),
  detour_steps: option(15, 0, 200, "How far it goes for an item while it dives."),
  taste_percent: option(33, 0, 100, "How far down the dungeon it stops saving unknown potions for a scroll."),
  wake_within: option(2, 0, 20, "It attacks a sleeper that is within this many steps."),
  patience: option(8, 1, 1000, "The turns that it waits for a monster to come."),
  give_up_after: option(
    400,
    1,
    100_000,
    "The turns of fighting and resting with nothing gained after which it walks on.",
  ),
  arrows_kept: option(8, 0, 1000, "The arrows that it saves for the floors it dives through."),
  retreat_steps: option(12, 0, 30, "How far it looks for a better place to fight."),
  forecasts: option(2, 1, 100, "How often it imagines each plan in a fight. Close calls get more."),
  thrift: option(100, 0, 10_000, "How dear it holds its potions, scrolls and charges, in percent."),
  searches: option(5, 1, 100, "How often it searches one place before it tries the next."),
};
