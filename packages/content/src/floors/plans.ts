import { collection, type Infer, id, recordType } from "@amulets/records";

const plan = recordType("floor", { id: id({ help: "Its name in the data files." }) });

export const plans = collection("floor", [plan]);

export type PlanKind = Infer<typeof plan>;
