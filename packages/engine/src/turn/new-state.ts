import type { GameData } from "@amulets/content";
import { programOf } from "../behavior/program.js";
import { HANDLERS } from "../behavior/verbs/handlers.js";
import type { GameState } from "../state.js";

type Needed = "seed" | "dice" | "hero" | "floor" | "journey" | "looks" | "identified";
type Facts = Pick<GameState, Needed> & Partial<Omit<GameState, "data" | "rules" | "program" | "handlers">>;

/** Every state is made here, be it new, loaded or imagined. What `facts` leaves out is as before a first turn. */
export function newState(data: GameData, facts: Facts): GameState {
  const { seed, dice, hero, floor, journey, looks, identified } = facts;
  // Field by field, so that V8 gives them all one shape.
  const state: GameState = {
    data,
    rules: data.rules,
    program: programOf(data),
    handlers: HANDLERS,
    seed,
    dice,
    turn: 0,
    hero,
    floor,
    journey,
    looks,
    identified,
    kills: new Map(),
    monstersSeen: 0,
    question: undefined,
    ending: undefined,
    fuel: 0,
    nesting: 0,
    lostTurns: 0,
    emit: (): void => {},
    leave: undefined,
  };
  return Object.assign(state, facts);
}
