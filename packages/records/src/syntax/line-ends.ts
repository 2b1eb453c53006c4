/** CR CR LF is what a CRLF file becomes when it is converted twice. */
export const LINE_END: RegExp = /\r\r?\n|\r|\n/;

const PIECE_LENGTH: number = 0x10000;

/** The text without a byte-order mark or a DOS end mark, and with an LF ending each line, perhaps after CRs. */
export function withLineFeeds(original: string): string {
  const start = original.startsWith("\ufeff") ? 1 : 0;
  const text = original.slice(start, original.endsWith("\x1a") ? -1 : undefined);
  if (!text.includes("\r") || !/\r(?!\r?\n)/.test(text)) return text;
  // In pieces, since one replacement over millions of lines takes many times the file's memory.
  let result = "";
  for (let from = 0; from < text.length; ) {
    let to = from + PIECE_LENGTH;
    if (text[to - 1] === "\r") to += /^\r?\n/.exec(text.slice(to, to + 2))?.[0].length ?? 0;
    const piece = text.slice(from, to);
    result += piece.split(piece.includes("\n") ? LINE_END : "\r").join("\n");
    from = to;
  }
  return result;
}
