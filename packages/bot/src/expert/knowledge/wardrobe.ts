import { type Behavior, familyOf, includesFloor, type MonsterKind, slotOf } from "@amulets/content";
import type { GameView, HeroView, ItemView } from "@amulets/engine";
import type { Appraisal } from "../../appraisal/appraisal.js";
import { FIGHTS_TO_COME } from "../../appraisal/bouts.js";
import type { KnownItem } from "../../appraisal/gear.js";
import {
  effectOf,
  hasVerb,
  qualitiesOf,
  readOnce,
  showsTheUnseen,
  stepsOf,
  stingOf,
} from "../../appraisal/lore.js";
import { Memo } from "../../appraisal/memo.js";
import type { Deductions } from "./deductions.js";
import type { Larder } from "./larder.js";

// In edges, as appraised.
/** Gear that is cursed can't be swapped for better later. */
const BEING_STUCK: number = 0.13;
/** Nor can it be taken off to spare it. */
const STUCK_IN_RUST: number = 0.6;
/** With something at hand to lift a curse, trying a thing on risks no more than that. */
const A_CURE_SPENT: number = 0.03;
const WORTH_A_TURN: number = 0.002;
/** A fitting is nearer the truth than the trials on a new hero, but has fewer fights. */
const TRUST_IN_A_FITTING: number = 0.75;
/** Armour can spare only itself, and taking it off does as much. */
const A_SUIT_SPARED: number = 0.08;
const BETTER_THAN_NOTHING: number = 0.01;
const SEEING_THE_UNSEEN: number = 0.1;
const QUIET_AT_THE_BOTTOM: number = 8;
/** In floors. */
const FORESIGHT: number = 2;
const ARROWS_AT_HAND: number = 0.01;
/** What it costs to eat twice as fast, by the turns of food in reserve. */
const UPKEEP: readonly (readonly [reserve: number, edge: number])[] = [
  [3000, 0.02],
  [1200, 0.06],
  [200, 0.3],
  [-Infinity, 3],
];

const slotOfKind: typeof slotOf = readOnce(slotOf);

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
  readonly tainted: Set<string>;
  #edges: Memo<unknown, number> = new Memo();
  readonly #fittings: Memo<string, readonly number[]> = new Memo();
  #circumstances: readonly number[] = [];
  #canLiftCurse: boolean = false;
  #keepsake: ItemView | undefined;

  constructor(
    private readonly appraisal: Appraisal,
    private readonly deductions: Deductions,
    private readonly larder: Larder,
    private readonly view: GameView,
    tainted: readonly string[] = [],
  ) {
    this.tainted = new Set(tainted);
  }

  private get behavior(): Behavior {
    return this.view.behavior;
  }

  /** To be called whenever the pack may have changed. */
  update(pack: readonly ItemView[]): void {
    this.#keepsake = this.#bestSuitToKeep(pack);
    this.#canLiftCurse = pack.some(
      ({ kind, charges }) => charges !== 0 && hasVerb(effectOf(kind), ["uncurse"], this.behavior),
    );
  }

  /** The edge that is lost by eating twice as fast. */
  get upkeep(): number {
    const { reserve } = this.larder;
    return reserve === Infinity ? 0 : UPKEEP.find(([least]) => reserve >= least)![1];
  }

  slotFor(item: ItemView): string | undefined {
    if (item.kind !== undefined) return slotOfKind(item.kind, this.behavior);
    if (familyOf(item, this.behavior).slot === undefined) return undefined;
    const [kind] = this.deductions.suspectsOf(item);
    return kind && slotOfKind(kind, this.behavior);
  }

  /** The edge that something gives as it is worn now. */
  edgeOfWorn(item: ItemView): number {
    if (item.cursed && (item.isHidden || item.kind === undefined)) this.tainted.add(nameOf(item));
    return this.#expected(item, true) - this.#setAside(item);
  }

  /** Undefined if it would be no gain. */
  changeFor(item: ItemView, hero: HeroView): Change | undefined {
    const slot = this.slotFor(item);
    if (slot === undefined) return undefined;
    if (slot === "quiver") {
      const { quiver } = hero.equipment;
      const isBetter = !quiver || stingOf(item.kind, this.behavior) > stingOf(quiver.kind, this.behavior);
      return isBetter ? { gain: ARROWS_AT_HAND, replaces: undefined, isOneOfMany: false } : undefined;
    }
    const { worn } = hero;
    let rivals = 0;
    let weakest: { readonly index: number; readonly edge: number; readonly cursed: boolean } | undefined;
    for (let index = 0; index < worn.length; index++) {
      const rival = worn[index]!;
      if (this.slotFor(rival) !== slot) continue;
      rivals++;
      const { cursed } = rival;
      const edge = this.edgeOfWorn(rival);
      if (weakest === undefined || (cursed === weakest.cursed ? edge < weakest.edge : !cursed))
        weakest = { index, edge, cursed };
    }
    const replaced = rivals >= (familyOf(item, this.behavior).worn ?? 1) ? weakest : undefined;
    const gain = this.#expected(item, false) - this.#setAside(item) - (replaced?.edge ?? 0);
    return gain > WORTH_A_TURN ? { gain, replaces: replaced?.index, isOneOfMany: rivals > 1 } : undefined;
  }

  /** For each, how much more edge it shows on the hero as it now is than on a new one. 0 unless it is gear with a free place. */
  surprisesIn(items: readonly ItemView[]): number[] {
    const { appraisal, view } = this;
    const isFitted = (item: ItemView): item is KnownItem =>
      item.type === "gear" && item.kind !== undefined && !item.isHidden && this.#hasPlaceFor(item);
    const fitted = items.filter(isFitted);
    if (fitted.length === 0) return [];
    const key = fitted.map(({ kind, bonus }) => `${kind.id} ${bonus}`).join();
    const edges = this.#fittings.of(`${view.depth} ${key}`, () =>
      appraisal.fitted(view.hero, fitted, view.depth),
    );
    return items.map((item) =>
      isFitted(item) ? (edges[fitted.indexOf(item)]! - appraisal.worn(item).edge) * TRUST_IN_A_FITTING : 0,
    );
  }

  /** It is out of use only for now. */
  isSetAside({ kind, bonus, isHidden }: ItemView): boolean {
    return (
      this.#keepsake !== undefined &&
      !isHidden &&
      kind === this.#keepsake.kind &&
      bonus === this.#keepsake.bonus
    );
  }

  /** The edge that is counted against wearing something, which leaves it only better than nothing. */
  #setAside(item: ItemView): number {
    // An untried suit is worth the risk of a curse only if it may be better than the best.
    if (item.type === "armor" && item.isHidden && !item.cursed && this.#keepsake !== undefined) {
      const { armor } = this.view.hero.equipment;
      return this.#expected(this.#keepsake, true) - (armor === undefined ? 0 : this.#expected(armor, true));
    }
    return this.isSetAside(item) ? Math.max(0, this.#expected(item, true) - BETTER_THAN_NOTHING) : 0;
  }

  /** Among monsters that rust, the best suit is kept for later, and a lesser one takes the harm. */
  #bestSuitToKeep(pack: readonly ItemView[]): ItemView | undefined {
    const { appraisal, view, behavior } = this;
    const { hero, depth, rules } = view;
    if (pack.every(({ type }) => type !== "armor")) return undefined;
    // Only on the first of their floors: farther down, the other monsters are too hard to be met in rags.
    const rusters = appraisal.rusters.filter(
      ({ floors: { low, high } }) =>
        depth >= low && 3 * (depth - low) <= high - low && high < rules.lastFloor,
    );
    // What is about to be improved has to be worn for it.
    const improves = ({ kind }: ItemView): boolean =>
      stepsOf(effectOf(kind), behavior).some((step) => step.type === "enchant" && step.what === "armor");
    if (rusters.length === 0 || view.heading === "up" || pack.some(improves)) return undefined;
    const suits = [hero.equipment.armor, ...pack].filter(
      (item) => item?.type === "armor" && !item.isHidden,
    ) as ItemView[];
    const edgeOf = (suit: ItemView): number => this.#expected(suit, true);
    // Which of two equals is worn must not decide it, or it would change for ever.
    const [best, next] = suits.sort((a, b) => edgeOf(b) - edgeOf(a) || (a.kind!.id < b.kind!.id ? -1 : 1));
    if (best === undefined || next === undefined || best.cursed) return undefined;
    const dressed = { equipment: { ...hero.equipment, armor: best }, gear: hero.gear };
    return rusters.some((kind) => appraisal.wouldRust(dressed, kind)) ? best : undefined;
  }

  #hasPlaceFor(item: ItemView): boolean {
    const slot = this.slotFor(item);
    const rivals = this.view.hero.worn.filter((worn) => this.slotFor(worn) === slot);
    return rivals.length < (familyOf(item, this.behavior).worn ?? 1);
  }

  /** Whether it would be worth wearing, were there food enough. */
  isWorthKeeping(item: ItemView): boolean {
    if (item.type !== "gear" || item.kind === undefined) return false;
    const { edge, upkeep, foils } = this.appraisal.worn(item as KnownItem);
    return (
      edge > 10 * WORTH_A_TURN || upkeep < 0 || foils.some(({ floors }) => floors.high >= this.view.depth)
    );
  }

  #edgeHere(item: KnownItem): number {
    const { edge, upkeep, quiet, foils } = this.appraisal.worn(item);
    const { depth, rules, behavior } = this.view;
    const spared = foils
      .filter(({ floors }) => includesFloor(floors, depth) || includesFloor(floors, depth + FORESIGHT))
      .reduce((sum, kind) => sum + this.appraisal.temper(kind).loss * FIGHTS_TO_COME, 0);
    // Where sleepers can be passed by, that counts for more the worse they get.
    const unwoken =
      behavior.mechanics.wakes === undefined ? 0 : (quiet * QUIET_AT_THE_BOTTOM * depth) / rules.lastFloor;
    // Food that is saved now is there when it is short.
    const eaten = upkeep * (upkeep < 0 ? Math.max(this.upkeep, UPKEEP[1]![1]) : this.upkeep);
    const isHaunted = (kind: MonsterKind): boolean =>
      qualitiesOf(kind, behavior).has("invisible") && includesFloor(kind.floors, depth);
    const seen =
      showsTheUnseen(item.kind, behavior) && behavior.monsters.some(isHaunted) ? SEEING_THE_UNSEEN : 0;
    return edge + unwoken + seen - eaten + (item.type === "armor" ? Math.min(spared, A_SUIT_SPARED) : spared);
  }

  #expected(item: ItemView, isWorn: boolean): number {
    const now = [
      this.deductions.version,
      this.tainted.size,
      this.upkeep,
      this.view.depth,
      Number(this.#canLiftCurse),
    ];
    if (now.some((fact, index) => fact !== this.#circumstances[index]))
      [this.#edges, this.#circumstances] = [new Memo(), now];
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
    const { appraisal } = this;
    const isTainted = (item.isHidden || item.kind === undefined) && this.tainted.has(nameOf(item));
    const wouldRot =
      item.type === "armor" &&
      !this.#canLiftCurse &&
      appraisal.rusters.some(({ floors }) => floors.high >= this.view.depth);
    const stuck = wouldRot ? STUCK_IN_RUST : BEING_STUCK;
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
        const edge = this.#edgeHere(made);
        const canBeUndone = this.#canLiftCurse && item.kind === undefined && !isTainted;
        sum += weight * (!made.cursed || isWorn ? edge : canBeUndone ? -A_CURE_SPENT : edge - stuck);
        weights += weight;
      }
    }
    return weights === 0 ? 0 : sum / weights;
  }
}

function nameOf({ family, type, look, kind }: ItemView): string {
  return `${family ?? type} ${look?.name ?? kind?.id}`;
}
