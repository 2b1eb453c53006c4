import type { ItemKind } from "@amulets/content";
import type { ItemView, PileView } from "@amulets/engine";
import { FIGHTS_TO_COME } from "../../appraisal/bouts.js";
import { effectOf, hasVerb, shows, showsTheUnseen } from "../../appraisal/lore.js";
import { throwOf } from "../knowledge/belongings.js";
import type { Situation } from "../situation.js";

// How much it wants to carry each sort of thing. What appraisal finds is added, and orders those of one sort.
const VITAL: number = 7;
const UPGRADE: number = 5;
const USEFUL: number = 4;
const UNKNOWN: number = 3;
const AMMUNITION: number = 2;
/** Carried only while there is room to spare. */
export const TRIFLE: number = 1;

// The benefits of what no fight has put a figure on.
const A_NECESSITY: number = 2;
const AN_ERRAND: number = 0.7;
const A_CHANCE: number = 0.1;

/** How much the expert wants to carry an item: 0 for not at all. */
export function worthOf(situation: Situation, seen: ItemView): number {
  const { view, wardrobe, larder, quartermaster, deductions } = situation;
  const item = deductions.believed(seen);
  const { kind, type } = item;
  if (item.charges === 0 && item.mostCharges === undefined) return 0;
  if (type === "key" || larder.isFood(item)) return VITAL;
  if (wardrobe.isSetAside(item)) return UPGRADE;
  const change = wardrobe.changeFor(item, view.hero);
  if (change !== undefined) return UPGRADE + Math.min(1, change.gain);
  if (kind === undefined) return UNKNOWN;
  const uses = quartermaster.usesOf(kind, item.bonus);
  const savings = uses.map(({ saving, healing }) => Math.max(saving, healing / view.hero.maxHealth));
  if (uses.length > 0) return USEFUL + Math.min(1, Math.max(...savings));
  if (isForErrands(situation, kind) || quartermaster.isLongShot(kind) || wardrobe.isWorthKeeping(item))
    return USEFUL;
  if (throwOf(item, view) !== undefined) return TRIFLE;
  const isHandBow = type === "bow" && wardrobe.slotFor(item) === "weapon";
  const isOnlyBow = isHandBow && (situation.belongings.handBow ?? seen) === seen;
  return (type === "missile" && wardrobe.slotFor(item) !== undefined) || isOnlyBow ? AMMUNITION : 0;
}

/** Roughly the hero's healths that having an item will save, for weighing against a price. */
export function benefitOf(situation: Situation, item: ItemView): number {
  const worth = worthOf(situation, item);
  if (worth >= VITAL) return A_NECESSITY;
  if (worth >= UPGRADE) return (worth - UPGRADE) * FIGHTS_TO_COME;
  if (worth > USEFUL)
    return (worth - USEFUL) * (item.mostCharges ? FIGHTS_TO_COME / 2 : (item.charges ?? item.count));
  return worth === USEFUL ? AN_ERRAND : worth > TRIFLE ? A_CHANCE : 0;
}

/** The best of a choice. Gear that only a fight can tell apart is tried on first. */
export function pickOf(situation: Situation, offered: readonly PileView[]): PileView | undefined {
  const { wardrobe } = situation;
  const surprises = offered.length > 1 ? wardrobe.surprisesIn(offered.map(({ item }) => item)) : [];
  const worths = offered.map(({ item }, index) => worthOf(situation, item) + (surprises[index] ?? 0));
  return offered[worths.indexOf(Math.max(...worths))];
}

/** It tells the hero something, or may one day do it lasting good. */
function isForErrands({ view: { behavior }, appraisal }: Situation, kind: ItemKind): boolean {
  const effect = effectOf(kind);
  if (hasVerb(effect, ["identify", "uncurse"], behavior)) return true;
  if (effect !== undefined && showsTheUnseen(kind, behavior)) return true;
  if (shows(effect, "layout", behavior) || shows(effect, "amulet", behavior)) return true;
  if (!hasVerb(effect, ["raise", "enchant"], behavior)) return false;
  return appraisal.aftermath(kind).gain >= 0 && appraisal.inFight(kind, "use").saving >= 0;
}
