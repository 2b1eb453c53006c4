import { INVISIBLE, SEES_INVISIBLE, SIGHTLESS } from "../behavior/qualities.js";
import { hasClearLine } from "../creatures/places.js";
import { isHiding } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";

/** Those that a monster sees, the nearest first. */
export function monstersInSight(
  state: GameState,
  monster: Monster,
  isWanted: (other: Monster) => boolean,
): Monster[] {
  const { grid } = state.floor.maps;
  const { is, sight } = monster.profile;
  const stepsTo = ({ cell }: Monster): number => grid.steps(monster.cell, cell);
  const reachFor = ({ profile }: Monster): number =>
    is & SIGHTLESS || (profile.is & INVISIBLE && !(is & SEES_INVISIBLE)) ? 1 : sight;
  return state.floor.monsters
    .filter(
      (other) =>
        other !== monster && other.health > 0 && stepsTo(other) <= reachFor(other) && !isHiding(other),
    )
    .filter((other) => isWanted(other) && hasClearLine(state, monster.cell, other.cell))
    .sort((a, b) => stepsTo(a) - stepsTo(b));
}
