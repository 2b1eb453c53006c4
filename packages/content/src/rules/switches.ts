import { choice, yesNo } from "@amulets/records";
import { potionColorsRule } from "./potion-colors.js";
import { numberRule, PERCENT, PERIOD, POINTS, rangeRule, STEPS, TURNS } from "./rule-fields.js";

/** What the original game lacks. At its default, each leaves play exactly as the original's. */
export const switchRules = {
  potionColors: potionColorsRule,
  sleepTurns: rangeRule([2, 4], [0, 1000], "How long the sleep effect lasts."),
  blindTurns: numberRule(250, TURNS, "How long blind lasts."),
  teleportConfusionTurns: rangeRule([3, 9], TURNS, "How long the hero is confused after a dizzy_teleport."),
  glowTurns: rangeRule([100, 149], TURNS, "How long confuse_monster waits for a hit."),
  monsterConfusionTurns: rangeRule([2, 6], TURNS, "How long the monster that is hit stays confused."),
  confusionStyle: choice(
    { stagger: "It goes in a random direction.", reverse: "It goes the opposite way." },
    { default: "stagger", help: "What happens to a confused step that goes astray." },
  ),
  healingCures: yesNo({ help: "heal and heal_fully also end confusion and blindness." }),
  aggravateRadius: numberRule(7, STEPS, "How far away an aggravated monster gives chase."),
  createMonsterRadius: numberRule(2, [1, 50], "How far from its source a created monster appears."),
  createdMonstersMost: numberRule(30, [0, 1000], "The most monsters that can be created on one floor."),
  deathEffectReach: numberRule(256, STEPS, "The steps within which an on_death effect touches the hero."),
  enchantAmount: numberRule(1, [0, 1000], "What an enchantment adds to damage or defence."),
  cursedPercent: numberRule(0, PERCENT, "The weapons and armour that are found cursed."),
  cursePenalty: numberRule(0, POINTS, "Taken off an item's damage or defence while it is cursed."),

  arrivalsEvery: numberRule(0, TURNS, "Turns between monsters arriving on a floor. With 0, none do."),
  arrivalsAfter: numberRule(0, TURNS, "Turns on a floor before the first arrives."),
  arrivalsHunt: yesNo({ help: "Monsters that arrive come looking for the hero." }),
  floorSeeds: yesNo({
    help: "Each floor is built from the run's seed and its depth alone, whatever was done above it.",
  }),

  fairSecretDoors: yesNo({
    help: "No secret door ever stands between the hero and the stairs or the Amulet.",
  }),
  fairTraps: yesNo({ help: "No trap ever stands between the hero and the stairs or the Amulet." }),
  monstersAvoidDoors: yesNo({ help: "A monster that can't open doors goes round them." }),
  fleeingRecovers: yesNo({
    help: "A fleeing monster returns after rally_turns out of sight, and flees no more.",
  }),
  rallyTurns: numberRule(30, PERIOD, "The turns that fleeing_recovers waits."),
  huntersPersist: yesNo({
    help: "A hunter that is blocked out of sight keeps hunting, and being shot tells it where the hero is.",
  }),
  alertBeforeNoise: yesNo({ help: "A struck sleeper's pack wakes hunting, not wandering." }),
  clearStairs: yesNo({ help: "The stairs are never placed under an item or a monster." }),
  amuletSealsStairs: yesNo({ help: "The stairs can't be taken while the floor's Amulet lies on it." }),
  fairAim: yesNo({
    help: "A shot that passes exactly between two cells takes the clear one, so whoever can be shot can shoot back.",
  }),
  rememberedDoors: yesNo({ help: "A door out of sight is shown as it was last seen." }),
};
