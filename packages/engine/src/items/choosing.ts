import type { Behavior } from "@amulets/content";
import { choosingStepOf, slotOf } from "@amulets/content";
import type { Question } from "../actions.js";
import { setOff } from "../behavior/effects.js";
import { occasionOf } from "../behavior/occasion.js";
import { wornBy } from "../hero/outfit.js";
import type { GameState, Hero, Item } from "../state.js";
import type { Outcome } from "../turn/outcome.js";
import { isOfFamily } from "./item.js";
import { hasSecrets, identify } from "./knowledge.js";

/** The pack, and then what is worn: the slots of a `choose`. */
export function belongingsOf(hero: Hero): Item[] {
  return [...hero.pack, ...wornBy(hero)];
}

/** Without `families`, anything that is worn or zapped can be enchanted. */
export function isEnchantable(
  item: Item,
  families: readonly string[] | undefined,
  behavior: Behavior,
): boolean {
  if (families !== undefined) return isOfFamily(item, families);
  return (
    item.kind.type === "device" || (item.kind.type !== "missile" && slotOf(item.kind, behavior) !== undefined)
  );
}

/** The slots that would answer a question. */
export function choicesFor(state: GameState, question: Question | undefined): number[] {
  const { behavior } = state.program;
  const answers = (item: Item): boolean => {
    if (question?.type === "identify") return hasSecrets(state, item) && isOfFamily(item, question.families);
    if (question?.type !== "choose_item") return false;
    return isEnchantable(item, choosingStepOf(question.effect, behavior.effects)?.families, behavior);
  };
  return belongingsOf(state.hero).flatMap((item, slot) => (answers(item) ? slot : []));
}

export function choose(
  state: GameState,
  question: Extract<Question, { type: "identify" | "choose_item" }>,
  slot: number,
): Outcome {
  const { hero } = state;
  const item = belongingsOf(hero)[slot];
  if (item === undefined) return "empty_slot";
  if (question.type === "identify" && !hasSecrets(state, item)) return "already_known";
  if (!choicesFor(state, question).includes(slot)) return "wrong_item";
  if (question.type === "identify") {
    identify(state, item);
    // Its turn has already passed.
    return "free";
  }
  setOff(question.effect, { ...occasionOf(state, "choice", hero, hero), plus: question.plus, item });
  return "turn_spent";
}
