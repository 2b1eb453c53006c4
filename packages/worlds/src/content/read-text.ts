import { type Advice, type Place, type Report, readLines } from "@amulets/records";
import { type DescField, type DescMessage, type MessageShape, ScalarType } from "@bufbuild/protobuf";
import { fromText } from "@bufbuild/protobuf/txtpb";
import { type Block, outline, STRING, type Token, type Written } from "./outline.js";

const WANTED: Readonly<Partial<Record<ScalarType, string>>> = {
  [ScalarType.UINT32]: "a whole number from 0 to 4294967295",
  [ScalarType.FIXED32]: "a colour written 0xRRGGBBAA",
  [ScalarType.FLOAT]: "a number, such as 1.5",
  [ScalarType.STRING]: 'text in "quotes"',
  [ScalarType.BOOL]: "true or false",
};

/** Any escape, so that an escaped backslash is passed over; a surrogate pair's halves are captured. */
const ESCAPE: RegExp = /\\(?:(?:u|U0000)([dD][89abAB][\da-fA-F]{2})\\u([dD][c-fC-F][\da-fA-F]{2})|.)/g;

/** One file of protobuf text, and the places of its fields. */
export class TextFile {
  /** Fields that were reported and then left out, by the block that held them. */
  private readonly dropped: Map<Block, Written[]> = new Map();
  root!: Block;
  private text: string = "";

  constructor(
    readonly path: string,
    readonly report: Report,
  ) {}

  /** Reports every field that can't be read, and gives the rest. Undefined if the syntax is broken. */
  read<Schema extends DescMessage>(
    schema: Schema,
    input: string | Uint8Array,
  ): MessageShape<Schema> | undefined {
    const lines = readLines(input, this.path, this.report, { verbatim: STRING });
    if (!lines) return undefined;
    this.text = lines.join("\n");
    const { root, mistake } = outline(this.text);
    this.root = root;
    // Valid, but more often what a failed save leaves. A file that holds a comment is meant.
    if (this.text.trim() === "") this.report.warn({ file: this.path }, "empty-file", "the file is empty");
    const whole = mistake ? undefined : attempt(schema, this.text);
    this.checkBlock(schema, root, whole === undefined || whole instanceof Error);
    if (mistake) {
      this.report.error(this.placeOf(mistake.token), "syntax", mistake.message, { hint: mistake.hint });
      return undefined;
    }
    const message = this.dropped.size > 0 ? attempt(schema, this.withoutDropped()) : whole;
    if (!(message instanceof Error)) return message;
    this.report.error({ file: this.path }, "syntax", message.message);
    return undefined;
  }

  /** Whether a field that seems to be missing from the block may only have been dropped. */
  hasDropped(block: Block): boolean {
    return this.dropped.has(block);
  }

  /** The blocks written for a field, in the order of the values that were read. */
  blocksOf(parent: Block, name: string): Block[] {
    return parent.fields.flatMap((field) => (field.name.text === name ? field.blocks : []));
  }

  /** Where a field's value stands; or where the block starts, if the field isn't there. */
  place(block: Block, name?: string): Place {
    const field = block.fields.find((each) => each.name.text === name);
    return this.placeOf(field?.values.at(-1) ?? field?.name ?? block.start);
  }

  private placeOf({ line, column, text }: Token): Place {
    return { file: this.path, line, column, length: text.length };
  }

  private checkBlock(schema: DescMessage, block: Block, checksValues: boolean): void {
    const seen = new Map<string, Token>();
    const kept = block.fields.filter((written) => {
      if (this.report.hasGivenUp) return true;
      const drop = (token: Token, code: string, message: string, advice?: Advice): false => {
        this.report.error(this.placeOf(token), code, message, advice);
        if (!this.dropped.has(block)) this.dropped.set(block, []);
        this.dropped.get(block)!.push(written);
        return false;
      };
      const { name, values, blocks, isList, end } = written;
      const field = schema.fields.find((each) => each.name === name.text);
      // This also catches a reserved name, which the library would skip in silence.
      if (!field) {
        const names = schema.fields.map((each) => each.name);
        const advice = this.report.suggest(name.text, names) ?? {
          hint: `its fields are ${names.join(", ")}`,
        };
        return drop(name, "unknown-field", `unknown field '${name.text}' in ${schema.name}`, advice);
      }
      const first = seen.get(name.text);
      if (field.fieldKind !== "list" && first) {
        return drop(name, "repeated-field", `'${name.text}' is given twice`, {
          hint: `the first is on line ${first.line}`,
        });
      }
      seen.set(name.text, name);
      const hasWrongShape =
        (field.message ? values : blocks).length > 0 || (isList && field.fieldKind !== "list");
      const isValue = checksValues && !field.message && end !== undefined;
      const value = isValue ? attempt(schema, this.text.slice(name.offset, end)) : undefined;
      if (hasWrongShape || value instanceof Error) {
        // Quoted text where text is wanted can only have a bad escape, which the library names.
        const isText = field.scalar === ScalarType.STRING && /^["']/.test(values[0]?.text ?? "");
        const advice =
          isText && value instanceof Error && !hasWrongShape ? { hint: value.message } : undefined;
        const found = values.length > 0 && !isList ? `, not ${values.map(({ text }) => text).join("")}` : "";
        return drop(
          values[0] ?? name,
          "wrong-type",
          `'${name.text}' must be ${wantedBy(field)}${found}`,
          advice,
        );
      }
      for (const inner of blocks) this.checkBlock(field.message!, inner, checksValues);
      return true;
    });
    if (kept.length < block.fields.length) block.fields = kept;
  }

  private withoutDropped(): string {
    const fields = [...this.dropped.values()]
      .flat()
      .sort((one, other) => one.name.offset - other.name.offset);
    const starts = [0, ...fields.map(({ end }) => end)];
    return starts.map((start, index) => this.text.slice(start, fields[index]?.name.offset)).join(" ");
  }
}

function wantedBy(field: DescField): string {
  return field.scalar === undefined ? "a block in { braces }" : WANTED[field.scalar]!;
}

function attempt<Schema extends DescMessage>(schema: Schema, text: string): MessageShape<Schema> | Error {
  try {
    return fromText(schema, withPairsJoined(text));
  } catch (error) {
    return error as Error;
  }
}

/** protoc reads `\ud83d\ude00` as one character, and the library refuses it. */
function withPairsJoined(text: string): string {
  return text.replace(ESCAPE, (whole: string, high?: string, low?: string) =>
    high && low ? String.fromCharCode(Number.parseInt(high, 16), Number.parseInt(low, 16)) : whole,
  );
}
