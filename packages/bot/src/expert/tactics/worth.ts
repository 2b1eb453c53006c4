import { equipmentSlotFor, type GameView, type ItemView, thrownDamageOf } from "@amulets/engine";
import { mean } from "../knowledge/belongings.js";
import { roughly } from "../knowledge/lore.js";
import { HARMFUL_OR_IDLE } from "../knowledge/supplies.js";

/** Gear that is known to be cursed can't be swapped for better later, which is worth this much. */
const BEING_STUCK: number = 0.9;

/** How much better a piece of gear is than what the hero wears in its place. */
export function gainFrom({ hero, rules }: GameView, item: ItemView): number {
  const { kind } = item;
  const slot = kind && equipmentSlotFor(kind);
  if (kind === undefined || slot === undefined) return 0;
  const worn = hero.equipment[slot];
  if (slot === "quiver") return worn === undefined ? 1 : 0;
  const bare = slot === "weapon" ? mean(rules.fistDamage) : 0;
  const curse = "cursed" in kind && kind.cursed ? rules.cursePenalty + BEING_STUCK : 0;
  return (
    qualityOf(item) -
    curse -
    (worn === undefined ? bare : qualityOf(worn) - (worn.cursed ? rules.cursePenalty : 0))
  );
}

function qualityOf({ kind, bonus }: ItemView): number {
  switch (kind?.type) {
    case "weapon":
      return [kind.damage, ...(kind.damage.further ?? [])].reduce(
        (sum, blow) => sum + roughly(blow) + bonus,
        0,
      );
    case "armor":
      return kind.defense + bonus - (kind.noisy ? 0.6 : 0);
    case "bow":
      return mean(kind.damage) + kind.range / 2;
    default:
      return 0;
  }
}

/** How much the expert wants to carry an item: 0 for not at all. */
export function worthOf(view: GameView, item: ItemView): number {
  const { kind, type } = item;
  if (kind === undefined) return 3;
  if (kind.type === "potion" || kind.type === "scroll") return HARMFUL_OR_IDLE.includes(kind.effect) ? 0 : 4;
  if (gainFrom(view, item) > 0) return 5;
  if (thrownDamageOf(kind) !== undefined) return 1;
  return type === "missile" ? 2 : 0;
}
