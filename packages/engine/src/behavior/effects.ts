import type { EffectKind } from "@amulets/content";
import { isMonster } from "../creatures/creature.js";
import { refTo } from "../hero/perception.js";
import type { GameState } from "../state.js";
import { type Handler, type Occasion, type Result, targetOf } from "./occasion.js";
import { rollAmount } from "./program.js";
import { handlers } from "./verbs/handlers.js";

/** The steps that content's own effects may take between one action of the player's and the next. */
export const FUEL: number = 100_000;

/** Runs an outermost effect, and tells of it. */
export function setOff(id: string, occasion: Occasion): void {
  const { state, source } = occasion;
  const { behavior } = state.program;
  const effect = behavior.effects.get(id)!;
  const worked = run(id, occasion);
  // Only the hero's own magic is felt to fail.
  if (source === "choice" ? effect.announced === "never" : effect.announced !== "always" || !worked) return;
  const target = source === "choice" ? undefined : targetOf(effect, occasion);
  state.emit({
    type: "effect_applied",
    effect: id,
    worked,
    ...(behavior.isBuiltIn(effect) ? {} : { record: effect }),
    ...(target && isMonster(target) ? { on: refTo(state, target) } : {}),
  });
}

/** Runs an effect and all that follows it. Returns whether it worked. */
export function run(id: string, occasion: Occasion): boolean {
  const { state } = occasion;
  const { program } = state;
  const effect = program.behavior.effects.get(id)!;
  if (!program.behavior.isBuiltIn(effect) && !burnFuel(state, effect)) return false;
  if (effect.when !== undefined && program.formula(effect.when)(occasion) === 0) return false;
  if (effect.chance !== undefined && !state.dice.percent(rollAmount(effect.chance, occasion))) return false;

  const handler = handlers()[effect.type] as Handler<EffectKind["type"]>;
  const result: Result = handler(effect, occasion);
  if (result === false) return false;
  for (const sequel of result === true ? [occasion] : result) {
    for (const next of effect.then ?? []) run(next, sequel);
  }
  return result === true || result.length > 0;
}

function burnFuel(state: GameState, effect: EffectKind): boolean {
  if (state.fuel <= 0) return false;
  state.fuel -= fuelFor(state, effect);
  if (state.fuel <= 0) state.emit({ type: "fuel_ran_out", effect: effect.id, steps: FUEL });
  return true;
}

/** A step that looks over many cells or creatures counts for more. */
function fuelFor({ floor }: GameState, effect: EffectKind): number {
  if (effect.type === "burst") return (2 * effect.radius + 1) ** 2;
  if (effect.type === "reveal") return floor.terrain.length >> 3;
  return effect.type === "each" ? 1 + floor.monsters.length : 1;
}
