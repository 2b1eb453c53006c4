import { type ItemKind, slotOf } from "@amulets/content";
import type { Action, GameEvent } from "@amulets/engine";
import type { Floor, GameState } from "@amulets/engine/inspect";
import { HAD, keyOf, type Manner, MET, USED, type Usage, type UsageScope } from "./usage.js";

type Bounds = Floor["areas"][number];

const WORN_GIFTS = ["traits", "stats", "perPlus", "is", "resists", "boosts", "immune", "abilities"] as const;

export interface UsageNotes {
  readonly stages: Map<string, number>;
  /** These come up at every blow, so they get their keys only at the end. */
  readonly monsters: Set<string>;
  readonly statuses: Set<string>;
  spell: string | undefined;
}

/** Notes what one run meets and uses. It looks at a floor once, as the hero leaves it, and otherwise only listens. */
export class UsageLog {
  readonly notes: UsageNotes;
  readonly #state: GameState;
  readonly #isOfAll: boolean;

  constructor(state: GameState, scope: UsageScope, notes?: UsageNotes) {
    this.#state = state;
    this.#isOfAll = scope === "all";
    this.notes = notes ?? { stages: new Map(), monsters: new Set(), statuses: new Set(), spell: undefined };
    if (notes !== undefined) return;
    const { hero, floor } = state;
    for (const { kind } of hero.pack) this.#reach("item", kind.id, HAD);
    for (const item of [...Object.values(hero.equipment), ...hero.gear]) if (item) this.#wear(item.kind);
    for (const { id, kind } of floor.monsters) if (id !== 0) this.notes.monsters.add(kind.id);
    for (const { kind } of hero.statuses) this.notes.statuses.add(kind.id);
    this.#meet("class", hero.classKind.id);
    this.#notePowers();
  }

  hear(event: GameEvent): void {
    switch (event.type) {
      case "monster_seen":
      case "monster_transformed":
      case "monster_unmasked":
        if (event.monster.id !== 0) this.notes.monsters.add(event.monster.kind.id);
        break;
      case "monster_hurt":
      case "stolen":
      case "hero_missed":
      case "blow_missed":
      case "monster_shrieked":
        if (event.monster) this.notes.monsters.add(event.monster.kind.id);
        break;
      case "hero_hurt":
        if ("monster" in event.harm && event.harm.monster)
          this.notes.monsters.add(event.harm.monster.kind.id);
        break;
      case "monster_status_began":
        this.notes.statuses.add(event.status.id);
        break;
      case "monster_fled":
        this.notes.statuses.add("frightened");
        break;
      case "condition_began":
        this.notes.statuses.add(event.condition);
        this.#notePowers();
        break;
      case "level_reached":
        this.#meet("level", event.level.id);
        this.#notePowers();
        break;
      case "windup_began":
      case "ability_used":
        if (this.#isOfAll || !event.monster) this.#reach("ability", event.ability.id, USED);
        break;
      case "trap_sprung":
      case "monster_trapped":
        this.#meet("trap", event.trap.id);
        break;
      case "item_picked_up": {
        const { id, type } = event.item.kind!;
        if (type === "gold" || type === "amulet") this.#meet("item", id);
        else this.#reach("item", id, HAD);
        break;
      }
      case "item_equipped":
      case "gear_worn":
        this.#wear(event.item.kind!);
        this.#notePowers();
        break;
      case "item_used":
      case "device_failed":
        this.#use(event.item.kind!, "applied");
        break;
      case "item_lobbed":
        this.#use(event.item.kind!, "thrown");
        break;
      case "item_dropped":
        if (event.item.kind!.wards) this.#use(event.item.kind!);
        break;
      case "unlocked":
        this.#use(event.key.kind!);
        this.#meet("terrain", event.terrain.id);
        break;
      case "missile_flew":
        if (event.byHero) this.#shoot(event.missile);
        break;
      case "terrain_changed":
        for (const kind of [event.from, event.to]) if (kind) this.#meet("terrain", kind.id);
        break;
    }
  }

  /** A spell has no event of its own. Call this after the action. */
  saw(action: Action): void {
    if (action.type === "cast" && this.notes.spell !== undefined)
      this.#reach("spell", this.notes.spell, USED);
  }

  /** Call it once the run is over. The hero's `level` may have come by birth or by an effect, with no event. */
  finish(level: number = 0): Usage {
    this.survey();
    for (const { id } of this.#state.data.levels ?? []) if (Number(id) <= level) this.#meet("level", id);
    for (const id of this.notes.monsters) this.#meet("monster", id);
    for (const id of this.notes.statuses) this.#meet("status", id);
    const at = (wanted: number): string[] =>
      [...this.notes.stages].flatMap(([key, stage]) => (stage === wanted ? key : [])).sort();
    return { ...(this.#isOfAll && { met: at(MET) }), idle: at(HAD), used: at(USED) };
  }

  #reach(collection: string, id: string, stage: number, manner?: Manner): void {
    const key = keyOf(collection, id, manner);
    if (stage > (this.notes.stages.get(key) ?? 0)) this.notes.stages.set(key, stage);
  }

  /** For what isn't the hero's to use. */
  #meet(collection: string, id: string, stage: number = USED): void {
    if (this.#isOfAll) this.#reach(collection, id, stage);
  }

  #use({ id }: ItemKind, manner?: Manner): void {
    this.#reach("item", id, USED);
    if (manner && this.#isOfAll) this.#reach("item", id, USED, manner);
  }

  /** A bow or a quiver does nothing until it is shot, unless the bow is also a weapon or has gifts to give. */
  #wear(kind: ItemKind): void {
    const isOnlyBow =
      kind.type === "bow" &&
      slotOf(kind, this.#state.program.behavior) !== "weapon" &&
      WORN_GIFTS.every((key) => kind[key] === undefined);
    const isInert = kind.type === "missile" || isOnlyBow;
    this.#reach("item", kind.id, isInert ? HAD : USED);
  }

  #shoot(missile: ItemKind): void {
    this.#use(missile, "thrown");
    if (missile.type !== "missile" || missile.thrown) return;
    const { bow, weapon } = this.#state.hero.equipment;
    for (const held of [bow, weapon]) if (held?.kind.type === "bow") this.#use(held.kind, "applied");
  }

  #notePowers(): void {
    const { spell, abilities } = this.#state.hero.profile;
    this.notes.spell = spell?.effect;
    if (spell) this.#reach("spell", spell.effect, HAD);
    for (const { kind } of abilities) this.#reach("ability", kind.id, HAD);
  }

  /** Call it before the hero leaves a floor. */
  survey(): void {
    const { hero, floor } = this.#state;
    // An effect may have put something in the pack.
    for (const { kind } of hero.pack) this.#reach("item", kind.id, HAD);
    this.#notePowers();
    if (!this.#isOfAll) return;
    const { piles, traps, vault, plot, ground } = floor;
    for (const { item, seen } of piles)
      if (seen) this.#meet("item", item.kind.id, item.kind.wards ? USED : MET);
    for (const { kind, known } of traps) if (known) this.#meet("trap", kind.id, HAD);
    if (vault && this.#isSeenInside(vault.bounds, 1)) this.#meet("vault", vault.id);
    for (const id of plot?.plans ?? []) this.#meet("floor", id);
    for (const { id, bounds } of plot?.rooms ?? [])
      if (this.#isSeenInside(bounds, 0)) this.#meet("floor", id);
    if (ground === undefined) return;
    for (const { kind } of ground.layers) this.#meet("field", kind.id);
    ground.tables.kinds.forEach((kind, feature) => {
      if (kind && floor.known.features?.includes(feature)) this.#meet("terrain", kind.id);
    });
  }

  #isSeenInside({ x, y, width, height }: Bounds, wall: number): boolean {
    const { known, maps } = this.#state.floor;
    for (let row = y + wall; row < y + height - wall; row++) {
      for (let column = x + wall; column < x + width - wall; column++) {
        if (known.isExplored(maps.grid.cellAt(column, row))) return true;
      }
    }
    return false;
  }
}
