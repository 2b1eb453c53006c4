import {
  collection,
  type FieldReader,
  type Infer,
  readRecords,
  recordType,
  snakeCase,
} from "@amulets/records";
import { dungeonRules } from "./dungeon.js";
import { playRules } from "./play.js";
import { ruleConflicts } from "./rule-conflicts.js";
import { switchRules } from "./switches.js";

const fields = { ...dungeonRules, ...playRules, ...switchRules };
const unchecked = recordType("rules", fields);

/** The `[rules]` of rules.txt, with every default filled in. */
export type Rules = Infer<typeof unchecked>;

export const rules = collection(
  "rules",
  [
    recordType("rules", fields, {
      help: "The numbers and switches of the game. Every key may be left out.",
      spelling: snakeCase,
      check: checkConflicts,
    }),
  ],
  { isSingle: true },
);

function checkConflicts(values: Partial<Rules>, reader: FieldReader): void {
  if (!isComplete(values)) return;
  for (const { between, message, hint } of ruleConflicts(values)) {
    reader.report(between.map(snakeCase), message, { code: "rules-conflict", hint });
  }
}

function isComplete(values: Partial<Rules>): values is Rules {
  return !Object.values<unknown>(values).includes(undefined);
}

/** The rules of a game with no rules.txt: the original's. */
export const defaultRules: Rules = readRecords(rules, "[rules]").values[0]!;
