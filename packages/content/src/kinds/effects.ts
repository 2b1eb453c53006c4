import { type Field, field, type Parts, parseWholeNumber, wholeNumber } from "@amulets/records";
import { nameOf } from "../behavior/names.js";

/** The built-in effects that are meant to be named, each with the rules that it is made from. */
export const EFFECTS = {
  heal: "Restores heal_amount health.",
  heal_fully: "Restores all health, and cures poison.",
  strengthen: "Adds strength_gain to strength, for good.",
  teleport: "Moves the hero to a random free cell.",
  map_floor: "Shows the floor's layout and its items, but not its traps or secret doors.",
  identify: "Names one unknown kind in the pack.",
  poison: "Poisons for poison_turns.",
  regenerate: "Heals each turn, for regeneration_turns.",
  confuse: "Confuses the hero for confusion_turns.",
  frighten: "Monsters in sight flee for fear_turns.",
  lightning:
    "An aimed bolt through every monster on its line. From a trap or a monster, it strikes the hero.",
  fireball: "An aimed burst of fire. From a trap or a monster, it bursts on the spot.",
  remove_curse: "Lifts the curse from the weapon and the armour in use.",
  sleep: "The hero can't act for sleep_turns.",
  confuse_monster: "For glow_turns, the next monster that the hero hits is confused.",
  aggravate: "Every monster on the floor turns hostile for good.",
  create_monster: "A monster appears near the source.",
  detect_gold: "Shows all the gold on the floor.",
  detect_amulet: "Shows the floor's Amulet.",
  blind: "The hero sees nothing for blind_turns.",
  enchant_weapon: "Adds enchant_amount to the weapon in hand, and lifts its curse.",
  enchant_armor: "Adds enchant_amount to the armour worn, and lifts its curse.",
  dizzy_teleport: "A teleport that leaves the hero confused for teleport_confusion_turns.",
  curse: "Curses the weapon or the armour in use.",
} as const;

/** The id of a built-in effect, or of one in effects.txt. */
export type Effect = keyof typeof EFFECTS | (string & {});

/** What a trigger sets off, and how often. */
export interface ChanceEffect {
  readonly effect: Effect;
  /** In percent. */
  readonly chance: number;
}

export function effectField(help?: string): Field<Effect> {
  return { ...nameOf("effect", help, { builtIn: Object.keys(EFFECTS) }), choices: EFFECTS };
}

const chancePart: Parts = {
  main: "chance",
  names: () => ["chance"],
  find(whole, name): ReturnType<Parts["find"]> {
    const [, effect, chance = "100"] = /^(\w+)(?:[\s,]+(\d+) ?%?)?$/.exec(whole) ?? [];
    if (name !== "chance" || effect === undefined) return undefined;
    return { field: wholeNumber({ min: 0, max: 100 }), text: chance, replace: (text) => `${effect} ${text}` };
  },
};

/** `blind`, `blind 25` or `blind 25%`. */
export function chanceEffectField(help: string): Field<ChanceEffect> {
  const effects = effectField();
  return field({
    help,
    accepts: "an effect, then its chance in percent if that isn't 100",
    choices: EFFECTS,
    refersTo: "effect",
    parts: chancePart,
    read(value): ChanceEffect | undefined {
      const [name, ...rest] = value.words();
      const effect = effects.read(name ?? value);
      const written = rest.map(({ text }) => text).join(" ");
      const chance = written === "" ? 100 : parseWholeNumber(written.replace(/ ?%$/, ""));
      if (chance !== undefined && chance >= 0 && chance <= 100) return effect && { effect, chance };
      const message = `'${value.key}' is an effect, then a chance from 0 to 100, as in blind 25`;
      return value.error("bad-chance", message);
    },
    write: ({ effect, chance }) => (chance === 100 ? effect : `${effect} ${chance}`),
  });
}
