import type { ClassKind, Range } from "@amulets/content";
import type { Cell } from "../grid/index.js";
import { defenseOf, meleeDamageOf } from "../hero/hero.js";
import { describeItem, disguised } from "../items/looks.js";
import type { GameState, Item } from "../state.js";
import type { HeroView, ItemView } from "./view.js";

export function viewOfItem(state: GameState, item: Item): ItemView {
  return disguised(state, describeItem(state, item));
}

export class LiveHero implements HeroView {
  readonly classKind: ClassKind;
  readonly #state: GameState;
  #equipment: HeroView["equipment"] | undefined;
  #pack: readonly ItemView[] | undefined;

  constructor(state: GameState) {
    this.#state = state;
    this.classKind = state.hero.classKind;
  }

  refreshBelongings(): void {
    this.#equipment = undefined;
    this.#pack = undefined;
  }

  get cell(): Cell {
    return this.#state.hero.cell;
  }

  get health(): number {
    return this.#state.hero.health;
  }

  get maxHealth(): number {
    return this.#state.hero.maxHealth;
  }

  get strength(): number {
    return this.#state.hero.strength;
  }

  get defense(): number {
    return defenseOf(this.#state.hero, this.#state.rules);
  }

  get damage(): Range {
    return meleeDamageOf(this.#state.hero, this.#state.rules);
  }

  get gold(): number {
    return this.#state.hero.gold;
  }

  get amulets(): number {
    return this.#state.hero.amulets;
  }

  get spellTimer(): number {
    return this.#state.hero.spellTimer;
  }

  get conditions(): HeroView["conditions"] {
    return { ...this.#state.hero.conditions };
  }

  get equipment(): HeroView["equipment"] {
    const state = this.#state;
    const { weapon, armor, bow, quiver } = state.hero.equipment;
    this.#equipment ??= {
      weapon: weapon && viewOfItem(state, weapon),
      armor: armor && viewOfItem(state, armor),
      bow: bow && viewOfItem(state, bow),
      quiver: quiver && viewOfItem(state, quiver),
    };
    return this.#equipment;
  }

  get pack(): readonly ItemView[] {
    this.#pack ??= this.#state.hero.pack.map((item) => viewOfItem(this.#state, item));
    return this.#pack;
  }
}
