import type { Amount, ItemKind } from "@amulets/content";
import type { ItemView } from "@amulets/engine";
import { FIGHTS_TO_COME } from "../../appraisal/bouts.js";
import { figureOf } from "../../appraisal/figure.js";
import { AGES, cures, effectOf, hasVerb, shows, showsTheUnseen, stepsOf } from "../../appraisal/lore.js";
import type { Decision } from "../../player.js";
import type { Belongings } from "../knowledge/belongings.js";
import type { Situation, Tactic } from "../situation.js";
import { TRIFLE, worthOf } from "./worth.js";

/** It eats when trouble is this many turns off, or with a monster at its side, this many. */
const PECKISH: number = 150;
const FAMISHED: number = 30;
/** In percent of its health: for each thing that heals, and at most. */
const TOPPED_UP_BELOW = { each: 7, most: 60 } as const;
const PLENTY: number = 4;
/** What heals less than this part of its health isn't worth keeping for a fight. */
const A_RESCUE: number = 0.2;
/** A status that lasts so long is worth a cure. */
const LINGERING: number = 50;
/** In floors. */
const LONGEST_KEPT: number = 5;

/** Skips a tactic while the pack, the floor and the larder are as they were when it last had nothing to do. */
export function whenPackChanges(tactic: Tactic): Tactic {
  let idleWith: Belongings | undefined;
  let idleOn = 0;
  return (situation: Situation): Decision | undefined => {
    const circumstances = situation.view.depth + situation.wardrobe.upkeep;
    if (situation.belongings === idleWith && circumstances === idleOn) return undefined;
    const decision = tactic(situation);
    idleWith = decision === undefined ? situation.belongings : undefined;
    idleOn = circumstances;
    return decision;
  };
}

export function using(slot: number | undefined, reason: string): Decision | undefined {
  return slot === undefined ? undefined : { action: { type: "use", slot }, reason };
}

/** Uses at once what helps for good, unless it would do more in a fight. */
export function takeLastingGains(situation: Situation, isPatient: boolean = false): Decision | undefined {
  const { view, belongings, appraisal, larder } = situation;
  const { hero, behavior } = view;
  const isCursed = hero.worn.some(({ cursed }) => cursed);
  for (const [slot, item] of belongings.pack.entries()) {
    const effect = effectOf(item.kind);
    const uncurses = isCursed && hasVerb(effect, ["uncurse"], behavior);
    if (!uncurses && !hasVerb(effect, ["raise", "enchant"], behavior)) continue;
    const { healers, escapes, others } = belongings.aids;
    if (
      item.charges === 0 ||
      larder.isFood(item) ||
      [...healers, ...escapes].some(
        (aid) => aid.slot === slot && (aid.escapes || aid.healing >= hero.maxHealth * A_RESCUE),
      )
    )
      continue;
    if (isPatient && isBestKept(situation, item.kind!)) continue;
    const enchants = hasVerb(effect, ["enchant"], behavior);
    const pack = enchants ? [item, ...belongings.pack.filter(({ type }) => type === "device")] : [item];
    const { edge } = appraisal.gain({ ...figureOf(hero), pack }, { type: "use", slot: 0 });
    const saving = others.find((aid) => aid.slot === slot)?.saving ?? 0;
    if (edge * FIGHTS_TO_COME > saving && appraisal.aftermath(item.kind!).harm * 2 < hero.health)
      return using(slot, enchants ? "enchants its gear" : uncurses ? "lifts a curse" : "grows stronger");
  }
  return undefined;
}

/** Where strength can be restored, more of it does most good just after that, so each waits a while for the other. */
function isBestKept({ view: { hero, behavior }, belongings, hoard }: Situation, kind: ItemKind): boolean {
  const raisesOf = (other: ItemKind | undefined): Amount[] =>
    stepsOf(effectOf(other), behavior).flatMap((step) =>
      step.type === "raise" && step.stat === "strength" ? step.amount : [],
    );
  const restores = (other: ItemKind | undefined): boolean =>
    raisesOf(other).some(({ formula }) => formula?.includes("strength"));
  const adds = (other: ItemKind | undefined): boolean =>
    !restores(other) && raisesOf(other).some(({ low }) => low > 0);
  const loss = hero.classKind.strength - hero.strength;
  if (hoard.floorsWith(kind) >= LONGEST_KEPT || !behavior.items.some(restores)) return false;
  if (adds(kind)) return loss > 0;
  return (
    restores(kind) && loss < hero.classKind.strength / 3 && !belongings.pack.some((item) => adds(item.kind))
  );
}

/** Puts an end to a bad status that would last a long while. */
export function takeACure({ view, belongings, appraisal, deductions }: Situation): Decision | undefined {
  const { hero, behavior } = view;
  const ills = hero.statuses.filter(
    ({ kind, turns }) =>
      (turns > LINGERING || kind.timeless) &&
      (kind.is?.includes("hallucinating") || appraisal.status(kind) < 0),
  );
  if (ills.length === 0) return undefined;
  const slot = belongings.pack.findIndex((item) => {
    if (!hasVerb(effectOf(item.kind), ["cure"], behavior) || item.charges === 0) return false;
    const gain = appraisal.gain({ ...figureOf(hero), pack: [item] }, { type: "use", slot: 0 });
    return gain.edge >= 0 && ills.some(({ kind }) => gain.cures.includes(kind));
  });
  if (slot >= 0) return using(slot, "takes a cure");
  const grave = ills.filter(({ kind, turns }) => turns > AGES && appraisal.status(kind) < 0);
  const mayCure = (item: ItemView): boolean =>
    item.kind === undefined &&
    deductions.suspectsOf(item).some((kind) => grave.some((ill) => cures(kind, ill.kind, behavior)));
  const gamble = grave.length === 0 ? -1 : belongings.pack.findIndex(mayCure);
  return gamble < 0 ? undefined : using(gamble, "tries something unknown, in hope of a cure");
}

export function seeTheUnseen({ sightings, belongings, view }: Situation): Decision | undefined {
  const { hero, behavior } = view;
  if (!sightings.isStalked || hero.is("sees_invisible")) return undefined;
  const slot = belongings.pack.findIndex(
    ({ kind, charges }) => charges !== 0 && effectOf(kind) && showsTheUnseen(kind, behavior),
  );
  return slot < 0 ? undefined : using(slot, "looks for what it can't see");
}

/** Badly hurt, anything might finish it before a rest could help, so it spends what it has plenty of. */
export function topUp(situation: Situation): Decision | undefined {
  if (!situation.isBelow(TOPPED_UP_BELOW.most)) return undefined;
  const { healers } = situation.belongings.aids;
  const count = healers.reduce((sum, { count }) => sum + count, 0);
  const isDue = count >= PLENTY && situation.isBelow(count * TOPPED_UP_BELOW.each);
  return isDue ? using(healers[0]!.slot, "heals, with plenty to spare") : undefined;
}

export function eating(urgency: "peckish" | "famished"): Tactic {
  const margin = urgency === "peckish" ? PECKISH : FAMISHED;
  return ({ larder, belongings: { pack }, appraisal }: Situation): Decision | undefined => {
    const need = larder.turnsLeft.findIndex((turns) => turns <= margin);
    if (need < 0) return undefined;
    const meals = [...pack.keys()].filter((slot) => larder.nourishmentOf(pack[slot]!, need) > 0);
    const harmOf = (slot: number): number => appraisal.aftermath(pack[slot]!.kind!).harm;
    // Odds and ends go first, since they take a place of their own in the pack.
    const rarityOf = (slot: number): number => pack[slot]!.kind!.frequency;
    const [meal] = meals.sort((a, b) => harmOf(a) - harmOf(b) || rarityOf(a) - rarityOf(b));
    const scrap = urgency === "famished" ? pack.findIndex(({ type, kind }) => type === "food" && !kind) : -1;
    return using(meal ?? (scrap < 0 ? undefined : scrap), "eats");
  };
}

/** Maps are kept for the floors that it dives through, and for being lost. Where time costs food, the lower half will do. */
export function readTheMap(
  situation: Situation,
  isNeeded: boolean = situation.isDiving ||
    (situation.larder.reserve < Infinity && situation.view.depth * 2 > situation.view.rules.lastFloor),
): Decision | undefined {
  const { view, belongings, quest, surveyor } = situation;
  const lacksAmulet = quest.needsAmulet && quest.amulet === undefined;
  if (!isNeeded || surveyor.isMapped || (!lacksAmulet && (view.stairs ?? quest.wayOn) !== undefined))
    return undefined;
  const slotShowing = (what: "layout" | "amulet"): number | undefined =>
    belongings.slotWith((effect) => shows(effect, what, view.behavior));
  return using(
    slotShowing("layout") ?? (lacksAmulet ? slotShowing("amulet") : undefined),
    "looks for the shortest way",
  );
}

/** Keeps room for the next find, and makes it for one that is better than the worst it has. */
export function dropJunk(situation: Situation): Decision | undefined {
  const { view, belongings, discarded } = situation;
  const { hero, piles } = view;
  if (hero.packLoad < view.rules.packSlots || view.itemHere !== undefined) return undefined;
  const worths = belongings.pack.map((item) => worthOf(situation, item));
  const least = Math.min(...worths);
  const isBetter = ({ item, cell }: (typeof piles)[number]): boolean =>
    !discarded.has(cell) &&
    situation.chart.steps(cell, hero.cell) <= 1 &&
    worthOf(situation, item) >= least + 1;
  if (least > TRIFLE && !piles.some(isBetter)) return undefined;
  discarded.add(hero.cell);
  return { action: { type: "drop", slot: worths.indexOf(least) }, reason: "drops what it needs least" };
}
