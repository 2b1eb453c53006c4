import type { Condition, Question } from "@amulets/engine";
import type { GameState, Monster } from "@amulets/engine/inspect";

type Test = (state: GameState) => boolean;

const CONDITIONS: readonly Condition[] = [
  "poisoned",
  "regenerating",
  "confused",
  "blind",
  "asleep",
  "glowing",
];
const QUESTIONS: readonly Question["type"][] = ["enter_trap", "leave_amulet", "identify"];

function heroIs(condition: Condition): Test {
  return ({ hero, ending }) => ending === undefined && (hero.conditions[condition] ?? 0) > 2;
}

function monster(test: (monster: Monster) => boolean): Test {
  return ({ floor, ending }) => ending === undefined && floor.monsters.some(test);
}

function aims(effect: string): Test {
  return ({ question }) => question?.type === "aim" && question.effect === effect;
}

/** The saves must show each of these, so that no field of a save is only ever at its default. */
export const SITUATIONS: Readonly<Record<string, Test>> = {
  ...Object.fromEntries(CONDITIONS.map((condition) => [condition, heroIs(condition)])),
  ...Object.fromEntries(
    QUESTIONS.map((type): [string, Test] => [`question ${type}`, ({ question }) => question?.type === type]),
  ),
  "aiming lightning": aims("lightning"),
  "aiming a fireball": aims("fireball"),
  "frightened monster": monster(({ fear }) => fear > 3),
  "confused monster": monster(({ confusion }) => confusion > 3),
  "rallied monster": monster(({ rallied }) => rallied),
  "aggravated monster": monster(({ aggravated }) => aggravated),
  "reloading monster": monster(({ cooldown }) => cooldown > 1),
  "searching monster": monster(({ searchCount }) => searchCount > 0),
  "waiting monster": monster(({ patience }) => patience > 0),
  "created monster": ({ floor }) => floor.monstersCreated > 0,
  "spell spent": ({ hero, ending }) => ending === undefined && hero.spellTimer > 1,
  "enchanted weapon": ({ hero }) => (hero.equipment.weapon?.bonus ?? 0) > 0,
  "cursed gear": ({ hero }) => Object.values(hero.equipment).some((item) => item?.cursed),
  amulet: ({ hero }) => hero.amulets > 0,
  cave: ({ floor }) => floor.style === "cave",
  dead: ({ ending }) => ending?.type === "died",
  won: ({ ending }) => ending?.type === "won",
};
