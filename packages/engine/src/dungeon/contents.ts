import type { Amount, FloorPlan, Odds } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import { newItem, requiredKind } from "../items/item.js";
import { drawBand, placeBand } from "./bands.js";
import type { Works } from "./blueprint.js";
import { drawLots, MOST_IN_PILE } from "./loot.js";
import { comesUp, rolled } from "./odds.js";
import { scatterLots, spotIn, type Zone } from "./placing.js";

/** The keys that a `[floor]` and a `[room]` share. */
export type Contents = Pick<
  FloorPlan,
  | "goldPiles"
  | "goldChance"
  | "goldAmount"
  | "items"
  | "itemChance"
  | "loot"
  | "monsters"
  | "monsterChance"
  | "spawn"
  | "traps"
  | "trapChance"
  | "trapKinds"
>;

const MOST_PLACED: number = 1000;

/** Places something so many times, each with its odds, until `place` says that there is no more room. */
export function repeat(
  works: Works,
  count: Amount | undefined,
  odds: Odds | undefined,
  place: () => boolean,
): void {
  for (let left = count ? rolled(works, count, MOST_PLACED) : 0; left > 0 && works.budget.left > 0; left--) {
    const { piles, monsters } = works.floor;
    const before = piles.length + monsters.length;
    const hasRoom = !comesUp(works, odds) || place();
    works.budget.left -= Math.max(1, piles.length + monsters.length - before);
    if (!hasRoom) return;
  }
}

export function strewGold(works: Works, zone: Zone, { goldPiles, goldChance, goldAmount }: Contents): void {
  const { data, dice, floor } = works;
  const amount = (): number =>
    goldAmount
      ? rolled(works, goldAmount, MOST_IN_PILE, 1)
      : dice.within(data.rules.goldAmount) * floor.depth;
  repeat(works, goldPiles, goldChance, () =>
    scatterLots(works, zone, [[newItem(requiredKind(data, "gold"), amount())]]),
  );
}

export function strewItems(works: Works, zone: Zone, { items, itemChance, loot }: Contents): void {
  repeat(works, items, itemChance, () => scatterLots(works, zone, drawLots(works, loot)));
}

export function strewMonsters(works: Works, zone: Zone, { monsters, monsterChance, spawn }: Contents): void {
  repeat(works, monsters, monsterChance, () => strewBand(works, zone, spawn));
}

/** False if the zone is full. */
export function strewBand(works: Works, zone: Zone, spawn: string | undefined): boolean {
  const { floor } = works;
  const band = drawBand(works, spawn);
  if (band.length === 0) return true;
  const isFree = (cell: Cell): boolean => cell !== floor.stairs && floor.occupants[cell] === undefined;
  const near = spotIn(works, zone, isFree);
  if (near !== NO_CELL) placeBand(works, band, { near, isFree: (cell) => zone.holds(cell) && isFree(cell) });
  return near !== NO_CELL;
}
