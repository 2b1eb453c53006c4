/** @internal */
export function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** @internal "a, b and c", or "a, b or c" */
export function listOf(words: readonly (string | number)[], last: "and" | "or" = "and"): string {
  return words.length < 2 ? words.join() : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}
