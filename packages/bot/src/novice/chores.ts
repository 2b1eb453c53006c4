import type { Effect } from "@amulets/content";
import { effectOf, hasVerb, shows } from "../appraisal/lore.js";
import type { Situation, Tactic } from "../expert/situation.js";
import { takeOffTheBad, wearTheBest } from "../expert/tactics/dressing.js";
import { identifySomething, tryTheUnknown } from "../expert/tactics/learning.js";
import { takeACure, takeLastingGains, using, whenPackChanges } from "../expert/tactics/pack.js";
import type { Decision } from "../player.js";

/** After so many turns on a floor with the way on not found, it wants a map. */
const LONG_SEARCH: number = 50;

/** What it does with its pack between fights. */
export function tidying(): Tactic {
  return whenPackChanges(
    (situation) =>
      takeACure(situation) ??
      wearTheBest(situation) ??
      takeOffTheBad(situation) ??
      takeLastingGains(situation) ??
      identifySomething(situation),
  );
}

/** Tries what it doesn't know as soon as it is fit and alone. */
export function tasting(): Tactic {
  const taste = whenPackChanges(tryTheUnknown);
  return (situation: Situation): Decision | undefined =>
    situation.view.monsters.length > 0 || situation.isBelow(situation.options.rest_below)
      ? undefined
      : taste(situation);
}

/** Once on each floor, it uses one thing that shows something. A map waits until the stairs prove hard to find. */
export function divining(): Tactic {
  let [depth, arrivedOn, isDone] = [0, 0, false];
  const look = (situation: Situation, isWeary: boolean): Decision | undefined => {
    const { view, quest, belongings, appraisal } = situation;
    const lacksAmulet = quest.needsAmulet && quest.amulet === undefined;
    const isOfUse = (effect: Effect | undefined): boolean => {
      if (shows(effect, "layout", view.behavior)) return isWeary && quest.wayOn === undefined;
      return shows(effect, "amulet", view.behavior)
        ? lacksAmulet
        : hasVerb(effect, ["reveal"], view.behavior);
    };
    const slot = belongings.pack.findIndex(
      ({ kind, charges }, at) =>
        charges !== 0 &&
        isOfUse(effectOf(kind)) &&
        appraisal.aftermath(kind!).harm === 0 &&
        ![...belongings.aids.healers, ...belongings.aids.others].some((aid) => aid.slot === at),
    );
    isDone = slot >= 0;
    return isDone ? using(slot, "learns what lies about") : undefined;
  };
  const early = whenPackChanges((situation) => look(situation, false));
  const late = whenPackChanges((situation) => look(situation, true));
  return (situation: Situation): Decision | undefined => {
    const { view } = situation;
    if (view.depth !== depth) [depth, arrivedOn, isDone] = [view.depth, view.turn, false];
    return isDone ? undefined : (view.turn - arrivedOn < LONG_SEARCH ? early : late)(situation);
  };
}
