import { type ChanceEffect, PLAY_LIMITS, type StatusKind } from "@amulets/content";
import { turnsOf } from "../creatures/creature.js";
import type { Creature, GameState } from "../state.js";
import { setOff } from "./effects.js";
import { type Occasion, occasionOf } from "./occasion.js";
import type { Reflex } from "./profile.js";

/** Triggers that answer each other stop here. */
const MOST_NESTING: number = PLAY_LIMITS.nesting;

/** Runs a creature's triggers of one sort: its statuses', then its traits', then its own. */
export function fire(
  state: GameState,
  bearer: Creature,
  reflexes: readonly Reflex[],
  other: Creature | undefined,
  damage: number = 0,
): void {
  for (const reflex of reflexes) {
    const { trigger, status } = reflex;
    if (bearer.health === 0 && trigger !== "onDeath") return;
    const given = status ? turnsOf(bearer, status.id) : reflex.given;
    // An earlier trigger may have ended the status.
    if (status && given === 0) continue;
    react(
      reflex,
      reflex.alwaysDraws,
      occasionOf(state, trigger, bearer, other, damage, given, status, reflex.plus),
    );
  }
}

export function fireOfStatus(
  state: GameState,
  bearer: Creature,
  status: StatusKind,
  trigger: "onTurn" | "onEnd",
  given: number,
): void {
  const action = status[trigger];
  if (action !== undefined)
    react(action, false, occasionOf(state, trigger, bearer, bearer, 0, given, status));
}

/** What follows any attack, whether or not it landed. */
export function afterAttack(
  state: GameState,
  attacker: Creature,
  victim: Creature,
  damage: number = 0,
): void {
  const { onAttack } = attacker.profile;
  if (onAttack.length > 0) fire(state, attacker, onAttack, victim, damage);
  const { onAttacked } = victim.profile;
  if (onAttacked.length > 0) fire(state, victim, onAttacked, attacker, damage);
}

export function react({ effect, chance }: ChanceEffect, alwaysDraws: boolean, occasion: Occasion): void {
  const { state } = occasion;
  if (state.nesting >= MOST_NESTING) return;
  if ((alwaysDraws || chance < 100) && (state.hero.health === 0 || !state.dice.percent(chance))) return;
  state.nesting++;
  setOff(effect, occasion);
  state.nesting--;
}
