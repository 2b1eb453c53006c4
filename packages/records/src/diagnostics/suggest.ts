const LONGEST_WORD: number = 64;

/** @internal The candidate that `word` is most likely a slip for, if any is close enough. Case is ignored. */
export function closestWord(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase().replace(/[ -]/g, "_");
  let allowed = Math.min(3, Math.max(1, Math.floor(typed.length / 3)));
  let closest: string | undefined;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - typed.length) > allowed) continue;
    const distance = editDistance(typed, candidate.toLowerCase().replaceAll("-", "_"), allowed);
    if (distance > allowed) continue;
    if (distance === 0) return candidate;
    closest = candidate;
    allowed = distance - 1;
  }
  return closest;
}

/** Insertions, deletions, changes and swaps of neighbours; gives up once past `limit`. */
function editDistance(from: string, to: string, limit: number): number {
  let twoBack: number[] = [];
  let previous: number[] = [];
  for (let j = 0; j <= to.length; j++) previous.push(j);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= to.length; j++) {
      const changed = previous[j - 1]! + (from[i - 1] === to[j - 1] ? 0 : 1);
      let cost = Math.min(changed, previous[j]! + 1, row[j - 1]! + 1);
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      if (swapped) cost = Math.min(cost, twoBack[j - 2]! + 1);
      row.push(cost);
      least = Math.min(least, cost);
    }
    if (least > limit) return limit + 1;
    twoBack = previous;
    previous = row;
  }
  return previous[to.length]!;
}
