import type { GameData } from "@amulets/content";
import { type Cell, type GameView, type ItemView, type MonsterView, NO_CELL } from "@amulets/engine";
import { FACTS, type Legend, unknownName } from "./legend.js";
import { ABILITY_SLOTS, PACK_SLOTS, WORN_SLOTS } from "./moves.js";

/** The view as numbers. The first nine are planes of `height` rows of `width` cells. */
export interface Observation {
  readonly terrain: Uint16Array;
  /** 1 for a cell in sight. */
  readonly visible: Uint8Array;
  readonly item: Uint16Array;
  readonly monster: Uint16Array;
  /** Of a monster in sight, in percent, rounded up. */
  readonly health: Uint8Array;
  /** 1 the hero, 2 an enemy, 3 one asleep, 4 one fleeing, 5 an ally, 6 a monster that is only sensed. */
  readonly creature: Uint8Array;
  readonly trap: Uint16Array;
  /** The last that is listed, if a cell has several. */
  readonly field: Uint16Array;
  /** The actions until a wind-up strikes the cell, or 0. */
  readonly marked: Uint8Array;
  readonly stats: Int32Array;
  /** The turns left of each of the hero's. */
  readonly statuses: Int32Array;
  /** A row for each slot. Charges that aren't known are -1. */
  readonly pack: Int32Array;
  readonly worn: Int32Array;
  /** The turns until each is ready, or -1 where there is none. */
  readonly abilities: Int32Array;
}

type Codes = ReadonlyMap<string, number>;

function codesOf(names: readonly string[], from: number = 0): Codes {
  return new Map(names.map((name, code) => [name, code] as const).slice(from));
}

/** Writes views into the one observation. */
export class Observer {
  readonly width: number;
  readonly height: number;
  readonly observation: Observation;
  readonly #legend: Legend;
  readonly #window: number | undefined;
  readonly #codes: Readonly<
    Record<"plain" | "feature" | "item" | "monster" | "trap" | "field" | "status", Codes>
  >;
  /** For each family, its unknown looks in the order that they were met. */
  readonly #looks: Map<string, string[]> = new Map();
  #left: number = 0;
  #top: number = 0;

  constructor({ rules, terrains = [] }: GameData, legend: Legend, window: number | undefined) {
    this.#legend = legend;
    this.#window = window;
    this.width = window === undefined ? rules.mapWidth : 2 * window + 1;
    this.height = window === undefined ? rules.mapHeight : 2 * window + 1;
    const plainCount = legend.terrain.length - terrains.length;
    this.#codes = {
      plain: codesOf(legend.terrain.slice(0, plainCount)),
      feature: codesOf(legend.terrain, plainCount),
      item: codesOf(legend.item, 1),
      monster: codesOf(legend.monster, 1),
      trap: codesOf(legend.trap, 1),
      field: codesOf(legend.field, 1),
      status: codesOf(legend.statuses),
    };
    const cells = this.width * this.height;
    this.observation = {
      terrain: new Uint16Array(cells),
      visible: new Uint8Array(cells),
      item: new Uint16Array(cells),
      monster: new Uint16Array(cells),
      health: new Uint8Array(cells),
      creature: new Uint8Array(cells),
      trap: new Uint16Array(cells),
      field: new Uint16Array(cells),
      marked: new Uint8Array(cells),
      stats: new Int32Array(legend.stats.length),
      statuses: new Int32Array(legend.statuses.length),
      pack: new Int32Array(PACK_SLOTS * legend.itemColumns.length),
      worn: new Int32Array(WORN_SLOTS * legend.itemColumns.length),
      abilities: new Int32Array(ABILITY_SLOTS),
    };
  }

  forgetLooks(): void {
    this.#looks.clear();
  }

  /** `question` is 0 for none, 1 for yes or no, 2 for an aim and 3 for an item. */
  observe(view: GameView, question: number): void {
    const { map, hero } = view;
    const [x, y] = [map.xOf(hero.cell), map.yOf(hero.cell)];
    this.#left = this.#window === undefined ? 0 : x - this.#window;
    this.#top = this.#window === undefined ? 0 : y - this.#window;
    for (const array of Object.values<Observation[keyof Observation]>({ ...this.observation })) array.fill(0);
    this.#writeGround(view);
    this.#writeThings(view);

    const { stats, statuses, pack, worn, abilities } = this.observation;
    const facts: Record<(typeof FACTS)[number], number> = {
      x,
      y,
      depth: view.depth,
      turn: view.turn,
      score: view.score,
      amulets: hero.amulets,
      spell_wait: hero.spellTimer,
      question,
    };
    stats.set([...FACTS.map((name) => facts[name]), ...hero.stats.values()]);
    for (const { kind, turns } of hero.statuses) statuses[this.#codes.status.get(kind.id)!] = turns;
    this.#writeItems(pack, hero.pack.slice(0, PACK_SLOTS));
    this.#writeItems(worn, hero.worn.slice(0, WORN_SLOTS));
    abilities.fill(-1).set(hero.abilities.slice(0, ABILITY_SLOTS).map(({ wait }) => wait));
  }

  #writeGround({ map }: GameView): void {
    const { terrain, visible } = this.observation;
    const { plain, feature } = this.#codes;
    const hasFeatures = map.featureChanges() > 0;
    const [right, bottom] = [
      Math.min(map.width, this.#left + this.width),
      Math.min(map.height, this.#top + this.height),
    ];
    for (let y = Math.max(0, this.#top), { width } = map; y < bottom; y++) {
      for (let x = Math.max(0, this.#left); x < right; x++) {
        const cell = y * width + x;
        const name = map.terrainAt(cell);
        if (name === "unexplored") continue;
        const index = (y - this.#top) * this.width + x - this.#left;
        const own = hasFeatures ? map.featureAt(cell) : undefined;
        terrain[index] = own === undefined ? plain.get(name)! : feature.get(own.id)!;
        visible[index] = Number(map.isVisible(cell));
      }
    }
  }

  #writeThings(view: GameView): void {
    const { map } = view;
    const { terrain, item, monster, health, creature, trap, field, marked } = this.observation;
    const codes = this.#codes;
    const put = (plane: Uint8Array | Uint16Array, cell: Cell, code: number): void => {
      const [x, y] = [map.xOf(cell) - this.#left, map.yOf(cell) - this.#top];
      if (x >= 0 && x < this.width && y >= 0 && y < this.height) plane[y * this.width + x] = code;
    };
    const putMonster = (seen: MonsterView, bearing: number): void => {
      put(monster, seen.cell, codes.monster.get(seen.kind.id)!);
      put(health, seen.cell, Math.ceil((100 * seen.health) / seen.maxHealth));
      put(creature, seen.cell, bearing);
    };
    const { stairsUp = NO_CELL } = view;
    if (stairsUp !== NO_CELL && stairsUp !== view.stairs)
      put(terrain, stairsUp, codes.plain.get("stairs_up")!);
    for (const pile of view.piles) put(item, pile.cell, this.#codeOf(pile.item));
    for (const { kind, cell } of view.traps) put(trap, cell, codes.trap.get(kind.id)!);
    for (const { kind, cell } of map.fields) put(field, cell, codes.field.get(kind.id)!);
    for (const { cell, actionsLeft } of view.marks) put(marked, cell, actionsLeft);
    for (const seen of view.monsters) putMonster(seen, seen.asleep ? 3 : seen.fleeing ? 4 : 2);
    for (const seen of view.allies) putMonster(seen, 5);
    for (const { kind, cell } of view.sensed) {
      put(monster, cell, codes.monster.get(kind.id)!);
      put(creature, cell, 6);
    }
    put(creature, view.hero.cell, 1);
  }

  #writeItems(rows: Int32Array, items: readonly ItemView[]): void {
    for (const [slot, item] of items.entries()) {
      const { count, bonus, hitPlus = 0, charges = -1, cursed, isHidden = false } = item;
      rows.set(
        [this.#codeOf(item), count, bonus, hitPlus, charges, Number(cursed), Number(isHidden)],
        slot * this.#legend.itemColumns.length,
      );
    }
  }

  #codeOf({ kind, type, family = type, look }: ItemView): number {
    if (kind !== undefined) return this.#codes.item.get(kind.id)!;
    const met = this.#looks.get(family) ?? [];
    this.#looks.set(family, met);
    if (!met.includes(look!.name)) met.push(look!.name);
    return this.#codes.item.get(unknownName(family, met.indexOf(look!.name) + 1))!;
  }
}
