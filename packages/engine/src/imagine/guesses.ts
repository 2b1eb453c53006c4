import type { GameData, ItemKind } from "@amulets/content";
import { itemLike } from "../creatures/likeness.js";
import type { Dice } from "../dice.js";
import { newItem } from "../items/item.js";
import type { Item, Look } from "../state.js";
import type { GameView, ItemView } from "../view/view.js";

/** The items that share one look, and the kinds that they could be. */
interface Mystery {
  readonly look: Look;
  readonly candidates: readonly ItemKind[];
  readonly items: { kind: ItemKind }[];
}

/** Makes items from what the hero sees of them, and guesses anew at each trial what the unknown ones are. */
export class Guesses {
  readonly looks: Map<string, Look> = new Map();
  readonly identified: Set<string> = new Set();
  /** Then the hero itself is different in each trial. */
  isAnyWorn: boolean = false;
  readonly #data: GameData;
  #unidentified: readonly ItemKind[] = [];
  #mysteries: Mystery[] = [];
  #known: readonly ItemView[] = [];

  constructor(data: GameData) {
    this.#data = data;
  }

  /** Forgets the items made so far. */
  learn({ identified }: GameView): void {
    this.#mysteries = [];
    this.isAnyWorn = false;
    this.#known = identified;
    for (const { kind, look } of identified) this.looks.set(kind!.id, look!);
    this.#forgetDiscoveries();
    this.#unidentified = this.#data.items.filter(({ id }) => !this.identified.has(id));
  }

  itemFor(seen: ItemView, isWorn: boolean = false): Item {
    const mystery = seen.kind === undefined ? this.#mysteryOf(seen) : undefined;
    const item = itemLike(seen, seen.kind ?? mystery!.candidates[0]!);
    if (!isWorn) item.cursed = seen.kind !== undefined && newItem(seen.kind).cursed;
    this.isAnyWorn ||= isWorn && mystery !== undefined;
    mystery?.items.push(item);
    return item;
  }

  #mysteryOf({ type, family, look }: ItemView): Mystery {
    const isKin = (kind: ItemKind): boolean => kind.type === type && kind.family === family;
    let mystery = this.#mysteries.find((other) => other.look === look && isKin(other.candidates[0]!));
    if (mystery === undefined) {
      mystery = { look: look!, candidates: this.#unidentified.filter(isKin), items: [] };
      this.#mysteries.push(mystery);
    }
    return mystery;
  }

  /** Deals each look a kind of its own, the commoner kinds more often. */
  deal(dice: Dice): void {
    if (this.identified.size !== this.#known.length) this.#forgetDiscoveries();
    if (this.#mysteries.length === 0) return;
    const dealt: ItemKind[] = [];
    // A kind that is never found may still be in a vault.
    const weightOf = (kind: ItemKind): number => (dealt.includes(kind) ? 0 : Math.max(1, kind.frequency));
    for (const { look, candidates, items } of this.#mysteries) {
      let total = 0;
      for (const candidate of candidates) total += weightOf(candidate);
      let left = dice.roll(1, total);
      const kind = candidates.find((candidate) => {
        left -= weightOf(candidate);
        return left <= 0;
      })!;
      dealt.push(kind);
      this.looks.set(kind.id, look);
      for (const item of items) item.kind = kind;
    }
  }

  #forgetDiscoveries(): void {
    this.identified.clear();
    for (const { kind } of this.#known) this.identified.add(kind!.id);
  }
}
