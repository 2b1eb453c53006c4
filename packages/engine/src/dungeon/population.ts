import type { ItemKind, Rules } from "@amulets/content";
import { includesFloor } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import { newItem, requiredKind } from "../items/item.js";
import { foundItem } from "../items/making.js";
import { addMonster, chooseMonsterKind, profileOfKind, rollStartingState } from "../monsters/spawning.js";
import type { Floor, Item } from "../state.js";
import { pileAt } from "./floor.js";
import { areasAwayFromStart, findSpot, type Site } from "./site.js";
import { addTrap, isFairPlaceForTrap } from "./trap-placement.js";
import { cellsMarked, type PlacedVault } from "./vaults.js";

export function monsterQuota(rules: Rules, floor: Floor): number {
  const quota = rules.monstersBase + rules.monstersPerFloor * floor.depth;
  return floor.style === "cave" ? Math.floor((quota * rules.caveMonstersPercent) / 100) : quota;
}

export function placeMonsters(site: Site): void {
  const { floor, dice } = site;
  const { rules } = site.data;
  const quota = monsterQuota(rules, floor);
  for (let group = 0; group < rules.monsterGroupTries && floor.monsters.length < quota; group++) {
    const kind = chooseMonsterKind(site);
    if (kind === undefined) continue;
    const area = dice.pick(areasAwayFromStart(floor))!;
    const state = rollStartingState(site, kind);
    const pack = floor.packsMade++;
    for (let member = 0; member < profileOfKind(site.data, kind).pack; member++) {
      const cell = findSpot(
        site,
        () => area,
        (spot) => floor.occupants[spot] === undefined,
      );
      if (cell !== NO_CELL) addMonster(site, { kind, cell, state, pack });
    }
  }
}

export function placeItems(site: Site): void {
  const { rules, items } = site.data;
  const count = rules.itemsBase + Math.floor(site.floor.depth / rules.floorsPerExtraItem);
  scatter(site, count, () => rollItem(site, items));
}

export function placeGold(site: Site): void {
  const { data, dice, floor } = site;
  const gold = requiredKind(data, "gold");
  scatter(site, dice.within(data.rules.goldPiles), () =>
    newItem(gold, dice.within(data.rules.goldAmount) * floor.depth),
  );
}

export function fillVault(site: Site, vault: PlacedVault): void {
  const { data, floor } = site;
  const marked = (symbol: string): Cell[] => cellsMarked(vault, symbol, data.rules);
  const treasures = data.items.filter((kind) => kind.type !== "gold");

  for (const cell of marked("A")) addPile(floor, cell, newItem(requiredKind(data, "amulet")));
  for (const cell of marked("^")) if (isFairPlaceForTrap(site, cell)) addTrap(site, cell);
  for (const cell of marked("$")) addPile(floor, cell, rollItem(site, treasures));
  for (const cell of marked("m")) {
    const kind = chooseMonsterKind(site);
    if (kind === undefined) continue;
    addMonster(site, { kind, cell, state: rollStartingState(site, kind), pack: floor.packsMade++ });
  }

  const guardian = data.monsters.find(({ id }) => id === vault.kind.guardian);
  if (guardian === undefined) return;
  const state = rollStartingState(site, guardian);
  const pack = floor.packsMade++;
  for (const cell of marked("G")) addMonster(site, { kind: guardian, cell, state, pack });
}

function scatter(site: Site, count: number, makeItem: () => Item | undefined): void {
  const { floor, dice } = site;
  for (let placed = 0; placed < count; placed++) {
    const cell = findSpot(
      site,
      () => dice.pick(floor.areas)!,
      (spot) => pileAt(floor, spot) === undefined,
    );
    if (cell !== NO_CELL) addPile(floor, cell, makeItem());
  }
}

function addPile(floor: Floor, cell: Cell, item: Item | undefined): void {
  if (item !== undefined) floor.piles.push({ item, cell, seen: false });
}

export function rollItem(site: Site, kinds: readonly ItemKind[]): Item | undefined {
  const kind = site.dice.pickByFrequency(
    kinds.filter(({ floors }) => includesFloor(floors, site.floor.depth)),
  );
  return kind && foundItem(site, kind);
}
