import type { Running } from "@amulets/engine";
import { turnsOf } from "../knowledge/condition.js";
import type { Odds } from "../knowledge/odds.js";
import type { Situation } from "../situation.js";
import type { Getaway } from "./chase.js";
import type { Skirmish } from "./skirmish.js";
import {
  chanceOfReaching,
  NO_TOLL,
  type Rival,
  sumOf,
  type Toll,
  tollOfRounds,
  tollOfStanding,
} from "./tolls.js";

// Risks are chances of losing the run.
/** Of each step of running, in which another monster may come; and of one that leaves no room to get by. */
const A_STEP: number = 0.001;
const A_NARROW_STEP: number = 0.0025;
/** Of coming to a new floor at death's door, and of leaving one that hasn't been explored. */
const ARRIVING_HURT: number = 0.22;
const UNFINISHED_FLOOR: number = 0.03;
/** A way is taken only if it has no more than this part of the risk of standing, since it may hold surprises. */
const WORTH_MOVING: number = 0.88;
/** The lengths of run that are weighed. */
const RUNS: readonly number[] = [6, 12, 25, 50, 100, 200, 400];
// The part of its blows that a monster gets in when it is slow, or staggers; and that a staggering hero does.
const SLOW: number = 0.4;
const REELING: number = 0.3;
const FUDDLED: number = 0.55;

export type Course = "stand" | "gap" | "run" | "stairs";

/** Where the hero could go from a fight. */
export type Getaways = { readonly [Way in Exclude<Course, "stand">]?: Getaway | undefined };

export interface Prospect {
  readonly course: Course;
  readonly risk: number;
}

export function rivalOf(
  { odds, health, statuses }: { odds: Odds; health: number; statuses: readonly Running[] },
  hasRoom: boolean,
): Rival {
  const vigor = (odds.isSlower ? SLOW : 1) * (turnsOf("staggering", statuses) > 0 ? REELING : 1);
  return { odds, health, vigor, hasRoom };
}

/** Reckons the risk of each course in a fight with monsters that only chase and strike. */
export class Prospects {
  getaways: Getaways = {};
  readonly #aim: number;

  constructor(
    private readonly fight: Skirmish,
    private readonly situation: Situation,
  ) {
    this.#aim = fight.condition.isConfused ? FUDDLED : 1;
  }

  /** `opening` is what the hero has to take before it can act. */
  ofStanding(health: number, rivals: readonly Rival[], opening: Toll = NO_TOLL): number {
    return chanceOfReaching(sumOf(opening, tollOfStanding(rivals, this.#aim)), health);
  }

  best(health: number, rivals: readonly Rival[], opening: Toll = NO_TOLL): Prospect {
    const toll = sumOf(opening, tollOfStanding(rivals, this.#aim));
    let best: Prospect = { course: "stand", risk: chanceOfReaching(toll, health) };
    if (rivals.length === 0) return best;
    const offer = (course: Course, risk: number): void => {
      if (risk < best.risk * (best.course === "stand" ? WORTH_MOVING : 1)) best = { course, risk };
    };
    const { gap, run, stairs } = this.getaways;
    const inFile = (): Toll =>
      tollOfStanding(
        rivals.map((rival) => ({ ...rival, hasRoom: false })),
        this.#aim,
      );
    const walk = (way: Getaway, steps: number, then: (health: number, blows: Toll) => number): number =>
      this.#ofWalking(way, steps, { health, rivals, opening }, then);
    if (stairs !== undefined)
      offer(
        "stairs",
        walk(stairs, stairs.positions.length - 1, (left, blows) => this.#ofLeaving(left - blows.mean)),
      );
    const later = gap === undefined && run === undefined ? toll : inFile();
    const fightOn = (left: number, blows: Toll): number => chanceOfReaching(sumOf(blows, later), left);
    if (gap !== undefined) offer("gap", walk(gap, gap.positions.length - 1, fightOn));
    if (run !== undefined) {
      const longest = Math.min(
        run.lapFrom === undefined ? run.positions.length - 1 + run.beyond : RUNS.at(-1)!,
        Math.max(RUNS[1]!, this.situation.larder.turnsToSpare),
      );
      if (run.positions.length > 1)
        for (const steps of [...RUNS.filter((each) => each < longest), longest])
          offer("run", walk(run, steps, fightOn));
    }
    return best;
  }

  /** Health may come to more than its most, since the hero can turn and strike whenever it is whole. */
  #ofWalking(
    { positions }: Getaway,
    steps: number,
    { health, rivals, opening }: { health: number; rivals: readonly Rival[]; opening: Toll },
    then: (health: number, blows: Toll) => number,
  ): number {
    const rate = this.situation.recovery.onTheMove;
    const worst = rivals.reduce((a, b) => (b.odds.harm * b.vigor > a.odds.harm * a.vigor ? b : a));
    let taken = opening;
    let struckDown = chanceOfReaching(opening, health);
    const known = Math.min(steps, positions.length - 1);
    let perils = 0;
    for (let step = 1; step <= known; step++) {
      perils += this.fight.chart.openSides(positions[step]!.hero) > 2 ? A_STEP : A_NARROW_STEP;
      if (positions[step]!.blows === positions[step - 1]!.blows) continue;
      taken = sumOf(opening, tollOfRounds(worst, positions[step]!.blows - positions[0]!.blows));
      struckDown = Math.max(struckDown, chanceOfReaching(taken, health + rate * (step - 1)));
    }
    const exposure = (perils * steps) / Math.max(1, known);
    const survives = (1 - Math.max(struckDown, then(health + rate * steps, taken))) / (1 + exposure);
    return 1 - survives;
  }

  #ofLeaving(health: number): number {
    const { chart, maxHealth } = this.fight;
    const lost = Math.min(1, Math.max(0, 1 - health / maxHealth));
    const isUnfinished = !this.situation.isDiving && chart.frontier.length > 0;
    return ARRIVING_HURT * lost * lost + (isUnfinished ? UNFINISHED_FLOOR : 0);
  }
}
