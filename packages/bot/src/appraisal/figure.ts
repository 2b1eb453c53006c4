import { type Behavior, type ItemKind, statsIn, wornBundleOf } from "@amulets/content";
import type { HeroView, ItemView } from "@amulets/engine";
import { readOnce } from "./lore.js";

/** A hero at one moment, which a view, being live, can't hold. */
export type Figure = Pick<
  HeroView,
  | "health"
  | "maxHealth"
  | "strength"
  | "gold"
  | "energy"
  | "spellTimer"
  | "statuses"
  | "raised"
  | "stats"
  | "equipment"
  | "gear"
  | "pack"
  | "abilities"
>;

export type Standing = Pick<Figure, "stats" | "statuses">;

export function figureOf(hero: Figure): Figure {
  const { health, maxHealth, strength, gold, energy, spellTimer, statuses, raised, stats } = hero;
  const { equipment, gear, pack, abilities } = hero;
  return {
    health,
    maxHealth,
    strength,
    gold,
    energy,
    spellTimer,
    statuses,
    raised,
    stats,
    equipment,
    gear,
    pack,
    abilities,
  };
}

export function wornBy({ equipment, gear }: Figure): ItemView[] {
  return [...Object.values(equipment), ...gear].filter((item) => item !== undefined);
}

const isMereNumbers: (kind: ItemKind, behavior: Behavior) => boolean = readOnce(
  (kind) => !wornBundleOf(kind, 0),
);

/** No stat of the game's own has been raised, and nothing that it wears has more to it than its numbers. */
export function isPlain(figure: Figure, behavior: Behavior): boolean {
  return (
    figure.raised.size === 0 &&
    wornBy(figure).every(({ kind, traits }) => kind && !traits?.length && isMereNumbers(kind, behavior))
  );
}

/** The same hero, with each thing that it wears changed. */
export function withWorn(figure: Figure, change: (item: ItemView) => ItemView): Figure {
  const held = Object.entries(figure.equipment).map(([slot, item]) => [slot, item && change(item)]);
  return { ...figure, equipment: Object.fromEntries(held), gear: figure.gear.map(change) };
}

/** The same hero, with something added to a stat for good. */
export function withStat(figure: Figure, id: string, amount: number): Figure {
  if (id === "strength" || id === "gold") return { ...figure, [id]: figure[id] + amount };
  if (id !== "max_health")
    return { ...figure, raised: new Map(figure.raised).set(id, (figure.raised.get(id) ?? 0) + amount) };
  const maxHealth = Math.max(1, figure.maxHealth + amount);
  return { ...figure, maxHealth, health: maxHealth };
}

/** A stat, without what passing statuses add to it. */
export function lastingStat({ stats, statuses }: Standing, id: string): number {
  const added = statuses.flatMap(({ kind }) => statsIn(kind)).filter((stat) => stat.id === id);
  return added.reduce((value, { amount }) => value - amount, stats.get(id) ?? 0);
}

/** One item of a kind, with nothing hidden and nothing added. */
export function specimenOf(kind: ItemKind, bonus: number = 0): ItemView {
  const { type, family } = kind;
  const charges = type === "device" ? { charges: 1 } : {};
  return { type, family, kind, look: undefined, count: 1, bonus, cursed: false, ...charges };
}

/** With nothing hidden, so that any change shows, and no guess at a kind stays behind in an imagined world. */
export function bared(hero: Figure, behavior: Behavior): Figure {
  const bare = (item: ItemView): ItemView => {
    const charges = item.type === "device" ? (item.charges ?? 1) : undefined;
    return {
      ...item,
      kind: item.kind ?? kinsOf(item, behavior)[0],
      look: undefined,
      isHidden: undefined,
      charges,
    };
  };
  return { ...withWorn(figureOf(hero), bare), pack: hero.pack.map(bare) };
}

/** The kinds of an item's family. */
export function kinsOf({ type, family }: ItemView, { items }: Behavior): ItemKind[] {
  return items.filter((kind) => kind.type === type && kind.family === family);
}

/** `base`, but for some facts. A view reads private state, so it can't be spread. */
export function overlay<Base extends object>(base: Base, facts: Partial<Base>): Base {
  return new Proxy(base, {
    get(_, key): unknown {
      const fact = Reflect.get(Object.hasOwn(facts, key) ? facts : base, key);
      return typeof fact === "function" ? fact.bind(base) : fact;
    },
  });
}
