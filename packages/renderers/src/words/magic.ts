import type { ClassKind, Effect, Rules } from "@amulets/content";
import { type Condition, magicDamage } from "@amulets/engine";
import type { Message, Tone } from "./log.js";
import { counted, rangeText } from "./names.js";

interface ConditionWords {
  readonly label: string;
  readonly began: string;
  readonly ended: string;
  readonly tone: Tone;
}

export const CONDITIONS: Readonly<Record<Condition, ConditionWords>> = {
  poisoned: { label: "Poisoned", began: "You are poisoned!", ended: "The poison wears off.", tone: "bad" },
  confused: {
    label: "Confused",
    began: "The floor tilts. You are confused!",
    ended: "Your head clears.",
    tone: "bad",
  },
  blind: { label: "Blind", began: "All goes dark. You are blind!", ended: "You can see again.", tone: "bad" },
  asleep: { label: "Asleep", began: "You fall asleep!", ended: "You wake up.", tone: "bad" },
  regenerating: {
    label: "Regenerating",
    began: "Your wounds begin to close.",
    ended: "Your wounds stop closing.",
    tone: "good",
  },
  glowing: {
    label: "Glowing",
    began: "Your hands begin to glow.",
    ended: "Your hands stop glowing.",
    tone: "good",
  },
};

const NOTHING: string = "Nothing seems to happen.";

/** `worked` is left out where another event tells of the result. */
const RESULTS: Readonly<Record<Effect, { worked?: string; failed?: string; tone?: Tone }>> = {
  heal: { worked: "You feel better." },
  heal_fully: { worked: "You feel whole again." },
  strengthen: { worked: "You feel stronger." },
  teleport: { failed: "The air twists, but you stay where you are." },
  dizzy_teleport: { failed: "The air twists, but you stay where you are." },
  map_floor: { worked: "The shape of this floor forms in your mind." },
  identify: { failed: "You know all that you carry already." },
  poison: {},
  regenerate: {},
  confuse: {},
  blind: {},
  sleep: {},
  confuse_monster: {},
  lightning: {},
  fireball: {},
  frighten: {
    worked: "A wave of dread rolls out from you.",
    failed: "A wave of dread finds nothing to frighten.",
  },
  remove_curse: { worked: "The curse is lifted.", failed: "You feel blessed, but had no curse to lift." },
  aggravate: { worked: "A howl runs through the floor. Everything here is angry!", tone: "bad" },
  create_monster: { failed: "Something tries to take shape, and fails." },
  detect_gold: { worked: "You sense the gold on this floor.", failed: "You sense no gold on this floor." },
  detect_amulet: { worked: "You sense where the Amulet lies.", failed: "You sense no Amulet on this floor." },
  enchant_weapon: { worked: "Your weapon gleams.", failed: "Your empty hands tingle." },
  enchant_armor: { worked: "Your armor gleams.", failed: "Your bare skin tingles." },
  curse: {
    worked: "A curse settles on your gear!",
    failed: "A curse finds nothing to cling to.",
    tone: "bad",
  },
};

export function describeResult(effect: Effect, didWork: boolean): Message | undefined {
  const { worked, failed = NOTHING, tone = "good" } = RESULTS[effect];
  if (!didWork) return { text: failed, tone: "plain" };
  return worked === undefined ? undefined : { text: worked, tone };
}

/** What an effect does, with this game's numbers. A `user` may make lightning and fire stronger. */
export function explainEffect(effect: Effect, rules: Rules, user?: ClassKind): string {
  const turns = (count: number): string => counted(count, "turn");
  const damage = ({ low, high }: Rules["lightningDamage"]): string =>
    rangeText(
      user ? { low: magicDamage(rules, user, low), high: magicDamage(rules, user, high) } : { low, high },
    );
  const explanations: Record<Effect, string> = {
    heal: `Heals ${rules.healAmount}.`,
    heal_fully: "Heals fully, and cures poison.",
    strengthen: `Adds ${rules.strengthGain} to your blows, for good.`,
    teleport: "Moves you to a random place.",
    dizzy_teleport: "Moves you to a random place, confused.",
    map_floor: "Maps the floor.",
    identify: "Names one unknown thing in your pack.",
    poison: `Poisons you for ${turns(rules.poisonTurns)}.`,
    regenerate: `Heals ${rules.regenerationAmount} a turn for ${turns(rules.regenerationTurns)}.`,
    confuse: `Confuses you for ${turns(rules.confusionTurns)}.`,
    blind: `Blinds you for ${turns(rules.blindTurns)}.`,
    sleep: `Puts you to sleep for ${rangeText(rules.sleepTurns)} turns.`,
    frighten: `Monsters in sight flee for ${turns(rules.fearTurns)}.`,
    lightning: `Lightning does ${damage(rules.lightningDamage)} to all on its line.`,
    fireball: `Fire does ${damage(rules.fireballDamage)} to all within ${counted(rules.fireballRadius, "step")}.`,
    remove_curse: "Lifts the curses from what you use.",
    confuse_monster: "Confuses the next monster you hit.",
    aggravate: "Angers the whole floor.",
    create_monster: "Brings a monster.",
    detect_gold: "Shows the floor's gold.",
    detect_amulet: "Shows the floor's Amulet.",
    enchant_weapon: `Adds ${rules.enchantAmount} to your weapon.`,
    enchant_armor: `Adds ${rules.enchantAmount} to your armor.`,
    curse: "Curses your weapon or armor.",
  };
  return explanations[effect];
}
