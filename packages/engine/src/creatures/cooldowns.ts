import type { Ability } from "@amulets/content";
import type { Creature, GameState } from "../state.js";

/** The turns until a creature can use an ability again. */
export function waitFor({ turn }: GameState, { readyAt }: Creature, { id }: Ability): number {
  return Math.max(0, (readyAt.get(id) ?? 0) - turn);
}

export function beginCooldown({ turn }: GameState, creature: Creature, { id, cooldown }: Ability): void {
  if (cooldown > 0) creature.readyAt = new Map(creature.readyAt).set(id, turn + cooldown);
}
