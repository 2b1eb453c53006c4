import type { Cell, ItemView, PileView } from "@amulets/engine";
import { stepping, walkTo } from "../classic/walking.js";
import type { Situation } from "../expert/situation.js";
import { dropJunk } from "../expert/tactics/pack.js";
import { TRIFLE, worthOf } from "../expert/tactics/worth.js";
import type { Decision } from "../player.js";
import { consultAMap } from "./chores.js";
import { nearestOf, Tour } from "./tour.js";

/** Takes what is of use, sees the whole of one floor, and goes on, all by the routes that the view offers. */
export class Rounds {
  readonly tour: Tour = new Tour();
  #isSeenThrough: boolean = false;
  #goal: Cell | undefined;
  /** How many piles it knew of when it chose. */
  #piles: number = -1;

  /** Undefined when the view knows no way to anything. */
  next(situation: Situation): Decision | undefined {
    const { view, quest } = situation;
    return (
      this.#collect(situation) ??
      fetchAmulet(situation) ??
      (quest.heading === "up" ? leave(situation) : undefined) ??
      stepping(view.map.stepToExplore(), "explores") ??
      this.tour.next(view) ??
      this.consultAMap(situation) ??
      shop(situation) ??
      leave(situation)
    );
  }

  /** Once on a floor at most. */
  consultAMap(situation: Situation): Decision | undefined {
    if (this.#isSeenThrough || this.tour.isMapped) return undefined;
    this.#isSeenThrough = true;
    return consultAMap(situation);
  }

  #collect(situation: Situation): Decision | undefined {
    const { view, discarded } = situation;
    const { piles } = view;
    if (piles.length !== this.#piles) this.#goal = nearestWanted(situation);
    this.#piles = piles.length;
    while (this.#goal !== undefined) {
      const decision = fetchFrom(situation, this.#goal);
      if (decision !== undefined) return decision;
      discarded.add(this.#goal);
      this.#goal = nearestWanted(situation);
    }
    return undefined;
  }
}

/** Taking it wins, so nothing else is worth fetching. */
export function fetchLastAmulet(situation: Situation): Decision | undefined {
  return situation.quest.lastAmulet === undefined ? undefined : fetchAmulet(situation);
}

/** Nor is any monster worth fighting. */
export function dashForLastAmulet(situation: Situation): Decision | undefined {
  return situation.view.monsters.length > 0 ? fetchLastAmulet(situation) : undefined;
}

function fetchAmulet({ view, quest: { amulet } }: Situation): Decision | undefined {
  if (amulet === undefined) return undefined;
  if (amulet !== view.hero.cell) return walkTo(view, amulet, "makes for the Amulet");
  return { action: { type: "pick_up" }, reason: "takes the Amulet" };
}

/** With the floor's gold gathered, it buys the best that it can afford. */
function shop(situation: Situation): Decision | undefined {
  const { view, discarded } = situation;
  const { piles, hero } = view;
  const wares = piles.filter(
    ({ cell, item }) =>
      (item.price ?? Infinity) <= hero.gold && !discarded.has(cell) && worthOf(situation, item) > TRIFLE,
  );
  for (const { cell } of wares.sort((a, b) => worthOf(situation, b.item) - worthOf(situation, a.item))) {
    const decision = fetchFrom(situation, cell);
    if (decision !== undefined) return decision;
    discarded.add(cell);
  }
  return undefined;
}

function fetchFrom(situation: Situation, cell: Cell): Decision | undefined {
  const { view } = situation;
  if (cell === view.hero.cell) return pickUp(situation);
  const isBeside = view.map.steps(view.hero.cell, cell) === 1;
  return (isBeside ? dropJunk(situation) : undefined) ?? walkTo(view, cell, "goes to an item");
}

function leave({ view, quest: { wayOn, heading } }: Situation): Decision | undefined {
  if (wayOn === undefined) return undefined;
  if (wayOn !== view.hero.cell) return walkTo(view, wayOn, "walks to the stairs");
  return heading === "up"
    ? { action: { type: "ascend" }, reason: "climbs the stairs" }
    : { action: { type: "descend" }, reason: "goes down the stairs" };
}

function pickUp(situation: Situation): Decision | undefined {
  const { itemHere, canPickUp } = situation.view;
  const isTaken =
    canPickUp && isWanted(situation, itemHere!) && !situation.refusals.bars({ type: "pick_up" });
  return isTaken ? { action: { type: "pick_up" }, reason: "picks up what's here" } : undefined;
}

/** What it turns down, it doesn't look at again. */
function nearestWanted(situation: Situation): Cell | undefined {
  const { view, discarded } = situation;
  const isInDoubt = view.hero.is("hallucinating");
  for (;;) {
    const pile = nearestOf(
      view.map,
      view.piles.filter(
        ({ cell, item }) => !discarded.has(cell) && !item.wasDropped && item.price === undefined,
      ),
      ({ cell }) => cell,
    );
    if (pile === undefined || isInDoubt) return pile?.cell;
    if (isWanted(situation, pile.item) && isPickOfItsChoice(situation, pile)) return pile.cell;
    discarded.add(pile.cell);
  }
}

function isWanted(situation: Situation, item: ItemView): boolean {
  return item.type === "gold" || (item.type !== "amulet" && worthOf(situation, item) > 0);
}

function isPickOfItsChoice(situation: Situation, { cell, item }: PileView): boolean {
  const { pileChoices, piles } = situation.view;
  const choice = pileChoices.find((cells) => cells.includes(cell));
  if (choice === undefined) return true;
  const worth = worthOf(situation, item);
  return piles.every((other) => !choice.includes(other.cell) || worthOf(situation, other.item) <= worth);
}
