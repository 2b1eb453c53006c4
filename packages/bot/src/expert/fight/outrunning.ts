import type { Cell } from "@amulets/engine";
import type { Situation } from "../situation.js";
import { blowsOn, type Chase, type Chaser, chaseBy, type Getaway, MOST_CHASERS, restOf } from "./chase.js";
import { unfinishedBusiness } from "./forecast.js";
import { instinct } from "./instincts.js";
import type { Move } from "./moves.js";
import type { Fighter, Skirmish } from "./skirmish.js";

/** The risk of death that it takes for any blow, and the risk of each turn of running that the blow spares it. */
const RISK_OF_A_BLOW: number = 0.001;
const RISK_OF_A_TURN: number = 0.0004;
/** A fight that needs more turns of healing than this will be joined by other monsters. */
const LONGEST_DANCE: number = 130;
/** As parts of its health: what a fight may cost that isn't worth avoiding, and what it wants to leave a floor with. */
const TRIFLING: number = 0.25;
const FIT_TO_LEAVE: number = 0.55;

export interface Ploy {
  readonly move: Move;
  readonly reason: string;
}

/**
 * Against monsters that only ever chase and strike, it needs no forecast: it trades blows while none could kill it,
 * and otherwise runs laps to heal, or runs for the stairs.
 */
export class Outrunner {
  #round: Getaway | undefined;
  #toStairs: Getaway | undefined;
  /** It looked for a way to the stairs from here, and found none. */
  #cutOffAt: string = "";

  /** Undefined for a fight that needs more thought. */
  ployFor(fight: Skirmish, situation: Situation): Ploy | undefined {
    const foes = fight.threats;
    const { isConfused, isHeld, bleeding } = fight.condition;
    if (foes.length === 0 || foes.length > MOST_CHASERS || !foes.every(isPlainChaser)) return undefined;
    if (isConfused || isHeld || bleeding > 0) return undefined;

    const { health, maxHealth } = fight;
    const { quest, isDiving, larder } = situation;
    const healingRate = situation.recovery.onTheMove;
    const attack = { move: instinct(fight), reason: "" };
    const toCome = unfinishedBusiness(fight);
    const worst = foes.reduce((sum, { odds }) => sum + odds.wounds.length - 1, 0);
    if (health > worst + 2 * toCome && toCome < maxHealth * TRIFLING) return attack;
    const hasUseForSpares = toCome > health / 2 && fight.aids.others.some((aid) => fight.isSpare(aid));
    if (healingRate === 0 || hasUseForSpares) return undefined;

    const blow = Math.max(...foes.map(({ odds }) => odds.harm));
    const chase = chaseBy(fight, foes);
    const round = restOf(this.#round, fight.cell, foes) ?? chase.round(blow / healingRate);
    this.#round = round;
    const canDance = round.lapFrom !== undefined && blowsOn(round) === 0;
    const dance = (toCome - (health - worst)) / healingRate;
    const isWinnable = round.lapFrom !== undefined && dance < Math.min(LONGEST_DANCE, larder.turnsToSpare);
    const tolerable = RISK_OF_A_BLOW + RISK_OF_A_TURN / healingRate;
    const mayStrike = (reserve: number): boolean => riskOf(fight, attack.move, reserve) < tolerable;

    const isLosing = !isWinnable && toCome > health - worst / 2;
    const isInHaste = isDiving && toCome >= maxHealth * TRIFLING && !(situation.isLingering && isWinnable);
    const wouldHeal = canDance && foes.length === 1 && health < maxHealth * FIT_TO_LEAVE;
    if (quest.wayOn !== undefined && (isLosing || isInHaste || !mayStrike(0)) && !wouldHeal) {
      const way = this.#wayTo(quest.wayOn, chase, fight, foes);
      const blows = way === undefined ? Infinity : blowsOn(way);
      const isBest = isLosing || isInHaste || !canDance;
      const isSurvivable = blows === 0 || health > worst + (blows - 1) * blow * 2;
      if (way !== undefined && isBest && isSurvivable && blows * blow * 2 < toCome + blow) {
        const reason = `escapes ${fight.isClimbing ? "up" : "down"} the stairs`;
        if (way.positions.length > 1) return { move: stepOn(way), reason };
        const spare = health - maxHealth * FIT_TO_LEAVE;
        return toCome < spare && mayStrike(0) ? attack : { move: { type: "descend" }, reason };
      }
    }

    const toll = blowsOn(round) * blow * 1.5;
    const isAlone = foes.filter((foe) => fight.stepsTo(foe) <= 1).length <= 1;
    if (mayStrike(toll)) return (isWinnable || !isLosing) && isAlone ? attack : undefined;
    const healing = round.lapFrom === undefined ? (round.positions.length - 1) * healingRate : Infinity;
    if (health >= maxHealth || healing < Math.max(0.01, toll) || toll * 1.3 >= health) return undefined;
    return {
      move: stepOn(round),
      reason: round.lapFrom === undefined ? "runs, to gain time" : "runs in circles, to heal",
    };
  }

  #wayTo(stairs: Cell, chase: Chase, { cell }: Skirmish, chasers: readonly Chaser[]): Getaway | undefined {
    const here = `${stairs} ${cell} ${chasers.map((chaser) => chaser.cell)}`;
    if (here === this.#cutOffAt) return undefined;
    const rest = restOf(this.#toStairs, cell, chasers);
    this.#toStairs = rest?.positions.at(-1)?.hero === stairs ? rest : chase.to(stairs);
    if (this.#toStairs === undefined) this.#cutOffAt = here;
    return this.#toStairs;
  }
}

function isPlainChaser({ kind, nature, mood, statuses, odds }: Fighter): boolean {
  const hasTricks = (kind.ranged ?? kind.abilities) !== undefined || statuses.length > 0;
  return mood === "hunting" && nature.isDogged && !nature.isRooted && !hasTricks && !odds.isFaster;
}

function stepOn({ positions }: Getaway): Move {
  return { type: "walk", cell: positions[1]!.hero };
}

/** The chance that a move leaves the hero with no more than `reserve` of its health. */
function riskOf(fight: Skirmish, move: Move, reserve: number): number {
  const near = fight.threats.filter((foe) => fight.stepsTo(foe) === 1);
  const [first, ...others] = near.sort((a, b) => b.odds.harm - a.odds.harm);
  if (first === undefined) return 0;
  const left = fight.health - reserve - others.reduce((sum, { odds }) => sum + 2 * odds.harm, 0);
  const survives =
    move.type === "strike" && move.foe === first ? 1 - atLeast(first.odds.strikes, first.health) : 1;
  return survives * atLeast(first.odds.wounds, left);
}

function atLeast(chances: readonly number[], amount: number): number {
  return chances.slice(Math.max(0, Math.ceil(amount))).reduce((sum, chance) => sum + chance, 0);
}
