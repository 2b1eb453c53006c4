import { aimedStepOf, type Behavior, type Effect, theName } from "@amulets/content";
import type { MonsterView } from "@amulets/engine";
import { damageOf, flightOf, hasVerb, isLostOn, readOnce, stepsOf } from "../appraisal/lore.js";
import type { Supply } from "../expert/knowledge/supplies.js";
import type { Decision } from "../player.js";
import { isInLine, wouldStrike } from "./aiming.js";
import { wouldBackfire } from "./backfire.js";
import { NEAR, type Scuffle } from "./scuffle.js";

/** A fight that should cost this part of the health that is left is worth an item. */
const HARD: number = 0.5;
/** Nearly any is worth a flask that has only lain in the pack, since a foe is seldom far enough off to throw at. */
const WORTH_A_TRY: number = 0.02;
/** What does no damage is given so many turns to work before the next is tried. */
const TIME_TO_WORK: number = 5;
/** In steps. */
const A_WAY_OFF: number = 4;
const VERBS: Readonly<Record<Supply["how"], string>> = {
  use: "uses its",
  throw: "throws its",
  drop: "drops its",
  ability: "uses",
};

const isAimedHarm: (effect: Effect, behavior: Behavior) => boolean = readOnce(
  (effect, { effects }) => aimedStepOf(effect, effects)?.damage !== undefined,
);

/** Spends what appraisal has found to help: in a hard fight, or in any if it costs next to nothing. */
export class Spender {
  #nextTrickOn: number = 0;

  next(fight: Scuffle): Decision | undefined {
    const { threats, view } = fight;
    if (threats.length === 0) return undefined;
    const { others } = fight.aids;
    if (others.length === 0) return undefined;
    for (const supply of others.length > 1 ? others.toSorted((a, b) => b.saving - a.saving) : others) {
      const { how, effect, name, flight } = supply;
      if (flight === undefined && !fight.isAnyNear) continue;
      const isAttack = how !== "throw" && how !== "drop" && isAimedHarm(effect!, view.behavior);
      if (!isAttack && (view.turn < this.#nextTrickOn || !isDueATrick(fight, supply))) continue;
      const isWorthIt = (foe: MonsterView): boolean =>
        isAttack ? isWorthAnAttack(fight, supply, foe) : isWorthATrick(fight, supply, foe);
      if (flight === undefined && !threats.some(isWorthIt)) continue;
      const decision = spend(fight, supply, `${VERBS[how]} ${name}`, isWorthIt);
      if (decision === undefined) continue;
      if (!isAttack) this.#nextTrickOn = view.turn + TIME_TO_WORK;
      return decision;
    }
    return undefined;
  }
}

/** What does only damage, and no more than a blow, isn't worth keeping, nor worth a blow's turn. */
function isWorthAnAttack(fight: Scuffle, supply: Supply, foe: MonsterView): boolean {
  const odds = fight.oddsAgainst(foe);
  const damage = odds.magic(supply.effect!)!.mean;
  if (damage === 0) return false;
  const doesMore = supply.saving > 0 && stepsOf(supply.effect, fight.view.behavior).length > 1;
  const isSweeping = supply.flight?.pierces || supply.flight?.radius;
  const beatsABlow = doesMore || damage * (isSweeping ? fight.threats.length : 1) > odds.dealt;
  return beatsABlow ? supply.renews || fight.stakes >= HARD : fight.stepsTo(foe) > 1;
}

function isDueATrick(fight: Scuffle, { how, slot }: Supply): boolean {
  const { hoard, belongings } = fight.situation;
  if (how === "ability") return true;
  return fight.stakes >= (how === "throw" && hoard.isSpare(belongings.pack[slot]!.kind) ? WORTH_A_TRY : HARD);
}

/** With no good shown, it is worth only a turn that would have gone in waiting. It isn't repeated while it works. */
function isWorthATrick(fight: Scuffle, supply: Supply, foe: MonsterView): boolean {
  const { effect, flight, saving } = supply;
  if (saving <= 0 && fight.stepsTo(fight.threats[0]!) === 1) return false;
  const { hero, behavior } = fight.view;
  const isForMonsters = flight !== undefined || hasVerb(effect, ["each"], behavior);
  if (isForMonsters && isLostOn(effect, foe.kind, behavior)) return false;
  if (!isWorthTheTurn(fight, supply, foe)) return false;
  const steps = stepsOf(effect, behavior);
  const isRunning = (status: string): boolean =>
    [...hero.statuses, ...foe.statuses].some(({ kind }) => kind.id === status);
  return (
    steps.some((step) => damageOf(step) > 0) ||
    !steps.some((step) => step.type === "give" && isRunning(step.status))
  );
}

/** What it aims has to do good against this very monster. Only an item gets a try while the monsters are still coming. */
function isWorthTheTurn(fight: Scuffle, { how, slot, flight }: Supply, foe: MonsterView): boolean {
  if (how === "throw" || flight === undefined) return true;
  const { appraisal, belongings, view } = fight.situation;
  const { kind, maxHealth } = foe;
  if (how !== "ability")
    return (
      fight.usualTurn === 0 || appraisal.helpsIn({ kind, maxHealth, steps: 1 }, belongings.pack[slot]!.kind!)
    );
  const steps = fight.stepsTo(foe) === 1 ? 1 : A_WAY_OFF;
  return appraisal.helpsIn({ kind, maxHealth, steps }, view.hero.abilities[slot]!.kind);
}

/** A spell that does damage is cast at whatever it would hurt, and any other in a hard fight. */
export function castSpell(fight: Scuffle, marks: readonly MonsterView[]): Decision | undefined {
  const { view } = fight;
  const { spell, spellTimer, cell } = view.hero;
  if (spell === undefined || spellTimer > 0) return undefined;
  const reason = `casts ${spell.replaceAll("_", " ")}`;
  if (flightOf(spell, view.behavior) === undefined) {
    const isDue = fight.isAnyNear && fight.stakes >= HARD;
    const isForLater = hasVerb(spell, ["heal", "teleport", "fall"], view.behavior);
    return isDue && !isForLater ? { action: { type: "cast", target: cell }, reason } : undefined;
  }
  const foe = marks.find((mark) => {
    if (!wouldStrike(view, spell, mark) || wouldBackfire(fight, spell, mark)) return false;
    const damage = fight.oddsAgainst(mark).magic(spell);
    return damage
      ? damage.high > 0
      : !mark.asleep && mark.statuses.length === 0 && !isLostOn(spell, mark.kind, view.behavior);
  });
  return foe && { action: { type: "cast", target: foe.cell }, reason: `${reason} at ${theName(foe.kind)}` };
}

/** It is aimed at the worst monster that it would strike. Undefined if there is none, or the game has just refused it. */
export function spend(
  fight: Scuffle,
  { how, slot, effect, flight }: Supply,
  reason: string,
  isWorthIt: (foe: MonsterView) => boolean = () => true,
): Decision | undefined {
  const { view, situation } = fight;
  if (situation.refusals.bars({ type: how, slot, target: view.hero.cell })) return undefined;
  if (flight === undefined && how !== "throw") return { action: { type: how, slot }, reason };
  const isStruck = (foe: MonsterView): boolean => {
    if (how !== "throw") return effect ? wouldStrike(view, effect, foe) : isInLine(view, "throw", foe);
    return (
      fight.stepsTo(foe) >= (flightOf(effect!, view.behavior)?.nearest ?? NEAR) && isInLine(view, "lob", foe)
    );
  };
  const [foe] = fight.threats
    .filter(
      (threat) => isStruck(threat) && isWorthIt(threat) && !(effect && wouldBackfire(fight, effect, threat)),
    )
    .sort((a, b) => fight.costOf(b) - fight.costOf(a));
  return (
    foe && { action: { type: how, slot, target: foe.cell }, reason: `${reason} at ${theName(foe.kind)}` }
  );
}
