import { type DescField, ScalarType } from "@bufbuild/protobuf";
import { nestedTypes } from "@bufbuild/protobuf/reflect";
import { file_amulets_list_v1_list } from "../../../../packages/worlds/src/generated/amulets/list/v1/list_pb.js";
import { file_amulets_wire_v1_wire } from "../../../../packages/worlds/src/generated/amulets/wire/v1/wire_pb.js";

/** The number and the type of each field that a world and its clients send. */
export function wireFields(): string[] {
  return [file_amulets_list_v1_list, file_amulets_wire_v1_wire].flatMap((file) =>
    [...nestedTypes(file)].flatMap((type) => {
      if (type.kind === "enum")
        return type.values.map(({ name, number }) => `${type.typeName}: ${name} = ${number}`);
      const fields = type.kind === "message" ? type.fields : [];
      return fields.map((field) => `${type.typeName}: ${typeOf(field)} ${field.name} = ${field.number}`);
    }),
  );
}

function typeOf({ fieldKind, scalar, message, enum: choices }: DescField): string {
  const name = (message ?? choices)?.name ?? ScalarType[scalar!].toLowerCase();
  return fieldKind === "list" ? `repeated ${name}` : name;
}
