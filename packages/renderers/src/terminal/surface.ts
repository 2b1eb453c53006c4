import type { Color } from "@amulets/content";
import { mix } from "../scene/colors.js";
import { type ColorDepth, escapeFor, type Style } from "./style.js";
import { charactersOf, widthOf, widthOfCharacter } from "./text.js";

/** A part of a terminal, in columns and rows from 0. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** One frame of a terminal. All text passes through `write`, so none of it can carry an escape sequence. */
export class Surface {
  readonly width: number;
  readonly height: number;
  /** The second column of a wide character is empty. */
  readonly #characters: string[];
  readonly #styles: Style[];

  constructor(width: number, height: number, style: Style = {}) {
    this.width = width;
    this.height = height;
    this.#characters = new Array(width * height).fill(" ");
    this.#styles = new Array(width * height).fill(style);
  }

  /** Writes over the background that is there, cut short with "…" at `most` columns. Gives the next column. */
  write(x: number, y: number, text: string, style: Style = {}, most: number = this.width - x): number {
    const room = widthOf(text) > most ? most - 1 : most;
    let column = x;
    for (const character of charactersOf(text)) {
      if (column + widthOfCharacter(character) > x + room) {
        if (most > 0) this.#put(column++, y, "…", style);
        break;
      }
      this.#put(column++, y, character, style);
      if (widthOfCharacter(character) === 2) this.#put(column++, y, "", style);
    }
    return column;
  }

  fill({ x, y, width, height }: Area, style: Style): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.#put(column, row, " ", style);
    }
  }

  /** Fades all that is drawn so far toward a colour, so that what comes next stands out. */
  fade(toward: Color, amount: number): void {
    for (const [index, { color, background }] of this.#styles.entries()) {
      this.#styles[index] = {
        color: color && mix(color, toward, amount),
        background: background && mix(background, toward, amount),
        fallback: "dim",
      };
    }
  }

  /** The frame without its styles. */
  get lines(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.#characters
        .slice(y * this.width, (y + 1) * this.width)
        .join("")
        .trimEnd(),
    );
  }

  /** Each row as escape sequences that draw it in its place. Send those that differ from the last frame's. */
  encode(depth: ColorDepth): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      let row = `\x1b[${y + 1};1H`;
      let current = "";
      for (let index = y * this.width; index < (y + 1) * this.width; index++) {
        const style = this.#styles[index]!;
        const wanted =
          current !== "" && style === this.#styles[index - 1] ? current : escapeFor(style, depth);
        row += (wanted === current ? "" : wanted) + this.#characters[index];
        current = wanted;
      }
      return row;
    });
  }

  #put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const index = y * this.width + x;
    const characters = this.#characters;
    // Half of a wide character can't be left behind.
    if (characters[index] === "" && character !== "") characters[index - 1] = " ";
    if (characters[index + 1] === "") characters[index + 1] = " ";
    characters[index] = character;
    this.#styles[index] = style.background
      ? style
      : { ...style, background: this.#styles[index]?.background };
  }
}
