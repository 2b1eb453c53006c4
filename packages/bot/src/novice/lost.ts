import type { Situation, Tactic } from "../expert/situation.js";
import { collecting } from "../expert/tactics/collecting.js";
import { exploring, fetchingAmulet, leaving } from "../expert/tactics/errands.js";
import { huntingQuarry, patrolling } from "../expert/tactics/hunting.js";
import { searchingWalls } from "../expert/tactics/lost.js";
import { readTheMap, whenPackChanges } from "../expert/tactics/pack.js";

/** For a floor on which the plain routes lead nowhere. These need the chart, which is too dear to keep on every floor. */
export function whenLost(situation: Situation, lastLook: Tactic): Tactic[] {
  return [
    collecting(situation, "anywhere"),
    fetchingAmulet(situation, "if_safe"),
    lastLook,
    leaving(situation, "if_safe"),
    exploring(situation, "if_safe"),
    huntingQuarry(situation),
    fetchingAmulet(situation, "at_any_cost"),
    leaving(situation, "at_any_cost"),
    exploring(situation, "at_any_cost"),
    patrolling(situation),
    whenPackChanges(() => readTheMap(situation, true)),
    searchingWalls(situation),
  ];
}
