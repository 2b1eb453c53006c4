import type { Cell } from "@amulets/engine";
import type { Situation } from "../situation.js";
import { type Chase, chaseBy, type Getaway, MOST_CHASERS, restOf } from "./chase.js";
import { wayClear } from "./dodging.js";
import { instinct } from "./instincts.js";
import { cellAfter, type Move, WAIT } from "./moves.js";
import { type Course, type Getaways, type Prospect, Prospects, rivalOf } from "./prospects.js";
import { ANY_SUPPLY, type Remedy, remediesFor } from "./remedies.js";
import type { Fighter, Skirmish } from "./skirmish.js";
import { type Rival, swingsFor } from "./tolls.js";

// Risks are chances of losing the run.
/** A fight that is no riskier needs no thought. */
const TRIFLING: number = 0.004;
/** What it risks for any blow, and for each turn of running that the blow may spare it. */
const RISK_OF_A_BLOW: number = 0.002;
const RISK_OF_A_TURN: number = 0.0005;
const A_STUMBLE: number = 0.02;
/** With stairs to run to, it tries its luck first in a fight no riskier: where it stands, and on the stairs. */
const WORTH_A_TRY: number = 0.08;
const WORTH_A_TRY_ON_THE_STAIRS: number = 0.35;
/** The pack is gone through again when the risk has grown by this much. */
const WORSE: number = 0.1;
/** The turns that something spent is given to work. */
const TAKING_EFFECT: number = 2;
/** Times the usual harm. */
const BAD_LUCK: number = 1.5;
const STEPS_TO_COVER: number = 4;
// As parts of its health.
const FIT_TO_LEAVE: number = 0.6;
const FIT_TO_STRIKE: number = 0.75;

export interface Ploy {
  readonly move: Move;
  readonly reason: string;
}

/**
 * Against monsters that only ever chase and strike, risks can be reckoned and need no forecasts. It trades blows while
 * none could kill it, and then takes the least risk: to stand, to run and heal, to take the stairs or to spend something.
 */
export class Outrunner {
  #getaways: Getaways = {};
  /** Where everyone stood when it last looked for them. */
  #lookedFrom: string = "";
  #weighed: { readonly against: string; readonly risk: number } | undefined;
  #spentOn: number = -Infinity;

  /** Undefined for a fight that needs more thought. */
  ployFor(fight: Skirmish, situation: Situation): Ploy | undefined {
    const foes = fight.threats;
    if (foes.length === 0 || !foes.every(isPlainChaser) || fight.condition.bleeding > 0) return undefined;
    const { health, chart } = fight;
    const isOpen = chart.openSides(fight.cell) > 2;
    const rivals = foes.map((foe) => rivalOf(foe, isOpen || fight.stepsTo(foe) <= 1));
    const prospects = new Prospects(fight, situation);
    const standing = prospects.ofStanding(health, rivals);
    const attack = { move: attackIn(fight, standing), reason: "" };
    const cover = isOpen && situation.sightings.isInDoubt ? this.#coverFrom(fight) : undefined;
    if (cover !== undefined && fight.health > fight.worstTurn) return cover;
    // With a bow in hand the odds are those of a club, and instinct will change it in time.
    if (standing < TRIFLING || (fight.holdsBow && fight.blade !== undefined)) return attack;

    prospects.getaways = this.#lookRound(fight, situation);
    const best = prospects.best(health, rivals);
    const ploy = ployOn(best.course, prospects.getaways, { fight, situation, attack, standing });
    const remedy = this.#remedy(fight, rivals, prospects, best, perilOf(fight, ploy.move), situation);
    if (remedy !== undefined) this.#spentOn = fight.turn;
    return remedy === undefined ? ploy : { move: remedy.move, reason: "" };
  }

  /** In a gap, what can't be seen can be on only one side. */
  #coverFrom(fight: Skirmish): Ploy | undefined {
    const { chart, cell, condition } = fight;
    const isOpen = (next: Cell): boolean => fight.isFree(next);
    const way = wayClear(chart, cell, isOpen, (place) => chart.openSides(place) <= 2);
    return way === undefined || way.steps > STEPS_TO_COVER || condition.isConfused || condition.isHeld
      ? undefined
      : { move: { type: "walk", cell: way.first }, reason: "backs into a better place to fight" };
  }

  /** `peril` is the chance that the next turn would be its last. */
  #remedy(
    fight: Skirmish,
    rivals: readonly Rival[],
    prospects: Prospects,
    { risk }: Prospect,
    peril: number,
    situation: Situation,
  ): Remedy | undefined {
    if (risk < ANY_SUPPLY / 2) return undefined;
    const against = fight.threats.map((foe) => `${foe.id} ${fight.stepsTo(foe) <= 1}`).join();
    const isOld = against === this.#weighed?.against && risk < this.#weighed.risk + WORSE;
    if (peril < TRIFLING && (isOld || fight.turn - this.#spentOn <= TAKING_EFFECT)) return undefined;
    this.#weighed = { against, risk };
    const remedies = remediesFor(fight, rivals, prospects, risk, situation).filter(({ cost }) => cost < risk);
    const [best] = remedies;
    // To wait is to stake its life on the next turn, in the hope of keeping the thing.
    return best?.canWait && peril <= ((1 - risk) * best.cost) / 2 + TRIFLING ? undefined : best;
  }

  #lookRound(fight: Skirmish, { quest, recovery }: Situation): Getaways {
    const { cell, chart, condition } = fight;
    const chasers = fight.threats
      .filter(({ nature }) => !nature.isRooted)
      .sort((a, b) => fight.stepsTo(a) - fight.stepsTo(b))
      .slice(0, MOST_CHASERS)
      .sort((a, b) => a.id - b.id);
    const chase = chaseBy(fight, chasers);
    if (condition.isConfused || condition.isHeld)
      return cell === quest.wayOn ? { stairs: chase.to(cell) } : {};
    const here = `${quest.wayOn} ${cell} ${chasers.map((chaser) => chaser.cell)}`;
    if (here === this.#lookedFrom) return this.#getaways;
    this.#lookedFrom = here;

    const { run, stairs } = this.#getaways;
    const blow = Math.max(0, ...chasers.map(({ odds }) => odds.harm));
    const rest = restOf(run, fight, chasers);
    const needsGap = chasers.length > 1 && chart.openSides(cell) > 2;
    this.#getaways = {
      run:
        recovery.onTheMove === 0
          ? undefined
          : rest !== undefined && rest.positions.length > 1
            ? rest
            : chase.round(blow / recovery.onTheMove),
      stairs: wayTo(quest.wayOn, restOf(stairs, fight, chasers), chase),
      gap: needsGap ? chase.toNearest((place) => chart.openSides(place) <= 2) : undefined,
    };
    return this.#getaways;
  }
}

function wayTo(goal: Cell | undefined, underWay: Getaway | undefined, chase: Chase): Getaway | undefined {
  return goal === undefined
    ? undefined
    : underWay?.positions.at(-1)?.hero === goal
      ? underWay
      : chase.to(goal);
}

interface Moment {
  readonly fight: Skirmish;
  readonly situation: Situation;
  readonly attack: Ploy;
  /** The risk of fighting to the end. */
  readonly standing: number;
}

/** What is spent in blows now needn't be later, so whatever its course, it strikes first for as long as that is safe. */
function ployOn(course: Course, getaways: Getaways, { fight, situation, attack, standing }: Moment): Ploy {
  if (course === "stand") return attack;
  const way = getaways[course]!;
  const { positions } = way;
  const rate = situation.recovery.onTheMove;
  const isAlone = fight.threats.filter((foe) => fight.stepsTo(foe) <= 1).length <= 1;
  const isWhole = fight.health === fight.maxHealth;
  const toll = tollOn(way, Math.max(...fight.threats.map(({ odds }) => odds.harm)), rate);
  const mayStrike =
    (isAlone || isWhole) &&
    riskOf(fight, attack.move, toll) < RISK_OF_A_BLOW + (rate > 0 ? RISK_OF_A_TURN / rate : 0);
  if (course === "gap") return stepOn(way, "backs into a better place to fight");
  if (course === "run") {
    // With much running still to do, it had better be fit for whatever it runs into.
    const isFit = standing < WORTH_A_TRY_ON_THE_STAIRS || fight.health >= fight.maxHealth * FIT_TO_STRIKE;
    return (mayStrike && isFit) || (isWhole && toll === 0) ? attack : stepOn(way, reasonToRun(way));
  }

  const reason = `escapes ${fight.isClimbing ? "up" : "down"} the stairs`;
  if (positions.length > 1) return mayStrike && standing < WORTH_A_TRY ? attack : stepOn(way, reason);
  const wantsExperience = situation.view.hero.nextLevelXp !== undefined;
  if (mayStrike && standing < (wantsExperience ? WORTH_A_TRY_ON_THE_STAIRS : TRIFLING)) return attack;
  const { run } = getaways;
  const hasLap = run?.lapFrom !== undefined && run.positions.at(-1)!.blows === run.positions[0]!.blows;
  return hasLap && fight.threats.length === 1 && fight.health < fight.maxHealth * FIT_TO_LEAVE
    ? stepOn(run, reasonToRun(run))
    : { move: { type: "descend" }, reason };
}

/** The health that it needs in hand for the blows on a way, with some bad luck. */
function tollOn({ positions }: Getaway, blow: number, healingRate: number): number {
  let most = 0;
  for (const [step, { blows }] of positions.entries())
    most = Math.max(most, (blows - positions[0]!.blows) * blow * BAD_LUCK - step * healingRate);
  return most;
}

/** Hemmed in by more than it can beat, it cuts down whichever will fall soonest, to have a way out. */
function attackIn(fight: Skirmish, standing: number): Move {
  const move = instinct(fight);
  if (move.type !== "strike" || standing < WORTH_A_TRY_ON_THE_STAIRS) return move;
  const near = fight.threats.filter((foe) => fight.stepsTo(foe) === 1);
  const [foe] = near.sort((a, b) => swingsFor(a).mean - swingsFor(b).mean);
  return foe === undefined ? move : { type: "strike", foe };
}

function isPlainChaser({ kind, nature, mood }: Fighter): boolean {
  return mood === "hunting" && nature.isDogged && (kind.ranged ?? kind.abilities) === undefined;
}

function stepOn({ positions }: Getaway, reason: string): Ploy {
  return { move: { type: "walk", cell: positions[1]!.hero }, reason };
}

function reasonToRun({ lapFrom }: Getaway): string {
  return lapFrom === undefined ? "runs, to gain time" : "runs in circles, to heal";
}

/** The chance that the next turn is its last. Even a step may be stopped by a trap, or by a monster in the dark. */
function perilOf(fight: Skirmish, move: Move): number {
  return riskOf(fight, move) + (move.type === "walk" ? A_STUMBLE * riskOf(fight, WAIT) : 0);
}

/** The chance that a move leaves the hero with no more than `reserve` of its health. */
function riskOf(fight: Skirmish, move: Move, reserve: number = 0): number {
  if (move.type === "descend") return 0;
  const cell = cellAfter(move, fight.cell);
  const near = fight.threats.filter(
    (foe) => fight.chart.steps(cell, foe.cell) <= (foe.odds.isFaster ? 2 : 1),
  );
  const [first, ...others] = near.sort((a, b) => b.odds.harm - a.odds.harm);
  if (first === undefined) return 0;
  const rest = others.reduce(
    (sum, { odds }) => sum + BAD_LUCK * odds.harm,
    first.odds.isFaster ? first.odds.harm / 2 : 0,
  );
  const survives =
    move.type === "strike" && move.foe === first ? 1 - atLeast(first.odds.strikes, first.health) : 1;
  return survives * atLeast(first.odds.wounds, fight.health - reserve - rest - first.nature.tricks.atOnce);
}

function atLeast(chances: readonly number[], amount: number): number {
  let sum = 0;
  for (let total = Math.max(0, Math.ceil(amount)); total < chances.length; total++) sum += chances[total]!;
  return sum;
}
