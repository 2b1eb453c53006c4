import type { ItemKind } from "@amulets/content";
import type { GameEvent, GameView, ItemView } from "@amulets/engine";

/** What has been carried onto so many floors, and never needed, is to spare. */
const LONG_CARRIED: number = 2;

/** By the kind's id: the floors that it has been carried onto, and whether it has been used. */
export interface Tally {
  readonly floors: readonly (readonly [string, number])[];
  readonly used: readonly string[];
}

/** Knows which kinds have only lain in the pack. What is still there at the end has done no good. */
export class Hoard {
  readonly #floors: Map<string, number>;
  readonly #used: Set<string>;
  readonly #view: GameView;

  constructor(view: GameView, tally?: Tally) {
    this.#floors = new Map(tally?.floors);
    this.#used = new Set(tally?.used);
    this.#view = view;
  }

  get tally(): Tally {
    return { floors: [...this.#floors], used: [...this.#used] };
  }

  /** To be called whenever the pack may have changed. */
  update(events: readonly GameEvent[], before: readonly ItemView[]): void {
    for (const event of events) {
      if (event.type !== "item_used" && event.type !== "item_lobbed" && event.type !== "item_dropped")
        continue;
      const { kind } = event.item;
      if (kind !== undefined && before.some((item) => item.kind === kind)) this.#used.add(kind.id);
    }
  }

  enterFloor(pack: readonly ItemView[]): void {
    for (const id of new Set(pack.map(({ kind }) => kind?.id)))
      if (id !== undefined) this.#floors.set(id, (this.#floors.get(id) ?? 0) + 1);
  }

  floorsWith({ id }: ItemKind): number {
    return this.#floors.get(id) ?? 0;
  }

  isSpare(kind: ItemKind | undefined): boolean {
    if (kind === undefined || this.#used.has(kind.id)) return false;
    const { rules, depth } = this.#view;
    const floors = this.floorsWith(kind);
    return floors >= (depth === rules.lastFloor ? 1 : LONG_CARRIED);
  }
}
