import type { Situation, Tactic } from "../expert/situation.js";
import { collecting } from "../expert/tactics/collecting.js";
import { exploring, fetchingAmulet, leaving } from "../expert/tactics/errands.js";
import { lastResorts } from "../expert/tactics/last-resorts.js";

/** For a floor on which the plain routes lead nowhere. These need the chart, which is too dear to keep on every floor. */
export function whenLost(situation: Situation, lastLook: Tactic): Tactic[] {
  return [
    collecting(situation, "anywhere"),
    fetchingAmulet(situation, "if_safe"),
    lastLook,
    leaving(situation, "if_safe"),
    exploring(situation, "if_safe"),
    ...lastResorts(situation),
  ];
}
