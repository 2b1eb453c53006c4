import { type EffectKind, PLAY_LIMITS } from "@amulets/content";
import { isMonster } from "../creatures/creature.js";
import { refTo } from "../hero/perception.js";
import type { GameState } from "../state.js";
import { type Handler, type Occasion, targetOf } from "./occasion.js";
import { rollAmount } from "./program.js";

/** The steps that content's own effects may take between one action of the player's and the next. */
export const FUEL: number = PLAY_LIMITS.fuel;

/** An effect made ready to run. Records of many verbs are slow to read in one place, so they are read once. */
export interface Step {
  readonly effect: EffectKind;
  readonly announced: EffectKind["announced"];
  /** Runs it and all that follows it. Returns whether it worked. */
  readonly run: (occasion: Occasion) => boolean;
}

/** Runs an outermost effect, and tells of it. Returns whether it worked. */
export function setOff(id: string, occasion: Occasion): boolean {
  const { state, source } = occasion;
  const step = stepOf(state, id);
  const worked = step.run(occasion);
  // Only the hero's own magic is felt to fail.
  if (source === "choice" ? step.announced === "never" : step.announced !== "always" || !worked)
    return worked;
  const { effect } = step;
  const target = source === "choice" ? undefined : targetOf(effect, occasion);
  state.emit({
    type: "effect_applied",
    effect: id,
    worked,
    ...(state.program.behavior.isBuiltIn(effect) ? {} : { record: effect }),
    ...(target && isMonster(target) ? { on: refTo(state, target) } : {}),
  });
  return worked;
}

export function run(id: string, occasion: Occasion): boolean {
  return stepOf(occasion.state, id).run(occasion);
}

/** Returns whether any of them worked. */
export function runAll(ids: readonly string[], occasion: Occasion): boolean {
  let worked = false;
  for (const id of ids) worked = run(id, occasion) || worked;
  return worked;
}

function stepOf(state: GameState, id: string): Step {
  const { program } = state;
  let step = program.steps.get(id);
  if (step === undefined) {
    step = compileStep(state, program.behavior.effects.get(id)!);
    program.steps.set(id, step);
  }
  return step;
}

function compileStep({ program, handlers }: GameState, effect: EffectKind): Step {
  const { when, chance, then: sequels = [], else: fallbacks, announced } = effect;
  const isFree = program.behavior.isBuiltIn(effect);
  const holds = when === undefined ? undefined : program.formula(when);
  const handler = handlers[effect.type] as Handler<EffectKind["type"]>;
  return {
    effect,
    announced,
    run(occasion: Occasion): boolean {
      const { state } = occasion;
      if (!isFree && !burnFuel(state, effect)) return false;
      const isTried =
        holds?.(occasion) !== 0 && (chance === undefined || state.dice.percent(rollAmount(chance, occasion)));
      const result = isTried && handler(effect, occasion);
      if (result === "on_nobody") return true;
      if (result !== false && sequels.length > 0) {
        for (const each of result === true ? [occasion] : result) for (const id of sequels) run(id, each);
      }
      const worked = typeof result === "boolean" ? result : result.length > 0;
      return worked || fallbacks === undefined ? worked : runAll(fallbacks, occasion);
    },
  };
}

function burnFuel(state: GameState, effect: EffectKind): boolean {
  if (state.fuel <= 0) return false;
  state.fuel -= fuelFor(state, effect);
  if (state.fuel <= 0) state.emit({ type: "fuel_ran_out", effect: effect.id, steps: FUEL });
  return true;
}

/** What it costs to work out a line, or how far a noise carries. */
const SEARCH: number = 10;

/** Those that count as one step. A new verb doesn't compile until it is here, or has a case below. */
type QuickVerb =
  | "heal"
  | "hurt"
  | "give"
  | "cure"
  | "raise"
  | "transform"
  | "steal"
  | "vanish"
  | "rouse"
  | "identify"
  | "enchant"
  | "curse"
  | "uncurse"
  | "search"
  | "spill"
  | "lay"
  | "fall"
  | "say"
  | "all"
  | "one_of";

/** A step that looks over many cells or creatures counts for more. */
function fuelFor({ floor, rules }: GameState, effect: EffectKind): number {
  const cellsWithin = (radius: number): number => (2 * radius + 1) ** 2;
  switch (effect.type) {
    case "burst":
      return SEARCH + cellsWithin(effect.radius);
    case "summon":
      return cellsWithin(effect.radius ?? rules.createMonsterRadius);
    case "bolt":
    case "drop":
    case "noise":
    case "push":
    case "teleport":
      return SEARCH;
    case "reveal":
    case "light":
      return floor.terrain.length >> 3;
    case "each":
    case "aggravate":
      return 1 + floor.monsters.length;
    default:
      effect.type satisfies QuickVerb;
      return 1;
  }
}
