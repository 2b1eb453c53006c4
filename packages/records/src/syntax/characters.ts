const MAYBE_ODD: RegExp = /[^ -~]/;
const ZERO_WIDTH: RegExp = /[\u200b\u2060\ufeff]/g;
const ODD_SPACE: RegExp = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;

/** Spaces and tabs, and the no-break and zero-width spaces that come with pasted text. */
export function isBlank(code: number): boolean {
  if (code < 0xa0) return code === 32 || code === 9;
  return (
    code === 0xa0 ||
    (code >= 0x2000 && code <= 0x200b) ||
    code === 0x202f ||
    code === 0x205f ||
    code === 0x2060 ||
    code === 0x3000 ||
    code === 0xfeff
  );
}

/** The first index from `start` that is not blank, or `end`. */
export function skipBlanks(text: string, start: number, end: number): number {
  let index = start;
  while (index < end && isBlank(text.charCodeAt(index))) index++;
  return index;
}

/** `end`, moved back over blanks but not past `start`. */
export function skipBlanksBack(text: string, start: number, end: number): number {
  let index = end;
  while (index > start && isBlank(text.charCodeAt(index - 1))) index--;
  return index;
}

/** The text as it looks: no-break spaces are spaces, and zero-width ones are gone. */
export function plainSpaces(text: string): string {
  return MAYBE_ODD.test(text) ? text.replace(ZERO_WIDTH, "").replace(ODD_SPACE, " ") : text;
}

/** The form in which types, keys and keywords are compared. */
export function fold(name: string): string {
  for (let index = 0; index < name.length; index++) {
    const code = name.charCodeAt(index);
    if (code > 126 || (code >= 65 && code <= 90)) return plainSpaces(name).toLowerCase();
  }
  return name;
}

export interface Word {
  readonly text: string;
  readonly offset: number;
}

/** The words of a list, which blanks, commas and new rows separate. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (const match of text.matchAll(/(?:[^\s,]|\ufeff)+/g)) {
    if (plainSpaces(match[0]) !== "") words.push({ text: match[0], offset: match.index });
  }
  return words;
}
