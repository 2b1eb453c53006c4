import { Report } from "@amulets/records";
import type { Dialect } from "../adventure.js";
import type { PassageDraft, RoomDraft, Span } from "./drafts.js";
import { roomKey } from "./resolve.js";
import { RoomLines, SEPARATOR } from "./room-lines.js";

export function dialectOf(lines: readonly string[]): Dialect {
  const first = lines.find((line) => line.trim() !== "")?.trim() ?? "";
  if (/^\d+ *\t/.test(first)) return "tabbed";
  const passages = lines.filter(
    (line, index) => lines[index - 1]?.trim() === SEPARATOR && line.trim() !== "",
  );
  const numbered = passages.filter((line) => /^[^\s:;=]+[\s;=]+\d/.test(line.trim())).length;
  return (passages.length === 0 ? /^\d+$/.test(first) : numbered * 2 > passages.length)
    ? "numbered"
    : "named";
}

/** Reads the rooms of the named and numbered dialects. */
export function readRoomsFile(
  file: string,
  lines: readonly string[],
  dialect: Dialect,
  report: Report,
): RoomDraft[] {
  // A description may look like anything, so nothing is guessed at unless the file has a mistake.
  const trial = new Report();
  const rooms = new RoomsReader(
    new RoomLines(file, lines, dialect, { guesses: false }),
    dialect,
    trial,
  ).read();
  const names = new Set(["EXIT", "0", ...rooms.map(({ name }) => roomKey(name.text, dialect))]);
  const isWhole = rooms.every(({ passages }) =>
    passages.every(({ to }) => names.has(roomKey(to.text, dialect))),
  );
  if (trial.errorCount === 0 && isWhole) return rooms;
  return new RoomsReader(new RoomLines(file, lines, dialect, { guesses: true }), dialect, report).read();
}

/** After a mistake it goes on as if its own advice had been followed, so that following it uncovers no other. */
class RoomsReader {
  readonly #lines: RoomLines;
  readonly #dialect: Dialect;
  readonly #report: Report;
  readonly #rooms: RoomDraft[] = [];
  #next: number = 0;

  constructor(lines: RoomLines, dialect: Dialect, report: Report) {
    this.#lines = lines;
    this.#dialect = dialect;
    this.#report = report;
  }

  read(): RoomDraft[] {
    while (!this.#report.hasGivenUp) {
      const start = this.#lines.afterBlanks(this.#next);
      const blanks = start - this.#next;
      const previous = this.#rooms.at(-1);
      if (start >= this.#lines.count) break;
      this.#next = start;
      if (previous !== undefined && blanks > 0 && this.#areStrayPassages(start)) {
        this.#report.error(
          this.#lines.span(start).place,
          "stray-passage",
          "this passage belongs to no room",
          {
            hint: `a blank line ends a room's passages: remove the ${blanks === 1 ? "one" : blanks} above`,
          },
        );
        this.#readPassages(previous);
      } else {
        this.#readRoom();
      }
    }
    return this.#rooms;
  }

  #areStrayPassages(start: number): boolean {
    const lines = this.#lines;
    if (lines.isSurelyPassage(start)) return true;
    return !lines.isDestination(start) && this.#arePassagesBeforeRoom(start);
  }

  /** Whether attempts at passages start here, and then comes a room's name or the end of the file. */
  #arePassagesBeforeRoom(start: number): boolean {
    const lines = this.#lines;
    const end = lines.afterPassages(start);
    const following = lines.afterBlanks(end);
    return end > start && (following === lines.count || lines.isDestination(following));
  }

  #readRoom(): void {
    const name = this.#lines.span(this.#next++);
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
    const lines = this.#lines;
    const first = this.#next;
    let passagesFrom: number | undefined;
    for (let index = first; index <= lines.count; index++) {
      if (lines.isSeparator(index)) {
        this.#next = index + 1;
        return lines.between(first, index);
      }
      if (lines.isRule(index - 1) && this.#arePassagesBeforeRoom(index)) {
        passagesFrom = index;
        break;
      }
      // Passages and then a blank line or a name, with no separator yet: the room has run on into the next.
      if (passagesFrom !== undefined && (lines.isBlank(index) || lines.isDestination(index))) break;
      if (lines.isSurelyPassage(index)) passagesFrom ??= index;
      else if (lines.meantPassageAt(index) === undefined) passagesFrom = undefined;
    }
    while (passagesFrom !== undefined && passagesFrom > first + 1 && this.#looksLikePassage(passagesFrom - 1))
      passagesFrom--;

    this.#next = passagesFrom ?? lines.count;
    const message = `the room '${name.text}' has no ----- between its description and its passages`;
    if (lines.isRule(this.#next - 1)) {
      this.#report.error(lines.span(this.#next - 1).place, "missing-separator", message, {
        hint: "write five hyphens",
        replacement: SEPARATOR,
      });
      return lines.between(first, this.#next - 1);
    }
    const where = passagesFrom === undefined ? "after its description" : `above line ${passagesFrom + 1}`;
    this.#report.error(name.place, "missing-separator", message, {
      hint: `add a line of five hyphens ${where}`,
    });
    return lines.between(first, this.#next);
  }

  #looksLikePassage(index: number): boolean {
    const verb = this.#lines.meantPassageAt(index)?.verb.text;
    return verb !== undefined && verb.length > 1 && verb === verb.toUpperCase();
  }

  #readPassages(room: RoomDraft): void {
    while (this.#readPassagesToRule(room) && !this.#report.hasGivenUp) {
      const { place } = this.#lines.span(this.#next++);
      this.#report.error(place, "stray-separator", "a room has only one -----", { hint: "remove this line" });
    }
  }

  /** True if a second separator stopped it. */
  #readPassagesToRule(room: RoomDraft): boolean {
    const lines = this.#lines;
    const isName = (index: number): boolean =>
      lines.isDestination(index) && !lines.isBlank(index + 1) && !lines.passageAt(index);
    let end = this.#next;
    while (!lines.isBlank(end) && !lines.isRule(end) && !isName(end)) end++;
    // A room that nothing leads to is known only by its separator.
    const other = lines.afterPassages(this.#next);
    const nextRoom = isName(end) ? end : other < end && lines.isRule(end) ? other : undefined;

    for (; this.#next < (nextRoom ?? end); this.#next++) {
      const passage = lines.meantPassageAt(this.#next);
      if (passage !== undefined) room.passages.push(passage);
      if (lines.passageAt(this.#next) === undefined) this.#reportMalformed(lines.span(this.#next), passage);
    }
    if (nextRoom === undefined) return !lines.isBlank(end);
    this.#report.error(
      lines.span(nextRoom).place,
      "missing-blank-line",
      "a new room needs a blank line above it",
    );
    return false;
  }

  #reportMalformed({ place }: Span, meant: PassageDraft | undefined): void {
    const [sign, example] = this.#dialect === "named" ? [": ", "Room"] : [" ", "8"];
    const mended =
      meant && `${meant.verb.text}${sign}${meant.to.text}${meant.key ? `/${meant.key.text}` : ""}`;
    const advice = mended
      ? { hint: `write ${mended}`, replacement: mended }
      : { hint: `write VERB${sign}${example} or VERB${sign}${example}/KEY` };
    this.#report.error(place, "malformed-passage", "this isn't a passage", advice);
  }
}
