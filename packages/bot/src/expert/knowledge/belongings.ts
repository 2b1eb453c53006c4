import type { Effect, GameData, Range } from "@amulets/content";
import { type GameView, type ItemView, thrownDamageOf } from "@amulets/engine";

/** Something to shoot or throw. */
export interface Missile {
  /** Undefined for the bow. */
  readonly slot: number | undefined;
  readonly damage: Range;
  readonly range: number;
  readonly count: number;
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
  readonly #guesses: Partial<Record<Disguised, readonly Effect[]>> = {};

  constructor(data: GameData, view: GameView) {
    this.#data = data;
    this.#view = view;
    this.pack = view.hero.pack;
    this.missiles = missilesOf(view).sort((a, b) => mean(b.damage) - mean(a.damage));
    this.pack.forEach(({ kind }, slot) => {
      if (kind?.type === "potion" || kind?.type === "scroll") this.#slots.set(kind.effect, slot);
    });
  }

  /** Where a known potion or scroll with this effect is. */
  slotOf(effect: Effect): number | undefined {
    return this.#slots.get(effect);
  }

  countOf(effect: Effect): number {
    const slot = this.#slots.get(effect);
    return slot === undefined ? 0 : this.pack[slot]!.count;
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

  /** What an unknown potion or scroll could do, the commoner effects listed more often. */
  guesses(type: Disguised): readonly Effect[] {
    if (this.#guesses[type] === undefined) {
      const known = new Set(this.#view.identified.map(({ kind }) => kind));
      this.#guesses[type] = this.#data.items.flatMap((kind) =>
        kind.type === type && !known.has(kind)
          ? new Array(Math.min(kind.frequency, 20) || 1).fill(kind.effect)
          : [],
      );
    }
    return this.#guesses[type];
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
