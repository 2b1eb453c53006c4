import type { Range } from "@amulets/records";
import { FORMULA_LIMITS, type Formula, OPERATIONS } from "./formula.js";

const EITHER: Range = { low: 0, high: 1 };

/** About the least and the most that a formula gives, for a creature of level 1 on floor 1 with no other stat. */
export function roughBounds(formula: Formula): Range {
  switch (formula.type) {
    case "number":
      return spanOf([formula.value]);
    case "variable":
    case "stat":
      return spanOf([Number(formula.name === "depth" || formula.name === "level")]);
    case "table":
      return spanOf([0]);
    case "is":
    case "not":
      return EITHER;
    case "negate":
      return spanOf(endsOf(formula.of).map((end) => 0 - end));
    case "dice": {
      const [count, sides] = [roughBounds(formula.count), roughBounds(formula.sides)];
      const most = Math.min(FORMULA_LIMITS.dice, count.high) * Math.min(FORMULA_LIMITS.sides, sides.high);
      return most > 0 && sides.high > 0
        ? spanOf([Math.min(most, Math.max(0, count.low)), most])
        : spanOf([0]);
    }
    case "min":
    case "max": {
      const among = formula.among.map(roughBounds);
      const choose = Math[formula.type];
      return { low: choose(...among.map(({ low }) => low)), high: choose(...among.map(({ high }) => high)) };
    }
    case "if":
      return spanOf([...endsOf(formula.yes), ...endsOf(formula.no)]);
    case "operation": {
      const operate = OPERATIONS[formula.operator];
      const rights = endsOf(formula.right);
      return spanOf(endsOf(formula.left).flatMap((left) => rights.map((right) => operate(left, right))));
    }
  }
}

function endsOf(formula: Formula): number[] {
  const { low, high } = roughBounds(formula);
  return [low, high];
}

function spanOf(values: readonly number[]): Range {
  return { low: Math.min(...values), high: Math.max(...values) };
}
