import { create, toBinary } from "@bufbuild/protobuf";
import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import type { SeenMonster, SeenNpc } from "../client/scene.js";
import { ViewSchema } from "../generated/amulets/wire/v1/wire_pb.js";
import { toCentimetres, toYawSteps } from "./units.js";

/** @internal The bytes that a figure adds to a snapshot, and those it would add if its kind were spelt out in the reserved fields. */
export function wireSize(figure: SeenMonster | SeenNpc): {
  readonly byKind: number;
  readonly byName: number;
} {
  const pose = { x: toCentimetres(figure.x), z: toCentimetres(figure.z), yaw: toYawSteps(figure.yaw) };
  const isNpc = "talks" in figure;
  const sizeWith = (kind: number): number =>
    toBinary(
      ViewSchema,
      create(ViewSchema, { [isNpc ? "npcs" : "monsters"]: [{ ...figure, ...pose, kind }] }),
    ).length;
  const spelt = new BinaryWriter().tag(2, WireType.LengthDelimited).string(figure.name);
  if (isNpc) spelt.tag(6, WireType.Bit32).fixed32(figure.color).tag(7, WireType.Bit32).float(figure.radius);
  if (isNpc && figure.talks) spelt.tag(8, WireType.Varint).bool(true);
  return { byKind: sizeWith(figure.kind), byName: sizeWith(0) + spelt.finish().length };
}
