import type { StatusKind, Trigger } from "@amulets/content";
import { turnsOf } from "../creatures/creature.js";
import type { Creature, GameState } from "../state.js";
import { setOff } from "./effects.js";
import { occasionOf } from "./occasion.js";
import type { Reflex } from "./profile.js";

/** Triggers that answer each other stop here. */
const MOST_NESTING: number = 4;

/** Runs a creature's triggers of one sort: its statuses', then its traits', then its own. */
export function fire(
  state: GameState,
  bearer: Creature,
  trigger: Exclude<Trigger, "onEnd">,
  other: Creature | undefined,
  damage: number = 0,
): void {
  for (const reflex of bearer.profile[trigger]) {
    if (bearer.health === 0 && trigger !== "onDeath") return;
    const given = reflex.status ? turnsOf(bearer, reflex.status.id) : reflex.given;
    // An earlier trigger may have ended the status.
    if (given > 0 || !reflex.status) react(state, bearer, trigger, { ...reflex, given }, other, damage);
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
  if (action === undefined) return;
  const { effect, chance } = action;
  react(state, bearer, trigger, { effect, chance, alwaysDraws: false, given, status }, bearer, 0);
}

function react(
  state: GameState,
  bearer: Creature,
  trigger: Trigger,
  { effect, chance, alwaysDraws, given, status }: Reflex,
  other: Creature | undefined,
  damage: number,
): void {
  if (state.nesting >= MOST_NESTING) return;
  if ((alwaysDraws || chance < 100) && (state.hero.health === 0 || !state.dice.percent(chance))) return;
  state.nesting++;
  setOff(effect, { ...occasionOf(state, trigger, bearer, other), damage, given, status });
  state.nesting--;
}
