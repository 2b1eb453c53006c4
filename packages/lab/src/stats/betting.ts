import { type Estimate, sum } from "./estimate.js";
import type { Estimator } from "./several.js";

// Waudby-Smith and Ramdas, "Estimating means of bounded random variables by betting" (arXiv 2010.09686). To rule out a
// mean, bet against it on each amount in turn. If it is the true one the bets are fair, and by Ville's inequality a
// stake ever grows twentyfold at most one time in twenty, however long they go on.

/**
 * The stake is split among gamblers, each of whom always risks the same part of what they hold. Bold ones soon find a
 * large change or a quiet one, and timid ones outlast the noise around a small one.
 */
const GAMBLERS: readonly { readonly risk: number; readonly stake: number }[] = [
  { risk: 0.85, stake: 0.5 },
  { risk: 0.6, stake: 0.3 },
  { risk: 0.3, stake: 0.15 },
  { risk: 0.1, stake: 0.05 },
];
const HALVINGS: number = 24;

/** How often each amount came. Steady bets make the order of no account. */
type Tally = readonly (readonly [amount: number, times: number])[];

/** The mean of independent amounts from -1 to 1. Its intervals hold at every length of the list at once. */
export function meanByBetting(amounts: readonly number[]): Estimator {
  const times = new Map<number, number>();
  for (const amount of amounts) times.set(amount, (times.get(amount) ?? 0) + 1);
  const tally: Tally = [...times];
  const mirrored: Tally = tally.map(([amount, count]) => [-amount, count]);
  const value = sum(amounts, (amount) => amount) / Math.max(1, amounts.length);
  return (confidence): Estimate => {
    // Half of the stake is bet each way.
    const enough = 2 / (1 - confidence);
    return { value, low: leastMean(tally, value, enough), high: -leastMean(mirrored, -value, enough) };
  };
}

/** The lower the mean that is bet against, the more is won, so one point parts those ruled out from the rest. */
function leastMean(tally: Tally, seen: number, enough: number): number {
  let [ruledOut, standing] = [-1, seen];
  for (let round = 0; round < HALVINGS && ruledOut < standing; round++) {
    const middle = (ruledOut + standing) / 2;
    if (winningsAbove(middle, tally) >= enough) ruledOut = middle;
    else standing = middle;
  }
  return ruledOut;
}

/** What a stake of 1 has become by betting that amounts lie above `mean`. An amount of -1 loses all that is risked. */
function winningsAbove(mean: number, tally: Tally): number {
  return sum(GAMBLERS, ({ risk, stake }) => {
    const growth = sum(tally, ([amount, times]) => times * Math.log1p((risk * (amount - mean)) / (1 + mean)));
    return stake * Math.exp(growth);
  });
}
