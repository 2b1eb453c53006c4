import type { MonsterKind } from "@amulets/content";
import type { Cell, GameView } from "@amulets/engine";

/** What the hero has still to do on this floor to win, and where it goes from here. */
export class Quest {
  heading: GameView["heading"] = "down";
  /** This floor's Amulet has yet to be picked up. */
  needsAmulet: boolean = false;
  /** The kind that has to die here. */
  quarry: MonsterKind | undefined;
  readonly #view: GameView;

  constructor(view: GameView) {
    this.#view = view;
  }

  /** To be called after anything but a step or a search. */
  update(): void {
    const { heading, goal, behavior, guardian } = this.#view;
    this.heading = heading;
    this.needsAmulet = heading === "here" && goal.amulets > 0 && this.#view.amuletHere;
    const isHunt = heading === "here" && !this.needsAmulet;
    this.quarry = isHunt ? (guardian ?? behavior.monsters.find(({ id }) => id === goal.monster)) : undefined;
  }

  /** Where this floor's Amulet lies, once seen. To one who sees things, only what is underfoot is sure. */
  get amulet(): Cell | undefined {
    if (!this.needsAmulet) return undefined;
    const { piles, hero, map } = this.#view;
    const isSure = (cell: Cell): boolean =>
      cell === hero.cell || !hero.is("hallucinating") || !map.isVisible(cell);
    return piles.find(({ item, cell }) => item.type === "amulet" && isSure(cell))?.cell;
  }

  /** Where the Amulet that would win the run lies, once seen. */
  get lastAmulet(): Cell | undefined {
    const { goal, hero } = this.#view;
    return goal.win === "amulets" && hero.amulets === goal.amulets - 1 ? this.amulet : undefined;
  }

  /** The stairs to take next, once they are known and nothing is left to do here. */
  get wayOn(): Cell | undefined {
    return this.heading === "here"
      ? undefined
      : this.heading === "up"
        ? this.#view.stairsUp
        : this.#view.stairs;
  }
}
