import type { Rules } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import { newItem, requiredKind } from "../items/item.js";
import { addMonster, chooseMonsterKind, profileOfKind, rollStartingState } from "../monsters/spawning.js";
import type { Floor, Item } from "../state.js";
import { drawBand, placeBand } from "./bands.js";
import type { Works } from "./blueprint.js";
import { repeat, strewBand, strewGold, strewItems, strewMonsters } from "./contents.js";
import { pileAt } from "./floor.js";
import { drawLots, rollItem } from "./loot.js";
import { exactly } from "./odds.js";
import { annexZone, layLot, openZone, scatterLots } from "./placing.js";
import { amuletDueAt } from "./quest.js";
import { areasAwayFromStart, findSpot, type Site } from "./site.js";
import { guaranteedOn } from "./tables.js";
import { addTrap, isFairPlaceForTrap } from "./trap-placement.js";
import { cellsMarked, type PlacedVault } from "./vaults.js";

export function monsterQuota(rules: Rules, floor: Floor): number {
  const quota = rules.monstersBase + rules.monstersPerFloor * floor.depth;
  return floor.style === "cave" ? Math.floor((quota * rules.caveMonstersPercent) / 100) : quota;
}

export function placeMonsters(works: Works): void {
  const { floor, dice, plan, rules } = works;
  const quota = monsterQuota(rules, floor);
  if (plan.id !== undefined) {
    const zone = openZone(floor, areasAwayFromStart(floor));
    const enough = floor.monsters.length + quota;
    if (plan.monsters ?? plan.monsterChance)
      strewMonsters(works, zone, { monsters: exactly(quota), ...plan });
    else
      repeat(
        works,
        exactly(rules.monsterGroupTries),
        undefined,
        () => floor.monsters.length < enough && strewBand(works, zone, plan.spawn),
      );
    return;
  }
  const enough = floor.monsters.length + quota;
  for (let group = 0; group < rules.monsterGroupTries && floor.monsters.length < enough; group++) {
    const kind = chooseMonsterKind(works);
    if (kind === undefined) continue;
    const area = dice.pick(areasAwayFromStart(floor))!;
    const state = rollStartingState(works, kind);
    const pack = floor.packsMade++;
    for (let member = 0; member < profileOfKind(works.data, kind).pack; member++) {
      const cell = findSpot(
        works,
        () => area,
        (spot) => floor.occupants[spot] === undefined,
      );
      if (cell !== NO_CELL) addMonster(works, { kind, cell, state, pack });
    }
  }
}

export function placeItems(works: Works): void {
  const { floor, plan, rules, data } = works;
  const count = rules.itemsBase + Math.floor(floor.depth / rules.floorsPerExtraItem);
  if (plan.id === undefined) scatter(works, count, () => rollItem(works, data.items));
  else strewItems(works, openZone(floor), { items: exactly(count), ...plan });
}

export function placeGold(works: Works): void {
  const { data, dice, floor, plan, rules } = works;
  const gold = requiredKind(data, "gold");
  if (plan.id === undefined)
    scatter(works, dice.within(rules.goldPiles), () =>
      newItem(gold, dice.within(rules.goldAmount) * floor.depth),
    );
  else strewGold(works, openZone(floor), { goldPiles: rules.goldPiles, ...plan });
}

/** Lays the floor's Amulet in any room, if it is to have one. */
export function placeAmulet(works: Works): void {
  const { data, floor } = works;
  if (amuletDueAt(works, floor.depth) === undefined) return;
  const amulet = newItem(requiredKind(data, "amulet"));
  if (!scatterLots(works, openZone(floor), [[amulet]]))
    floor.piles.push({ item: amulet, cell: floor.start, seen: false });
}

/** Places what the `guaranteed` tables owe this floor. */
export function placeGuaranteed(works: Works): void {
  const { data, floor } = works;
  for (const table of data.loots ?? [])
    strewItems(works, openZone(floor), {
      items: exactly(guaranteedOn(works, "loot", table)),
      loot: table.id,
    });
  for (const table of data.spawns ?? [])
    strewMonsters(works, openZone(floor, areasAwayFromStart(floor)), {
      monsters: exactly(guaranteedOn(works, "spawn", table)),
      spawn: table.id,
    });
}

export function fillVault(works: Works, vault: PlacedVault): void {
  const { data, floor, plan } = works;
  const marked = (symbol: string): Cell[] => cellsMarked(vault, symbol, data.rules);
  const treasures = data.items.filter((kind) => kind.type !== "gold");
  const { loot = plan.loot, spawn = plan.spawn } = vault.kind;
  const isWithin = annexZone(floor, vault.bounds).holds;

  for (const cell of marked("A")) addPile(floor, cell, newItem(requiredKind(data, "amulet")));
  for (const cell of marked("^")) if (isFairPlaceForTrap(works, cell)) addTrap(works, cell, plan.trapKinds);
  for (const cell of marked("$")) {
    if (loot === undefined) addPile(floor, cell, rollItem(works, treasures));
    else for (const lot of drawLots(works, loot)) layLot(floor, lot, cell, isWithin);
  }
  const guardianCells = marked("G");
  for (const cell of marked("m")) {
    if (spawn !== undefined) {
      placeBand(works, drawBand(works, spawn), {
        near: cell,
        isFree: (each) => isWithin(each) && !guardianCells.includes(each),
      });
      continue;
    }
    const kind = chooseMonsterKind(works);
    if (kind === undefined) continue;
    addMonster(works, { kind, cell, state: rollStartingState(works, kind), pack: floor.packsMade++ });
  }

  const guardian = data.monsters.find(({ id }) => id === vault.kind.guardian);
  if (guardian === undefined) return;
  const state = rollStartingState(works, guardian);
  const pack = floor.packsMade++;
  for (const cell of guardianCells) addMonster(works, { kind: guardian, cell, state, pack });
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
