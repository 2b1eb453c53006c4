import type { HeroView, ItemView } from "@amulets/engine";
import type { Appraisal } from "../../appraisal/appraisal.js";
import { effectOf } from "../../appraisal/lore.js";
import { turnsLeft } from "../../appraisal/needs.js";

/** The stats are read once in so many turns, since that is dear. */
const CHECK_EVERY: number = 8;
const SHORT: number = 300;
const A_ROOM = { least: 50, part: 0.04, most: 170 } as const;

/** How the hero stands with whatever runs down as time passes. In a game with no such thing, all is infinite. */
export class Larder {
  /** For each of the appraisal's needs, the turns until trouble. */
  turnsLeft: readonly number[] = [];
  /** The least of those, were it to eat all that it carries. */
  reserve: number = Infinity;
  readonly #appraisal: Appraisal;
  #checkedOn: number = -Infinity;
  #changedOn: number = 0;
  #isSated: boolean = false;

  constructor(appraisal: Appraisal) {
    this.#appraisal = appraisal;
  }

  /** The reserve, unless something has stopped it from running down. */
  get turnsToSpare(): number {
    return this.#isSated ? Infinity : this.reserve;
  }

  /** Food comes before all else. */
  get isShort(): boolean {
    return this.turnsToSpare < SHORT;
  }

  /** The turns that it can afford to spend in getting to one more room, when it could go down instead. */
  get turnsForARoom(): number {
    return Math.min(A_ROOM.most, Math.max(A_ROOM.least, this.turnsToSpare * A_ROOM.part));
  }

  update(hero: HeroView, pack: readonly ItemView[], turn: number, hasPackChanged: boolean): void {
    const { needs } = this.#appraisal;
    if (needs.length === 0 || (!hasPackChanged && turn - this.#checkedOn < CHECK_EVERY)) return;
    this.#checkedOn = turn;
    const { stats } = hero;
    const before = this.turnsLeft;
    this.turnsLeft = needs.map((need) => turnsLeft(need, { stats }));
    if (this.turnsLeft.some((turns, need) => turns !== before[need])) this.#changedOn = turn;
    this.#isSated = turn - this.#changedOn >= 2 * CHECK_EVERY;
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
