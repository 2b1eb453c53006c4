import type { GameEvent, GameView, MonsterView } from "@amulets/engine";

/** After so many decisions of a fight with nothing killed, it walks on for as many turns. */
const LONGEST_FIGHT: number = 150;

/** Gives up a fight that gets nowhere. A newcomer is still fought, and so is one that had been out of reach and closes in. */
export class Truce {
  #fruitless: number = 0;
  #until: number = 0;
  /** For each monster's id, whether it was at the hero's side. */
  #parties: ReadonlyMap<number, boolean> = new Map();

  holds({ turn }: GameView): boolean {
    return turn < this.#until;
  }

  end(): void {
    this.#until = 0;
  }

  /** The monsters in sight that are still to be fought. */
  notCovering(view: GameView, events: readonly GameEvent[]): readonly MonsterView[] {
    if (this.#fruitless > 0 && events.some(isKill)) this.#fruitless = 0;
    if (!this.holds(view)) return view.monsters;
    return view.monsters.filter((monster) => {
      const wasBeside = this.#parties.get(monster.id);
      return wasBeside === undefined || (!wasBeside && isBeside(view, monster));
    });
  }

  /** Counts a decision spent on fighting. True if that was the last. */
  tires(view: GameView): boolean {
    if (++this.#fruitless <= LONGEST_FIGHT) return false;
    this.#fruitless = 0;
    this.#until = view.turn + LONGEST_FIGHT;
    this.#parties = new Map(view.monsters.map((monster) => [monster.id, isBeside(view, monster)]));
    return true;
  }
}

function isBeside({ map, hero }: GameView, { cell }: MonsterView): boolean {
  return map.canReach(hero.cell, cell);
}

function isKill(event: GameEvent): boolean {
  return event.type === "monster_hurt" && event.killed;
}
