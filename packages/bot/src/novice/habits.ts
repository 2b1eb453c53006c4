import { EXPERT_OPTIONS, type ExpertOptions } from "../expert/options.js";

export const ORDINARY: number = 50;

/** What a level of skill comes to. */
export interface Habits {
  /** For the tactics that it shares with the expert. */
  readonly options: ExpertOptions;
  /** It heals below this percentage of its health, and flees or gambles below half of that. */
  readonly healsBelow: number;
  /** The percentage of fights that it rushes into with no thought for its pack. */
  readonly rashPercent: number;
  /** The percentage of its turns in a fight that it wastes. */
  readonly ditherPercent: number;
  /** The percentage of floors on which it takes the expert's care. */
  readonly carefulPercent: number;
}

type Scale = readonly [careless: number, ordinary: number, best: number];

const USUAL = Object.fromEntries(
  Object.entries(EXPERT_OPTIONS).map(([name, option]) => [name, option.default]),
) as ExpertOptions;

export function habitsAt(skill: number): Habits {
  const along = ([careless, ordinary, best]: Scale): number =>
    Math.round(
      ordinary + (((skill < ORDINARY ? careless : best) - ordinary) * Math.abs(skill - ORDINARY)) / ORDINARY,
    );
  return {
    options: {
      ...USUAL,
      rest_below: along([40, 90, USUAL.rest_below]),
      shelter_below: skill > ORDINARY ? USUAL.shelter_below : 0,
      thorough_percent: skill > ORDINARY ? USUAL.thorough_percent : 100,
      taste_percent: along([0, 0, USUAL.taste_percent]),
      forecasts: 1,
    },
    healsBelow: along([20, 40, 40]),
    rashPercent: along([60, 0, 0]),
    ditherPercent: along([20, 0, 0]),
    carefulPercent: along([0, 0, 100]),
  };
}
