const MOST_TERMS: number = 10_000;
/** Where Stirling's series is good to twelve digits. */
const STIRLING_FROM: number = 20;

/**
 * The chance of `successes` or more in `trials`, for a `rate` no higher than the one seen. It is the
 * incomplete beta function, so the counts need not be whole.
 */
export function chanceOfAtLeast(successes: number, trials: number, rate: number): number {
  const [a, b] = [successes, trials - successes + 1];
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  const front = Math.exp(a * Math.log(rate) + b * Math.log1p(-rate) - logBeta) / a;
  // The function's continued fraction, by Lentz's method.
  let [fraction, above, below] = [1, 1, 0];
  for (let term = 1; term <= MOST_TERMS; term++) {
    const m = Math.floor(term / 2);
    const top = term % 2 === 1 ? -(a + m) * (a + b + m) : m * (b - m);
    const step = (top * rate) / ((a + term - 1) * (a + term));
    above = 1 + step / above || Number.EPSILON;
    below = 1 / (1 + step * below || Number.EPSILON);
    fraction *= above * below;
    if (Math.abs(above * below - 1) < 1e-13) break;
  }
  return front / fraction;
}

function logGamma(x: number): number {
  if (x < STIRLING_FROM) return logGamma(x + 1) - Math.log(x);
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5);
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series;
}
