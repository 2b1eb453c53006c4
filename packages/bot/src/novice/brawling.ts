import { theName } from "@amulets/content";
import type { GameEvent, MonsterView } from "@amulets/engine";
import { Chase } from "../classic/chase.js";
import { Wariness } from "../classic/wariness.js";
import { natureOf } from "../expert/knowledge/nature.js";
import type { Situation, Tactic } from "../expert/situation.js";
import type { Decision } from "../player.js";
import type { SideDice } from "../side-dice.js";
import type { Habits } from "./habits.js";
import { Scuffle } from "./scuffle.js";
import { drawWeapon, shoot } from "./shooting.js";
import { castSpell, Spender } from "./spending.js";
import { clutchAtStraws } from "./straws.js";

/** It falls on a sleeper that is this near, or at any distance if it is rash or wants the experience. */
const WAKES_WITHIN: number = 2;
/** After so many decisions with nothing killed, it leaves monsters alone for as many turns. */
const LONGEST_FIGHT: number = 150;
const NOBODY: readonly MonsterView[] = [];

/** Fights what it meets, where it meets it. */
export class Brawler {
  readonly #habits: Habits;
  readonly #chase: Chase = new Chase();
  readonly #spender: Spender = new Spender();
  readonly #wariness: Wariness;
  #isRash: boolean | undefined;
  #fruitless: number = 0;
  #truceUntil: number = 0;
  /** Where the nearest threat was at the last decision. */
  #lastSeen: MonsterView | undefined;

  constructor(habits: Habits, dice: SideDice) {
    this.#wariness = new Wariness(dice);
    this.#habits = habits;
  }

  enterFloor(): void {
    this.#chase.forget();
    this.#truceUntil = 0;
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
    if (view.turn < this.#truceUntil) return undefined;
    if (this.#fruitless > 0 && events.some(isKill)) this.#fruitless = 0;
    let decision: Decision | undefined;
    if (view.monsters.length > 0) {
      const { rashPercent } = this.#habits;
      this.#isRash ??= rashPercent > 0 && dice.draw(100) < rashPercent;
      const fight = new Scuffle(situation);
      decision = this.#dither(fight) ?? this.#engage(fight) ?? this.#wariness.grope(view, events);
    } else {
      this.#isRash = undefined;
      decision = this.#wariness.grope(view, events) ?? this.#chase.pursue(view, undefined);
    }
    if (decision !== undefined && ++this.#fruitless > LONGEST_FIGHT)
      [this.#fruitless, this.#truceUntil] = [0, view.turn + LONGEST_FIGHT];
    return decision;
  };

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
      return attack;
    }
    if (view.hero.is("afraid")) return undefined;
    const isComing =
      threat !== undefined && before?.id === threat.id && fight.stepsTo(threat) < fight.stepsTo(before);
    if (isComing && !this.#isRash && threat.kind.ranged === undefined)
      return { action: { type: "search" }, reason: "waits for it to come, to strike first" };
    return this.#chase.pursue(view, threat ?? marks[0]);
  }

  /** Of those that sleep or can't move, the ones that it attacks. */
  #sittingDucks(fight: Scuffle): readonly MonsterView[] {
    const { view, situation } = fight;
    const { behavior, hero } = view;
    if (!this.#isRash && situation.isBelow(this.#habits.options.rest_below)) return NOBODY;
    const isGame = (monster: MonsterView): boolean => {
      const { kind } = monster;
      const { isStationary, explodes, shrieks } = natureOf(kind, behavior);
      if (this.#isRash || kind === situation.quest.quarry) return true;
      if (isStationary) return shrieks && !explodes;
      if (hero.nextLevelXp !== undefined) return !situation.appraisal.temper(kind).spoils;
      return fight.stepsTo(monster) <= WAKES_WITHIN;
    };
    return view.monsters.filter(isGame).sort((a, b) => fight.stepsTo(a) - fight.stepsTo(b));
  }
}

function strike({ view: { map, hero } }: Scuffle, marks: readonly MonsterView[]): Decision | undefined {
  const foe = marks.find(({ cell }) => map.canReach(hero.cell, cell));
  if (foe === undefined || hero.is("afraid")) return undefined;
  return {
    action: { type: "step", direction: map.directionTo(foe.cell)! },
    reason: `attacks ${theName(foe.kind)}`,
  };
}

function isKill(event: GameEvent): boolean {
  return event.type === "monster_hurt" && event.killed;
}
