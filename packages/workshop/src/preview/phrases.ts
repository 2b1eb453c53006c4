import { type Amount, capitalized, listOf, type Odds, type Range } from "@amulets/content";

export type Part = string | false | undefined;

/** Each part that there is, as a sentence. */
export function sentences(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => (part ? `${capitalized(part)}${/[.!?”]$/.test(part) ? "" : "."}` : []));
}

export function spoken(id: string): string {
  return id.replaceAll("_", " ");
}

/** "3", "2–4", "1d4 + depth" */
export function amountText({ low, high, formula }: Amount): string {
  return formula ?? (low === high ? `${low}` : `${low}${low < 0 ? " to " : "–"}${high}`);
}

/** "25%", "1 in 15" */
export function oddsText({ chance, outOf }: Odds): string {
  const term = (amount: Amount): string => amountText(amount).replace(/.* .*/, "($&)");
  return outOf ? `${term(chance)} in ${term(outOf)}` : `${term(chance)}%`;
}

/** "floor 3", "floors 3 to 6", "every floor" */
export function floorsText(floors: Range | undefined): string {
  if (!floors) return "every floor";
  return floors.low === floors.high ? `floor ${floors.low}` : `floors ${floors.low} to ${floors.high}`;
}

/** Names with their weights as percentages: "rat 75% or bat 25%". */
export function sharesText(weights: readonly { readonly id: string; readonly amount: number }[]): string {
  const total = weights.reduce((sum, { amount }) => sum + amount, 0);
  const share = (amount: number): string => `${Number(((100 * amount) / (total || 1)).toFixed(1))}%`;
  return listOf(
    weights.map(({ id, amount }) => `${spoken(id)} ${share(amount)}`),
    "or",
  );
}
