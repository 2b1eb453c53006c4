/** What `is` may name: the facts about a creature that the engine acts on. `told` is for a player, if it shows. */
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
  swims: { told: "swims", help: "A mark for formulas to test, as in other.is(swims)." },
  flies: { told: "flies", help: "Passes over traps." },
  erratic: { told: "moves erratically", help: "One step in erratic_one_in of a monster is random." },
  stationary: { told: "never moves", help: "A monster never moves or attacks." },
  shrieks: { told: "raises the alarm", help: "A stationary monster wakes the floor while it sees the hero." },
  vault_only: { told: undefined, help: "A monster is never placed at random, only where it is named." },
  packs: { told: "hunts in packs", help: "Monsters are placed together, as many as the trait's number." },
  knows_scrolls: { told: "knows scrolls", help: "The hero knows a scroll's kind on picking it up." },
} as const;

export type Quality = keyof typeof QUALITIES;
