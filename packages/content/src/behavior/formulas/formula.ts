/** What a formula may name beside stats, each with its help. */
export const VARIABLES = {
  depth: "The floor's number.",
  turn: "The turns that have passed.",
  deepest: "The deepest floor reached so far.",
  amulets: "The Amulets that the hero holds.",
  distance: "The steps between self and other.",
  dx: "The columns between them.",
  dy: "The rows between them.",
  count: "How many creatures an [each] found.",
  plus: "The enchantment of the weapon, the missile or the item that is used.",
  hit_plus: "The same item's separate plus to hit.",
  damage: "What the blow or the step before this one dealt.",
  given: "The number after a trait's colon, or the turns that a status has left.",
  roll: "The weapon's or the monster's damage, as just rolled.",
} as const;

/** What a formula may call beside tables. */
export const FUNCTIONS = {
  min: "min(a, b, …) is the least of them.",
  max: "max(a, b, …) is the greatest of them.",
  if: "if(test, a, b) is a if the test holds, and otherwise b.",
} as const;

export type Variable = keyof typeof VARIABLES;
export type Whose = "self" | "other";

/** From the loosest to the tightest. `not` binds between `and` and the comparisons. */
export const OPERATOR_LEVELS = [
  ["or"],
  ["and"],
  ["==", "!=", "<=", ">=", "<", ">"],
  ["+", "-"],
  ["*", "/", "%"],
] as const;
export const COMPARISON_LEVEL: number = 2;

export type Operator = (typeof OPERATOR_LEVELS)[number][number];

/** @internal A parsed formula. Its value is a whole number, and a test is passed by any but 0. */
export type Formula =
  | { readonly type: "number"; readonly value: number }
  | { readonly type: "variable"; readonly name: Variable }
  | { readonly type: "stat" | "is"; readonly whose: Whose; readonly name: string }
  | { readonly type: "dice"; readonly count: Formula; readonly sides: Formula }
  | { readonly type: "table"; readonly name: string; readonly of: Formula }
  | { readonly type: "not" | "negate"; readonly of: Formula }
  | { readonly type: "min" | "max"; readonly among: readonly Formula[] }
  | { readonly type: "if"; readonly test: Formula; readonly yes: Formula; readonly no: Formula }
  | {
      readonly type: "operation";
      readonly operator: Operator;
      readonly left: Formula;
      readonly right: Formula;
    };

/** @internal */
export const FORMULA_LIMITS = {
  dice: 1000,
  sides: 1_000_000,
  terms: 200,
  /** Every result, and each step on the way to it, is held within this either side of 0. */
  result: 2_000_000_000,
} as const;

function held(value: number): number {
  return Math.max(-FORMULA_LIMITS.result, Math.min(FORMULA_LIMITS.result, value)) | 0;
}

/** @internal */
export const OPERATIONS: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  or: (left, right) => Number(left !== 0 || right !== 0),
  and: (left, right) => Number(left !== 0 && right !== 0),
  "==": (left, right) => Number(left === right),
  "!=": (left, right) => Number(left !== right),
  "<=": (left, right) => Number(left <= right),
  ">=": (left, right) => Number(left >= right),
  "<": (left, right) => Number(left < right),
  ">": (left, right) => Number(left > right),
  "+": (left, right) => held(left + right),
  "-": (left, right) => held(left - right),
  "*": (left, right) => held(left * right),
  "/": (left, right) => (right === 0 ? 0 : (left / right) | 0),
  "%": (left, right) => (right === 0 ? 0 : (left % right) | 0),
};

const TIGHTEST: number = OPERATOR_LEVELS.length;

/** The one spelling of a formula, so that blanks and spare brackets change no rules hash. */
export function writeFormula(formula: Formula, level: number = 0): string {
  const within = (own: number, text: string): string => (own < level ? `(${text})` : text);
  const call = (name: string, ...parts: readonly Formula[]): string =>
    `${name}(${parts.map((part) => writeFormula(part)).join(", ")})`;
  const side = (part: Formula): string =>
    part.type === "number" ? String(part.value) : `(${writeFormula(part)})`;
  switch (formula.type) {
    case "number":
      return String(formula.value);
    case "variable":
      return formula.name;
    case "stat":
      return `${formula.whose}.${formula.name}`;
    case "is":
      return `${formula.whose}.is(${formula.name})`;
    case "dice":
      return `${side(formula.count)}d${side(formula.sides)}`;
    case "table":
      // With no blank, it would be a die.
      return call(formula.name === "d" ? "d " : formula.name, formula.of);
    case "min":
    case "max":
      return call(formula.type, ...formula.among);
    case "if":
      return call("if", formula.test, formula.yes, formula.no);
    case "negate":
      return `-${writeFormula(formula.of, TIGHTEST)}`;
    case "not":
      return within(COMPARISON_LEVEL - 1, `not ${writeFormula(formula.of, COMPARISON_LEVEL)}`);
    case "operation": {
      const { operator, left, right } = formula;
      const own = OPERATOR_LEVELS.findIndex((operators) => operators.some((each) => each === operator));
      const leftLevel = own === COMPARISON_LEVEL ? own + 1 : own;
      return within(own, `${writeFormula(left, leftLevel)} ${operator} ${writeFormula(right, own + 1)}`);
    }
  }
}
