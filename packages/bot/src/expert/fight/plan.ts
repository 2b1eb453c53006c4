import type { Cell } from "@amulets/engine";
import { dodgeFrom } from "./dodging.js";
import { castSpell, instinct } from "./instincts.js";
import type { Move } from "./moves.js";
import { rescueFrom } from "./rescue.js";
import type { Skirmish } from "./skirmish.js";

/** A way to go about a fight: a walk, then perhaps one move, then instinct. */
export interface Plan {
  readonly reason: string;
  /** From the hero's cell when the plan was made. */
  readonly route: readonly Cell[];
  readonly finish?: Move | undefined;
  /** Asked each turn after the walk, for a plan to go on with. */
  readonly sequel?: ((fight: Skirmish) => Plan | undefined) | undefined;
  /** `run` stops on its way to cast, `circle` is a run that could go on for ever, and `charge` makes for a shooter whatever else is coming. */
  readonly manner?: "run" | "circle" | "charge" | undefined;
}

export const STAND: Plan = { reason: "waits for it to come, to strike first", route: [] };

/** Follows a plan through a skirmish. */
export class PlanFollower {
  #plan: Plan;
  #reached: number = 0;
  #isOver: boolean = false;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  next(fight: Skirmish): Move {
    const planned = this.#planned(fight);
    // The forecasts have seen what comes of it, marks and all.
    if (planned?.type === "use") return planned;
    const intended = planned ?? instinct(fight, this.#plan.manner === "charge");
    const dodge = dodgeFrom(fight, intended);
    // Its route no longer starts from where it is.
    if (dodge?.type === "dodge") this.#isOver = true;
    const move = dodge ?? intended;
    return move.type === "use" ? move : (rescueFrom(fight, move) ?? move);
  }

  #planned(fight: Skirmish): Move | undefined {
    if (this.#isOver) {
      const sequel = this.#plan.sequel?.(fight);
      if (sequel === undefined) return undefined;
      [this.#plan, this.#reached, this.#isOver] = [sequel, 0, false];
    }
    const { route, finish, manner } = this.#plan;
    if (route[this.#reached + 1] === fight.cell) this.#reached++;
    const cell = route[this.#reached + 1];
    if (cell === undefined) {
      this.#isOver = true;
      return finish?.type === "shut" && !canShut(fight, finish.cell) ? undefined : finish;
    }
    if (fight.foeAt(cell) === undefined)
      return (
        (manner === "run" || manner === "circle" ? castSpell(fight) : undefined) ?? { type: "walk", cell }
      );
    this.#isOver = true;
    return undefined;
  }
}

function canShut(fight: Skirmish, door: Cell): boolean {
  return fight.foeAt(door) === undefined;
}
