import type { Advice, Diagnostic } from "../diagnostics/diagnostic.js";
import { Report } from "../diagnostics/report.js";
import { LIMITS } from "../limits.js";
import { fold, skipBlanks, skipBlanksBack } from "./characters.js";
import { decodeText } from "./decode.js";
import { foreignLineAdvice, type Surroundings, strayLineAdvice } from "./line-advice.js";
import { withLineFeeds } from "./line-ends.js";
import type { Entry, Operator, RawRecord } from "./raw-record.js";
import { repeatedKeyAdvice } from "./repeated-key.js";

/** A file's records as text, and the mistakes in its syntax. */
export interface ParseResult {
  readonly records: readonly RawRecord[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads records with every value as text. Never throws: a faulty line is reported and left out. */
export function parseRecords(input: string | Uint8Array, options: { file?: string } = {}): ParseResult {
  const report = new Report();
  const records = parseInto(report, input, options.file ?? "input") ?? [];
  return { records, diagnostics: report.diagnostics };
}

/** The keys of a type of record, if it is declared. */
type KeysOf = (type: string) => readonly string[] | undefined;

/** Undefined if the file as a whole is refused. */
export function parseInto(
  report: Report,
  input: string | Uint8Array,
  file: string,
  keysOf?: KeysOf,
): RawRecord[] | undefined {
  const decoded = decodeText(input, file, report);
  if (!decoded) return undefined;
  const text = withLineFeeds(decoded.text);
  report.remember(file, text);
  return new Parser(text, file, report, keysOf).parse();
}

const CR: number = 13;
const HASH: number = 35;
const PLUS: number = 43;
const MINUS: number = 45;
const OPEN_BRACKET: number = 91;
const CLOSE_BRACKET: number = 93;
const BAR: number = 124;

/** Which operators a key has had in the record that last used it. */
interface KeyUse {
  record: number;
  operators: number;
}

/** All that a line says before its value, such as `speed   = `. Files repeat a few of these many times. */
interface LineStart {
  readonly text: string;
  readonly key: string;
  readonly column: number;
  readonly operator: Operator;
  readonly operatorBit: number;
  readonly use: KeyUse;
  /** What came after it last time, and so most likely does again. */
  next: LineStart | undefined;
}

type OpenEntry = { -readonly [Key in keyof Entry]: Entry[Key] };

class Parser {
  private readonly records: RawRecord[] = [];
  private readonly starts: Map<string, LineStart> = new Map();
  private readonly uses: Map<string, KeyUse> = new Map();
  private entries: OpenEntry[] | undefined;
  private lastStart: LineStart | undefined;
  private entryCount: number = 0;
  private longestValue: number = 0;
  private nextEquals: number = -1;
  private line: number = 0;
  private lineStart: number = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
    private readonly report: Report,
    private readonly keysOf: KeysOf | undefined,
  ) {}

  parse(): RawRecord[] | undefined {
    const { text } = this;
    for (let start = 0; start < text.length; ) {
      const newline = text.indexOf("\n", start);
      let end = newline < 0 ? text.length : newline;
      const next = end + 1;
      while (end > start && text.charCodeAt(end - 1) === CR) end--;
      this.line++;
      this.lineStart = start;
      if (end - start > LIMITS.lineLength) {
        const message = `the line is over the limit of ${LIMITS.lineLength} characters`;
        this.fail(start, start, "line-too-long", message);
      } else if (end > start) {
        this.readLine(start, skipBlanksBack(text, start, end));
        if (this.isOverLimit()) return undefined;
      }
      start = next;
    }
    return this.records;
  }

  private readLine(lineStart: number, end: number): void {
    const { text } = this;
    const expected = this.lastStart?.next;
    if (expected && end - lineStart >= expected.text.length) {
      // Comparing a slice is several times quicker than startsWith.
      if (text.slice(lineStart, lineStart + expected.text.length) === expected.text) {
        this.addEntry(expected, end);
        return;
      }
    }
    const start = skipBlanks(text, lineStart, end);
    const first = text.charCodeAt(start);
    if (start === end || first === HASH) return;
    if (first === BAR) this.readRow(start, end);
    else if (first === OPEN_BRACKET && text.charCodeAt(end - 1) === CLOSE_BRACKET)
      this.readHeader(start, end);
    else this.readEntry(start, end);
  }

  private readHeader(open: number, end: number): void {
    const start = skipBlanks(this.text, open + 1, end - 1);
    const type = this.text.slice(start, skipBlanksBack(this.text, start, end - 1));
    this.entries = [];
    const column = start - this.lineStart + 1;
    this.records.push({ type, file: this.file, line: this.line, column, entries: this.entries });
  }

  private readRow(bar: number, end: number): void {
    const entry = this.entries?.at(-1);
    if (entry?.lastLine !== this.line - 1) {
      const hint = "rows go directly under their key, with no blank line or comment between";
      this.fail(bar, end, "stray-row", "a | row follows its key, or another row", { hint });
      return;
    }
    const row = this.text.slice(bar + 1, end);
    entry.value = entry.value === "" ? row : `${entry.value}\n${row}`;
    entry.lastLine = this.line;
    this.longestValue = Math.max(this.longestValue, entry.value.length);
    this.entryCount++;
  }

  private readEntry(start: number, end: number): void {
    const { text } = this;
    // Remembered, or a file without any = would be searched to its end from every line.
    if (this.nextEquals < start) this.nextEquals = text.indexOf("=", start) >>> 0;
    const equals = this.nextEquals;
    if (equals >= end || (equals === start && text.startsWith("=======", start))) {
      const advice = this.report.isFull
        ? undefined
        : strayLineAdvice(text.slice(start, end), this.surroundings());
      this.fail(start, end, "stray-line", "expected [record] or key = value", advice);
    } else if (this.entries) {
      const written = text.slice(this.lineStart, skipBlanks(text, equals + 1, end));
      const lineStart = this.starts.get(written) ?? this.learnStart(written, start, equals);
      // A line that starts with [ may be a header the next time, so it is never predicted.
      if (this.lastStart && text.charCodeAt(start) !== OPEN_BRACKET) this.lastStart.next = lineStart;
      this.addEntry(lineStart, end);
    } else {
      const advice = this.report.isFull ? undefined : foreignLineAdvice(text.slice(start, end));
      const hint = "start the record with its type in brackets, on the line above";
      this.fail(start, end, "key-before-record", "a key comes before any [record]", advice ?? { hint });
    }
  }

  private surroundings(): Surroundings | undefined {
    const { report, file, line } = this;
    const record = this.records.at(-1);
    if (!record) return undefined;
    return {
      keys: this.keysOf?.(record.type),
      repeatAdvice: (key): Advice | undefined => repeatedKeyAdvice(report, { file, line }, key, "="),
    };
  }

  private learnStart(written: string, start: number, equals: number): LineStart {
    const sign = equals > start ? this.text.charCodeAt(equals - 1) : 0;
    const operator = sign === PLUS ? "+=" : sign === MINUS ? "-=" : "=";
    const operatorBit = sign === PLUS ? 2 : sign === MINUS ? 4 : 1;
    const key = this.text.slice(start, skipBlanksBack(this.text, start, equals + 1 - operator.length));
    const name = fold(key);
    const use = this.uses.get(name) ?? { record: 0, operators: 0 };
    this.uses.set(name, use);
    const column = start - this.lineStart + 1;
    const lineStart: LineStart = { text: written, key, column, operator, operatorBit, use, next: undefined };
    if (this.starts.size < 1000) this.starts.set(written, lineStart);
    return lineStart;
  }

  private addEntry(lineStart: LineStart, end: number): void {
    const { key, operator, operatorBit, column, use } = lineStart;
    const { file, line } = this;
    this.lastStart = lineStart;
    if (use.record !== this.records.length) {
      use.record = this.records.length;
      use.operators = 0;
    } else if (operator === "=" || use.operators & operatorBit) {
      const hint = "keep one of the two lines; if a new record starts here, it needs its own [header]";
      const start = this.lineStart + column - 1;
      this.fail(start, start + key.length, "duplicate-key", `'${key}' is given twice`, { hint });
      return;
    }
    use.operators |= operatorBit;
    const start = skipBlanks(this.text, this.lineStart + lineStart.text.length, end);
    const value = this.text.slice(start, end);
    const valueColumn = start - this.lineStart + 1;
    this.entries?.push({ key, operator, value, file, line, column, valueColumn, lastLine: line });
    this.entryCount++;
  }

  private isOverLimit(): boolean {
    if (this.report.hasGivenUp) return true;
    let limit: string;
    if (this.records.length > LIMITS.recordsInFile) limit = `${LIMITS.recordsInFile} records`;
    else if (this.entryCount > LIMITS.keysInFile) limit = `${LIMITS.keysInFile} keys and rows`;
    else if (this.uses.size > LIMITS.differentKeys) limit = `${LIMITS.differentKeys} different keys`;
    else if (this.longestValue > LIMITS.valueLength) limit = `${LIMITS.valueLength} characters in one value`;
    else return false;
    this.fail(this.lineStart, this.lineStart, "file-too-large", `the file is over the limit of ${limit}`);
    return true;
  }

  private fail(start: number, end: number, code: string, message: string, advice?: Advice): void {
    const place = {
      file: this.file,
      line: this.line,
      column: start - this.lineStart + 1,
      length: end - start,
    };
    this.report.error(place, code, message, advice);
  }
}
