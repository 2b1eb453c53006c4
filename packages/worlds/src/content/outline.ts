// The protobuf library reads text but can't say where anything is. This finds the places.

export interface Token {
  /** Empty at the end of the file. */
  readonly text: string;
  readonly offset: number;
  readonly line: number;
  readonly column: number;
}

/** A field as written: `name: value`, `name { ... }`, or a list of either. */
export interface Written {
  readonly name: Token;
  readonly values: readonly Token[];
  readonly blocks: readonly Block[];
  readonly isList: boolean;
  /** The offset after it and its separator. Undefined if a syntax error cut it short. */
  readonly end: number | undefined;
}

export interface Block {
  readonly start: Token;
  fields: Written[];
}

export interface SyntaxMistake {
  readonly token: Token;
  readonly message: string;
  readonly hint: string | undefined;
}

/** As much of the file as comes before its first syntax error. */
export interface Outline {
  readonly root: Block;
  readonly mistake?: SyntaxMistake;
}

/** A string, to its closing quote or the line's end. */
export const STRING: RegExp = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
const TOKEN: RegExp = new RegExp(
  String.raw`[ \t\r\n\v\f]+|#[^\n]*|${STRING.source}|[\d.](?:[eE][+-]|[\w.])*|\w+|[\s\S]`,
  "uy",
);
const CLOSED_STRING: RegExp = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')$/;
const CLOSERS: ReadonlyMap<string, string> = new Map([
  ["{", "}"],
  ["<", ">"],
]);
const DEEPEST: number = 50;
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/^=/, "write 'name: value'"],
  [/^\//, "a comment starts with #"],
  [/^[“”‘’„]/, 'write straight quotes: "'],
  [/^\d/, "write a number with a point and no spaces or commas, such as 1000 or 1.5"],
  [/^[}>]/, "is there a closing brace too many, or a value missing before it?"],
];

class Outliner {
  mistake: SyntaxMistake | undefined;
  private next: Token = { text: "", offset: 0, line: 1, column: 1 };
  private taken: number = 0;
  private line: number = 1;
  private lineStart: number = 0;

  constructor(private readonly text: string) {
    this.take();
  }

  block(start: Token, depth: number): Block {
    const block: Block = { start, fields: [] };
    const closer = depth === 0 ? "" : CLOSERS.get(this.take().text)!;
    if (depth > DEEPEST) this.fail(`blocks are nested more than ${DEEPEST} deep`);
    while (!this.mistake && !this.accept(closer)) {
      if (/^[a-z_]/i.test(this.next.text)) block.fields.push(this.field(depth));
      else if (this.next.text === "")
        this.fail(
          `the file ends inside the block opened on line ${start.line}`,
          `add the missing '${closer}'`,
        );
      else this.expected("a field name");
    }
    return block;
  }

  private field(depth: number): Written {
    const name = this.take();
    const values: Token[] = [];
    const blocks: Block[] = [];
    const hasColon = this.accept(":");
    const isList = this.accept("[");
    if (!isList || !this.accept("]")) {
      do {
        if (CLOSERS.has(this.next.text)) blocks.push(this.block(isList ? this.next : name, depth + 1));
        else if (hasColon) this.value(values);
        else this.expected(`':' or '{' after '${name.text}'`);
      } while (isList && !this.mistake && this.accept(","));
      if (isList && !this.accept("]")) this.expected("',' or ']'");
    }
    if (!this.accept(",")) this.accept(";");
    return { name, values, blocks, isList, end: this.mistake ? undefined : this.taken };
  }

  private value(values: Token[]): void {
    if (this.next.text === "-") values.push(this.take());
    if (/^[\w.]/.test(this.next.text)) values.push(this.take());
    else if (!/^["']/.test(this.next.text)) this.expected("a value");
    else {
      while (CLOSED_STRING.test(this.next.text)) values.push(this.take());
      if (/^["']/.test(this.next.text)) this.fail("the text has no closing quote");
    }
  }

  private expected(what: string): void {
    const { text, offset } = this.next;
    const line = this.text.slice(Math.max(0, offset - this.next.column + 1), offset + 7);
    const hint = /^([<=>])\1{6}/.test(line)
      ? "this is a merge conflict"
      : HINTS.find(([start]) => start.test(text))?.[1];
    this.fail(`expected ${what}, but found ${text === "" ? "the end of the file" : `'${text}'`}`, hint);
  }

  private fail(message: string, hint?: string): void {
    this.mistake ??= { token: this.next, message, hint };
  }

  private accept(text: string): boolean {
    if (this.next.text !== text) return false;
    this.take();
    return true;
  }

  private take(): Token {
    const token = this.next;
    this.taken = token.offset + token.text.length;
    for (let offset = this.taken; ; ) {
      TOKEN.lastIndex = offset;
      const text = TOKEN.exec(this.text)?.[0] ?? "";
      if (!/^[ \t\r\n\v\f#]/.test(text)) {
        this.next = { text, offset, line: this.line, column: offset - this.lineStart + 1 };
        return token;
      }
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
        this.line++;
        this.lineStart = offset + at + 1;
      }
      offset += text.length;
    }
  }
}

export function outline(text: string): Outline {
  const outliner = new Outliner(text);
  const root = outliner.block({ text: "", offset: 0, line: 1, column: 1 }, 0);
  return { root, mistake: outliner.mistake };
}
