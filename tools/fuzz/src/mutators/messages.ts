import { type DescField, type DescMessage, ScalarType } from "@bufbuild/protobuf";
import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import type { Random } from "../random.js";
import { mutateBytes } from "./bytes.js";
import { EDGE_NUMBERS, mutateList, ODD_WORDS } from "./text.js";

/** A protobuf message with one field changed, added or dropped, at any depth, and the lengths around it mended. */
export function mutateMessage(schema: DescMessage, bytes: Uint8Array, random: Random): Uint8Array {
  const fields = fieldsIn(bytes);
  const index = random.roll(0, fields.length);
  const old = fields[index];
  const declared = schema.fields.find(({ number }) => number === old?.number) ?? random.of(schema.fields);
  const inner =
    declared.number === old?.number && old.type === WireType.LengthDelimited
      ? new BinaryReader(old.value).bytes()
      : new Uint8Array();
  const whole: Uint8Array[] = fields.map(({ number, type, value }) =>
    new BinaryWriter().tag(number, type).raw(value).finish(),
  );
  const changed = random.oneIn(6)
    ? mutateList(whole, random)
    : whole.toSpliced(index, 1, someField(declared, inner, random));
  return new Uint8Array(Buffer.concat(changed));
}

function fieldsIn(bytes: Uint8Array): { number: number; type: WireType; value: Uint8Array }[] {
  const reader = new BinaryReader(bytes);
  const fields = [];
  try {
    while (reader.pos < reader.len) {
      const [number, type] = reader.tag();
      fields.push({ number, type, value: reader.skip(type, number) });
    }
  } catch {
    // An earlier change has spoilt the rest.
  }
  return fields;
}

function someField({ number, message, scalar }: DescField, old: Uint8Array, random: Random): Uint8Array {
  const tagged = (type: WireType): BinaryWriter => new BinaryWriter().tag(number, type);
  const sized = (bytes: Uint8Array): Uint8Array => tagged(WireType.LengthDelimited).bytes(bytes).finish();
  const value = random.of([random.of(EDGE_NUMBERS), random.roll(0, 300)]);
  if (message) return sized(mutateMessage(message, old, random));
  if (scalar === ScalarType.STRING && random.oneIn(2))
    return sized(Buffer.from(random.several(3, () => random.of(ODD_WORDS)).join("")));
  if (scalar === ScalarType.STRING || old.length > 0) return sized(mutateBytes(old, random));
  if (scalar !== ScalarType.FLOAT)
    return tagged(WireType.Varint)
      .uint32(value >>> 0)
      .finish();
  const float = Float32Array.of(
    random.of([value, -value, 1e-45, 3e38, Number.NaN, Number.NEGATIVE_INFINITY]),
  );
  return tagged(WireType.Bit32).raw(new Uint8Array(float.buffer)).finish();
}
