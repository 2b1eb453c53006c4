import { ALL_READY } from "../creatures/creature.js";
import { resembleHero, wearLike } from "../creatures/likeness.js";
import { imagineJourney } from "../dungeon/journey-view.js";
import { NO_CELL } from "../grid/index.js";
import { newItem, requiredKind } from "../items/item.js";
import type { GameState } from "../state.js";
import type { GameView } from "../view/view.js";
import type { Guesses } from "./guesses.js";

/** A cell of the outer wall, which nothing reaches. */
const OUT_OF_REACH: number = 0;
/** Monsters arrive only some time after the hero has, and where it can't see: the player knows nothing of them. */
const NEVER: number = 2 ** 29;

/** Makes the hero, and what lies on the floor, as the view shows them. */
export function takeLikeness(state: GameState, view: GameView, guesses: Guesses): void {
  state.turn = view.turn;
  state.question = view.question;
  state.ending = view.ending;
  guesses.learn(view);
  copyHero(state, view, guesses);
  copyFloor(state, view, guesses);
  imagineJourney(state, view);
}

function copyHero({ hero }: GameState, { hero: seen, turn }: GameView, guesses: Guesses): void {
  hero.cell = seen.cell;
  wearLike(hero, seen, (item) => guesses.itemFor(item, true));
  resembleHero(hero, seen);
  hero.readyAt =
    seen.abilities.length === 0
      ? ALL_READY
      : new Map(seen.abilities.map(({ kind, wait }) => [kind.id, turn + wait]));
  hero.pack.splice(0, Infinity, ...seen.pack.map((item) => guesses.itemFor(item)));
}

function copyFloor({ data, floor }: GameState, view: GameView, guesses: Guesses): void {
  floor.start = view.hero.cell;
  floor.stairs = view.stairs ?? NO_CELL;
  floor.enteredOnTurn = NEVER;
  floor.traps.splice(0, Infinity, ...view.traps.map(({ kind, cell }) => ({ kind, cell, known: true })));
  floor.piles.splice(
    0,
    Infinity,
    ...view.piles.map(({ item, cell }) => ({ item: guesses.itemFor(item), cell, seen: true })),
  );
  if (view.stairsSealed && !view.piles.some(({ item }) => item.type === "amulet"))
    floor.piles.push({ item: newItem(requiredKind(data, "amulet")), cell: OUT_OF_REACH, seen: true });
}
