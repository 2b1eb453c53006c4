import type { Catalog } from "@amulets/records";
import { snakeCase } from "@amulets/records";
import type { GameData } from "../game-data.js";
import type { CollectionName } from "../loading/origins.js";
import { ruleConflicts } from "../rules/rule-conflicts.js";
import { NOTHING } from "./entries.js";
import { entriesOf, type LootKind, type SpawnKind } from "./finds.js";
import {
  generatorOf,
  LEAST_BOX,
  mergePlans,
  possiblePlansAt,
  rulesUnder,
  stairsUpUnder,
  USUAL_GRID,
} from "./layers.js";
import type { FloorKind, PlanKind } from "./plans.js";
import { questOf } from "./quest.js";
import { isAnnex } from "./rooms.js";

/** A mistake that lies between records, at some keys of one of them. */
interface Fault {
  readonly at: readonly [collection: CollectionName, id: string, ...keys: string[]];
  readonly message: string;
  readonly hint: string;
}

export function checkFloors(data: GameData, catalog: Catalog): void {
  // A record with a mistake is missing from the data, and would be blamed again here.
  if (catalog.report.errorCount > 0) return;
  const faults = [
    ["bad-goal", questFaults(data)],
    ["bad-floor", (data.plans ?? []).flatMap((plan) => [...recordFaults(plan, data)])],
    ["bad-floor", mixtureFaults(data)],
    ["table-loop", loopFaults("spawn", data.spawns ?? [])],
    ["table-loop", loopFaults("loot", data.loots ?? [])],
  ] as const;
  const reported = new Set<string>();
  for (const [code, found] of faults) {
    for (const { at, message, hint } of found) {
      // One mistake in a plan shows on each of its floors.
      if (reported.has(at.join())) continue;
      reported.add(at.join());
      catalog.report.error(catalog.placeOf(...at) ?? { file: "floors.txt" }, code, message, { hint });
    }
  }
}

function* questFaults(data: GameData): Iterable<Fault> {
  const { rules, game } = data;
  const { win, amulets, depth, monster } = questOf(data);
  const at = (...keys: string[]): Fault["at"] => ["game", "", ...keys];
  if (win === "amulets" && amulets === 0)
    yield {
      at: ["rules", "", "amulet_floors"],
      message: "with no Amulet, the game can't be won",
      hint: "give game.txt another way: win = depth, slay or escape",
    };
  if (win === "escape" && amulets === 0 && (depth ?? monster) === undefined)
    yield {
      at: at("win"),
      message: "the hero could escape at once",
      hint: "give it amulet_floors, a 'win_depth' or a 'win_monster'",
    };
  if (win === "slay" && monster === undefined)
    yield {
      at: at("win"),
      message: "'win = slay' needs 'win_monster'",
      hint: "name the monster, and make it a floor's 'guardian'",
    };
  if (depth !== undefined && (depth > rules.lastFloor || depth < 2))
    yield {
      at: at("win_depth", "win"),
      message: `the game is won by reaching floor ${depth}, but 'last_floor' is ${rules.lastFloor}`,
      hint: "that must be a floor from 2 to the last",
    };
  for (const [key, written, used, ways] of [
    ["win_depth", game?.winDepth, depth, "depth"],
    ["win_monster", game?.winMonster, monster, "slay"],
  ] as const) {
    if (written !== undefined && used === undefined)
      yield {
        at: at(key),
        message: `'${key}' does nothing in a game that is won by ${win}`,
        hint: `write win = ${ways}, or win = escape`,
      };
  }
}

function* recordFaults(plan: PlanKind, { plans = [], terrains = [], rules }: GameData): Iterable<Fault> {
  const at = (key: string): Fault["at"] => ["floor", plan.id, key];
  const terrain = (id: string | undefined): (typeof terrains)[number] | undefined =>
    terrains.find((each) => each.id === id);
  if (plan.type === "room") {
    if (plan.ground !== undefined && terrain(plan.ground)?.over !== "floor")
      yield {
        at: at("ground"),
        message: `'${plan.ground}' isn't ground`,
        hint: "a room's 'ground' is a terrain with over = floor",
      };
    return;
  }
  for (const [key, side, most] of [
    ["width", plan.width, rules.mapWidth],
    ["height", plan.height, rules.mapHeight],
  ] as const) {
    if (side !== undefined && side > most)
      yield {
        at: at(key),
        message: `'${key}' is ${side}, but 'map_${key}' is ${most}`,
        hint: `raise map_${key} in rules.txt to that of the largest floor`,
      };
  }
  if (
    plan.lock !== undefined &&
    (terrain(plan.lock)?.over !== "door" || terrain(plan.lock)?.key === undefined)
  )
    yield {
      at: at("lock"),
      message: `'${plan.lock}' is no locked door`,
      hint: "it needs over = door and a 'key', in terrain.txt",
    };
  for (const property of ["rooms", "specialRooms", "oneRoomOf"] as const) {
    for (const { id } of plan[property]?.filter((entry) => entry.id !== NOTHING) ?? []) {
      const named = plans.find((each) => each.id === id);
      if (named?.type !== "room")
        yield {
          at: at(snakeCase(property)),
          message: `'${id}' is a [floor], not a [room]`,
          hint: "name a [room] of floors.txt",
        };
      else if (property === "rooms" && isAnnex(named))
        yield {
          at: at("rooms"),
          message: `'${id}' is an annex, so it can't be one of the floor's own rooms`,
          hint: "name it in 'special_rooms' or 'one_room_of'",
        };
    }
  }
}

/** What is wrong only once a floor's layers are put together. */
function* mixtureFaults(data: GameData): Iterable<Fault> {
  const seen = new Set<string>();
  for (let depth = 1; data.plans !== undefined && depth <= data.rules.lastFloor; depth++) {
    for (const layers of possiblePlansAt(data.plans, depth)) {
      const key = `${layers.map(({ id }) => id)} ${data.rules.caveFloors.includes(depth)}`;
      if (layers.length > 0 && !seen.has(key)) yield* faultsOfMixture(data, layers, depth);
      seen.add(key);
    }
  }
}

function* faultsOfMixture(data: GameData, layers: readonly FloorKind[], depth: number): Iterable<Fault> {
  const plan = mergePlans(layers);
  const rules = rulesUnder(plan, data.rules);
  const generator = generatorOf(plan, rules, depth);
  const at = (...properties: readonly string[]): Fault["at"] => {
    const blamed = layers.findLast((layer) =>
      Object.entries(layer).some(([name, value]) => value !== undefined && properties.includes(name)),
    );
    return ["floor", (blamed ?? layers.at(-1)!).id, ...properties.map(snakeCase)];
  };
  if (plan.lockedDoors !== undefined && plan.lockedDoors.high > 0 && plan.lock === undefined)
    yield {
      at: at("lockedDoors"),
      message: "'locked_doors' needs 'lock'",
      hint: "name a terrain with over = door and a 'key'",
    };
  if (data.game?.win === "escape" && stairsUpUnder(plan, data.game) === "none")
    yield {
      at: at("stairsUp"),
      message: `floor ${depth} has no stairs up, but the game is won by escape`,
      hint: "write at_start or same",
    };
  const [columns = 1, rows = 1] = plan.grid ?? USUAL_GRID;
  if (generator === "grid" && (columns * LEAST_BOX > rules.mapWidth || rows * LEAST_BOX > rules.mapHeight)) {
    const message = `a grid of ${columns} x ${rows} doesn't fit a floor of ${rules.mapWidth} x ${rules.mapHeight}`;
    yield {
      at: at("grid", "width", "height", "generator"),
      message,
      hint: `each box needs ${LEAST_BOX} x ${LEAST_BOX} cells`,
    };
  }
  if (generator !== "rooms" && generator !== "cave") return;
  const alone = { ...rules, lastFloor: 1, amuletFloors: [], caveFloors: generator === "cave" ? [1] : [] };
  for (const { between, message } of ruleConflicts(alone).slice(0, 1)) {
    const hint = "a [floor] may have its own values for these, beside its 'width' and 'height'";
    yield {
      at: at(...between, "width", "height", "generator"),
      message: `on floor ${depth}, ${message}`,
      hint,
    };
  }
}

function* loopFaults(sort: "spawn" | "loot", tables: readonly (SpawnKind | LootKind)[]): Iterable<Fault> {
  const byId = new Map(tables.map((table) => [table.id, table]));
  const innerOf = (table: SpawnKind | LootKind): string[] =>
    entriesOf(table).flatMap(({ id }) => (id !== table.id && byId.has(id) ? id : []));
  const finished = new Set<string>();
  for (const first of tables) {
    // No recursion, since a chain may be as long as the file.
    const path = finished.has(first.id) ? [] : [{ id: first.id, left: innerOf(first) }];
    for (let last = path.at(-1); last !== undefined; last = path.at(-1)) {
      const next = last.left.pop();
      const start = path.findIndex(({ id }) => id === next);
      if (next === undefined) finished.add(path.pop()!.id);
      else if (start >= 0) {
        const loop = [...path.slice(start).map(({ id }) => id), next].slice(0, 20).join(" > ");
        yield {
          at: [sort, last.id, "among", "band", "all"],
          message: `these tables draw from one another in a circle: ${loop}`,
          hint: "take one of them out of the other",
        };
      } else if (!finished.has(next)) path.push({ id: next, left: innerOf(byId.get(next)!) });
    }
  }
}
