import type { Effect, MonsterKind, Range, Rules } from "@amulets/content";
import { afterDefense, type HeroView, hitChance, magicDamage } from "@amulets/engine";
import { mean } from "../knowledge/belongings.js";

/** How the hero and one kind of monster measure up. */
export interface Odds {
  /** The hero's mean blow. */
  readonly dealt: number;
  /** What the monster does in a turn of fighting, on average, with its poison and tricks. */
  readonly harm: number;
  /** The most that it can do in one turn, from beside the hero and from afar. */
  readonly worstBlow: number;
  readonly worstShot: number;
}

/** The turns that the hero loses to an effect, roughly. */
function turnsLostTo(effect: Effect, rules: Rules): number {
  if (effect === "sleep") return mean(rules.sleepTurns);
  if (effect === "confuse") return rules.confusionTurns / rules.staggerOneIn;
  return effect === "blind" ? 1 : 0;
}

/** The mean of a roll after defence. */
export function meanAfter(rules: Rules, { low, high }: Range, defense: number): number {
  const firstFelt = Math.min(high + 1, Math.max(low, defense + rules.minDamage));
  const felt = (high - firstFelt + 1) * ((firstFelt + high) / 2 - defense);
  return (felt + (firstFelt - low) * rules.minDamage) / (high - low + 1);
}

/** The hero's mean damage in a turn, with a spell known by heart spread over its recharge. */
export function damageRate(rules: Rules, hero: HeroView, dealt: number): number {
  if (!hero.classKind.gifts.lightningByHeart) return dealt;
  return (
    dealt + magicDamage(rules, hero.classKind, mean(rules.lightningDamage)) / Math.max(1, rules.spellTurns)
  );
}

export function oddsAgainst(rules: Rules, hero: HeroView, kind: MonsterKind): Odds {
  const { traits, ranged, onHit } = kind;
  const { defense } = hero;
  const dealt = meanAfter(rules, hero.damage, kind.defense);
  if (traits.stationary) return { dealt, harm: 0, worstBlow: 0, worstShot: 0 };

  const lostTurns = onHit ? (turnsLostTo(onHit.effect, rules) * onHit.chance) / 100 : 0;
  const venom = traits.venomous > 0 ? rules.poisonDamage : 0;
  const blow =
    meanAfter(rules, kind.damage, defense) * (1 + lostTurns) + venom * Math.min(2, traits.venomous);
  let harm = blow;
  let worstShot = 0;
  if (ranged !== undefined) {
    const isArrow = ranged.kind === "arrows";
    const shot = isArrow
      ? (meanAfter(rules, ranged.damage, defense) * hitChance(rules, rules.keepDistance.low)) / 100
      : mean(ranged.damage);
    const share = 1 / Math.max(1, ranged.interval);
    harm = shot * share + (traits.keepsDistance ? 0 : blow * (1 - share));
    worstShot = isArrow ? afterDefense(rules, ranged.damage.high, defense) : ranged.damage.high;
  }
  return {
    dealt,
    harm: traits.slow ? harm / rules.slowEvery : harm,
    worstBlow: afterDefense(rules, kind.damage.high, defense) + venom,
    worstShot,
  };
}
