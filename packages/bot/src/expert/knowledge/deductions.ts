import {
  type Behavior,
  type EffectKind,
  type ItemKind,
  statsIn,
  wornBundleOf,
  wornTraitsOf,
} from "@amulets/content";
import type { GameEvent, GameView, ItemView } from "@amulets/engine";
import { kinsOf, overlay } from "../../appraisal/figure.js";
import { effectOf, stepsOf } from "../../appraisal/lore.js";

/** For each look: the ids of the kinds that it may be, and how often it was tried. */
export type Findings = readonly (readonly [key: string, suspects: readonly string[], tries: number])[];

/** What it has worked out about kinds that the game hasn't named, from what happened when it used one. */
export class Deductions {
  readonly #behavior: Behavior;
  readonly #suspects: Map<string, readonly ItemKind[]> = new Map();
  readonly #solved: Map<string, ItemKind> = new Map();
  readonly #tries: Map<string, number> = new Map();
  /** It goes up whenever something is learnt of a kind. */
  version: number = 0;
  readonly #view: GameView;
  #identified: readonly ItemView[];
  /** As they were before the pack last changed, while it holds unknown gear. */
  #stats: ReadonlyMap<string, number> | undefined;

  constructor(view: GameView, findings: Findings = []) {
    this.#view = view;
    this.#behavior = view.behavior;
    this.#identified = view.identified;
    for (const [key, ids, tries] of findings) {
      this.#tries.set(key, tries);
      this.#narrow(
        key,
        view.behavior.items.filter(({ id }) => ids.includes(id)),
      );
    }
    this.#forgetClashes(this.#identified);
  }

  get findings(): Findings {
    return [...this.#suspects].map(([key, kinds]) => [
      key,
      kinds.map(({ id }) => id),
      this.#tries.get(key) ?? 0,
    ]);
  }

  /** To be called whenever the pack may have changed. */
  update(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === "item_identified")) {
      this.#identified = this.#view.identified;
      this.#forgetClashes(this.#identified);
      this.version++;
    }
    for (const event of events) if (event.type === "gear_worn") this.#noteWearing(event.item);
    const { hero } = this.#view;
    this.#stats = hero.pack.some(isUnknownGear) ? hero.stats : undefined;
    const index = events.findIndex(({ type }) => type === "item_used");
    const used = events[index];
    if (used?.type !== "item_used" || used.item.kind !== undefined) return;
    this.#tries.set(keyOf(used.item), this.triesOf(used.item) + 1);
    let suspects = this.suspectsOf(used.item);
    for (const event of events.slice(index + 1)) {
      // From here on it may be a monster's doing.
      if (event.type === "hero_hurt" && "monster" in event.harm) break;
      const able = suspects.filter((kind) =>
        stepsOf(effectOf(kind), this.#behavior).some(
          (step) => explains(step, event) && this.#fits(step, event),
        ),
      );
      if (able.length > 0) suspects = able;
    }
    this.#narrow(keyOf(used.item), suspects);
  }

  /** Lays what has befallen the hero to the unknown gear that could have done it. True if that was news. */
  blameGear(events: readonly GameEvent[]): boolean {
    const { version } = this;
    for (const event of events) {
      if (event.type !== "hero_hurt" && event.type !== "condition_began") continue;
      if (event.type === "hero_hurt" && "monster" in event.harm && event.harm.monster !== undefined) continue;
      for (const item of this.#view.hero.gear.filter(isUnknownGear)) {
        const suspects = this.suspectsOf(item);
        const able = suspects.filter((kind) => this.#stepsOfWorn(kind).some((step) => explains(step, event)));
        if (able.length > 0 && able.length < suspects.length) this.#narrow(keyOf(item), able);
      }
    }
    return this.version !== version;
  }

  /** The kinds that an item may be. */
  suspectsOf(item: ItemView): readonly ItemKind[] {
    if (item.kind !== undefined) return [item.kind];
    const isOpen = (kind: ItemKind): boolean =>
      !this.#identified.some((known) => known.kind === kind) &&
      [...this.#solved].every(([key, other]) => other !== kind || key === keyOf(item));
    const suspects = this.#suspects.get(keyOf(item))?.filter(isOpen) ?? [];
    if (suspects.length > 0) return suspects;
    const kins = kinsOf(item, this.#behavior);
    return kins.some(isOpen) ? kins.filter(isOpen) : kins;
  }

  /** How often it has used one, and not been told what it was. */
  triesOf(item: ItemView): number {
    return this.#tries.get(keyOf(item)) ?? 0;
  }

  /** The item, with its kind if that has been worked out. */
  believed(item: ItemView): ItemView {
    const kind = item.kind === undefined && this.#solved.size > 0 ? this.#solved.get(keyOf(item)) : undefined;
    return kind === undefined ? item : { ...item, kind };
  }

  /** The view, for an imagined world that is to know as much. */
  believedView(view: GameView): GameView {
    if (this.#solved.size === 0) return view;
    const pack = view.hero.pack.map((item) => this.believed(item));
    const piles = view.piles.map(({ item, cell }) => ({ item: this.believed(item), cell }));
    const solved = [...view.hero.pack, ...view.hero.gear, ...view.piles.map(({ item }) => item)]
      .filter((item) => item.kind === undefined && this.#solved.has(keyOf(item)))
      .map((item) => [keyOf(item), this.believed(item)] as const);
    const identified = [...this.#identified, ...new Map(solved).values()];
    const gear = view.hero.gear.map((item) => this.believed(item));
    return overlay(view, { hero: overlay(view.hero, { pack, gear }), piles, identified });
  }

  /** A monster that was teleported has either come or gone. */
  #fits(step: EffectKind, event: GameEvent): boolean {
    if (step.type !== "teleport" || event.type !== "monster_teleported") return true;
    return Boolean(step.beside) === this.#view.monsters.some(({ id }) => id === event.monster.id);
  }

  /** Gear that changes a stat gives itself away. */
  #noteWearing(item: ItemView): void {
    const before = this.#stats;
    if (before === undefined || !isUnknownGear(item)) return;
    const { stats } = this.#view.hero;
    const suspects = this.suspectsOf(item);
    const statsOf = (kind: ItemKind): string[] => statsIn(wornBundleOf(kind, 1) ?? {}).map(({ id }) => id);
    const changed = new Set(suspects.flatMap(statsOf).filter((id) => stats.get(id) !== before.get(id)));
    const able = suspects.filter((kind) => {
      const ids = statsOf(kind);
      return ids.length === changed.size && ids.every((id) => changed.has(id));
    });
    if (changed.size > 0 && able.length > 0) this.#narrow(keyOf(item), able);
  }

  #stepsOfWorn(kind: ItemKind): EffectKind[] {
    const traits = wornTraitsOf(kind, undefined).map(({ id }) => this.#behavior.traits.get(id));
    return [wornBundleOf(kind, 0), ...traits].flatMap((bundle) =>
      stepsOf(bundle?.onTurn?.effect, this.#behavior),
    );
  }

  #narrow(key: string, suspects: readonly ItemKind[]): void {
    this.version++;
    this.#suspects.set(key, suspects);
    if (suspects.length !== 1) return;
    for (const [other, kind] of this.#solved) if (kind === suspects[0]) this.#solved.delete(other);
    this.#solved.set(key, suspects[0]!);
  }

  /** No two looks can be one kind, so a deduction gives way to what the game says, and to a later one. */
  #forgetClashes(known: readonly ItemView[]): void {
    for (const [key, kind] of this.#solved)
      if (known.some((item) => item.kind === kind || keyOf(item) === key)) this.#solved.delete(key);
  }
}

function isUnknownGear({ type, kind }: ItemView): boolean {
  return type === "gear" && kind === undefined;
}

function keyOf({ type, family, look }: ItemView): string {
  return `${family ?? type} ${look?.name}`;
}

function explains(step: EffectKind, event: GameEvent): boolean {
  switch (event.type) {
    case "effect_applied":
      return step.id === event.effect;
    case "hero_hurt":
      return step.type === "hurt" && "cause" in event.harm && event.harm.cause === step.cause;
    case "said":
      return step.id === event.effect.id;
    case "condition_began":
      return step.type === "give" && step.status === event.condition;
    case "monster_status_began":
      return step.type === "give" && step.status === event.status.id;
    case "monster_teleported":
    case "teleported":
      return step.type === "teleport";
    case "monster_transformed":
      return step.type === "transform";
    case "monster_created":
      return step.type === "summon";
    default:
      return false;
  }
}
