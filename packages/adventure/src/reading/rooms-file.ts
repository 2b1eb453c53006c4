import type { Report } from "@amulets/records";
import type { Dialect } from "../adventure.js";
import { isOneWord, lineSpan, type PassageDraft, type RoomDraft, type Span, splitAt } from "./drafts.js";

const SEPARATOR: string = "-----";

export function dialectOf(lines: readonly string[]): Dialect {
  const first = lines.find((line) => line.trim() !== "")?.trim() ?? "";
  if (/^\d+ *\t/.test(first)) return "tabbed";
  const passages = lines.filter(
    (line, index) => lines[index - 1]?.trim() === SEPARATOR && line.trim() !== "",
  );
  const numbered = passages.filter((line) => /^[^\s:]+\s+\d/.test(line.trim())).length;
  return (passages.length === 0 ? /^\d+$/.test(first) : numbered * 2 > passages.length)
    ? "numbered"
    : "named";
}

/** A destination with its key, if it has one: `Vault/KEY`, or where rooms are numbers also `8 KEY`. */
export function passageTo(verb: Span, rest: Span | undefined, dialect: Dialect): PassageDraft | undefined {
  if (!isOneWord(verb) || rest === undefined) return undefined;
  const [to, key] = splitAt(rest, dialect === "named" || rest.text.includes("/") ? /\// : /\s/);
  const isDestination = dialect === "named" ? to.text !== "" : /^(\d+|EXIT)$/.test(to.text);
  return isDestination && key?.text !== "" && !key?.text.includes("/") ? { verb, to, key } : undefined;
}

/** Reads the rooms of the named and numbered dialects, and picks itself up after each mistake. */
export class RoomsReader {
  readonly #file: string;
  readonly #lines: readonly string[];
  readonly #dialect: Dialect;
  readonly #report: Report;
  /** The lines that stand where a room's name would. They tell a passage from prose with a colon in it. */
  readonly #likelyNames: ReadonlySet<string>;
  readonly #rooms: RoomDraft[] = [];
  #next: number = 0;

  constructor(file: string, lines: readonly string[], dialect: Dialect, report: Report) {
    this.#file = file;
    this.#lines = lines;
    this.#dialect = dialect;
    this.#report = report;
    const names = lines.filter((_, index) => this.#isBlank(index - 1)).map((line) => line.trim());
    this.#likelyNames = new Set([...names, "EXIT", "0"]);
  }

  read(): RoomDraft[] {
    while (this.#next < this.#lines.length && !this.#report.hasGivenUp) {
      const previous = this.#rooms.at(-1);
      if (this.#isBlank(this.#next)) {
        this.#next++;
      } else if (previous !== undefined && this.#isSurelyPassage(this.#next)) {
        const hint = "a blank line ends a room's passages: remove the one above";
        this.#report.error(this.#span(this.#next).place, "stray-passage", "this passage belongs to no room", {
          hint,
        });
        this.#readPassages(previous);
      } else {
        this.#readRoom();
      }
    }
    return this.#rooms;
  }

  #readRoom(): void {
    const name = this.#span(this.#next++);
    const [shortDescription, ...longDescription] = this.#readDescriptions(name);
    if (shortDescription === undefined) {
      const hint = "a room is its name, a short description, any long description, then -----";
      this.#report.error(name.place, "incomplete-room", `the room '${name.text}' has no short description`, {
        hint,
      });
    }
    const room = { name, shortDescription: shortDescription?.trim() ?? "", longDescription, passages: [] };
    this.#rooms.push(room);
    this.#readPassages(room);
  }

  #readDescriptions(name: Span): string[] {
    const first = this.#next;
    const upTo = (end: number): string[] => this.#lines.slice(first, end).map((line) => line.trimEnd());
    let passagesFrom: number | undefined;
    for (let index = first; index <= this.#lines.length; index++) {
      if (this.#lines[index]?.trim() === SEPARATOR) {
        this.#next = index + 1;
        return upTo(index);
      }
      // Passages and then a blank line, with no separator yet: the room has run on into the next.
      if (passagesFrom !== undefined && this.#isBlank(index)) break;
      if (this.#isSurelyPassage(index)) passagesFrom ??= index;
      else if (this.#passageAt(index) === undefined) passagesFrom = undefined;
    }

    this.#next = passagesFrom ?? this.#lines.length;
    const above = this.#span(this.#next - 1);
    const message = `the room '${name.text}' has no ----- between its description and its passages`;
    if (/^[-–—_=]{2,}$/.test(above.text)) {
      this.#report.error(above.place, "missing-separator", message, {
        hint: "write five hyphens",
        replacement: SEPARATOR,
      });
    } else {
      const where = passagesFrom === undefined ? "after its description" : `above line ${passagesFrom + 1}`;
      this.#report.error(name.place, "missing-separator", message, {
        hint: `add a line of five hyphens ${where}`,
      });
    }
    return upTo(this.#next);
  }

  #readPassages(room: RoomDraft): void {
    let end = this.#next;
    while (!this.#isBlank(end) && this.#lines[end]!.trim() !== SEPARATOR) end++;
    const runsIntoNextRoom = !this.#isBlank(end);

    for (; this.#next < end; this.#next++) {
      const passage = this.#passageAt(this.#next);
      const { place } = this.#span(this.#next);
      if (passage !== undefined) {
        room.passages.push(passage);
      } else if (runsIntoNextRoom) {
        this.#report.error(place, "missing-blank-line", "a new room needs a blank line above it");
        return;
      } else {
        const form = this.#dialect === "named" ? "VERB: Room or VERB: Room/KEY" : "VERB 8 or VERB 8/KEY";
        this.#report.error(place, "malformed-passage", "this isn't a passage", { hint: `write ${form}` });
      }
    }
    if (runsIntoNextRoom)
      this.#report.error(this.#span(this.#next++).place, "stray-separator", "a room has only one -----");
  }

  #passageAt(index: number): PassageDraft | undefined {
    const line = this.#span(index);
    const [verb, rest] = splitAt(line, this.#dialect === "named" || line.text.includes(":") ? /:/ : /\s/);
    return passageTo(verb, rest, this.#dialect);
  }

  #isSurelyPassage(index: number): boolean {
    const passage = this.#passageAt(index);
    if (passage === undefined || !this.#likelyNames.has(passage.to.text)) return false;
    // "Room 8" is a title far more often than a passage.
    return this.#dialect === "named" || passage.verb.text === passage.verb.text.toUpperCase();
  }

  #isBlank(index: number): boolean {
    return (this.#lines[index] ?? "").trim() === "";
  }

  #span(index: number): Span {
    return lineSpan(this.#file, this.#lines, index);
  }
}
