import { printable } from "@amulets/records";
import { eastAsianWidth } from "get-east-asian-width";

const NO_WIDTH: RegExp = /[\p{M}\p{Cf}]/u;

/** The characters that a text takes on a terminal. Control characters are spelt out, never obeyed. */
export function charactersOf(text: string): string[] {
  const characters: string[] = [];
  for (const point of printable(text)) {
    if (!NO_WIDTH.test(point)) characters.push(point);
    // Joiners and variation selectors are dropped: terminals disagree on what they do to the width.
    else if (characters.length > 0 && !/[\p{Cf}\p{VS}]/u.test(point))
      characters[characters.length - 1] += point;
  }
  return characters;
}

export function widthOfCharacter(character: string): 1 | 2 {
  return eastAsianWidth(character.codePointAt(0) ?? 0);
}

/** @internal In columns. */
export function widthOf(text: string): number {
  return charactersOf(text).reduce((sum, character) => sum + widthOfCharacter(character), 0);
}

/** @internal Breaks a text into lines of at most `width` columns, between words where it can. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line: string[] = [];
  let used = 0;
  for (const character of charactersOf(text)) {
    if (used + widthOfCharacter(character) > width && line.length > 0) {
      const space = character === " " ? line.length : line.lastIndexOf(" ");
      lines.push((space > 0 ? line.slice(0, space) : line).join(""));
      line = space > 0 ? line.slice(space + 1) : [];
      used = widthOf(line.join(""));
      if (character === " ") continue;
    }
    line.push(character);
    used += widthOfCharacter(character);
  }
  return line.length > 0 || lines.length === 0 ? [...lines, line.join("")] : lines;
}
