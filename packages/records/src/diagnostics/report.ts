import { LIMITS } from "../limits.js";
import type { Advice, Diagnostic, Place } from "./diagnostic.js";
import { closestWord } from "./suggest.js";

/** Words to suggest from: an array, a set, or a map's keys. */
export type Candidates = readonly string[] | ReadonlySet<string> | ReadonlyMap<string, unknown>;

// Searching every id for every misspelt one would be quadratic, so long lists are searched only so often.
const LONG_LIST: number = 200;
const LONG_SEARCHES: number = 20;
const LONGEST_MESSAGE: number = 400;

interface KnownText {
  readonly text: string;
  line: number;
  offset: number;
}

/** Collects diagnostics, each once, up to the limit. */
export class Report {
  /** Every error so far, also repeats and those past the limit. */
  errorCount: number = 0;
  /** The same of warnings. */
  warningCount: number = 0;
  private readonly kept: Diagnostic[] = [];
  private readonly seen: Set<string> = new Set();
  private readonly texts: Map<string, KnownText> = new Map();
  private keptErrors: number = 0;
  private omitted: number = 0;
  private longSearches: number = 0;

  /** True once further errors are only counted, so that a hint is not worth working out. */
  get isFull(): boolean {
    return this.keptErrors >= LIMITS.diagnostics;
  }

  /** Whether a warning would still be kept. */
  get hasRoom(): boolean {
    return this.kept.length < LIMITS.diagnostics;
  }

  /** True once there are too many errors even to count. Whatever is reading should stop. */
  get hasGivenUp(): boolean {
    return this.errorCount >= LIMITS.errorsCounted;
  }

  /** In the order reported. Past the limit, a last one says how many more there were. */
  get diagnostics(): readonly Diagnostic[] {
    const last = this.kept.at(-1);
    if (this.omitted === 0 || !last) return [...this.kept];
    const severity = this.keptErrors > 0 ? "error" : "warning";
    const hint = `only the first ${LIMITS.diagnostics} diagnostics are shown${this.hasGivenUp ? ", and checking stopped early" : ""}`;
    const message = `and ${this.omitted} more`;
    return [...this.kept, { severity, code: "too-many-diagnostics", message, file: last.file, hint }];
  }

  error(place: Place, code: string, message: string, advice?: Advice): void {
    this.errorCount++;
    if (this.isFull) this.omitted++;
    else this.keep("error", place, code, message, advice);
  }

  warn(place: Place, code: string, message: string, advice?: Advice): void {
    this.warningCount++;
    if (this.hasRoom) this.keep("warning", place, code, message, advice);
    else this.omitted++;
  }

  /** "Did you mean", with its fix, if one of the candidates is close. */
  suggest(word: string, candidates: Candidates): Advice | undefined {
    if (this.isFull) return undefined;
    const count = "size" in candidates ? candidates.size : candidates.length;
    if (count > LONG_LIST && ++this.longSearches > LONG_SEARCHES) return undefined;
    const closest = closestWord(word, "size" in candidates ? candidates.keys() : candidates);
    return closest === undefined ? undefined : { hint: `did you mean '${closest}'?`, replacement: closest };
  }

  /** Lets diagnostics in `file` quote their line. The text's lines must end in LF. */
  remember(file: string, text: string): void {
    this.texts.set(file, { text, line: 1, offset: 0 });
  }

  sourceLine({ file, line }: Place): string | undefined {
    const known = this.texts.get(file);
    if (!known || !line) return undefined;
    // Lines are mostly asked for in order, so walking on from the last one needs no index.
    for (; known.line > line; known.line--) {
      known.offset = known.offset < 2 ? 0 : known.text.lastIndexOf("\n", known.offset - 2) + 1;
    }
    for (; known.line < line; known.line++) {
      const next = known.text.indexOf("\n", known.offset) + 1;
      if (next === 0) return undefined;
      known.offset = next;
    }
    const end = known.text.indexOf("\n", known.offset);
    return known.text.slice(known.offset, end < 0 ? undefined : end).replace(/\r?\r$/, "");
  }

  private keep(
    severity: Diagnostic["severity"],
    place: Place,
    code: string,
    message: string,
    { hint, replacement }: Advice = {},
  ): void {
    const { file, line, column = 1, length = 0 } = place;
    // A line that several records inherit is still one mistake.
    const identity = `${file}\n${line}\n${column}\n${message}`;
    if (this.seen.has(identity)) return;
    this.seen.add(identity);
    if (severity === "error") this.keptErrors++;
    if (!this.hasRoom) this.dropLastWarning();

    const sourceLine = this.sourceLine(place);
    const title = replacement ? `Change to '${replacement}'` : "Remove it";
    this.kept.push({
      severity,
      code,
      message: shorten(message),
      file,
      ...(line ? { line, column, length } : {}),
      ...(hint ? { hint: shorten(hint) } : {}),
      ...(sourceLine === undefined ? {} : { sourceLine: sourceLine.slice(0, column + LONGEST_MESSAGE) }),
      ...(line && length > 0 && replacement !== undefined
        ? { fix: { title, line, column, length, text: replacement } }
        : {}),
    });
  }

  /** Warnings must never crowd out the error that stops the load. */
  private dropLastWarning(): void {
    const index = this.kept.findLastIndex(({ severity }) => severity === "warning");
    this.kept.splice(index, 1);
    this.omitted++;
  }
}

function shorten(text: string): string {
  const half = LONGEST_MESSAGE / 2;
  return text.length > LONGEST_MESSAGE ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
}
