import type { Matchup, Outcomes } from "@amulets/engine";
import { SideDice } from "../side-dice.js";

/** The standard error that a sampled mean may have, as a share of it. 1% is four of these. */
export const MOST_ERROR: number = 0.0025;

const MOST_SUMS: number = 50_000_000;
/** In a fight this long, the last swing's overkill is too little to matter. */
const LONG_FIGHT: number = 1000;
const HOPELESS_SWINGS: number = 1_000_000;
const FEWEST_DUELS: number = 2000;
const MOST_SWINGS_IN_ALL: number = 10_000_000;

/**
 * The mean actions to kill, from the odds of each blow. `otherwise` answers where that would take too many sums.
 * @internal
 */
export function swingsByOdds(
  health: Outcomes,
  blows: readonly Outcomes[],
  otherwise: () => number | undefined,
): number | undefined {
  const perSwing = blows.reduce((sum, { mean }) => sum + mean, 0);
  if (perSwing === 0) return undefined;
  const ways = blows.reduce((sum, { chances }) => sum + chances.size, 0);
  if (health.high * ways > MOST_SUMS)
    return health.mean / perSwing > LONG_FIGHT ? health.mean / perSwing : otherwise();
  const swings = swingsAtEachHealth(health.high, blows);
  return [...health.chances].reduce((sum, [points, chance]) => sum + chance * swings[points]!, 0);
}

function swingsAtEachHealth(most: number, blows: readonly Outcomes[]): Float64Array {
  // For each blow: the swings still to be begun, by the health that the monster has just after it.
  const after = blows.map(() => new Float64Array(most + 1));
  const steps = blows.map(({ chances }, at) => {
    const harms = [...chances].filter(([damage]) => damage > 0);
    return { harms, harmless: 1 - harms.reduce((sum, [, chance]) => sum + chance, 0), left: after[at]! };
  });
  const lastFirst = steps.toReversed();
  const harmful = 1 - steps.reduce((product, { harmless }) => product * harmless, 1);
  for (let health = 1; health <= most; health++) {
    const ifHarmed = lastFirst.map(({ harms, left }) =>
      harms.reduce(
        (sum, [damage, chance]) => sum + (damage < health ? chance * left[health - damage]! : 0),
        0,
      ),
    );
    // A swing that does nothing leads back here, which the division allows for.
    const later = lastFirst.reduce((sum, { harmless }, at) => ifHarmed[at]! + harmless * sum, 0);
    let swings = (1 + later) / harmful;
    for (const [at, { harmless, left }] of lastFirst.entries()) {
      left[health] = swings;
      swings = ifHarmed[at]! + harmless * swings;
    }
  }
  return after.at(-1)!;
}

/** The same from duels on fixed dice, as many as `MOST_ERROR` needs. */
export function swingsByDuels(matchup: Matchup): number | undefined {
  const { heroBlows, monsterHealth } = matchup;
  const dice = new SideDice(1);
  const roll = (low: number, high: number): number => low + dice.draw(high - low + 1);
  let [duels, sum, squares] = [0, 0, 0];
  while (
    sum < MOST_SWINGS_IN_ALL &&
    (duels < FEWEST_DUELS || squares / sum ** 2 - 1 / duels > MOST_ERROR ** 2)
  ) {
    const most = monsterHealth.play(roll)!;
    let swings = 0;
    for (let health = most; health > 0; ) {
      if (++swings > HOPELESS_SWINGS) return undefined;
      for (const blow of heroBlows) {
        matchup.setMonsterHealth(health, most);
        if (health > 0) health -= blow.play(roll) ?? 0;
      }
    }
    duels++;
    sum += swings;
    squares += swings ** 2;
  }
  return sum / duels;
}
