import {
  choice,
  collection,
  constant,
  decimal,
  id,
  list,
  optional,
  range,
  recordType,
  reference,
  text,
  wholeNumber,
  yesNo,
} from "./index.js";

export const port = recordType("port", { id: id(), name: optional(text()) });

export const ship = recordType(
  "ship",
  {
    type: constant("ship"),
    id: id(),
    name: text({ help: "What is on her stern." }),
    crew: wholeNumber({ min: 1, max: 999 }),
    maxSpeed: decimal({ min: 0, default: 5 }),
    masts: optional(range({ min: 0 })),
    cargo: list(choice({ salt: "Keeps for ever.", wool: "", tea: "" }, { noun: "cargo" }), { default: [] }),
    armed: yesNo(),
    home: optional(reference("port")),
  },
  { help: "Anything with sails." },
);

const raft = recordType("raft", { type: constant("raft"), id: id(), crew: wholeNumber({ min: 1 }) });

export const fleet = collection("vessel", [ship, raft]);

export const FLEET: string = `[ship]
id    = heron
name  = Heron
crew  = 5
masts = 1 3
cargo = salt wool

[raft]
id   = plank
crew = 1
`;
