import { theName } from "@amulets/content";
import type { Cell, GameView, MonsterView } from "@amulets/engine";
import type { Decision } from "../player.js";
import { place, walkTo } from "./walking.js";

const CHASE_WITHIN_STEPS: number = 8;
const LONGEST_CHASE: number = 40;
const TURNS_BETWEEN_CHASES: number = 100;

/** Going after monsters, and knowing when to stop. */
export class Chase {
  #lastSeen: Cell | undefined;
  #steps: number = 0;

  constructor(public resumeOnTurn: number = 0) {}

  /** Called before each decision: a chase that has gone on too long is given up for a while. */
  review(turn: number): void {
    if (this.#steps < LONGEST_CHASE) return;
    this.resumeOnTurn = turn + TURNS_BETWEEN_CHASES;
    this.forget();
  }

  forget(): void {
    this.#steps = 0;
    this.#lastSeen = undefined;
  }

  /** An attack shows that the chase is getting somewhere, and a blow ends it. */
  attacked({ action }: Decision): void {
    this.#steps = 0;
    if (action.type === "step") this.#lastSeen = undefined;
  }

  pursue(view: GameView, foe: MonsterView | undefined): Decision | undefined {
    if ((foe === undefined && this.#lastSeen === undefined) || view.hero.is("afraid")) return undefined;
    const decision =
      view.turn < this.resumeOnTurn ? undefined : (this.#goAfter(view, foe) ?? this.#followTrail(view));
    if (decision === undefined) this.#lastSeen = undefined;
    else this.#steps++;
    return decision;
  }

  #goAfter(view: GameView, foe: MonsterView | undefined): Decision | undefined {
    if (foe === undefined || foe.fleeing || view.map.steps(view.hero.cell, foe.cell) > CHASE_WITHIN_STEPS) {
      return undefined;
    }
    const decision = walkTo(view, foe.cell, `chases ${theName(foe.kind)} at ${place(view, foe.cell)}`);
    if (decision !== undefined) this.#lastSeen = foe.cell;
    return decision;
  }

  #followTrail(view: GameView): Decision | undefined {
    if (this.#lastSeen === undefined) return undefined;
    return walkTo(view, this.#lastSeen, `goes where it last saw a monster, ${place(view, this.#lastSeen)}`);
  }
}
