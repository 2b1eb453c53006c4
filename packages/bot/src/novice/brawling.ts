import { theName } from "@amulets/content";
import type { GameView, MonsterView } from "@amulets/engine";
import { Chase } from "../classic/chase.js";
import { Wariness } from "../classic/wariness.js";
import { natureOf } from "../expert/knowledge/nature.js";
import type { Situation, Tactic } from "../expert/situation.js";
import type { Decision } from "../player.js";
import type { SideDice } from "../side-dice.js";
import { faultOf } from "./footing.js";
import type { Habits } from "./habits.js";
import { Scuffle } from "./scuffle.js";
import { drawWeapon, shoot } from "./shooting.js";
import { castSpell, Spender } from "./spending.js";
import { clutchAtStraws } from "./straws.js";
import { Truce } from "./truce.js";

/** It falls on a sleeper that is this near, or at any distance if it is rash or wants the experience. */
const WAKES_WITHIN: number = 2;
/** When a chase would lead through fire or the like, it chases nothing for so many turns. */
const BALKS_FOR: number = 30;
/** The turns that it gives a monster to come, before it goes after it. */
const PATIENCE: number = 1;
const NOBODY: readonly MonsterView[] = [];

/** Fights what it meets, where it meets it. */
export class Brawler {
  readonly #habits: Habits;
  readonly #chase: Chase = new Chase();
  readonly #spender: Spender = new Spender();
  readonly #truce: Truce = new Truce();
  readonly #wariness: Wariness;
  #isRash: boolean | undefined;
  /** Where the nearest threat was at the last decision. */
  #lastSeen: MonsterView | undefined;
  /** The decisions since it last attacked, or a monster came nearer. */
  #standoff: number = 0;

  constructor(habits: Habits, dice: SideDice) {
    this.#wariness = new Wariness(dice);
    this.#habits = habits;
  }

  enterFloor(): void {
    this.#chase.forget();
    this.#truce.end();
  }

  /** What can't wait, even to step out of a fire. */
  readonly saveItself: Tactic = (situation: Situation): Decision | undefined => {
    const { healsBelow } = this.#habits;
    if (!situation.isBelow(healsBelow) && situation.view.hero.statuses.length === 0) return undefined;
    return clutchAtStraws(new Scuffle(situation), healsBelow);
  };

  readonly fight: Tactic = (situation: Situation): Decision | undefined => {
    const { view, events, dice } = situation;
    this.#chase.review(view.turn);
    const monsters = this.#truce.notCovering(view, events);
    let decision: Decision | undefined;
    if (monsters.length > 0) {
      const { rashPercent } = this.#habits;
      this.#isRash ??= rashPercent > 0 && dice.draw(100) < rashPercent;
      const fight = new Scuffle(situation, monsters);
      decision = this.#dither(fight) ?? this.#engage(fight) ?? this.#grope(situation);
    } else {
      this.#isRash = undefined;
      this.#standoff = 0;
      decision = this.#grope(situation) ?? this.#pursue(situation, undefined);
    }
    if (decision !== undefined && this.#truce.tires(view)) this.#chase.forget();
    return decision;
  };

  #grope({ view, events }: Situation): Decision | undefined {
    return this.#truce.holds(view) ? undefined : this.#wariness.grope(view, events);
  }

  #pursue(situation: Situation, foe: MonsterView | undefined): Decision | undefined {
    const decision = this.#chase.pursue(situation.view, foe);
    if (decision === undefined || faultOf(situation, decision.action) !== "harmful") return decision;
    this.#chase.forget();
    this.#chase.resumeOnTurn = situation.view.turn + BALKS_FOR;
    return undefined;
  }

  #dither({ threats, situation }: Scuffle): Decision | undefined {
    const { ditherPercent } = this.#habits;
    const isAtALoss = ditherPercent > 0 && threats.length > 0 && situation.dice.draw(100) < ditherPercent;
    return isAtALoss ? { action: { type: "wait" }, reason: "dithers" } : undefined;
  }

  #engage(fight: Scuffle): Decision | undefined {
    const { view, foes, threats } = fight;
    const marks = foes.length > 0 ? foes : this.#sittingDucks(fight);
    const [threat] = threats;
    const before = this.#lastSeen;
    this.#lastSeen = threat;
    const attack =
      (this.#isRash ? undefined : this.#spender.next(fight)) ??
      castSpell(fight, marks) ??
      drawWeapon(fight) ??
      (this.#isRash ? undefined : shoot(fight, marks)) ??
      strike(fight, threats) ??
      strike(fight, marks);
    if (attack !== undefined) {
      this.#chase.attacked(attack);
      this.#standoff = 0;
      return attack;
    }
    if (view.hero.is("afraid")) return undefined;
    const isComing =
      threat !== undefined && before?.id === threat.id && fight.stepsTo(threat) < fight.stepsTo(before);
    this.#standoff = isComing ? 0 : this.#standoff + 1;
    if (threat !== undefined && !this.#isRash && this.#standoff <= PATIENCE && closesIn(threat, view))
      return { action: { type: "search" }, reason: "waits for it to come, to strike first" };
    return this.#pursue(fight.situation, threat ?? marks[0]);
  }

  /** Of those that sleep or can't move, the ones that it attacks. */
  #sittingDucks(fight: Scuffle): readonly MonsterView[] {
    const { view, situation } = fight;
    const { behavior, hero } = view;
    if (!this.#isRash && situation.isBelow(this.#habits.options.rest_below)) return NOBODY;
    const isCrowd =
      fight.monsters.length > 1 &&
      hero.nextLevelXp !== undefined &&
      fight.costOfAll(fight.monsters) >= hero.health;
    const isGame = (monster: MonsterView): boolean => {
      const { kind } = monster;
      const { isStationary, explodes, shrieks } = natureOf(kind, behavior);
      if (this.#isRash || kind === situation.quest.quarry) return true;
      if (isStationary) return shrieks && !explodes;
      if (hero.nextLevelXp !== undefined && !isCrowd) return !situation.appraisal.temper(kind).spoils;
      return fight.stepsTo(monster) <= WAKES_WITHIN;
    };
    return fight.monsters.filter(isGame).sort((a, b) => fight.stepsTo(a) - fight.stepsTo(b));
  }
}

function closesIn({ kind }: MonsterView, { behavior }: GameView): boolean {
  const { isStationary, isRooted, keepsDistance } = natureOf(kind, behavior);
  return kind.ranged === undefined && !isStationary && !isRooted && !keepsDistance;
}

function strike({ view: { map, hero } }: Scuffle, marks: readonly MonsterView[]): Decision | undefined {
  const foe = marks.find(({ cell }) => map.canReach(hero.cell, cell));
  if (foe === undefined || hero.is("afraid")) return undefined;
  return {
    action: { type: "step", direction: map.directionTo(foe.cell)! },
    reason: `attacks ${theName(foe.kind)}`,
  };
}
