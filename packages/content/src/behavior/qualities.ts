/**
 * What `is` may name: the facts about a creature that the engine acts on. `told` is for a player, if it shows.
 * @internal
 */
export const QUALITIES = {
  sightless: { told: "sees nothing", help: "Sees nothing. A monster still senses a hero beside it." },
  staggering: { told: "staggers", help: "One step in stagger_one_in goes astray." },
  helpless: { told: "can't act", help: "Loses its turns. Only a status can do this to the hero." },
  rooted: { told: "can't move", help: "Can't walk or be pushed, but still fights." },
  afraid: { told: "afraid", help: "A monster flees. The hero can't strike in melee." },
  invisible: { told: "invisible", help: "Isn't seen. A monster still senses a hero beside it." },
  sees_invisible: { told: "sees the invisible", help: "Sees what is invisible." },
  fearless: { told: "fearless", help: "Is never afraid, and never flees its wounds." },
  sleepless: { told: undefined, help: "Starts awake, and can't be put to sleep." },
  opens_doors: { told: "opens doors", help: "A monster opens closed doors, but not secret ones." },
  keeps_distance: {
    told: "keeps its distance",
    help: "A monster holds keep_distance steps away from the hero.",
  },
  swims: { told: "swims", help: "Enters terrain that passes swimmers." },
  flies: { told: "flies", help: "Passes over traps, and over terrain that passes fliers." },
  erratic: { told: "moves erratically", help: "One step in erratic_one_in of a monster is random." },
  stationary: { told: "never moves", help: "A monster never moves or attacks." },
  shrieks: { told: "raises the alarm", help: "A stationary monster wakes the floor while it sees the hero." },
  vault_only: { told: undefined, help: "A monster is never placed at random, only where it is named." },
  packs: { told: "hunts in packs", help: "Monsters are placed together, as many as the trait's number." },
  knows_scrolls: { told: "knows scrolls", help: "The hero knows a scroll's kind on picking it up." },
  aquatic: {
    told: "never leaves the water",
    help: "A monster swims, and goes nowhere that it needn't swim.",
  },
  aloft: { told: "can't reach the ground", help: "The hero can't pick things up or take stairs." },
  relentless: { told: "never gives up", help: "Once it is awake, a monster always knows where the hero is." },
  disguised: { told: undefined, help: "A monster looks like an item until it acts or is attacked." },
  senses_monsters: { told: "senses monsters", help: "The hero is shown the monsters that are out of sight." },
  hallucinating: { told: "sees things", help: "To the hero, monsters and items look like others." },
  muted: { told: "has no powers", help: "The triggers and abilities of its kind and its traits don't work." },
  ally: { told: "on your side", help: "A monster follows the hero, and fights the hero's enemies." },
  wild: { told: "attacks anything", help: "A monster is everyone's enemy, even its own kind's." },
} as const;

/** What the key `is` may name: a fact about a creature that the engine acts on. */
export type Quality = keyof typeof QUALITIES;

/** What else `self.is(…)` may ask, beside a quality, a status, a trait, a kind of monster, a terrain and a field. */
export const CIRCUMSTANCES = {
  hero: "It is the hero.",
  sleeping: "A monster that hasn't woken yet.",
  unaware: "A monster that is sleeping or wandering.",
  hunting: "A monster that is after the hero.",
  fleeing: "A monster that is running away.",
  seen: "The hero sees it.",
  in_doorway: "It stands in a doorway.",
} as const;

/** @internal */
export type Circumstance = keyof typeof CIRCUMSTANCES;
