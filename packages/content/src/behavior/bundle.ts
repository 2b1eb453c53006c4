import { choice, type Field, type Infer, list, optional, recordType, wholeNumber } from "@amulets/records";
import { MOST_POINTS, MOST_STEPS, MOST_TURNS } from "../kinds/common.js";
import { chanceEffectField, effectField } from "../kinds/effects.js";
import { orElse, orRule, orStart } from "./implied.js";
import { type Numbered, type NumberFor, nameOf, numberedNames } from "./names.js";
import { QUALITIES, type Quality } from "./qualities.js";

/** @internal A creature acts once a turn at this speed. */
export const USUAL_SPEED: number = 100;
export const MOST_SPEED: number = 1000;

const QUALITY_HELP = Object.fromEntries(
  Object.entries(QUALITIES).map(([quality, { help }]) => [quality, help]),
) as Record<Quality, string>;

const fromZero: NumberFor = () => orElse(0, wholeNumber());

export function qualitiesField(help: string): Field<readonly Quality[] | undefined> {
  return optional(list(choice(QUALITY_HELP, { noun: "quality" }), { help }));
}

function byElement(help: string, min: number, max: number): Field<readonly Numbered[] | undefined> {
  return optional(
    numberedNames(nameOf("element"), { help, min, max, example: "fire:50", unnamed: fromZero }),
  );
}

/** `instead` gives the key to use for each stat that this list can't hold. */
function statsField(
  help: string,
  instead: ReadonlyMap<string, string>,
  unnamed: NumberFor,
): Field<readonly Numbered[] | undefined> {
  const stats = nameOf("stat");
  const allowed: Field<string> = {
    ...stats,
    read(value): string | undefined {
      const other = instead.get(value.text.toLowerCase());
      if (other === undefined) return stats.read(value);
      return value.error("bad-stat", `'${value.text}' can't be given here`, { hint: `use '${other}'` });
    },
  };
  return optional(
    numberedNames(allowed, { help, min: -MOST_POINTS, max: MOST_POINTS, example: "level:2", unnamed }),
  );
}

const triggers = {
  onTurn: optional(chanceEffectField("Each turn. 'other' is the bearer.")),
  onStep: optional(chanceEffectField("After each step that it takes. 'other' is the bearer.")),
  onHit: optional(chanceEffectField("After its melee blow lands. 'other' is the victim.")),
  onHurt: optional(chanceEffectField("After it survives a melee blow. 'other' is the attacker.")),
  onKill: optional(chanceEffectField("After it kills a monster. 'other' is the victim.")),
  onDeath: optional(
    chanceEffectField("When a monster dies. 'other' is the hero, within death_effect_reach."),
  ),
  onSee: optional(chanceEffectField("When it first sees an enemy. 'other' is that enemy.")),
  onMiss: optional(chanceEffectField("After its melee blow misses. 'other' is the one that it missed.")),
  onAttack: optional(chanceEffectField("After it attacks, hit or miss, near or far. 'other' is the victim.")),
  onAttacked: optional(
    chanceEffectField("After it survives an attack, hit or miss, near or far. 'other' is the attacker."),
  ),
  onDamaged: optional(chanceEffectField("After it survives damage from anything. 'other' is the bearer.")),
  onArrive: optional(
    chanceEffectField("When the hero comes to a floor, the first too. 'other' is the bearer."),
  ),
  onTurnEnd: optional(
    chanceEffectField("Each turn of the hero's, once the monsters have acted. 'other' is the bearer."),
  ),
  onThreshold: optional(
    chanceEffectField(
      "When the hero steps between a corridor and a doorway, and so into a room or out of it. An [each] is centred on the doorway.",
    ),
  ),
  onHindered: optional(
    chanceEffectField(
      "When the hero tries in vain to walk or strike, being rooted or afraid. 'other' is the bearer.",
    ),
  ),
  onWait: optional(
    chanceEffectField(
      "When the hero waits, rests or searches, before the monsters act. 'other' is the bearer.",
    ),
  ),
};

/** The property of a trigger, such as `onHit` for `on_hit`. */
export type Trigger = keyof typeof triggers | "onEnd";

/** @internal Each trigger as a player is told of it. */
export const TRIGGERS: Readonly<Record<Trigger, string>> = {
  onTurn: "each turn",
  onStep: "on a step",
  onHit: "on a hit",
  onHurt: "when struck",
  onKill: "on a kill",
  onDeath: "when it dies",
  onSee: "on sighting a foe",
  onMiss: "on a miss",
  onAttack: "on attacking",
  onAttacked: "when attacked",
  onDamaged: "when hurt",
  onArrive: "on a new floor",
  onTurnEnd: "after each turn",
  onThreshold: "entering or leaving a room",
  onHindered: "on a struggle",
  onWait: "on waiting",
  onEnd: "as it ends",
};

function timeField(action: string): Field<number | undefined> {
  return orElse(
    100,
    wholeNumber({ min: 10, max: 1000, help: `The time that ${action} takes, in percent of the usual.` }),
  );
}

/** What a status, a trait, a monster, a class and worn gear all have. */
export const common = {
  is: qualitiesField("The qualities that it has."),
  lacks: qualitiesField("The qualities that it doesn't have, whatever else gives them."),
  resists: byElement("The percentage taken off each element's damage. Below 0 it is a weakness.", -1000, 100),
  boosts: byElement("The percentage added to its bolts and bursts of each element.", -100, 1000),
  immune: optional(list(nameOf("status"), { help: "The statuses that it can't be given." })),
  abilities: optional(list(nameOf("ability"), { help: "What it can do beside walking and fighting." })),
  strays: orElse(
    0,
    wholeNumber({
      min: 0,
      max: 100,
      help: "If it is staggering or erratic, the percentage of its steps and blows that go to any of the nine cells at random. Of several, each has its chance.",
    }),
  ),
  strides: orElse(
    1,
    wholeNumber({
      min: 1,
      max: 10,
      help: "The actions that a hunting monster takes as one, while it isn't beside the hero.",
    }),
  ),
  moveTime: timeField("a step"),
  attackTime: timeField("a melee attack"),
  seeks: optional(
    list(nameOf("family"), {
      help: "A monster that is unhurt takes such items in its room before it fights.",
    }),
  ),
  ...triggers,
};

/** Numbers that are added to stats, as in `strength:1 courage:2`. */
export function addedStatsField(help: string): Field<readonly Numbered[] | undefined> {
  return statsField(help, new Map([["health", "max_health"]]), fromZero);
}

function added(help: string, most: number = MOST_POINTS): Field<number | undefined> {
  return orElse(0, wholeNumber({ min: -most, max: most, help }));
}

/** What a status or a trait does to its bearer. */
export const bundleFields = {
  ...common,
  maxHealth: added("Added to its most health."),
  strength: added("Added to its strength."),
  defense: added("Added to its defence."),
  sight: added("Added to how far it sees.", MOST_STEPS),
  speed: added("Added to its speed.", MOST_SPEED),
  level: added("Added to its level."),
  xp: added("Added to its experience, for formulas."),
  gold: added("Added to its gold, for formulas."),
  stats: addedStatsField("Added to any stats."),
  actsEvery: orElse(1, wholeNumber({ min: 1, max: MOST_TURNS, help: "It acts in one turn of this many." })),
  stealth: orElse(
    1,
    wholeNumber({ min: 1, max: 1000, help: "What wake_one_in is multiplied by, on the hero." }),
  ),
  casts: optional(effectField("An effect that the hero can cast by heart.")),
  castEvery: orRule(
    "spell_turns",
    wholeNumber({ min: 0, max: MOST_TURNS, help: "The turns before it can be cast again." }),
  ),
};

/** What a monster or a class has of its own, as a last and nameless trait. Here a stat is set, not added. */
export const ownFields = {
  speed: orStart(
    "speed",
    wholeNumber({ min: 1, max: MOST_SPEED, help: "At 100, the usual, it acts once a turn; at 200, twice." }),
  ),
  level: orStart(
    "level",
    wholeNumber({ min: 0, max: MOST_POINTS, help: "Its level, for formulas. Usually 1." }),
  ),
  stats: statsField(
    "The stats that it starts with, in place of their usual start.",
    new Map([
      ["health", "hp"],
      ["max_health", "hp"],
    ]),
    // These have keys of their own, which may say otherwise.
    (stat) =>
      /^(strength|defense|sight|speed|level)$/.test(stat) ? wholeNumber() : orStart(stat, wholeNumber()),
  ),
  ...common,
};

const bundle = recordType("bundle", bundleFields);

/** Qualities, stats and triggers. A status, a trait and a gift differ only in how long they stay. */
export type Bundle = Infer<typeof bundle>;

/** @internal A bundle's stats by id, whether they are keys of their own or in `stats`. */
export function statsIn(given: Bundle): Numbered[] {
  const { maxHealth, strength, defense, sight, speed, level, xp, gold, stats = [] } = given;
  const named = Object.entries({ max_health: maxHealth, strength, defense, sight, speed, level, xp, gold });
  return [...named.flatMap(([id, amount]) => (amount === undefined ? [] : { id, amount })), ...stats];
}
