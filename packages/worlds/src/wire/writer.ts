const WORD: number = 4;

/**
 * Writes protobuf fields into one reused buffer. A world encodes thousands of tiny messages in a tick, where
 * the library would allocate for each. A test holds these bytes equal to the library's.
 */
export class Writer {
  length: number = 0;
  private bytes: Uint8Array = new Uint8Array(4096);
  private words: DataView = new DataView(this.bytes.buffer);
  private readonly encoder: InstanceType<typeof TextEncoder> = new TextEncoder();

  uint(field: number, value: number): void {
    if (value === 0) return;
    this.varint(field << 3);
    this.varint(value);
  }

  sint(field: number, value: number): void {
    this.uint(field, ((value << 1) ^ (value >> 31)) >>> 0);
  }

  text(field: number, value: string): void {
    const start = this.open(field);
    this.makeRoom(3 * value.length);
    this.length += this.encoder.encodeInto(value, this.bytes.subarray(this.length)).written;
    this.close(start);
  }

  /** Fields that another writer has encoded. */
  copy({ words: from }: Writer, start: number, end: number): void {
    this.makeRoom(end - start);
    // For a dozen bytes, a loop is faster than a call to set(). It may run into the spare word.
    const { words } = this;
    for (let source = start, target = this.length; source < end; source += WORD, target += WORD)
      words.setInt32(target, from.getInt32(source, true), true);
    this.length += end - start;
  }

  /** Starts a nested message. Pass the result to `close`. */
  open(field: number): number {
    this.varint((field << 3) | 2);
    this.varint(0);
    return this.length;
  }

  close(start: number): void {
    const size = this.length - start;
    // One byte was left for the size, which is enough below 128.
    const extra = size < 0x80 ? 0 : Math.floor(Math.log2(size) / 7);
    this.makeRoom(extra + 5);
    if (extra > 0) this.bytes.copyWithin(start + extra, start, this.length);
    this.length = start - 1;
    this.varint(size);
    this.length += size;
  }

  /** What has been written since the last call. It is overwritten by the next write, so copy it to keep it. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }

  private varint(value: number): void {
    this.makeRoom(5);
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.bytes[this.length++] = (rest & 0x7f) | 0x80;
    this.bytes[this.length++] = rest;
  }

  private makeRoom(size: number): void {
    if (this.length + size + WORD <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + size + WORD));
    larger.set(this.bytes);
    this.bytes = larger;
    this.words = new DataView(larger.buffer);
  }
}
