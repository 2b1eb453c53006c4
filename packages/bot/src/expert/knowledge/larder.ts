import type { HeroView, ItemView } from "@amulets/engine";
import type { Appraisal } from "../../appraisal/appraisal.js";
import { effectOf } from "../../appraisal/lore.js";
import { turnsLeft } from "../../appraisal/needs.js";

/** The stats are read once in so many turns, since that is dear. */
const CHECK_EVERY: number = 8;
const SHORT: number = 300;

/** How the hero stands with whatever runs down as time passes. In a game with no such thing, all is infinite. */
export class Larder {
  /** For each of the appraisal's needs, the turns until trouble. */
  turnsLeft: readonly number[] = [];
  /** The least of those, were it to eat all that it carries. */
  reserve: number = Infinity;
  readonly #appraisal: Appraisal;
  #checkedOn: number = -Infinity;

  constructor(appraisal: Appraisal) {
    this.#appraisal = appraisal;
  }

  /** Food comes before all else. */
  get isShort(): boolean {
    return this.reserve < SHORT;
  }

  update(hero: HeroView, pack: readonly ItemView[], turn: number, hasPackChanged: boolean): void {
    const { needs } = this.#appraisal;
    if (needs.length === 0 || (!hasPackChanged && turn - this.#checkedOn < CHECK_EVERY)) return;
    this.#checkedOn = turn;
    const { stats } = hero;
    this.turnsLeft = needs.map((need) => turnsLeft(need, { stats }));
    const stocked = this.turnsLeft.map((turns, need) =>
      pack.reduce((sum, item) => sum + this.nourishmentOf(item, need) * (item.charges ?? item.count), turns),
    );
    this.reserve = Math.min(...stocked);
  }

  nourishmentOf({ kind, charges }: ItemView, need: number): number {
    return effectOf(kind) === undefined || charges === 0
      ? 0
      : this.#appraisal.aftermath(kind!).nourishment[need]!;
  }

  isFood(item: ItemView): boolean {
    return this.turnsLeft.some((_, need) => this.nourishmentOf(item, need) > 0);
  }
}
