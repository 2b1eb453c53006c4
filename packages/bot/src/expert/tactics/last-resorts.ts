import type { Situation, Tactic } from "../situation.js";
import { exploring, fetchingAmulet, leaving } from "./errands.js";
import { huntingQuarry, patrolling } from "./hunting.js";
import { searchingForRooms, searchingWalls } from "./lost.js";
import { readTheMap, whenPackChanges } from "./pack.js";

/** For when no safe way leads on. One of them always applies. */
export function lastResorts(situation: Situation): Tactic[] {
  return [
    huntingQuarry(situation),
    fetchingAmulet(situation, "at_any_cost"),
    leaving(situation, "at_any_cost"),
    exploring(situation, "at_any_cost"),
    patrolling(situation),
    whenPackChanges(() => readTheMap(situation, true)),
    searchingForRooms(situation, "lost"),
    searchingWalls(situation),
  ];
}
