import {
  type Amount,
  type FloorKind,
  type LootKind,
  listOf,
  type Odds,
  type RoomKind,
  type SpawnKind,
  type TableEntry,
} from "@amulets/content";
import { amountText, floorsText, oddsText, type Part, sharesText, spoken } from "./phrases.js";

const GENERATORS: Readonly<Record<NonNullable<FloorKind["generator"]>, string>> = {
  rooms: "rooms",
  cave: "a cave",
  grid: "a grid of rooms",
  maze: "a maze",
  grown: "grown rooms",
};

export function floorParts(plan: FloorKind): Part[] {
  const { generator, grid, darkRooms, guardian, lockedDoors, rooms, specialRooms, oneRoomOf } = plan;
  return [
    `it is for ${floorsText(plan.floors)}${plan.when ? `, if ${plan.when}` : ""}`,
    generator && `it is laid out as ${GENERATORS[generator]}${grid ? `, ${grid.join(" by ")}` : ""}`,
    plan.sight === "rooms" && "the hero sees a lit room whole, and little else",
    darkRooms && `dark rooms: ${oddsText(darkRooms)}`,
    plan.mazeRooms && `maze rooms: ${oddsText(plan.mazeRooms)}`,
    plan.secretDoors && `secret doors: ${oddsText(plan.secretDoors)}`,
    guardian && `${spoken(guardian)} guards the stairs`,
    lockedDoors && `locked doors: ${amountText(lockedDoors)}`,
    ...contentsParts(plan),
    rooms && `each room is ${choiceText(rooms)}`,
    specialRooms && `special rooms: ${countsText(specialRooms)}`,
    oneRoomOf && `one more room is ${choiceText(oneRoomOf)}`,
  ];
}

export function roomParts(room: RoomKind): Part[] {
  return [
    (room.floors || room.when) &&
      `it is made on ${floorsText(room.floors)}${room.when ? `, if ${room.when}` : ""}`,
    room.chance && `as a special room, its odds are ${oddsText(room.chance)}`,
    room.dark !== undefined && `it is ${room.dark ? "dark" : "lit"}`,
    room.hidden && "its ways in are secret",
    room.door && `it is shut by ${spoken(room.door)}`,
    room.ground && `its floor is ${spoken(room.ground)}`,
    ...contentsParts(room),
  ];
}

export function spawnParts(spawn: SpawnKind): Part[] {
  const { among, band, state, traits, carries } = spawn;
  return [
    !among && !band && `it gives any monster of the floor${spawn.unlisted ? " that no table names" : ""}`,
    ...tableParts(spawn, band),
    state && `they start ${state}`,
    traits && `they have ${listOf(traits.map(spoken))}`,
    carries && `the first carries ${spoken(carries)}`,
  ];
}

export function lootParts(loot: LootKind): Part[] {
  return [
    !loot.among && !loot.all && "it gives any item of the floor, by frequency",
    ...tableParts(loot, loot.all),
    loot.variant && `they are made as ${spoken(loot.variant)}`,
    loot.takeOne && "only one of them can be taken",
  ];
}

function tableParts(table: SpawnKind | LootKind, together: readonly TableEntry[] | undefined): Part[] {
  const { among, weight, chosen, floors, when, chance, most, guaranteed, every = 1, forcedAfter } = table;
  const weighed =
    among && (weight ? `${namesText(among)}, each with the weight ${weight}` : choiceText(among));
  return [
    weighed && `it gives ${weighed}`,
    together && `it ${among ? "also gives" : "gives"} ${countsText(together)}`,
    chosen !== "each_time" && `the choice is made once for each ${chosen === "by_run" ? "run" : "floor"}`,
    (floors || when) && `it is drawn on ${floorsText(floors)}${when ? `, if ${when}` : ""}`,
    chance && `the odds that it gives anything are ${oddsText(chance)}`,
    table.deeper && `it draws as if ${amountText(table.deeper)} floors deeper`,
    guaranteed &&
      `${amountText(guaranteed)} are placed for sure in every ${every === 1 ? "floor" : `${every} floors`}`,
    forcedAfter !== undefined && `it is forced after ${forcedAfter} floors without it`,
    most !== undefined && `it is drawn at most ${most === 1 ? "once" : `${most} times`} in a run`,
  ];
}

function contentsParts(plan: FloorKind | RoomKind): Part[] {
  const part = (noun: string, count?: Amount, odds?: Odds, table?: string): Part => {
    const facts = [
      count && amountText(count),
      odds && `each at ${oddsText(odds)}`,
      table && `from ${spoken(table)}`,
    ];
    return facts.some(Boolean) && `${noun}: ${facts.filter(Boolean).join(", ")}`;
  };
  return [
    part("monsters", plan.monsters, plan.monsterChance, plan.spawn),
    part("items", plan.items, plan.itemChance, plan.loot),
    part("piles of gold", plan.goldPiles, plan.goldChance),
    part("traps", plan.traps, plan.trapChance),
  ];
}

/** With each one's share, if the weights are plain numbers. */
function choiceText(entries: readonly TableEntry[]): string {
  if (entries.length === 1) return namesText(entries);
  if (entries.every(({ amount }) => /^\d+$/.test(amountText(amount))))
    return sharesText(entries.map(({ id, amount }) => ({ id, amount: amount.low })));
  return listOf(
    entries.map(({ id, amount }) => `${spoken(id)} (weight ${amountText(amount)})`),
    "or",
  );
}

function namesText(entries: readonly TableEntry[]): string {
  return listOf(
    entries.map(({ id }) => spoken(id)),
    "or",
  );
}

function countsText(entries: readonly TableEntry[]): string {
  return listOf(entries.map(({ id, amount }) => `${spoken(id)} × ${amountText(amount)}`));
}
