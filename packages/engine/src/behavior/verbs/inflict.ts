import { afterDefense, afterResistance } from "../../combat/formulas.js";
import { hurtHero, hurtMonster } from "../../combat/harm.js";
import { isMonster } from "../../creatures/creature.js";
import { statOf } from "../../creatures/stats.js";
import type { Blow, Harm } from "../../events.js";
import { refTo } from "../../hero/perception.js";
import type { Creature } from "../../state.js";
import type { Occasion } from "../occasion.js";
import { isByChance } from "../occasion.js";

/** What a `hurt`, a `bolt` and a `burst` have in common. */
export interface Harmful {
  readonly type: "hurt" | "bolt" | "burst";
  readonly element?: string;
  readonly armored?: boolean;
  readonly cause?: string;
}

/** What a roll comes to, after its user's boosts and its victim's defence and resistance. */
export function damageFrom(
  { type, element = "", armored }: Harmful,
  roll: number,
  user: Creature | undefined,
  victim: Creature,
): number {
  const { program, resists } = victim.profile;
  const boost = type === "hurt" ? 0 : (user?.profile.boosts.get(element) ?? 0);
  const boosted = Math.max(0, roll + Math.floor((roll * boost) / 100));
  const through = armored ? afterDefense(program.rules, boosted, statOf(victim, "defense")) : boosted;
  return afterResistance(through, resists.get(element) ?? 0);
}

/** Deals a roll of damage, and returns what it came to. */
export function inflict(
  effect: Harmful,
  occasion: Occasion,
  victim: Creature,
  roll: number,
  harm?: Harm,
): number {
  const { state, self, status } = occasion;
  const damage = damageFrom(effect, roll, isByChance(occasion) ? undefined : self, victim);
  if (!isMonster(victim)) {
    hurtHero(state, damage, harm ?? harmOf(effect, occasion));
    return damage;
  }
  // A monster's status is most often the hero's doing, so the hero has the kill.
  const slayer = isByChance(occasion) ? undefined : status && victim === self ? state.hero : self;
  const by = blowOf(effect, occasion, slayer === state.hero);
  const isNamed = by === "effect" || by === "stray_effect";
  hurtMonster(state, victim, damage, by, slayer, isNamed ? { cause: causeOf(effect, occasion) } : undefined);
  return damage;
}

/** What the hero is hurt by, if caught in it. */
export function harmOf(effect: Harmful, occasion: Occasion): Harm {
  const { state, self, trap, status } = occasion;
  const element = effect.cause === undefined ? effect.element : undefined;
  if (trap !== undefined) return { by: "trap", trap };
  if (occasion.source === "ground") return { by: "own_effect", cause: causeOf(effect, occasion) };
  if (isMonster(self)) {
    const monster = refTo(state, self);
    if (element === "fire" || element === "lightning") return { by: element, monster };
    return { by: "effect", cause: causeOf(effect, occasion), monster };
  }
  if (element === "poison") return { by: "poison" };
  if (element === "fire" && effect.type === "burst" && status === undefined) return { by: "own_fireball" };
  return { by: "own_effect", cause: causeOf(effect, occasion) };
}

function blowOf({ type, element, cause }: Harmful, { self }: Occasion, isHeros: boolean): Blow {
  const isFireball = type === "burst" && element === "fire" && cause === undefined;
  if (!isHeros) return isFireball ? "stray_fire" : "stray_effect";
  if (isMonster(self)) return "effect";
  if (isFireball) return "fireball";
  return type === "bolt" && element === "lightning" && cause === undefined ? "lightning" : "effect";
}

function causeOf({ cause, element }: Harmful, { state, status, cause: origin }: Occasion): string {
  const named = element === undefined ? status : state.program.behavior.elements.get(element);
  return (
    cause ??
    origin ??
    (named === undefined ? "magic" : (named.name?.toLowerCase() ?? named.id.replaceAll("_", " ")))
  );
}
