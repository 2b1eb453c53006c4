/** A stretch of one line. Lines and columns count from 1, in UTF-16 units; without a line, the whole file. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  readonly length?: number;
}

/** An edit that mends a diagnostic: `length` characters at `line` and `column` of its file become `text`. */
export interface Fix {
  readonly title: string;
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly text: string;
}

/** A mistake or a warning, at its place in a file. */
export interface Diagnostic extends Place {
  readonly severity: "error" | "warning";
  /** Stable between versions, unlike the message. */
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
  readonly sourceLine?: string;
  readonly fix?: Fix;
}

/** What a diagnostic can offer beyond its message. */
export interface Advice {
  readonly hint?: string;
  /** What should stand at the diagnostic's place. It becomes the diagnostic's `fix`. */
  readonly replacement?: string;
}

/** `file:line`, or just the file. */
export function describePlace(place: Place): string {
  return place.line ? `${place.file}:${place.line}` : place.file;
}
