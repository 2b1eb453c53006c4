import type { Level } from "@amulets/content";
import { occasionOf } from "../behavior/occasion.js";
import { rollAmount } from "../behavior/program.js";
import { scopeOf } from "../behavior/scope.js";
import { adjustTo } from "../behavior/statuses.js";
import { react } from "../behavior/triggers.js";
import { raiseStat } from "../creatures/raise-stat.js";
import { baseOf } from "../creatures/stats.js";
import { areEnemies, isAlly } from "../creatures/teams.js";
import type { Creature, GameState, Hero, Monster } from "../state.js";

export function nextLevelOf(hero: Hero): Level | undefined {
  const level = baseOf(hero, "level");
  return hero.profile.program.levels.find(({ id }) => Number(id) > level);
}

/** Gives the hero the experience for a death, unless it was an enemy's doing or a friend's end. */
export function awardExperience(state: GameState, slain: Monster, slayer: Creature | undefined): void {
  const { hero } = state;
  const { reward } = slain.kind;
  if (reward === undefined || isAlly(slain) || (slayer !== undefined && areEnemies(slayer, hero))) return;
  raiseStat(hero, "xp", rollAmount(reward, scopeOf(state, slain, hero)));
  climbLevels(state);
}

/** Levels are reached only as experience is gained, so one that is taken away stays lost until then. */
export function climbLevels(state: GameState): void {
  const { hero } = state;
  // Counted, since a level's effect may take the level away again.
  for (const level of state.program.levels) {
    if (hero.health === 0 || level !== nextLevelOf(hero) || level.xp > baseOf(hero, "xp")) continue;
    const before = hero.profile;
    if (!raiseStat(hero, "level", Number(level.id) - baseOf(hero, "level"))) return;
    adjustTo(state, hero, before);
    state.emit({ type: "level_reached", level });
    if (level.effect)
      react({ effect: level.effect, chance: 100 }, false, occasionOf(state, "choice", hero, hero));
  }
}
