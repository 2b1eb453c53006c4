import stringWidth from "string-width";

/** @internal Text that can't move a terminal's cursor, change its colours or reorder its line. */
export function terminalText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/**
 * The columns that the widest of some texts takes on a terminal, where 潜 takes two and an accent none.
 * @internal
 */
export function widest(texts: readonly string[], least: number = 0): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(terminalText(text))), least);
}

/** @internal `terminalText`, at the left of `width` columns. */
export function alignLeft(text: string, width: number): string {
  return terminalText(text) + padding(text, width);
}

/** @internal `terminalText`, at the right of `width` columns. */
export function alignRight(value: string | number, width: number): string {
  return padding(String(value), width) + terminalText(String(value));
}

function padding(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widest([text])));
}

/** Rounds as C's printf does: an exact half goes to the even digit, where `toFixed` goes up. */
export function oneDecimal(value: number): string {
  // Of the halves between tenths, binary holds only .25 and .75 exactly, and the two agree on .75.
  return (value % 1 === 0.25 ? value - 0.05 : value).toFixed(1);
}
