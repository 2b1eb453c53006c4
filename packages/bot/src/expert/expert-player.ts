import type { GameEvent, GameView } from "@amulets/engine";
import type { Decision, Player, PlayerContext, PlayerKind } from "../player.js";
import { EXPERT_OPTIONS, type ExpertOptionName } from "./options.js";
import { Situation, type Tactic } from "./situation.js";
import { answerQuestion } from "./tactics/answers.js";
import {
  collecting,
  descending,
  exploring,
  fetchingAmulet,
  whileDiving,
  whileHurtAndAlone,
} from "./tactics/errands.js";
import { fighting } from "./tactics/fighting.js";
import { searchingWalls } from "./tactics/lost.js";
import {
  dropJunk,
  readTheMap,
  takeLastingGains,
  tryTheUnknown,
  wearTheBest,
  whenPackChanges,
} from "./tactics/pack.js";
import { lashOutBlind, resting, waitOutConditions } from "./tactics/recovery.js";
import { finishOffCornered, silenceShrieker, strikeSleeper } from "./tactics/sleepers.js";

const WAIT: Decision = { action: { type: "wait" }, reason: "can think of nothing, and waits" };
const THWARTED: Decision = { action: { type: "wait" }, reason: "was thwarted, and waits" };

/** A careful player. It knows the content and the rules, and of the run only what the view has shown it. */
export const expertPlayer: PlayerKind<ExpertOptionName> = {
  name: "expert",
  options: EXPERT_OPTIONS,
  create: (context: PlayerContext<ExpertOptionName>): Player => new ExpertPlayer(context),
};

/** The first tactic that applies decides. */
function tacticsFor(situation: Situation): Tactic[] {
  return [
    answerQuestion,
    fighting(situation),
    lashOutBlind,
    waitOutConditions,
    finishOffCornered,
    whenPackChanges(wearTheBest),
    whenPackChanges(takeLastingGains),
    silenceShrieker,
    whileHurtAndAlone(collecting(situation, "at_hand")),
    resting(situation),
    strikeSleeper,
    whenPackChanges(readTheMap),
    tryTheUnknown,
    dropJunk,
    collecting(situation, "anywhere"),
    fetchingAmulet(situation, "if_safe"),
    whileDiving(descending(situation, "if_safe")),
    exploring(situation, "if_safe"),
    descending(situation, "if_safe"),
    fetchingAmulet(situation, "at_any_cost"),
    descending(situation, "at_any_cost"),
    exploring(situation, "at_any_cost"),
    searchingWalls(situation),
  ];
}

class ExpertPlayer implements Player {
  readonly #context: PlayerContext<ExpertOptionName>;
  #situation: Situation | undefined;
  #tactics: readonly Tactic[] = [];

  constructor(context: PlayerContext<ExpertOptionName>) {
    this.#context = context;
  }

  decide(view: GameView, events: readonly GameEvent[]): Decision {
    if (this.#situation === undefined) {
      this.#situation = new Situation(this.#context, view);
      this.#tactics = tacticsFor(this.#situation);
    }
    this.#situation.update(view, events);
    // Content may forbid what it doesn't know to be forbidden, and asking again at once would never end.
    if (view.question === undefined && events.some(({ type }) => type === "refused")) return THWARTED;
    for (const tactic of this.#tactics) {
      const decision = tactic(this.#situation);
      if (decision !== undefined) return decision;
    }
    return WAIT;
  }
}
