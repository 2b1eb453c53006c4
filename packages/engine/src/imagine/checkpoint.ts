import { copyHero, copyMonster } from "../creatures/copies.js";
import { markJourney } from "../dungeon/journey.js";
import { bareHero } from "../hero/hero.js";
import { newMonster } from "../monsters/monster.js";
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
  readonly #restoreJourney: () => void;

  constructor(state: GameState) {
    const { hero, floor, turn, monstersSeen, question, ending } = state;
    this.#state = state;
    this.#facts = { turn, monstersSeen, question, ending };
    this.#hero = bareHero(state.program, hero.classKind);
    copyHero(hero, this.#hero);
    this.#equipment = { ...hero.equipment };
    this.#pack = [...hero.pack];
    this.#piles = [...floor.piles];
    this.#items = [
      ...Object.values(hero.equipment),
      ...hero.gear,
      ...hero.pack,
      ...floor.piles.map(({ item }) => item),
    ].filter((item) => item !== undefined);
    this.#itemCopies = this.#items.map((item) => ({ ...item }));
    this.monsters = [...floor.monsters];
    this.#monsterCopies = floor.monsters.map((monster) => {
      const copy = newMonster(state.program, monster);
      copyMonster(monster, copy);
      return copy;
    });
    this.#packsMade = floor.packsMade;
    this.#restoreJourney = markJourney(state);
  }

  restore(): void {
    const state = this.#state;
    state.turn = this.#facts.turn;
    state.monstersSeen = this.#facts.monstersSeen;
    state.question = this.#facts.question;
    state.ending = this.#facts.ending;
    if (state.kills.size > 0) state.kills.clear();
    copyHero(this.#hero, state.hero);
    this.#restoreItems();
    this.#restoreMonsters();
    this.#restoreJourney();
  }

  #restoreItems(): void {
    const { hero, floor } = this.#state;
    Object.assign(hero.equipment, this.#equipment);
    refill(hero.pack, this.#pack);
    refill(floor.piles, this.#piles);
    for (let index = 0; index < this.#items.length; index++) {
      const item = this.#items[index]!;
      const { count, bonus, cursed, particulars } = this.#itemCopies[index]!;
      item.count = count;
      item.bonus = bonus;
      item.cursed = cursed;
      item.particulars = particulars;
    }
  }

  #restoreMonsters(): void {
    const { floor } = this.#state;
    for (const { cell } of floor.monsters) floor.occupants[cell] = undefined;
    refill(floor.monsters, this.monsters);
    for (let index = 0; index < this.monsters.length; index++) {
      const monster = this.monsters[index]!;
      copyMonster(this.#monsterCopies[index]!, monster);
      floor.occupants[monster.cell] = monster;
    }
    if (floor.dying.length > 0) floor.dying.length = 0;
    floor.holdsDead = false;
    floor.packsMade = this.#packsMade;
    floor.monstersCreated = 0;
  }
}

function refill<Entry>(list: Entry[], entries: readonly Entry[]): void {
  for (let index = 0; index < entries.length; index++) list[index] = entries[index]!;
  if (list.length > entries.length) list.length = entries.length;
}
