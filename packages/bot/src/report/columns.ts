/** Text that can't move a terminal's cursor, change its colours or reorder its line. */
export function terminalText(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function left(text: string, width: number): string {
  return terminalText(text).padEnd(width);
}

export function right(value: string | number, width: number): string {
  return terminalText(String(value)).padStart(width);
}

/** Rounds as C's printf does: an exact half goes to the even digit, where `toFixed` goes up. */
export function oneDecimal(value: number): string {
  // Of the halves between tenths, binary holds only .25 and .75 exactly, and the two agree on .75.
  return (value % 1 === 0.25 ? value - 0.05 : value).toFixed(1);
}
