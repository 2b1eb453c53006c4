import { theName } from "@amulets/content";
import type { Decision } from "../../player.js";
import type { Foe } from "../knowledge/foe.js";
import { isHunting } from "../knowledge/foe.js";
import type { Situation } from "../situation.js";

/** The food that it keeps when it camps where nothing can strike it, in turns, and the longest that it stays. */
const FOOD_KEPT: number = 1300;
const LONGEST_CAMP: number = 4000;
const LONGEST_LULL: number = 220;

/** Waits on the stairs for monsters to come, for the experience. */
export function lingerOnTheStairs(situation: Situation): Decision | undefined {
  const { view, quest } = situation;
  if (view.hero.cell !== quest.wayOn || !situation.isLingering) return undefined;
  return { action: { type: "search" }, reason: "waits by the stairs for monsters, for the experience" };
}

/** On something that wards, no blow can reach it. It kills all that comes, and leaves only when it is whole. */
export function campingOnAWard(): (situation: Situation) => Decision | undefined {
  let [since, metOn] = [0, 0];
  return (situation: Situation): Decision | undefined => {
    const { view, deductions, sightings, chart, larder } = situation;
    const { hero, turn, itemHere } = view;
    if (itemHere === undefined || !deductions.believed(itemHere).kind?.wards || !itemHere.wasDropped) {
      since = metOn = turn;
      return undefined;
    }
    const hunters = sightings.foes.filter(isHunting);
    const beside = hunters.filter(
      ({ cell, unseenFor }) => unseenFor === 0 && chart.steps(cell, hero.cell) === 1,
    );
    if (beside.length > 0) metOn = turn;
    const strikesFromAfar = ({ kind }: Foe): boolean => (kind.ranged ?? kind.abilities) !== undefined;
    const foe = beside.find(strikesFromAfar) ?? beside[0];
    if (
      turn - since > LONGEST_CAMP ||
      hunters.some((other) => strikesFromAfar(other) && !beside.includes(other))
    )
      return undefined;
    if (foe !== undefined && !hero.is("staggering"))
      return situation.stepTo(foe.cell, `attacks ${theName(foe.kind)}`);
    const isWorthIt = situation.isDiving && hero.nextLevelXp !== undefined && larder.turnsToSpare > FOOD_KEPT;
    const isHealing = situation.isBelow(90) && situation.recovery.atRest > 0 && !larder.isShort;
    const stays = foe !== undefined || isHealing || (isWorthIt && turn - metOn < LONGEST_LULL);
    return stays ? { action: { type: "search" }, reason: "stays where nothing can strike it" } : undefined;
  };
}
