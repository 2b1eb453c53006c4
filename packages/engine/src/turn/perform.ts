import { type Action, compassIndex, type Question } from "../actions.js";
import { crossThreshold } from "../behavior/corridors.js";
import { FUEL } from "../behavior/effects.js";
import { fire } from "../behavior/triggers.js";
import { fireArrow, throwItem } from "../combat/missiles.js";
import { closeDoor } from "../dungeon/doors.js";
import { searchAround } from "../dungeon/traps.js";
import { useAbility } from "../hero/abilities.js";
import { aimMagic, castByHeart } from "../hero/magic.js";
import { step, walkOnto } from "../hero/movement.js";
import { noticeMonsters } from "../hero/perception.js";
import { choose } from "../items/choosing.js";
import { drop, pickUp } from "../items/handling.js";
import { useItem } from "../items/using.js";
import { unequip } from "../items/wearing.js";
import type { GameState } from "../state.js";
import { awaitHero, spendAction } from "./end-turn.js";
import { goDown, takeStairs, takeStairsUp } from "./floors.js";
import type { Outcome } from "./outcome.js";

/** Plays an action, and everything after it until the hero can act again. */
export function perform(state: GameState, action: Action): void {
  state.fuel = FUEL;
  state.nesting = 0;
  state.lostTurns = 0;
  const { hero, floor } = state;
  const from = hero.cell;
  const outcome = attempt(state, action);
  if (hero.profile.onThreshold.length > 0 && state.floor === floor) crossThreshold(state, from);
  if (outcome === "turn_spent") spendAction(state);
  else if (outcome !== "free" && outcome !== "turn_cut_short")
    state.emit({ type: "refused", reason: outcome });
  awaitHero(state);
  noticeMonsters(state);
}

function attempt(state: GameState, action: Action): Outcome {
  const { question } = state;
  if (state.ending !== undefined) return "run_is_over";
  if (question === undefined) return act(state, action);

  state.question = undefined;
  const outcome = answer(state, question, action);
  if (outcome !== "turn_spent" && outcome !== "free" && outcome !== "turn_cut_short")
    state.question = question;
  return outcome;
}

function act(state: GameState, action: Action): Outcome {
  switch (action.type) {
    case "step":
      return step(state, compassIndex(action.direction));
    case "wait":
      return wait(state);
    case "search":
      state.emit({ type: "searched" });
      searchAround(state);
      return wait(state);
    case "close":
      return closeDoor(
        state,
        state.floor.maps.grid.neighbor(state.hero.cell, compassIndex(action.direction)),
      );
    case "descend":
      return takeStairs(state);
    case "ascend":
      return takeStairsUp(state);
    case "remove":
      return unequip(state, action.slot);
    case "ability":
      return useAbility(state, action.slot, action.target);
    case "pick_up":
      return pickUp(state);
    case "drop":
      return drop(state, action.slot);
    case "use":
      return useItem(state, action.slot, action.target);
    case "fire":
      return fireArrow(state, action.target);
    case "throw":
      return throwItem(state, action.slot, action.target);
    case "cast":
      return castByHeart(state, action.target);
    case "confirm":
    case "aim":
    case "choose":
    case "cancel":
      return "nothing_asked";
  }
}

function wait(state: GameState): Outcome {
  const { hero } = state;
  if (hero.profile.onWait.length > 0) fire(state, hero, hero.profile.onWait, hero);
  return "turn_spent";
}

function answer(state: GameState, question: Question, action: Action): Outcome {
  // A scroll that waits for an aim or an item has been read, but its turn hasn't passed yet.
  const isPaidFor =
    question.type === "choose_item" || (question.type === "aim" && question.slot === undefined);
  if (action.type === "cancel") return isPaidFor ? "turn_spent" : "free";
  switch (question.type) {
    case "enter_trap":
    case "enter_terrain":
      return action.type === "confirm" ? walkOnto(state, question.cell) : "answer_first";
    case "leave_amulet":
      return action.type === "confirm" ? goDown(state, { fell: false }) : "answer_first";
    case "aim":
      if (action.type !== "aim") return "answer_first";
      return question.slot === undefined
        ? aimMagic(state, question.effect, action.target)
        : useItem(state, question.slot, action.target);
    case "identify":
    case "choose_item":
      return action.type === "choose" ? choose(state, question, action.slot) : "answer_first";
  }
}
