import { equal, ok } from "node:assert/strict";
import { behaviorOf, FORMULA_LIMITS, type Formula, parseFormula } from "@amulets/content";
import { newGame } from "@amulets/engine";
import { type GameState, stateOf } from "@amulets/engine/inspect";
import { roughBounds } from "../../../../packages/content/src/behavior/formulas/bounds.js";
import { writeFormula } from "../../../../packages/content/src/behavior/formulas/formula.js";
import { FormulaMistake } from "../../../../packages/content/src/behavior/formulas/mistake.js";
import { compile } from "../../../../packages/engine/src/behavior/formulas.js";
import { scopeOf } from "../../../../packages/engine/src/behavior/scope.js";
import { Dice } from "../../../../packages/engine/src/dice.js";
import { someFormula } from "../mutators/formulas.js";
import { mutateText } from "../mutators/text.js";
import type { Random } from "../random.js";
import { GAMES } from "../samples.js";
import { checkWords, type Show } from "../target.js";

const STATES: readonly GameState[] = GAMES.map(({ data }) =>
  stateOf(newGame(data, { seed: 1, classId: data.classes[0]!.id })),
);

/** A formula is refused at a place in its text, or has one spelling, which gives the same whole number. */
export function formulas(random: Random, show: Show): string {
  const state = random.of(STATES);
  const sound = someFormula(state.data, random);
  const text = random.oneIn(3)
    ? sound
    : random.repeatedly(3, sound, (each) => mutateText(each.slice(0, 2000), random));
  show("formula", text);
  const formula = parsed(text);
  if (!formula) return "refused";
  const spelling = writeFormula(formula);
  const again = parseFormula(spelling);
  equal(writeFormula(again), spelling);
  const { low, high } = roughBounds(formula);
  ok(low <= high, `its bounds are ${low} and ${high}`);
  // A slip may name what the game lacks, which the check of whole content refuses.
  if (text !== sound) return "read";
  const [value, valueAgain] = [formula, again].map((each) => {
    const scope = scopeOf({ ...state, dice: new Dice(1) }, state.hero, state.floor.monsters[0]);
    return compile(each, behaviorOf(state.data))(scope);
  });
  ok(Number.isInteger(value) && Math.abs(value!) <= FORMULA_LIMITS.result, `it gives ${value}`);
  equal(valueAgain, value);
  return "worked out";
}

function parsed(text: string): Formula | undefined {
  try {
    return parseFormula(text);
  } catch (error) {
    if (!(error instanceof FormulaMistake)) throw error;
    const { start, length } = error.stretch;
    checkWords(error.message + error.advice.hint);
    ok(
      start >= 0 && start + length <= Math.max(1, text.length),
      `"${error.message}" points outside the formula`,
    );
    return undefined;
  }
}
