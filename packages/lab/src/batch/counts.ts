import type { Counts } from "./batch.js";

export function countOf(counts: Counts | undefined, key: string): number {
  return counts !== undefined && Object.hasOwn(counts, key) ? counts[key]! : 0;
}

export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number = 1): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

export function mostFirst(totals: ReadonlyMap<string, number>): [string, number][] {
  return [...totals].sort(([keyA, a], [keyB, b]) => b - a || (keyA < keyB ? -1 : 1));
}
