import type { Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Place } from "../diagnostics/diagnostic.js";
import { spanFinder } from "../language/positions.js";
import type { Span } from "../language/tokens.js";

/** A text, and the protocol's ranges in it. These count lines from 0 and in UTF-16 units, as our offsets do. */
export class Page {
  readonly document: TextDocument;
  private finder: ReturnType<typeof spanFinder> | undefined;

  constructor(readonly text: string) {
    this.document = TextDocument.create("", "", 0, text);
  }

  rangeOf({ from, to }: Span): Range {
    return { start: this.document.positionAt(from), end: this.document.positionAt(to) };
  }

  spanOf({ start, end }: Range): Span {
    return { from: this.document.offsetAt(start), to: this.document.offsetAt(end) };
  }

  rangeAt(place: Omit<Place, "file">): Range {
    this.finder ??= spanFinder(this.text);
    return this.rangeOf(this.finder(place));
  }
}
