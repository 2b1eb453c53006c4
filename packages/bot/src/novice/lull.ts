import type { Belongings } from "../expert/knowledge/belongings.js";
import type { Situation } from "../expert/situation.js";

/** Most turns are a step or a rest with nothing about. What had no cause to act at the start of such a stretch still has none. */
export class Lull {
  #belongings: Belongings | undefined;
  #hunger: readonly number[] | undefined;

  get holds(): boolean {
    return this.#belongings !== undefined;
  }

  /** To be called when nothing pressing was found to do. */
  begin(situation: Situation): void {
    this.#belongings = isUntroubled(situation) ? situation.belongings : undefined;
    this.#hunger = situation.larder.turnsLeft;
  }

  /** To be called before each decision. */
  review(situation: Situation, isEventful: boolean): void {
    const isSame = situation.belongings === this.#belongings && situation.larder.turnsLeft === this.#hunger;
    if (isEventful || !isSame || !isUntroubled(situation)) this.#belongings = undefined;
  }
}

function isUntroubled({ view }: Situation): boolean {
  return view.monsters.length === 0 && view.hero.statuses.length === 0;
}
