import type { Behavior, FieldKind, TerrainKind } from "@amulets/content";
import type { Cell, Footing, GameEvent, GameView } from "@amulets/engine";
import type { Appraisal } from "../../appraisal/appraisal.js";
import type { Ground } from "../../appraisal/hazards.js";
import { readOnce } from "../../appraisal/lore.js";

/** A field that has gone out of sight is taken to last this long. */
const FIELD_REMEMBERED_TURNS: number = 25;

/** The cells that it would harm the hero to be on, as far as it knows. */
export class Perils {
  /** What is the matter with each. */
  all: ReadonlyMap<Cell, Ground> = new Map();
  /** It goes up whenever `all` changes. */
  version: number = 0;
  readonly #traps: Map<Cell, Ground> = new Map();
  readonly #terrain: Map<Cell, Ground> = new Map();
  readonly #fields: Map<Cell, { readonly kind: Ground; readonly seenOn: number; readonly isFed: boolean }> =
    new Map();
  #isStale: boolean = false;

  constructor(private readonly appraisal: Appraisal) {}

  /** The game warns of most harm, but a record may tell it not to. */
  isHarmful(kind: TerrainKind | FieldKind, footing: Footing): boolean {
    if (footing === "harmful") return true;
    if (footing === "barred" || kind.shunned !== false) return false;
    const { cost, carriesOff } = this.appraisal.hazard(kind);
    return cost > 0 || carriesOff;
  }

  has(cell: Cell): boolean {
    return this.all.has(cell);
  }

  /** It harms one who stays there, as a trap that has been sprung doesn't. */
  lingersAt(cell: Cell): boolean {
    return this.all.size > 0 && (this.#fields.has(cell) || this.#terrain.has(cell));
  }

  /** It will clear by itself. */
  passesAt(cell: Cell): boolean {
    return this.#fields.get(cell)?.isFed === false;
  }

  clear(): void {
    this.#traps.clear();
    this.#terrain.clear();
    this.#fields.clear();
    this.#isStale = true;
  }

  noteTerrain(cell: Cell, harmful: Ground | undefined): void {
    if (this.#terrain.get(cell) === harmful) return;
    if (harmful === undefined) this.#terrain.delete(cell);
    else this.#terrain.set(cell, harmful);
    this.#isStale = true;
  }

  update(view: GameView, events: readonly GameEvent[]): void {
    if (this.#isStale || events.some(isOfATrap)) {
      for (const { cell, kind } of view.traps) this.#traps.set(cell, kind);
      this.#isStale = true;
    }
    if (view.behavior.fields.size > 0) this.#lookForFields(view);
    if (!this.#isStale) return;
    const fields = [...this.#fields].map(([cell, { kind }]) => [cell, kind] as const);
    this.all = new Map([...fields, ...this.#terrain, ...this.#traps]);
    this.version++;
    this.#isStale = false;
  }

  #lookForFields({ map, turn, behavior }: GameView): void {
    for (const { cell, kind } of map.fields) {
      if (!this.isHarmful(kind, map.footingAt(cell))) continue;
      this.#isStale ||= !this.#fields.has(cell);
      this.#fields.set(cell, { kind, seenOn: turn, isFed: isEmitted(kind, behavior) });
    }
    for (const [cell, { seenOn }] of this.#fields) {
      if (seenOn === turn || (!map.isVisible(cell) && turn - seenOn < FIELD_REMEMBERED_TURNS)) continue;
      this.#fields.delete(cell);
      this.#isStale = true;
    }
  }
}

/** Some terrain gives it off, so it may never clear. */
const isEmitted: (kind: FieldKind, behavior: Behavior) => boolean = readOnce(({ id }, { terrains }) =>
  [...terrains.values()].some(({ emits }) => emits?.some((source) => source.id === id)),
);

function isOfATrap({ type }: GameEvent): boolean {
  return type === "trap_found" || type === "trap_sprung" || type === "monster_trapped";
}
