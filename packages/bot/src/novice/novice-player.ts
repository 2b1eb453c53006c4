import type { GameEvent, GameView } from "@amulets/engine";
import { THWARTED, tacticsFor } from "../expert/expert-player.js";
import { type Memories, Situation, type Tactic } from "../expert/situation.js";
import { answerQuestion } from "../expert/tactics/answers.js";
import { tryADevice } from "../expert/tactics/learning.js";
import { eating } from "../expert/tactics/pack.js";
import { resting, waitingOutConditions } from "../expert/tactics/recovery.js";
import type { Decision, Player, PlayerContext, PlayerKind } from "../player.js";
import { aimSurprise } from "./aiming.js";
import { Brawler } from "./brawling.js";
import { divining, tasting, tidying } from "./chores.js";
import { faultOf, stepClear } from "./footing.js";
import { type Habits, habitsAt, ORDINARY } from "./habits.js";
import { whenLost } from "./lost.js";
import { Lull } from "./lull.js";
import { dashForLastAmulet, fetchLastAmulet, Rounds } from "./rounds.js";

/** So many decisions in one turn mean that it is trying what can't be done. */
const MOST_IN_A_TURN: number = 20;
/** After so many turns on a floor, its routes must be leading it round in circles. */
const LONGEST_FLOOR: number = 2000;
/** The same for the expert's tactics, which may linger on purpose. */
const LONGEST_CARE: number = 6000;
const HOLD_BACK: Decision = { action: { type: "wait" }, reason: "waits for the way to clear" };
const THINK_BETTER: Decision = { action: { type: "cancel" }, reason: "thinks better of it" };

/** An ordinary person's first weeks. It uses whatever plainly helps, fights what it meets, and doesn't plan. */
export const novicePlayer: PlayerKind<"skill"> = {
  name: "novice",
  options: {
    skill: {
      default: ORDINARY,
      least: 0,
      most: 100,
      help: "From careless, at 0, to nearly the expert, at 100.",
    },
  },
  create(context: PlayerContext<"skill">): Player {
    const habits = habitsAt(context.options.skill);
    let situation: Situation | undefined;
    let novice: Novice | undefined;
    return {
      decide(view: GameView, events: readonly GameEvent[]): Decision {
        situation ??= new Situation({ ...context, options: habits.options }, view);
        novice ??= new Novice(situation, habits);
        return novice.decide(events);
      },
      memoriesForNextFloor: (): Memories | undefined => situation?.memories(),
    };
  },
};

/** How it is playing this floor. Only when it is `lost` or `careful` does it keep a chart. */
type Manner = "plain" | "lost" | "careful";

class Novice {
  readonly #situation: Situation;
  readonly #habits: Habits;
  readonly #brawler: Brawler;
  #rounds: Rounds = new Rounds();
  readonly #lull: Lull = new Lull();
  readonly #pressing: readonly Tactic[];
  readonly #leisurely: readonly Tactic[];
  #whenLost: readonly Tactic[] | undefined;
  #whenCareful: readonly Tactic[] | undefined;
  #manner: Manner = "plain";
  #depth: number = 0;
  #arrivedOn: number = 0;
  #turn: number = -1;
  #inThisTurn: number = 0;
  /** Its last step was onto a trap or bad ground, if at all, on purpose. */
  #meantIt: boolean = false;

  constructor(situation: Situation, habits: Habits) {
    const brawler = new Brawler(habits, situation.dice);
    this.#situation = situation;
    this.#habits = habits;
    this.#brawler = brawler;
    this.#pressing = [
      eating("famished"),
      dashForLastAmulet,
      tryADevice,
      brawler.fight,
      eating("peckish"),
      tidying(),
      waitingOutConditions(situation),
    ];
    this.#leisurely = [resting(situation), tasting(), divining(), fetchLastAmulet];
  }

  decide(events: readonly GameEvent[]): Decision {
    const situation = this.#situation;
    const { view } = situation;
    if (view.depth !== this.#depth) this.#enterFloor();
    if (this.#manner !== "plain") situation.update(events);
    const isEventful = this.#manner !== "plain" || situation.takeStock(events);
    this.#lull.review(situation, isEventful);
    if (isEventful) this.#rounds.tour.follow(view, events);
    this.#inThisTurn = view.turn === this.#turn ? this.#inThisTurn + 1 : 0;
    this.#turn = view.turn;
    const decision = this.#answer() ?? (this.#inThisTurn > MOST_IN_A_TURN ? THWARTED : this.#choose());
    const { action } = decision;
    if (action.type === "use") this.#rounds.tour.prepareFor(situation.belongings.pack[action.slot]!, view);
    situation.refusals.noteTaken(action);
    return decision;
  }

  #enterFloor(): void {
    const { view, dice } = this.#situation;
    const { carefulPercent } = this.#habits;
    this.#depth = view.depth;
    this.#arrivedOn = view.turn;
    this.#manner = carefulPercent > 0 && dice.draw(100) < carefulPercent ? "careful" : "plain";
    this.#situation.isBraving = false;
    this.#brawler.enterFloor();
    this.#rounds = new Rounds();
  }

  #answer(): Decision | undefined {
    const situation = this.#situation;
    const { question } = situation.view;
    if (question === undefined) return undefined;
    const isRisk = question.type === "enter_trap" || question.type === "enter_terrain";
    if (isRisk && !this.#meantIt) return THINK_BETTER;
    const isFirstAim = question.type === "aim" && !situation.events.some(({ type }) => type === "refused");
    return (
      (isFirstAim ? aimSurprise(situation.view, question.effect) : undefined) ?? answerQuestion(situation)
    );
  }

  #choose(): Decision {
    const situation = this.#situation;
    this.#meantIt = true;
    if (this.#manner === "careful" && this.#turn - this.#arrivedOn > LONGEST_CARE) this.#manner = "lost";
    if (this.#manner === "careful") {
      this.#whenCareful ??= tacticsFor(situation);
      return this.#firstOf(this.#whenCareful) ?? THWARTED;
    }
    const { saveItself } = this.#brawler;
    const reflex =
      (this.#lull.holds ? undefined : this.#unrefused(saveItself(situation))) ??
      this.#unrefused(stepClear(situation));
    if (reflex !== undefined) return reflex;
    this.#meantIt = false;
    const decision = this.#byHabit() ?? (this.#manner === "plain" ? this.#byRounds() : undefined);
    if (decision !== undefined) return decision;

    if (this.#manner === "plain") situation.update([]);
    this.#manner = "lost";
    this.#meantIt = true;
    this.#whenLost ??= whenLost(situation, ({ quest }) =>
      quest.wayOn === undefined ? undefined : this.#rounds.consultAMap(situation),
    );
    return this.#firstOf(this.#whenLost) ?? THWARTED;
  }

  #byHabit(): Decision | undefined {
    const situation = this.#situation;
    if (!this.#lull.holds) {
      let isIdle = true;
      for (const tactic of this.#pressing) {
        const wish = tactic(situation);
        if (wish === undefined) continue;
        const decision = this.#vetted(wish);
        if (decision !== undefined) return decision;
        isIdle = false;
      }
      if (isIdle) this.#lull.begin(situation);
    }
    for (const tactic of this.#leisurely) {
      const decision = this.#vetted(tactic(situation));
      if (decision !== undefined) return decision;
    }
    return undefined;
  }

  #byRounds(): Decision | undefined {
    const isGoingNowhere =
      this.#turn - this.#arrivedOn > LONGEST_FLOOR || this.#inThisTurn > MOST_IN_A_TURN / 2;
    return isGoingNowhere ? undefined : this.#vetted(this.#rounds.next(this.#situation));
  }

  /** It takes no step into harm, and doesn't ask again for what was just refused. */
  #vetted(decision: Decision | undefined): Decision | undefined {
    if (decision === undefined || this.#situation.refusals.bars(decision.action)) return undefined;
    const fault = faultOf(this.#situation, decision.action);
    return fault === undefined ? decision : fault === "marked" ? HOLD_BACK : undefined;
  }

  #firstOf(tactics: readonly Tactic[]): Decision | undefined {
    for (const tactic of tactics) {
      const decision = this.#unrefused(tactic(this.#situation));
      if (decision !== undefined) return decision;
    }
    return undefined;
  }

  #unrefused(decision: Decision | undefined): Decision | undefined {
    return decision === undefined || this.#situation.refusals.bars(decision.action) ? undefined : decision;
  }
}
