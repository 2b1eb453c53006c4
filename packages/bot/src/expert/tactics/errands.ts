import type { Decision } from "../../player.js";
import { type Foe, isRouted } from "../knowledge/foe.js";
import { LAST_RESORT } from "../knowledge/ways.js";
import type { Situation, Tactic } from "../situation.js";
import { AT_HAND } from "./collecting.js";

/** Whether an errand may lead over a dangerous trap. */
export type Urgency = "if_safe" | "at_any_cost";

function limitOf(urgency: Urgency): number | undefined {
  return urgency === "if_safe" ? LAST_RESORT - 1 : undefined;
}

export function fetchingAmulet({ ways }: Situation, urgency: Urgency): Tactic {
  const guide = ways.newGuide();
  return (situation: Situation): Decision | undefined => {
    const { view } = situation;
    const { amulet } = situation.quest;
    if (amulet === undefined) return undefined;
    if (amulet === view.hero.cell) return { action: { type: "pick_up" }, reason: "takes the Amulet" };
    return situation.stepTo(
      guide.aimAt([amulet]).next(view.hero.cell, limitOf(urgency)),
      "makes for the Amulet",
    );
  };
}

export function exploring({ ways, chart }: Situation, urgency: Urgency): Tactic {
  const guide = ways.newGuide();
  return (situation: Situation): Decision | undefined => {
    const { cell } = situation.view.hero;
    const goals = urgency === "if_safe" ? ways.vacant(chart.frontier) : chart.frontier;
    const { larder, quest } = situation;
    const isDear = urgency === "if_safe" && larder.reserve < Infinity && quest.wayOn !== undefined;
    const next = guide.aimAt(goals).next(cell, isDear ? larder.turnsForARoom : limitOf(urgency));
    if (next !== undefined) return situation.stepTo(next, "explores");
    // Where it can't see even the next cell, it feels its way.
    return situation.stepTo(
      chart.exits(cell).find((other) => chart.isUnexplored(other)),
      "gropes its way",
    );
  };
}

/** Takes the stairs that lead on, but never past what a win needs. */
export function leaving({ ways }: Situation, urgency: Urgency): Tactic {
  const guide = ways.newGuide();
  return (situation: Situation): Decision | undefined => {
    const { wayOn, heading } = situation.quest;
    const { cell } = situation.view.hero;
    if (wayOn === undefined) return undefined;
    if (wayOn !== cell)
      return situation.stepTo(guide.aimAt([wayOn]).next(cell, limitOf(urgency)), "walks to the stairs");
    return heading === "up"
      ? { action: { type: "ascend" }, reason: "climbs the stairs" }
      : { action: { type: "descend" }, reason: "goes down the stairs" };
  };
}

/** Does a tactic only on the floors that it dives through. */
export function whileDiving(tactic: Tactic): Tactic {
  return (situation: Situation): Decision | undefined => (situation.isDiving ? tactic(situation) : undefined);
}

/** Does a tactic in place of resting, which heals no faster, if no monster could be roused by it. */
export function whileHurtAndAlone(tactic: Tactic): Tactic {
  return (situation: Situation): Decision | undefined => {
    const { chart, sightings, view, options } = situation;
    if (!situation.isBelow(options.rest_below) || situation.isBelow(25)) return undefined;
    const isNear = (foe: Foe): boolean =>
      chart.steps(foe.cell, view.hero.cell) <= AT_HAND + (isRouted(foe, view.rules) ? 1 : foe.nature.sight);
    return sightings.foes.some(isNear) ? undefined : tactic(situation);
  };
}
