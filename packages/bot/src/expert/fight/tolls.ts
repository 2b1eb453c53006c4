import type { Odds } from "../knowledge/odds.js";

/** The health that something will cost. */
export interface Toll {
  readonly mean: number;
  readonly variance: number;
}

export const NO_TOLL: Toll = { mean: 0, variance: 0 };

/** A monster to be fought to the end. */
export interface Rival {
  readonly odds: Odds;
  readonly health: number;
  /** The part of its usual blows that it will get in. */
  readonly vigor: number;
  /** It can strike while the hero is busy with another. */
  readonly hasRoom: boolean;
}

/** No fight is reckoned to take more rounds. */
const ENDLESS: number = 500;

/** What so many rounds of a monster's blows cost. */
export function tollOfRounds({ odds, vigor }: Pick<Rival, "odds" | "vigor">, rounds: number): Toll {
  return { mean: odds.harm * vigor * rounds, variance: odds.spread * vigor * rounds };
}

export function sumOf(a: Toll, b: Toll): Toll {
  return { mean: a.mean + b.mean, variance: a.variance + b.variance };
}

/** The swings that it takes to kill a monster. `aim` is the part of them that go the right way. */
export function swingsFor({ odds, health }: Pick<Rival, "odds" | "health">, aim: number = 1): Toll {
  const landing = (1 - odds.strikes[0]!) * aim;
  if (odds.dealt * aim <= odds.regrowth) return { mean: ENDLESS, variance: 0 };
  const hits = Math.max(1, (health * landing) / (odds.dealt * aim - odds.regrowth) + 0.45);
  const variance = (hits * (1 - landing) + (hits - 1) / 10) / (landing * landing);
  return { mean: Math.min(ENDLESS, hits / landing), variance };
}

/** What it costs to stand and kill them all, with the first blow, and the most harmful for its health first. */
export function tollOfStanding(rivals: readonly Rival[], aim: number): Toll {
  const bouts = rivals.map((rival) => ({
    rival,
    swings: swingsFor(rival, aim),
    round: tollOfRounds(rival, 1),
  }));
  bouts.sort((a, b) => b.round.mean * a.swings.mean - a.round.mean * b.swings.mean);
  let [mean, variance] = [0, 0];
  for (const [index, { swings, round }] of bouts.entries()) {
    let others = NO_TOLL;
    for (const later of bouts.slice(index + 1)) if (later.rival.hasRoom) others = sumOf(others, later.round);
    const each = round.mean + others.mean;
    mean += swings.mean * each - round.mean;
    variance +=
      swings.mean * (round.variance + others.variance) - round.variance + swings.variance * each * each;
  }
  return { mean, variance };
}

/** The chance that a toll comes to so much health or more. It is taken to have a gamma distribution. */
export function chanceOfReaching({ mean, variance }: Toll, health: number): number {
  if (health <= 0) return 1;
  if (mean <= 0 || variance <= 0) return Number(mean >= health);
  // Wilson and Hilferty: its cube root is nearly normal. JavaScript's engines disagree on the last bits of one.
  const root = Math.round(Math.cbrt((health - 0.5) / mean) * 1e6) / 1e6;
  const spread = variance / (9 * mean * mean);
  return normalTail((root - 1 + spread) / Math.sqrt(spread));
}

/** Abramowitz and Stegun, 26.2.18. */
function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const base = 1 + z * (0.196854 + z * (0.115194 + z * (0.000344 + z * 0.019527)));
  return 0.5 / (base * base * base * base);
}
