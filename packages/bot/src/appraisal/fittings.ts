import { type ClassKind, type GameData, includesFloor } from "@amulets/content";
import { Arena } from "./arena.js";
import { Bouts, type Card, edgeBetween } from "./bouts.js";
import { Counting } from "./counting.js";
import { bared, type Figure, figureOf } from "./figure.js";
import type { KnownItem } from "./gear.js";
import { Memo, spreadOver } from "./memo.js";

const CARD: Card = { bouts: 8, trials: 3, isAllOut: true };
/** The monsters of this floor and of so many below it are those that the gear will be worn against. */
const FLOORS_AHEAD: number = 2;

/** Tries gear on the hero as it now is, since what a thing does may hang on the weapon, the floor and all else worn. */
export class Fittings {
  readonly #arenas: Memo<number, Arena> = new Memo();

  constructor(
    private readonly data: GameData,
    private readonly classKind: ClassKind,
  ) {}

  /** The edge that each would add. */
  edgesOf(figure: Figure, items: readonly KnownItem[], depth: number): number[] {
    const arena = this.#arenas.of(depth, () => new Arena(this.data, this.classKind, depth));
    const { behavior, newcomer } = arena;
    const rested = (hero: Figure): Figure => ({
      ...figureOf(hero),
      health: hero.maxHealth,
      energy: newcomer.energy,
      spellTimer: 0,
      statuses: [],
      abilities: hero.abilities.map(({ kind }) => ({ kind, wait: 0 })),
      pack: [],
    });
    const hero = bared(rested(figure), behavior);
    const ahead = this.data.monsters.filter(({ floors }) =>
      [depth, depth + FLOORS_AHEAD].some((floor) => includesFloor(floors, floor)),
    );
    const bouts = new Bouts(arena, new Counting(arena), hero, spreadOver(ahead, CARD.bouts));
    const without = bouts.costs(hero, CARD);
    return items.map((item) => {
      const world = arena.pose({ ...hero, pack: [item] });
      arena.play({ type: "use", slot: 0 });
      return edgeBetween(without, bouts.costs(rested(world.hero), CARD));
    });
  }
}
