import { aimedStepOf, type Effect, type EffectKind, linksOf } from "@amulets/content";
import { type GameView, type MonsterView, matchupIn } from "@amulets/engine";

// What it makes of effects that the original game didn't have.

export function heals(view: GameView, effect: Effect): boolean {
  return surelyDoes(view, effect, ({ type }) => type === "heal");
}

export function improves(view: GameView, effect: Effect): boolean {
  return surelyDoes(view, effect, (step) => step.type === "raise" && step.amount.low > 0);
}

/** Whether an effect would strike a foe, to some purpose, and spare the hero. */
export function strikes(view: GameView, effect: Effect, foe: MonsterView): boolean {
  const { behavior, hero, map } = view;
  const step = aimedStepOf(effect, behavior.effects);
  if (step === undefined || !map.lineOfFire(effect, foe.cell).includes(foe.cell)) return false;
  if (step.type === "burst" && !step.sparesUser && map.burstAt(foe.cell, effect).includes(hero.cell))
    return false;
  if (behavior.isBuiltIn(step) && !foe.kind.resists && !foe.kind.traits.others) return true;
  const damage = matchupIn(view, foe).heroMagic(effect);
  // One that does no damage is taken to give a status, which once is enough of.
  return damage ? damage.outcomes(1).high > 0 : foe.statuses.length === 0 && !foe.asleep;
}

function surelyDoes(view: GameView, id: Effect, matches: (step: EffectKind) => boolean): boolean {
  const step = view.behavior.effects.get(id);
  if (step === undefined || ["bolt", "burst", "each", "one_of"].includes(step.type)) return false;
  return matches(step) || linksOf(step).some((next) => surelyDoes(view, next, matches));
}
