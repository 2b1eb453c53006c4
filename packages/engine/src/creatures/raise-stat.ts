import { held, PROFILED_STATS } from "../behavior/profile.js";
import { dress } from "../hero/outfit.js";
import type { Creature } from "../state.js";
import { isHero, refreshProfile } from "./creature.js";
import { baseOf } from "./stats.js";

/** Changes any stat but health for good. False if it was already at its bound. */
export function raiseStat(creature: Creature, id: string, amount: number): boolean {
  const stat = creature.profile.program.behavior.stats.get(id)!;
  const base = baseOf(creature, id);
  const before = held(stat, base);
  const after = held(stat, before + amount);
  if (id === "max_health") {
    creature.maxHealth = after;
  } else if (isHero(creature) && (id === "strength" || id === "gold")) {
    creature[id] = after;
  } else if (after !== before) {
    // Hunger may do this every turn, and `new Map(raised)` is several times as slow.
    const raised = new Map<string, number>();
    for (const [other, gain] of creature.raised) raised.set(other, gain);
    creature.raised = raised.set(id, (raised.get(id) ?? 0) + after - base);
    if (id === "level" && isHero(creature)) dress(creature);
    else if (PROFILED_STATS.includes(id)) refreshProfile(creature);
  }
  return amount === 0 || after !== before;
}
