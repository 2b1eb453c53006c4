import type { Advice, Place } from "@amulets/records";
import type { Block } from "./outline.js";
import type { TextFile } from "./read-text.js";

/** Floats are 32 bits, so 1.6 is read as 1.600000023841858. This gives the 1.6 back. */
export function shown(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(7)));
}

/** A message that was read, with the block that it was read from, so that a check can point at its fields. */
export class Entry<Value> {
  constructor(
    readonly value: Value,
    readonly file: TextFile,
    private readonly block: Block = file.root,
  ) {}

  /** Some field of it could not be read, and has been reported. */
  get isDamaged(): boolean {
    return this.file.hasDropped(this.block);
  }

  place(field?: string): Place {
    return this.file.place(this.block, field);
  }

  list<Inner>(field: string, values: readonly Inner[]): Entry<Inner>[] {
    const blocks = this.file.blocksOf(this.block, field);
    return values.map((value, index) => new Entry(value, this.file, blocks[index]));
  }

  part<Inner>(field: string, value: Inner | undefined): Entry<Inner> | undefined {
    return value === undefined ? undefined : this.list(field, [value])[0];
  }

  error(field: string, code: string, message: string, advice?: Advice): void {
    if (!this.mayHaveLost(field)) this.file.report.error(this.place(field), code, message, advice);
  }

  warn(field: string, code: string, message: string, advice?: Advice): void {
    if (!this.mayHaveLost(field)) this.file.report.warn(this.place(field), code, message, advice);
  }

  /** Refuses `nan` and `inf` too, which the text format allows. */
  within(field: string, value: number, least: number, most: number): boolean {
    if (value >= least && value <= most) return true;
    this.error(field, "out-of-range", `'${field}' must be from ${least} to ${most}, not ${shown(value)}`);
    return false;
  }

  /** One mistake gets one message: a misspelt field is not also missing. */
  private mayHaveLost(field: string): boolean {
    return this.isDamaged && !this.block.fields.some(({ name }) => name.text === field);
  }
}
