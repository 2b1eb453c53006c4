import { type Effect, type ItemKind, theName } from "@amulets/content";
import type { ItemView } from "@amulets/engine";
import { afflictionsOf, cures, effectOf, hasVerb, stepsOf } from "../../appraisal/lore.js";
import type { Decision } from "../../player.js";
import type { Situation, Tactic } from "../situation.js";
import { using } from "./pack.js";

/** What is never learnt by trying comes first, and what is safest to try comes last. */
const MOST_WORTH_KNOWING: readonly ItemView["type"][] = ["gear", "device", "potion", "food", "scroll"];
const TRIES_OF_A_DEVICE: number = 2;
/** In a deeper dungeon, it saves unknown potions no longer than in one of this many floors. */
const LONGEST_SAVING: number = 9;
const HOPES_OF_A_CURE: number = 4;
const FIT_TO_ZAP: number = 70;
const ZAPPING_STEPS: number = 6;

/** Of the pack and then what is worn, the slot that it would most like to know about. */
export function slotToIdentify(
  situation: Situation,
  families: readonly string[] | undefined,
): number | undefined {
  const { view, deductions, wardrobe } = situation;
  const { pack, worn } = view.hero;
  const interestIn = (item: ItemView, slot: number): number => {
    if (!(families?.includes(item.family ?? item.type) ?? true)) return 0;
    if (deductions.believed(item).kind === undefined)
      return (
        1000 * (MOST_WORTH_KNOWING.length - MOST_WORTH_KNOWING.indexOf(item.type)) + Math.min(999, item.count)
      );
    if (item.kind !== undefined && !item.isHidden) return 0;
    return slot >= pack.length || wardrobe.changeFor(item, view.hero) ? 2 : 1;
  };
  const interests = [...pack, ...worn].map(interestIn);
  const most = Math.max(0, ...interests);
  return most > 0 ? interests.indexOf(most) : undefined;
}

function wouldIdentify(situation: Situation, effect: Effect | undefined): boolean {
  return stepsOf(effect, situation.view.behavior).some(
    (step) => step.type === "identify" && slotToIdentify(situation, step.families) !== undefined,
  );
}

export function identifySomething(situation: Situation): Decision | undefined {
  return using(
    situation.belongings.slotWith((effect) => wouldIdentify(situation, effect)),
    "identifies something",
  );
}

function isFitAndAlone(situation: Situation): boolean {
  return (
    situation.view.monsters.length === 0 && !situation.isBelow(Math.min(90, situation.options.rest_below))
  );
}

export function whenFitAndAlone(tactic: Tactic): Tactic {
  return (situation: Situation): Decision | undefined =>
    isFitAndAlone(situation) ? tactic(situation) : undefined;
}

/** Learns potions and scrolls by trying them, when it is fit enough for the worst and nothing is in sight. A scroll that may teleport it is best tried on a floor that it has cleared. */
export function tryTheUnknown(situation: Situation, mayGoAstray: boolean = true): Decision | undefined {
  const { view, belongings, options, deductions, appraisal } = situation;
  if (!isFitAndAlone(situation)) return undefined;
  const { depth, rules, hero, behavior } = view;
  const [scroll, potion, food] = (["scroll", "potion", "food"] as const).map((type) =>
    belongings.unknownSlot(type),
  );
  if ((scroll ?? potion ?? food) === undefined) return undefined;
  const isTime =
    depth * 100 >= Math.min(rules.lastFloor, LONGEST_SAVING) * options.taste_percent ||
    hero.packLoad >= rules.packSlots;
  const suspectsIn = (slot: number): readonly ItemKind[] => deductions.suspectsOf(belongings.pack[slot]!);
  const isSafe = (slot: number): boolean =>
    suspectsIn(slot).every(
      (kind) => appraisal.aftermath(kind).harm * (kind.type === "scroll" ? 1 : 2) < hero.health,
    ) && suspectsIn(slot).every((kind) => isCurable(situation, kind));
  // A scroll is tried with a potion in the pack, in case it is one that identifies.
  const mayIdentify = (slot: number): boolean =>
    potion !== undefined && suspectsIn(slot).some((kind) => hasVerb(effectOf(kind), ["identify"], behavior));
  const staysPut = (slot: number): boolean =>
    mayGoAstray || !suspectsIn(slot).some((kind) => hasVerb(effectOf(kind), ["teleport"], behavior));
  if (scroll !== undefined && (isTime || mayIdentify(scroll)) && isSafe(scroll) && staysPut(scroll))
    return using(scroll, "tries an unknown scroll");
  const slot = [potion, food].find((each) => each !== undefined && isTime && isSafe(each));
  return slot === undefined ? undefined : using(slot, `tries an unknown ${nameOf(belongings.pack[slot]!)}`);
}

/** Whatever it may inflict for ages, the pack holds a cure, or so many unknown things that it likely does. */
function isCurable(
  { view, belongings: { pack }, appraisal, deductions }: Situation,
  kind: ItemKind,
): boolean {
  const { behavior, hero, rules } = view;
  return afflictionsOf(kind, behavior).every((ill) => {
    if (appraisal.status(ill) >= 0 || hero.packLoad >= rules.packSlots) return true;
    const hopes = pack.filter((item) =>
      deductions.suspectsOf(item).some((other) => cures(other, ill, behavior)),
    );
    const isIncurable = !behavior.items.some((other) => cures(other, ill, behavior));
    return isIncurable || hopes.length >= HOPES_OF_A_CURE || hopes.some((item) => item.kind !== undefined);
  });
}

/** Points an unknown device at a lone monster that is still some way off, while it is fit. */
export function tryADevice(situation: Situation): Decision | undefined {
  const { view, belongings, deductions, chart } = situation;
  const [foe] = view.monsters;
  if (foe === undefined || view.monsters.length > 1 || situation.isBelow(FIT_TO_ZAP)) return undefined;
  // What it is pointed at may turn into something far worse.
  const hasWayOut = situation.quest.wayOn !== undefined;
  const slot = belongings.pack.findIndex(
    (item) =>
      item.type === "device" &&
      !item.kind &&
      item.charges !== 0 &&
      deductions.triesOf(item) < TRIES_OF_A_DEVICE &&
      (hasWayOut ||
        !deductions.suspectsOf(item).some((kind) => hasVerb(effectOf(kind), ["transform"], view.behavior))),
  );
  const steps = chart.steps(view.hero.cell, foe.cell);
  if (slot < 0 || foe.asleep || steps > ZAPPING_STEPS || !situation.isEasy(foe, steps > 1 ? 0.4 : 0.15))
    return undefined;
  const ray = chart.from(view.hero.cell).rayThrough(foe.cell);
  if (ray === null) return undefined;
  const reason = `tries an unknown ${nameOf(belongings.pack[slot]!)} on ${theName(foe.kind)}`;
  return { action: { type: "use", slot, target: ray.aim }, reason };
}

function nameOf({ family, type }: ItemView): string {
  return (family ?? type).replaceAll("_", " ");
}
