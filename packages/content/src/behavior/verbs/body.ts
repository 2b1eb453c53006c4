import { list } from "@amulets/records";
import { MOST_POINTS, MOST_TURNS } from "../../kinds/common.js";
import { amountField } from "../amount.js";
import { nameOf } from "../names.js";
import { verb } from "../verb.js";

export const heal = verb(
  "heal",
  "Restores health.",
  { amount: amountField({ min: 0, max: MOST_POINTS, help: "The health that it restores." }) },
  ({ amount, to = "other" }, voice) => {
    const heals = voice.isOnUser ? "heals" : `heals ${voice.whom}`;
    if (amount.formula === `${to}.max_health`) return `${heals} fully`;
    return `${heals} ${voice.isOnUser ? "" : "by "}${voice.amount(amount)}`;
  },
  "living",
);

export const give = verb(
  "give",
  "Gives a status. It fails on one that is immune.",
  {
    status: nameOf("status", "The status to give."),
    turns: amountField({ min: 0, max: MOST_TURNS, help: "How long it lasts." }),
  },
  ({ status, turns }, voice) =>
    `leaves ${voice.whom} ${voice.name("status", status)}${voice.isTimeless(status) ? "" : ` for ${voice.counted(turns, "turn")}`}${voice.details(status)}`,
  "living",
);

export const cure = verb(
  "cure",
  "Ends statuses. It fails if none of them was running.",
  { status: list(nameOf("status"), { help: "The statuses to end." }) },
  ({ status }, voice) => `cures being ${status.map((each) => voice.name("status", each)).join(" or ")}`,
  "living",
);

export const raise = verb(
  "raise",
  "Changes a stat for good, within its bounds. It fails if the stat is already at the bound.",
  {
    stat: nameOf("stat", "The stat to change."),
    amount: amountField({ min: -MOST_POINTS, max: MOST_POINTS, help: "What is added. It may be negative." }),
  },
  ({ stat, amount }, voice) =>
    `${voice.adds(amount)} ${voice.whom === "you" ? "your" : "its"} ${voice.name("stat", stat)}, for good`,
  "living",
);
