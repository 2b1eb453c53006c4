import type { Dialect } from "../adventure.js";
import { isOneWord, lineSpan, type PassageDraft, type Span, splitAt } from "./drafts.js";

export const SEPARATOR: string = "-----";

/** A destination with its key, if it has one: `Vault/KEY`, or where rooms are numbers also `8 KEY`. */
export function passageTo(verb: Span, rest: Span | undefined, dialect: Dialect): PassageDraft | undefined {
  if (!isOneWord(verb) || rest === undefined) return undefined;
  const [to, key] = splitAt(rest, dialect === "named" || rest.text.includes("/") ? /\// : /\s/);
  const isDestination = dialect === "named" ? to.text !== "" : /^(\d+|EXIT)$/.test(to.text);
  return isDestination && key?.text !== "" && !key?.text.includes("/") ? { verb, to, key } : undefined;
}

/** What each line of a rooms file is, or with `guesses` what it was likely meant to be. Lines count from 0. */
export class RoomLines {
  readonly count: number;
  readonly #file: string;
  readonly #lines: readonly string[];
  readonly #dialect: Dialect;
  readonly #guesses: boolean;
  /** What the passages lead to, as far as they can be made out. */
  readonly #destinations: ReadonlySet<string> = new Set();
  /** They tell a passage from prose with a colon in it. */
  readonly #likelyNames: ReadonlySet<string> = new Set();

  constructor(file: string, lines: readonly string[], dialect: Dialect, { guesses }: { guesses: boolean }) {
    this.count = lines.length;
    this.#file = file;
    this.#lines = lines;
    this.#dialect = dialect;
    this.#guesses = guesses;
    if (guesses)
      this.#destinations = new Set(
        lines.flatMap((_, index) => this.meantPassageAt(index)?.to.text.normalize() ?? []),
      );
    const names = lines.filter((_, index) => this.isBlank(index - 1) || this.isDestination(index));
    this.#likelyNames = new Set([...names.map((line) => line.trim().normalize()), "EXIT", "0"]);
  }

  span(index: number): Span {
    return lineSpan(this.#file, this.#lines, index);
  }

  between(start: number, end: number): string[] {
    return this.#lines.slice(start, end).map((line) => line.trimEnd());
  }

  isBlank(index: number): boolean {
    return this.#text(index) === "";
  }

  isSeparator(index: number): boolean {
    return this.#text(index) === SEPARATOR;
  }

  /** The separator, or anything that looks like it. */
  isRule(index: number): boolean {
    return /^[-–—_=]{2,}$/.test(this.#text(index));
  }

  isDestination(index: number): boolean {
    return this.#guesses && this.#destinations.has(this.#text(index).normalize());
  }

  passageAt(index: number): PassageDraft | undefined {
    const line = this.span(index);
    const [verb, rest] = splitAt(line, this.#dialect === "named" || line.text.includes(":") ? /:/ : /\s/);
    return passageTo(verb, rest, this.#dialect);
  }

  /** A passage, even with the wrong sign after its verb, if that is in capitals or it leads to a room. */
  meantPassageAt(index: number): PassageDraft | undefined {
    const written = this.passageAt(index);
    if (written !== undefined || !this.#guesses) return written;
    const meant = passageTo(...splitAt(this.span(index), / ?(?:->|=>|[;=,.]|- )|\s/), this.#dialect);
    if (meant === undefined || meant.to.text.includes(":")) return undefined;
    return /^(\p{Lu}+|\*)$/u.test(meant.verb.text) || this.#leadsToRoom(meant) ? meant : undefined;
  }

  isSurelyPassage(index: number): boolean {
    const passage = this.passageAt(index);
    if (passage === undefined || !this.#leadsToRoom(passage)) return false;
    // "Room 8" is a title far more often than a passage.
    return this.#dialect === "named" || passage.verb.text === passage.verb.text.toUpperCase();
  }

  /** The first line from here that is no attempt at a passage. */
  afterPassages(start: number): number {
    let index = start;
    while (this.passageAt(index) || (this.meantPassageAt(index) && !this.isDestination(index))) index++;
    return index;
  }

  /** The first line from here that isn't blank, or `count`. */
  afterBlanks(start: number): number {
    let index = start;
    while (index < this.count && this.isBlank(index)) index++;
    return index;
  }

  #leadsToRoom({ to }: PassageDraft): boolean {
    return this.#likelyNames.has(to.text.normalize());
  }

  #text(index: number): string {
    return (this.#lines[index] ?? "").trim();
  }
}
