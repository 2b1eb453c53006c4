import { type Behavior, familyOf, slotOf } from "@amulets/content";
import type { HeroView, ItemView } from "@amulets/engine";
import type { Appraisal } from "../../appraisal/appraisal.js";
import type { KnownItem } from "../../appraisal/gear.js";
import { Memo } from "../../appraisal/memo.js";
import type { Deductions } from "./deductions.js";
import type { Larder } from "./larder.js";

// In edges, as appraised.
/** Gear that is cursed can't be swapped for better later. */
const BEING_STUCK: number = 0.13;
const WORTH_A_TURN: number = 0.002;
const ARROWS_AT_HAND: number = 0.01;
/** What it costs to eat twice as fast, by the turns of food in reserve. */
const UPKEEP: readonly (readonly [reserve: number, edge: number])[] = [
  [3000, 0.02],
  [1200, 0.06],
  [-Infinity, 0.3],
];

/** What wearing something would replace, and the edge that would be gained. */
export interface Change {
  readonly gain: number;
  /** Its index in `hero.worn`. Undefined if there is a free place. */
  readonly replaces: number | undefined;
  /** That has to be taken off first. */
  readonly isOneOfMany: boolean;
}

/** Judges gear as the hero knows it: what is hidden counts for the average of all that it might be. */
export class Wardrobe {
  /** Hidden gear that it has found to be cursed. Lifting the curse makes it no better. */
  readonly #tainted: Set<unknown> = new Set();
  #edges: Memo<unknown, number> = new Memo();
  #version: number = 0;

  constructor(
    private readonly appraisal: Appraisal,
    private readonly deductions: Deductions,
    private readonly larder: Larder,
    private readonly behavior: Behavior,
  ) {}

  /** The edge that is lost by eating twice as fast. */
  get upkeep(): number {
    const { reserve } = this.larder;
    return reserve === Infinity ? 0 : UPKEEP.find(([least]) => reserve >= least)![1];
  }

  slotFor(item: ItemView): string | undefined {
    if (familyOf(item, this.behavior).slot === undefined) return undefined;
    const kind = item.kind ?? this.deductions.suspectsOf(item)[0];
    return kind && slotOf(kind, this.behavior);
  }

  /** The edge that something gives as it is worn now. */
  edgeOfWorn(item: ItemView): number {
    if (item.cursed && (item.isHidden || item.kind === undefined)) this.#tainted.add(item.look ?? item.kind);
    return this.#expected(item, true);
  }

  /** Undefined if it would be no gain. */
  changeFor(item: ItemView, hero: HeroView): Change | undefined {
    const slot = this.slotFor(item);
    if (slot === undefined) return undefined;
    if (slot === "quiver")
      return hero.equipment.quiver
        ? undefined
        : { gain: ARROWS_AT_HAND, replaces: undefined, isOneOfMany: false };
    const { worn } = hero;
    const rivals = [...worn.keys()].filter((index) => this.slotFor(worn[index]!) === slot);
    const isFull = rivals.length >= (familyOf(item, this.behavior).worn ?? 1);
    const edges = rivals.map((index) => this.edgeOfWorn(worn[index]!));
    const order = [...rivals.keys()].sort(
      (a, b) => Number(worn[rivals[a]!]!.cursed) - Number(worn[rivals[b]!]!.cursed) || edges[a]! - edges[b]!,
    );
    const gain = this.#expected(item, false) - (isFull ? edges[order[0]!]! : 0);
    const replaces = isFull ? rivals[order[0]!] : undefined;
    return gain > WORTH_A_TURN ? { gain, replaces, isOneOfMany: rivals.length > 1 } : undefined;
  }

  /** Whether it would be worth wearing, were there food enough. */
  isWorthKeeping(item: ItemView): boolean {
    return (
      item.type === "gear" &&
      item.kind !== undefined &&
      this.appraisal.worn(item as KnownItem).edge > 10 * WORTH_A_TURN
    );
  }

  #expected(item: ItemView, isWorn: boolean): number {
    const version = this.deductions.version + this.#tainted.size + this.upkeep;
    if (version !== this.#version) [this.#edges, this.#version] = [new Memo(), version];
    const { kind, look, family, bonus, hitPlus, traits, cursed, isHidden } = item;
    const isPlain =
      kind !== undefined &&
      bonus === 0 &&
      !(hitPlus || traits || cursed || isHidden || ("cursed" in kind && kind.cursed));
    const key = isPlain
      ? kind
      : `${kind?.id} ${family} ${look?.name} ${bonus} ${hitPlus} ${traits} ${cursed} ${isHidden} ${isWorn}`;
    return this.#edges.of(key, () => this.#average(item, isWorn));
  }

  #average(item: ItemView, isWorn: boolean): number {
    const { appraisal, upkeep } = this;
    const isTainted = (item.isHidden || item.kind === undefined) && this.#tainted.has(item.look ?? item.kind);
    let [sum, weights] = [0, 0];
    for (const kind of this.deductions.suspectsOf(item)) {
      const isBornCursed = "cursed" in kind && kind.cursed;
      const makes = item.isHidden
        ? appraisal.makesOf(kind)
        : [{ item: { ...item, kind, cursed: isWorn ? item.cursed : isBornCursed }, weight: 1 }];
      for (const { item: made, weight: share } of makes) {
        // What doesn't fit the curse that it has seen, or not seen, counts for next to nothing.
        const fits = !item.isHidden || (isTainted ? made.cursed : !isWorn || !made.cursed);
        const weight = share * Math.max(1, kind.frequency) * (fits ? 1 : 1e-6);
        const worth = appraisal.worn(made);
        sum += weight * (worth.edge - worth.upkeep * upkeep - (made.cursed && !isWorn ? BEING_STUCK : 0));
        weights += weight;
      }
    }
    return weights === 0 ? 0 : sum / weights;
  }
}
