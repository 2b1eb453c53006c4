import type { GameData, MeasureName } from "@amulets/content";
import {
  buildOn,
  closeCallsOn,
  damageOn,
  diedUnguarded,
  heroOn,
  hitsOnArrival,
  kindsShared,
  middleFloor,
  restsOn,
  type Share,
} from "../shape/amounts.js";
import { itemsNamed } from "../worth/subjects.js";
import type { Measure } from "./measure.js";
import { type Amount, diedOn, finalFloor, leftAnAmulet, stuck, won } from "./sample.js";

/** How a measure is counted, which decides its interval. */
export type Definition =
  /** A yes or no of every run; or of some, which may be others in another version; or a number. */
  | { readonly is: "rate" | "partial_rate" | "mean"; readonly amount: Amount }
  | { readonly is: "share"; readonly share: Share }
  /** The largest or least of several quantities, a figure of the data, or one of restricted play. */
  | { readonly is: "other" };

const OTHER: Definition = { is: "other" };

type Define = (measure: Measure, data: GameData) => Definition;

const DEFINITIONS: Readonly<Record<MeasureName, Define>> = {
  win_rate: () => ({ is: "rate", amount: won }),
  stuck_rate: () => ({ is: "rate", amount: stuck }),
  amulet_left_rate: () => ({ is: "rate", amount: leftAnAmulet }),
  death_rate: ({ floor = 1 }) => ({ is: "partial_rate", amount: diedOn(floor) }),
  unguarded_death_share: () => ({ is: "partial_rate", amount: diedUnguarded }),
  build_win_rate: (measure, data) => ({ is: "partial_rate", amount: wonWith(measure, data) }),
  mean_floor: () => ({ is: "mean", amount: finalFloor }),
  mean_damage: ({ floor }) => ({ is: "mean", amount: damageOn(floor) }),
  close_calls: ({ floor }) => ({ is: "mean", amount: closeCallsOn(floor) }),
  hero_health: ({ floor = 1 }) => ({ is: "mean", amount: heroOn(floor, "health") }),
  hero_strength: ({ floor = 1 }) => ({ is: "mean", amount: heroOn(floor, "strength") }),
  hero_defense: ({ floor = 1 }) => ({ is: "mean", amount: heroOn(floor, "defense") }),
  hero_damage: ({ floor = 1 }) => ({ is: "mean", amount: heroOn(floor, "damage") }),
  hits_to_kill: ({ floor, monster = "" }) =>
    floor === undefined ? OTHER : { is: "mean", amount: capped(hitsOnArrival(floor, monster)) },
  rest_share: ({ floor }) => ({ is: "share", share: restsOn(floor) }),
  shared_kinds: ({ floor }, { rules }) => ({
    is: "share",
    share: asShare(kindsShared(floor ?? rules.lastFloor)),
  }),
  class_gap: () => OTHER,
  top_killer_share: () => OTHER,
  least_damage_share: () => OTHER,
  least_pick_rate: () => OTHER,
  most_pick_rate: () => OTHER,
  worth: () => OTHER,
  worth_lead: () => OTHER,
  useless_things: () => OTHER,
  dominant_things: () => OTHER,
};

/** Good for one pass over the runs. */
export function definitionOf(measure: Measure, data: GameData): Definition {
  return DEFINITIONS[measure.name](measure, data);
}

export function asShare(amount: Amount): Share {
  return (run) => {
    const total = amount(run);
    return total === undefined ? undefined : { total: Number(total), count: 1 };
  };
}

/** The hits table gives up here. One hero who is hopeless must not make the mean of all infinite. */
const MOST_HITS: number = 1000;

function capped(hits: Amount): Amount {
  return (run) => {
    const mean = hits(run);
    return mean === undefined ? undefined : Math.min(MOST_HITS, Number(mean));
  };
}

/** A word for a family is met by any of its kinds. */
function wonWith({ floor, of = [] }: Measure, data: GameData): Amount {
  const wanted = of.map((word) => itemsNamed(data, word));
  return (run) => {
    const build = buildOn(run, floor ?? middleFloor(data.rules.lastFloor));
    return build && wanted.every((ids) => ids.some((id) => build.has(id))) ? won(run) : undefined;
  };
}
