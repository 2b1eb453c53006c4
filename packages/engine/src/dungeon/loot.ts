import { behaviorOf, type ItemKind, includesFloor, type LootKind } from "@amulets/content";
import { amend, stacks } from "../items/item.js";
import { foundItem } from "../items/making.js";
import type { Item } from "../state.js";
import { type Outlook, rolled } from "./odds.js";
import { planOf } from "./plans.js";
import type { Site } from "./site.js";
import { drawTable, type Leaf } from "./tables.js";

export const MOST_IN_PILE: number = 100_000;

/** What a `[loot]` gives. Without one, an item as those of the floor are chosen. Of a choice, it gives one. */
export function drawLoot(site: Site, id: string | undefined): Item[] {
  return drawLots(site, id ?? planOf(site.data, site.floor).loot).map((lot) =>
    lot.length === 1 ? lot[0]! : site.dice.pick(lot)!,
  );
}

/** The same in lots. Of a lot of several, the hero may take only one. */
export function drawLots(site: Outlook, id: string | undefined): Item[][] {
  if (id === undefined) return [rollItem(site, site.data.items)].flatMap((item) => (item ? [[item]] : []));
  const lots = new Map<object, Item[]>();
  for (const leaf of drawTable(site, { sort: "loot", byId: behaviorOf(site.data).loots }, id)) {
    const item = itemFor(leaf);
    const lot = leaf.via.find(({ table }) => table.takeOne) ?? leaf;
    if (item !== undefined) lots.set(lot, [...(lots.get(lot) ?? []), item]);
  }
  return [...lots.values()];
}

export function rollItem(site: Outlook, kinds: readonly ItemKind[]): Item | undefined {
  const kind = chooseKind(site, kinds);
  return kind && foundItem(site, kind);
}

function chooseKind({ dice, floor }: Outlook, kinds: readonly ItemKind[]): ItemKind | undefined {
  return dice.pickByFrequency(kinds.filter(({ floors }) => includesFloor(floors, floor.depth)));
}

function itemFor({ id, via, outlook }: Leaf<LootKind>): Item | undefined {
  const { data, dice, floor } = outlook;
  const kind =
    data.items.find((each) => each.id === id) ??
    chooseKind(
      outlook,
      data.items.filter(({ type, family = type }) => id === undefined || family === id),
    );
  if (kind === undefined) return undefined;
  const item = foundItem(outlook, kind, via.findLast(({ table }) => table.variant)?.table.variant);
  const count = via.findLast(({ table }) => table.count)?.table.count;
  const isGold = kind.type === "gold";
  if (count && (isGold || stacks(kind, behaviorOf(data))))
    item.count = rolled(outlook, count, MOST_IN_PILE, 1);
  else if (isGold) item.count = dice.within(data.rules.goldAmount) * floor.depth;
  const price = via.findLast(({ table }) => table.price)?.table.price;
  if (price) amend(item, { price: rolled(outlook, price, MOST_IN_PILE, 1) });
  return item;
}
