import type { GameData } from "@amulets/content";
import { COMPASS, type Direction, type GameEvent, type GameView } from "@amulets/engine";
import type { Decision } from "../player.js";
import type { SideDice } from "../side-dice.js";
import { isBlowFromTheDark, isBlowIntoTheDark } from "../unseen-blows.js";

/** How many points of health a rest may fail to bring before it is given up. */
const HEALINGS_AWAITED: number = 10;
/** In turns. After a longer gap it is another rest. */
const LONGEST_WAIT: number = 2;
const TURNS_BETWEEN_RESTS: number = 300;

/** Whether a game has anything that the original's habits could be caught out by for ever. */
export function needsWariness({ effects, statuses, traits, monsters, classes }: GameData): boolean {
  return (
    Boolean(effects ?? statuses ?? traits) ||
    monsters.some(({ is, onTurn }) => is ?? onTurn) ||
    classes.some(({ onTurn }) => onTurn)
  );
}

/** What it takes from one floor to the next. */
export interface Misgivings {
  readonly lastSwing?: Direction | undefined;
  readonly rest?: { turn: number; bestHealth: number; bestOnTurn: number } | undefined;
  readonly restAgainOnTurn?: number;
}

/** Fights back against what can't be seen, and gives up a rest that does no good. */
export class Wariness {
  readonly #dice: SideDice;
  #lastSwing: Direction | undefined;
  #rest: Misgivings["rest"];
  #restAgainOnTurn: number;

  constructor(dice: SideDice, { lastSwing, rest, restAgainOnTurn = 0 }: Misgivings = {}) {
    this.#dice = dice;
    this.#lastSwing = lastSwing;
    this.#rest = rest && { ...rest };
    this.#restAgainOnTurn = restAgainOnTurn;
  }

  get misgivings(): Misgivings {
    return { lastSwing: this.#lastSwing, rest: this.#rest, restAgainOnTurn: this.#restAgainOnTurn };
  }

  /** A swing where the last one met something, or else anywhere, after a blow from nowhere. */
  grope({ hero, map }: GameView, events: readonly GameEvent[]): Decision | undefined {
    const last = this.#lastSwing;
    this.#lastSwing = events.some(isBlowIntoTheDark) ? last : undefined;
    if (this.#lastSwing === undefined && events.some(isBlowFromTheDark)) {
      const open = COMPASS.filter(({ name }) => map.terrainAt(map.neighbor(hero.cell, name)) !== "wall");
      this.#lastSwing = open[this.#dice.draw(open.length)]?.name;
    }
    const direction = hero.is("afraid") ? undefined : this.#lastSwing;
    return direction && { action: { type: "step", direction }, reason: "strikes at something unseen" };
  }

  /** Called for each turn that it would wait to mend. */
  allowsRest({ turn, hero, rules }: GameView): boolean {
    if (turn < this.#restAgainOnTurn) return false;
    const patience = HEALINGS_AWAITED * rules.healEvery;
    const rest = this.#rest;
    if (rest === undefined || turn - rest.turn > LONGEST_WAIT || hero.health > rest.bestHealth) {
      this.#rest = { turn, bestHealth: hero.health, bestOnTurn: turn };
      return true;
    }
    rest.turn = turn;
    if (turn - rest.bestOnTurn <= patience) return true;
    this.#rest = undefined;
    this.#restAgainOnTurn = turn + TURNS_BETWEEN_RESTS;
    return false;
  }
}
