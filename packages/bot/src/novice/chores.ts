import type { Effect } from "@amulets/content";
import { effectOf, hasVerb, shows } from "../appraisal/lore.js";
import type { Situation, Tactic } from "../expert/situation.js";
import { takeOffTheBad, wearTheBest } from "../expert/tactics/dressing.js";
import { identifySomething, tryTheUnknown } from "../expert/tactics/learning.js";
import { takeACure, takeLastingGains, using, whenPackChanges } from "../expert/tactics/pack.js";
import type { Decision } from "../player.js";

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

/** Once on each floor, it uses one thing that shows something, other than a map. */
export function divining(): Tactic {
  let doneOn = 0;
  return whenPackChanges((situation) => {
    const { view, quest } = situation;
    const { behavior, depth } = view;
    if (doneOn === depth) return undefined;
    const lacksAmulet = quest.needsAmulet && quest.amulet === undefined;
    const isOfUse = (effect: Effect | undefined): boolean =>
      hasVerb(effect, ["reveal"], behavior) &&
      !shows(effect, "layout", behavior) &&
      (lacksAmulet || !shows(effect, "amulet", behavior));
    const decision = using(spareSlotWith(situation, isOfUse), "learns what lies about");
    if (decision !== undefined) doneOn = depth;
    return decision;
  });
}

/** For when it has seen all that it can. Read sooner, a map would only lead it to the worst room first. */
export function consultAMap(situation: Situation): Decision | undefined {
  const isMap = (effect: Effect | undefined): boolean => shows(effect, "layout", situation.view.behavior);
  return using(spareSlotWith(situation, isMap), "looks for what it has missed");
}

/** Of something that is harmless, and no use in a fight. */
function spareSlotWith(
  { belongings, appraisal }: Situation,
  matches: (effect: Effect | undefined) => boolean,
): number | undefined {
  const slot = belongings.pack.findIndex(
    ({ kind, charges }, at) =>
      charges !== 0 &&
      matches(effectOf(kind)) &&
      appraisal.aftermath(kind!).harm === 0 &&
      ![...belongings.aids.healers, ...belongings.aids.others].some((aid) => aid.slot === at),
  );
  return slot < 0 ? undefined : slot;
}
