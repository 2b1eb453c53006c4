import type { GameEvent, GameView } from "@amulets/engine";
import type { Decision, Player, PlayerContext, PlayerKind } from "../player.js";
import { EXPERT_OPTIONS, type ExpertOptionName } from "./options.js";
import { type Memories, Situation, type Tactic } from "./situation.js";
import { answerQuestion } from "./tactics/answers.js";
import { campingOnAWard, lingerOnTheStairs } from "./tactics/camping.js";
import { collecting } from "./tactics/collecting.js";
import {
  armForAFight,
  spareTheArmor,
  takeOffTheBad,
  unlessRustIsNear,
  wearTheBest,
} from "./tactics/dressing.js";
import { exploring, fetchingAmulet, leaving, whileDiving, whileHurtAndAlone } from "./tactics/errands.js";
import { fighting } from "./tactics/fighting.js";
import { keepClear } from "./tactics/footing.js";
import { huntingForExperience } from "./tactics/hunting.js";
import { lastResorts } from "./tactics/last-resorts.js";
import { identifySomething, tryADevice, tryTheUnknown, whenFitAndAlone } from "./tactics/learning.js";
import { searchingDeadEnds, searchingForRooms } from "./tactics/lost.js";
import {
  dropJunk,
  eating,
  readTheMap,
  seeTheUnseen,
  takeACure,
  takeLastingGains,
  topUp,
  whenPackChanges,
} from "./tactics/pack.js";
import { lashingOut, resting, waitingOutConditions } from "./tactics/recovery.js";
import { shopping } from "./tactics/shopping.js";
import { finishOffCornered, silenceShrieker, strikeSleeper } from "./tactics/sleepers.js";

/** So many decisions in one turn mean that it is trying what can't be done. */
const MOST_IN_A_TURN: number = 40;
const WAIT: Decision = { action: { type: "wait" }, reason: "can think of nothing, and waits" };
export const THWARTED: Decision = { action: { type: "wait" }, reason: "was thwarted, and waits" };

/** A careful player. It knows the content and the rules, and of the run only what the view has shown it. */
export const expertPlayer: PlayerKind<ExpertOptionName> = {
  name: "expert",
  options: EXPERT_OPTIONS,
  create: (context: PlayerContext<ExpertOptionName>): Player => new ExpertPlayer(context),
};

/** The first tactic that applies decides. */
export function tacticsFor(situation: Situation): Tactic[] {
  return [
    eating("famished"),
    campingOnAWard(),
    spareTheArmor,
    armForAFight,
    seeTheUnseen,
    tryADevice,
    fighting(situation),
    keepClear,
    lashingOut(),
    topUp,
    eating("peckish"),
    whenPackChanges(takeACure),
    waitingOutConditions(situation),
    finishOffCornered,
    unlessRustIsNear(whenPackChanges(wearTheBest)),
    whenPackChanges(takeOffTheBad),
    whenPackChanges(() => takeLastingGains(situation, true)),
    whenPackChanges(identifySomething),
    silenceShrieker,
    whileHurtAndAlone(collecting(situation, "at_hand")),
    resting(situation),
    strikeSleeper,
    whenPackChanges(readTheMap),
    dropJunk,
    whenFitAndAlone(
      whenPackChanges(() => tryTheUnknown(situation, situation.isDiving || situation.isHounded)),
    ),
    collecting(situation, "anywhere"),
    fetchingAmulet(situation, "if_safe"),
    huntingForExperience(situation),
    whileDiving(shopping(situation)),
    whileDiving(lingerOnTheStairs),
    whileDiving(leaving(situation, "if_safe")),
    searchingDeadEnds(situation),
    exploring(situation, "if_safe"),
    searchingForRooms(situation, "if_worth_it"),
    whenFitAndAlone(whenPackChanges(tryTheUnknown)),
    shopping(situation),
    lingerOnTheStairs,
    leaving(situation, "if_safe"),
    ...lastResorts(situation),
  ];
}

class ExpertPlayer implements Player {
  readonly #context: PlayerContext<ExpertOptionName>;
  #situation: Situation | undefined;
  #tactics: readonly Tactic[] = [];
  #turn: number = -1;
  #inThisTurn: number = 0;

  constructor(context: PlayerContext<ExpertOptionName>) {
    this.#context = context;
  }

  decide(view: GameView, events: readonly GameEvent[]): Decision {
    if (this.#situation === undefined) {
      this.#situation = new Situation(this.#context, view);
      this.#tactics = tacticsFor(this.#situation);
    }
    const situation = this.#situation;
    situation.update(events);
    this.#inThisTurn = view.turn === this.#turn ? this.#inThisTurn + 1 : 0;
    this.#turn = view.turn;
    const decision = answerQuestion(situation) ?? this.#byTactics(situation);
    situation.refusals.noteTaken(decision.action);
    return decision;
  }

  memoriesForNextFloor(): Memories | undefined {
    return this.#situation?.memories();
  }

  #byTactics(situation: Situation): Decision {
    if (this.#inThisTurn > MOST_IN_A_TURN) return THWARTED;
    for (const tactic of this.#tactics) {
      const decision = tactic(situation);
      if (decision !== undefined && !situation.refusals.bars(decision.action)) return decision;
    }
    return WAIT;
  }
}
