import { HELPLESS } from "../behavior/qualities.js";
import { scopeOf } from "../behavior/scope.js";
import { beginCooldown, waitFor } from "../creatures/cooldowns.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { GameState } from "../state.js";
import { spendAction } from "../turn/end-turn.js";
import type { Outcome } from "../turn/outcome.js";
import { canAimAt, isAimed, work } from "./magic.js";

/** One that isn't aimed ignores `target`. */
export function useAbility(state: GameState, slot: number, target: Cell = NO_CELL): Outcome {
  const { hero, floor, program } = state;
  const { kind: ability, plus } = hero.profile.abilities[slot] ?? {};
  if (ability === undefined) return "no_ability";
  if (waitFor(state, hero, ability) > 0) return "ability_not_ready";
  const aim = isAimed(ability.effect, program.behavior) ? target : undefined;
  if (aim !== undefined && !canAimAt(state, ability.effect, aim)) return "no_line_of_fire";
  const other = aim === undefined ? hero : floor.occupants[aim];
  if (ability.when && program.formula(ability.when)(scopeOf(state, hero, other, plus)) === 0)
    return "not_now";

  if (ability.windup > 0) state.emit({ type: "windup_began", ability });
  const from = hero.cell;
  for (let left = ability.windup; left > 0; left--) {
    spendAction(state);
    if (
      state.ending === undefined &&
      state.floor === floor &&
      hero.cell === from &&
      !(hero.profile.is & HELPLESS)
    )
      continue;
    if (state.ending === undefined) state.emit({ type: "windup_broken", ability });
    return "turn_cut_short";
  }
  beginCooldown(state, hero, ability);
  state.emit({ type: "ability_used", ability });
  const outcome = work(state, ability.effect, { aim, plus });
  return ability.free ? "free" : outcome;
}
