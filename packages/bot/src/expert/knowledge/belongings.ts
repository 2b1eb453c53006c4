import type { Effect, GameData, Range } from "@amulets/content";
import { type GameView, type ItemView, thrownDamageOf } from "@amulets/engine";
import type { Imagination } from "./imagination.js";
import { maySwayAFight, type Relief } from "./supplies.js";

/** Something to shoot or throw. */
export interface Missile {
  /** Undefined for the bow. */
  readonly slot: number | undefined;
  readonly damage: Range;
  readonly range: number;
  readonly count: number;
}

/** A known potion or scroll that may be of use in a fight. */
export interface Aid extends Relief {
  readonly effect: Effect;
}

export interface Aids {
  /** The weakest first. */
  readonly healers: readonly Aid[];
  readonly escapes: readonly Aid[];
  readonly others: readonly Aid[];
}

export type Disguised = "potion" | "scroll";

/** The pack, sorted by what each thing is good for. It is made anew when the pack changes. */
export class Belongings {
  readonly pack: readonly ItemView[];
  /** The hardest hitting first. */
  readonly missiles: readonly Missile[];
  readonly #data: GameData;
  readonly #view: GameView;
  readonly #slots: Map<Effect, number> = new Map();
  readonly #imagination: Imagination;
  #aids: Aids | undefined;

  constructor(data: GameData, view: GameView, imagination: Imagination) {
    this.#data = data;
    this.#imagination = imagination;
    this.#view = view;
    this.pack = view.hero.pack;
    this.missiles = missilesOf(view).sort((a, b) => mean(b.damage) - mean(a.damage));
    this.pack.forEach(({ kind }, slot) => {
      if (kind?.type === "potion" || kind?.type === "scroll") this.#slots.set(kind.effect, slot);
    });
  }

  /** Sorting these may take the imagined world, so ask before a forecast starts. */
  get aids(): Aids {
    if (this.#aids === undefined) {
      const all = [...this.#slots]
        .filter(([effect]) => maySwayAFight(effect))
        .map(([effect, slot]) => ({ effect, ...this.#imagination.reliefOf(effect, slot, this.#view) }));
      this.#aids = {
        healers: all
          .filter(({ healing, escapes }) => healing > 0 && !escapes)
          .sort((a, b) => a.healing - b.healing),
        escapes: all.filter(({ escapes }) => escapes),
        others: all.filter(({ healing, escapes }) => healing === 0 && !escapes),
      };
    }
    return this.#aids;
  }

  /** Where a known potion or scroll with this effect is. */
  slotOf(effect: Effect): number | undefined {
    return this.#slots.get(effect);
  }

  countOf(effect: Effect): number {
    const slot = this.#slots.get(effect);
    return slot === undefined ? 0 : this.pack[slot]!.count;
  }

  /** Where what is now in a slot has got to in an imagined pack. */
  findIn(later: readonly ItemView[], slot: number): number | undefined {
    const { kind, look } = this.pack[slot]!;
    const isSame = (item: ItemView | undefined): boolean =>
      look === undefined ? item?.kind === kind : item?.look?.name === look.name;
    const found = isSame(later[slot]) ? slot : later.findIndex(isSame);
    return found < 0 ? undefined : found;
  }

  /** Where the largest stack of an unknown potion or scroll is. */
  unknownSlot(type: Disguised): number | undefined {
    let best: number | undefined;
    this.pack.forEach((item, slot) => {
      if (item.type !== type || item.kind !== undefined) return;
      if (best === undefined || item.count > this.pack[best]!.count) best = slot;
    });
    return best;
  }

  /** Whether an unknown potion or scroll could have an effect. */
  couldHave(type: Disguised, effect: Effect): boolean {
    const { identified } = this.#view;
    return this.#data.items.some(
      (kind) =>
        kind.type === type && kind.effect === effect && !identified.some((item) => item.kind === kind),
    );
  }
}

export function mean({ low, high }: Range): number {
  return (low + high) / 2;
}

function missilesOf({ hero, rules }: GameView): Missile[] {
  const missiles: Missile[] = [];
  const { bow, quiver } = hero.equipment;
  if (bow?.kind?.type === "bow" && quiver !== undefined) {
    missiles.push({ slot: undefined, damage: bow.kind.damage, range: bow.kind.range, count: quiver.count });
  }
  hero.pack.forEach(({ kind, count }, slot) => {
    const damage = kind && thrownDamageOf(kind);
    if (damage !== undefined) missiles.push({ slot, damage, range: rules.throwRange, count });
  });
  return missiles;
}
