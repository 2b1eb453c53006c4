import { collection, type Infer, id, recordType } from "@amulets/records";

const terrain = recordType("terrain", { id: id({ help: "Its name in the data files." }) });
const field = recordType("field", { id: id({ help: "Its name in the data files." }) });

export const terrains = collection("terrain", [terrain]);
export const fields = collection("field", [field]);

export type TerrainKind = Infer<typeof terrain>;
export type FieldKind = Infer<typeof field>;
