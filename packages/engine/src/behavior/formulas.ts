import { type Behavior, FORMULA_LIMITS, type Formula, OPERATIONS, type Table } from "@amulets/content";
import { statOf } from "../creatures/stats.js";
import type { Dice } from "../dice.js";
import { testFor } from "./circumstances.js";
import { isRun, type Scope } from "./scope.js";

export type Compute = (scope: Scope) => number;

const FAR_AWAY: number = 1000;

/** Closures, never `eval`: a mod may come by link. */
export function compile(formula: Formula, behavior: Behavior): Compute {
  const allowance = { dice: 0 };
  const compute = compilePart(formula, behavior, allowance);
  return (scope) => {
    allowance.dice = FORMULA_LIMITS.dice;
    return compute(scope);
  };
}

function compilePart(formula: Formula, behavior: Behavior, allowance: { dice: number }): Compute {
  const part = (inner: Formula): Compute => compilePart(inner, behavior, allowance);
  switch (formula.type) {
    case "number":
      return () => formula.value;
    case "variable":
      return VARIABLES[formula.name];
    case "stat":
      return (scope) => {
        const creature = scope[formula.whose];
        return creature === undefined ? 0 : statOf(creature, formula.name);
      };
    case "is": {
      const holds = testFor(formula.name, behavior);
      return (scope) => {
        const creature = scope[formula.whose];
        return Number(creature !== undefined && holds(creature, scope.state));
      };
    }
    case "dice": {
      const [count, sides] = [part(formula.count), part(formula.sides)];
      return (scope) => rollDice(scope.state.dice, count(scope), sides(scope), allowance);
    }
    case "table":
      return lookUp(behavior.tables.get(formula.name)!, part(formula.of));
    case "not": {
      const of = part(formula.of);
      return (scope) => Number(of(scope) === 0);
    }
    case "negate": {
      const of = part(formula.of);
      return (scope) => 0 - of(scope);
    }
    case "min":
    case "max": {
      const pick = Math[formula.type];
      return formula.among.map(part).reduce((left, right) => (scope) => pick(left(scope), right(scope)));
    }
    case "if": {
      const [test, yes, no] = [part(formula.test), part(formula.yes), part(formula.no)];
      return (scope) => (test(scope) === 0 ? no(scope) : yes(scope));
    }
    case "operation": {
      const [left, right, operate] = [part(formula.left), part(formula.right), OPERATIONS[formula.operator]];
      if (formula.operator === "and") return (scope) => Number(left(scope) !== 0 && right(scope) !== 0);
      if (formula.operator === "or") return (scope) => Number(left(scope) !== 0 || right(scope) !== 0);
      return (scope) => operate(left(scope), right(scope));
    }
  }
}

const VARIABLES: Readonly<Record<Extract<Formula, { type: "variable" }>["name"], Compute>> = {
  depth: ({ state }) => state.floor.depth,
  turn: ({ state }) => state.turn,
  distance: ({ state, self, other }) =>
    other ? state.floor.maps.grid.steps(self.cell, other.cell) : FAR_AWAY,
  damage: ({ damage }) => damage,
  given: ({ given }) => given,
  roll: ({ roll }) => roll,
  deepest: ({ state }) => (isRun(state) ? state.journey.deepest : state.floor.depth),
  amulets: ({ state }) => (isRun(state) ? state.hero.amulets : 0),
  dx: (scope) => apart(scope, "xOf") ?? VARIABLES.distance(scope),
  dy: (scope) => apart(scope, "yOf") ?? 0,
  count: ({ count }) => count,
  plus: ({ plus }) => plus,
  hit_plus: ({ hitPlus }) => hitPlus,
};

function apart({ state, self, other }: Scope, axis: "xOf" | "yOf"): number | undefined {
  if (!isRun(state) || other === undefined) return undefined;
  const { grid } = state.floor.maps;
  return Math.abs(grid[axis](self.cell) - grid[axis](other.cell));
}

function rollDice(dice: Dice, count: number, sides: number, allowance: { dice: number }): number {
  let sum = 0;
  for (let rolled = 0; rolled < count && sides > 0 && allowance.dice > 0; rolled++, allowance.dice--) {
    sum += dice.roll(1, Math.min(sides, FORMULA_LIMITS.sides));
  }
  return sum;
}

function lookUp({ values }: Table, argument: Compute): Compute {
  const rows = values.map(({ id, amount }) => ({ key: Number(id), amount })).sort((a, b) => a.key - b.key);
  return (scope) => {
    const wanted = argument(scope);
    return (rows.findLast(({ key }) => key <= wanted) ?? rows[0]!).amount;
  };
}
