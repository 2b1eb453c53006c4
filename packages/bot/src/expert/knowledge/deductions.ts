import type { Behavior, EffectKind, ItemKind } from "@amulets/content";
import type { GameEvent, GameView, ItemView } from "@amulets/engine";
import { kinsOf, overlay } from "../../appraisal/figure.js";
import { effectOf, stepsOf } from "../../appraisal/lore.js";

/** What it has worked out about kinds that the game hasn't named, from what happened when it used one. */
export class Deductions {
  readonly #behavior: Behavior;
  readonly #suspects: Map<string, readonly ItemKind[]> = new Map();
  readonly #solved: Map<string, ItemView> = new Map();
  readonly #tries: Map<string, number> = new Map();
  /** It goes up whenever something is learnt of a kind. */
  version: number = 0;
  readonly #view: GameView;
  #identified: readonly ItemView[];

  constructor(view: GameView) {
    this.#view = view;
    this.#behavior = view.behavior;
    this.#identified = view.identified;
  }

  /** To be called whenever the pack may have changed. */
  update(events: readonly GameEvent[]): void {
    if (events.some(({ type }) => type === "item_identified")) {
      this.#identified = this.#view.identified;
      this.#forgetClashes(this.#identified);
      this.version++;
    }
    const index = events.findIndex(({ type }) => type === "item_used");
    const used = events[index];
    if (used?.type !== "item_used" || used.item.kind !== undefined) return;
    this.version++;
    const key = keyOf(used.item);
    this.#tries.set(key, this.triesOf(used.item) + 1);
    let suspects = this.suspectsOf(used.item);
    for (const event of events.slice(index + 1)) {
      // From here on it may be a monster's doing.
      if (event.type === "hero_hurt" && "monster" in event.harm) break;
      const able = suspects.filter((kind) =>
        stepsOf(effectOf(kind), this.#behavior).some((step) => explains(step, event)),
      );
      if (able.length > 0) suspects = able;
    }
    this.#suspects.set(key, suspects);
    if (suspects.length !== 1) return;
    const solved = { ...used.item, kind: suspects[0] };
    this.#forgetClashes([solved]);
    this.#solved.set(key, solved);
  }

  /** The kinds that an item may be. */
  suspectsOf(item: ItemView): readonly ItemKind[] {
    if (item.kind !== undefined) return [item.kind];
    const isOpen = (kind: ItemKind): boolean => !this.#identified.some((known) => known.kind === kind);
    const suspects = this.#suspects.get(keyOf(item))?.filter(isOpen) ?? [];
    return suspects.length > 0 ? suspects : kinsOf(item, this.#behavior).filter(isOpen);
  }

  /** How often it has used one, and not been told what it was. */
  triesOf(item: ItemView): number {
    return this.#tries.get(keyOf(item)) ?? 0;
  }

  /** The item, with its kind if that has been worked out. */
  believed(item: ItemView): ItemView {
    const kind =
      item.kind === undefined && this.#solved.size > 0 ? this.#solved.get(keyOf(item))?.kind : undefined;
    return kind === undefined ? item : { ...item, kind };
  }

  /** The view, for an imagined world that is to know as much. */
  believedView(view: GameView): GameView {
    if (this.#solved.size === 0) return view;
    const pack = view.hero.pack.map((item) => this.believed(item));
    const piles = view.piles.map(({ item, cell }) => ({ item: this.believed(item), cell }));
    const identified = [...this.#identified, ...this.#solved.values()];
    return overlay(view, { hero: overlay(view.hero, { pack }), piles, identified });
  }

  /** No two looks can be one kind, so a deduction gives way to what the game says, and to a later one. */
  #forgetClashes(known: readonly ItemView[]): void {
    for (const [key, { kind }] of this.#solved)
      if (known.some((item) => item.kind === kind || keyOf(item) === key)) this.#solved.delete(key);
  }
}

function keyOf({ type, family, look }: ItemView): string {
  return `${family ?? type} ${look?.name}`;
}

function explains(step: EffectKind, event: GameEvent): boolean {
  switch (event.type) {
    case "effect_applied":
      return step.id === event.effect;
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
