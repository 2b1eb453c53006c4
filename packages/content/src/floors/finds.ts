import { collection, type Infer, id, recordType } from "@amulets/records";

const spawn = recordType("spawn", { id: id({ help: "Its name in the data files." }) });
const loot = recordType("loot", { id: id({ help: "Its name in the data files." }) });

export const spawns = collection("spawn", [spawn]);
export const loots = collection("loot", [loot]);

export type SpawnKind = Infer<typeof spawn>;
export type LootKind = Infer<typeof loot>;

/** The keys that a `[monster]` has for what it carries. */
export const carryingFields = {};
