import { type GameData, mergePlans, rulesUnder } from "@amulets/content";
import type { Dice } from "../dice.js";
import type { Floor } from "../state.js";
import { placePatches } from "../terrain/patches.js";
import type { Blueprint, Works } from "./blueprint.js";
import { floorOf } from "./floor.js";
import { type Journey, newJourney } from "./journey.js";
import { layOut } from "./lay-out.js";
import { lightFloor } from "./lighting.js";
import { lockUp } from "./locks.js";
import type { Outlook } from "./odds.js";
import { choosePlans } from "./plans.js";
import { amendPlot } from "./plot.js";
import {
  fillVault,
  placeAmulet,
  placeGold,
  placeGuaranteed,
  placeItems,
  placeMonsters,
} from "./population.js";
import type { Rect } from "./rect.js";
import { hideWays } from "./secret-doors.js";
import { type Chamber, chooseOrdinaryRooms, fillRoom, makeSpecialRooms, trapRoom } from "./special-rooms.js";
import { chooseStart, placeStairs } from "./stairs.js";
import { placeTraps } from "./trap-placement.js";
import { layVaultGround } from "./vaults.js";

/** What a floor may know of the run that it is for. */
export interface Run {
  readonly data: GameData;
  readonly seed: number;
  readonly dice: Dice;
  readonly journey?: Journey;
  readonly hero?: { readonly amulets: number };
}

/** The things that one floor's plans and tables may try to place. */
const BUDGET: number = 5000;

/** Builds a whole floor. Each step draws dice, so their order is part of the rules. */
export function buildFloor({ data, seed, dice, hero, journey = newJourney() }: Run, depth: number): Floor {
  const outlook: Outlook = { data, seed, dice, hero, journey, floor: { depth } };
  const isNew = journey.floorsMade === 0 || depth > journey.deepest;
  const plans = choosePlans(outlook);
  const plan = mergePlans(plans);
  const blueprint: Blueprint = { ...outlook, plan, rules: rulesUnder(plan, data.rules) };
  const { layout, vault, style } = layOut(blueprint);
  const floor = floorOf(
    { ...layout, depth, style, vault: vault && { id: vault.kind.id, bounds: vault.bounds } },
    data,
  );
  const works: Works = { ...blueprint, floor, budget: { left: BUDGET } };
  if (plans.length > 0) {
    amendPlot(floor, {
      plans: plans.map(({ id }) => id),
      hasDoorways: plan.doors === "doorways",
      startsAnywhere: plan.start === "anywhere",
      mazes: layout.mazes && indexesIn(layout.areas, new Set(layout.mazes)),
    });
  }

  layVaultGround(works);
  floor.start = chooseStart(works);
  const ordinary = chooseOrdinaryRooms(works);
  const special = makeSpecialRooms(works);
  const chambers = [...ordinary, ...special];
  // What a win depends on goes first, so that it is never crowded out.
  if (!vault?.kind.amulet) placeAmulet(works);
  if (plans.length > 0) placeStairs(works);
  if (isNew) placeGuaranteed(works);
  for (const chamber of ordinary) fillRoom(works, chamber);
  // From here this floor counts toward `forced_after`, so what is forced lies loose or in a special room.
  journey.floorsMade++;
  for (const chamber of special) fillRoom(works, chamber);
  placeMonsters(works);
  placeItems(works);
  placeGold(works);
  if (vault !== undefined) fillVault(works, vault);
  if (plans.length === 0) placeStairs(works);
  hideWays(
    works,
    special.flatMap(({ door }) => door ?? []),
  );
  placeTraps(works);
  for (const chamber of chambers) trapRoom(works, chamber);
  placePatches({ ...works, seed: isNew ? seed : seed + journey.floorsMade }, plan.terrain);
  lockUp(works, special);
  lightFloor(
    works,
    new Map(chambers.flatMap(({ kind, bounds }) => (kind.dark === undefined ? [] : [[bounds, kind.dark]]))),
  );
  recordRooms(floor, chambers);
  return floor;
}

function indexesIn(areas: readonly Rect[], wanted: ReadonlySet<Rect>): number[] {
  return areas.flatMap((area, index) => (wanted.has(area) ? index : []));
}

function recordRooms(floor: Floor, chambers: readonly Chamber[]): void {
  if (chambers.length > 0)
    amendPlot(floor, { rooms: chambers.map(({ kind, bounds }) => ({ id: kind.id, bounds })) });
}
