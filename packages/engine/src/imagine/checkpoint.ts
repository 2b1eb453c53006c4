import type { GameState, Hero, Item, Monster, Pile } from "../state.js";

/** A moment of an imagined world, which it can be put back to in place. A clone would cost some dozens of turns. */
export class Checkpoint {
  readonly monsters: readonly Monster[];
  readonly #state: GameState;
  readonly #facts: Pick<GameState, "turn" | "monstersSeen" | "question" | "ending">;
  readonly #hero: Hero;
  readonly #equipment: Hero["equipment"];
  readonly #pack: readonly Item[];
  readonly #piles: readonly Pile[];
  readonly #items: readonly Item[];
  readonly #itemCopies: readonly Item[];
  readonly #monsterCopies: readonly Monster[];
  readonly #packsMade: number;

  constructor(state: GameState) {
    const { hero, floor, turn, monstersSeen, question, ending } = state;
    this.#state = state;
    this.#facts = { turn, monstersSeen, question, ending };
    this.#hero = { ...hero, profile: hero.profile };
    this.#equipment = { ...hero.equipment };
    this.#pack = [...hero.pack];
    this.#piles = [...floor.piles];
    this.#items = [
      ...Object.values(hero.equipment),
      ...hero.pack,
      ...floor.piles.map(({ item }) => item),
    ].filter((item) => item !== undefined);
    this.#itemCopies = this.#items.map((item) => ({ ...item }));
    this.monsters = [...floor.monsters];
    this.#monsterCopies = floor.monsters.map((monster) => ({ ...monster, profile: monster.profile }));
    this.#packsMade = floor.packsMade;
  }

  restore(): void {
    const state = this.#state;
    Object.assign(state, this.#facts);
    if (state.kills.size > 0) state.kills.clear();
    Object.assign(state.hero, this.#hero);
    this.#restoreItems();
    this.#restoreMonsters();
  }

  #restoreItems(): void {
    const { hero, floor } = this.#state;
    Object.assign(hero.equipment, this.#equipment);
    refill(hero.pack, this.#pack);
    refill(floor.piles, this.#piles);
    for (let index = 0; index < this.#items.length; index++) {
      const item = this.#items[index]!;
      const { count, bonus, cursed } = this.#itemCopies[index]!;
      item.count = count;
      item.bonus = bonus;
      item.cursed = cursed;
    }
  }

  #restoreMonsters(): void {
    const { floor } = this.#state;
    for (const { cell } of floor.monsters) floor.occupants[cell] = undefined;
    refill(floor.monsters, this.monsters);
    for (let index = 0; index < this.monsters.length; index++) {
      const monster = Object.assign(this.monsters[index]!, this.#monsterCopies[index]);
      floor.occupants[monster.cell] = monster;
    }
    if (floor.dying.length > 0) floor.dying.length = 0;
    floor.packsMade = this.#packsMade;
    floor.monstersCreated = 0;
  }
}

function refill<Entry>(list: Entry[], entries: readonly Entry[]): void {
  for (let index = 0; index < entries.length; index++) list[index] = entries[index]!;
  if (list.length > entries.length) list.length = entries.length;
}
