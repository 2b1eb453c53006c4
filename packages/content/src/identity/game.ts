import { collection, type Infer, optional, recordType, snakeCase, text } from "@amulets/records";
import { questFields } from "../floors/quest.js";

const record = recordType(
  "game",
  { title: optional(text({ help: "Its name." })), ...questFields },
  { help: "What the game is called, what it is about, and how it is won.", spelling: snakeCase },
);

export const game = collection("game", [record], { isSingle: true });

export type GameIdentity = Infer<typeof record>;
