// Rogue's floors, by counts. What is expected is worked out from the original's odds, and never from data/rogue.
import { join } from "node:path";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { type Game, newGame } from "@amulets/engine";
import {
  buildFloorAlone,
  type Floor,
  newCustomGame,
  stateOf,
  surveyFloors,
  TERRAIN_NAMES,
} from "@amulets/engine/inspect";
import { repoRoot } from "@amulets/testing";
import { describe, expect, it } from "vitest";

const data = loadContent({ base: readContentFolder(join(repoRoot, "data", "rogue")) }).data!;

const LADDER = "KEBSHIROZLCQANYFTWPXUMVGJD";

const times = <Result>(count: number, make: (index: number) => Result): Result[] =>
  Array.from({ length: count }, (_, index) => make(index));
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

const built = new Map<number, Floor[]>();
function floorsAt(depth: number): Floor[] {
  if (!built.has(depth))
    built.set(
      depth,
      times(400, (index) => buildFloorAlone(data, { seed: index + 1, depth })),
    );
  return built.get(depth)!;
}

/** The samples are seeded, so this only says how far a true rule's may lie from it. */
function expectMean(sample: readonly (number | boolean)[], mean: number, what: string = "") {
  const values = sample.map(Number);
  const found = sum(values) / values.length;
  const variance =
    typeof sample[0] === "boolean"
      ? mean * (1 - mean)
      : sum(values.map((value) => (value - found) ** 2)) / values.length;
  expect(Math.abs(found - mean), `${what} ${found} for ${mean}`).toBeLessThanOrEqual(
    3.8 * Math.sqrt(variance / values.length) + 1e-9,
  );
}

const tenths = (depth: number) => Math.min(depth - 1, 10) / 10;
const cellsOf = (floor: Floor, name: string) =>
  [...floor.terrain.keys()].filter((cell) => TERRAIN_NAMES[floor.terrain[cell]!] === name);
const treasureRoomOf = ({ plot }: Floor) => plot?.rooms?.find(({ id }) => id === "treasure_room");
const thingsOn = ({ piles }: Floor) =>
  piles.filter(({ item }) => !["gold", "amulet"].includes(item.kind.type));
const isIn = ({ x, y, width, height }: Floor["areas"][number], cell: number) =>
  cell % 80 >= x && cell % 80 < x + width && Math.floor(cell / 80) >= y && Math.floor(cell / 80) < y + height;

function take(game: Game, type: "descend" | "ascend") {
  const { hero, floor } = stateOf(game);
  hero.cell = floor.plot!.stairsUp!;
  return game.act({ type });
}

it("has 3 x 3 rooms, of which none to three are gone, each in its box", () => {
  const floors = floorsAt(1);
  for (const rooms of [6, 7, 8, 9])
    expectMean(
      floors.map(({ areas }) => areas.length === rooms),
      1 / 4,
    );
  const boxOf = (x: number, y: number) => 3 * Math.floor(y / 8) + Math.floor((x - 1) / 26);
  for (const { areas } of floors) {
    expect(new Set(areas.map(({ x, y }) => boxOf(x - 1, y - 1))).size).toBe(areas.length);
    expect(
      areas.filter(
        ({ x, y, width, height }) => boxOf(x - 1, y - 1) !== boxOf(x + width, y + height) || y < 2,
      ),
    ).toEqual([]);
  }
  const lower = floors.flatMap(({ areas }) => areas).filter(({ y }) => y > 8);
  expectMean(
    lower.map(({ width }) => width),
    12.5,
  );
  expectMean(
    lower.map(({ height }) => height),
    3.5,
  );
  expect(floors.flatMap((floor) => cellsOf(floor, "closed_door"))).toEqual([]);
});

describe.each([1, 5, 12, 26])("floor %i", (depth) => {
  it("has dark rooms and mazes", () => {
    const floors = floorsAt(depth);
    const rooms = floors.flatMap(({ areas, plot }) =>
      areas.map(({ x, y }, area) =>
        plot!.mazes!.includes(area) ? "maze" : plot!.light!.isDark(80 * y + x) ? "dark" : "lit",
      ),
    );
    expectMean(
      rooms.map((room) => room === "dark"),
      (tenths(depth) * 14) / 15,
    );
    expectMean(
      rooms.map((room) => room === "maze"),
      tenths(depth) / 15,
    );
  });

  it("has secret doors and passages", () => {
    const shares = (count: (floor: Floor) => [hidden: number, plain: number]) =>
      floorsAt(depth)
        .slice(0, 150)
        .map(count)
        .flatMap(([hidden, plain]) => times(hidden + plain, (index) => index < hidden));
    const passages = ({ plot }: Floor) => plot!.passages!.length;
    expectMean(
      shares((floor) => [
        cellsOf(floor, "secret_door").length - passages(floor),
        cellsOf(floor, "open_door").length,
      ]),
      tenths(depth) / 5,
    );
    expectMean(
      shares((floor) => [passages(floor), cellsOf(floor, "cave_floor").length]),
      tenths(depth) / 40,
    );
  });

  it("has monsters by depth, all asleep", () => {
    const monsters = floorsAt(depth).flatMap((floor) => (treasureRoomOf(floor) ? [] : floor.monsters));
    const rungs = times(10, (roll) => depth + roll - 6).flatMap((rung) =>
      times(5, (again) => (rung < 0 ? again : rung > 25 ? 21 + again : rung)),
    );
    for (const [rung, letter] of [...LADDER].entries())
      expectMean(
        monsters.map(({ kind }) => kind.glyph === letter),
        rungs.filter((each) => each === rung).length / 50,
        letter,
      );
    expect(new Set(monsters.map(({ state }) => state))).toEqual(new Set(["asleep"]));
  });

  it("has gold in half its rooms, which is more often guarded", () => {
    const rooms = floorsAt(depth)
      .filter((floor) => !treasureRoomOf(floor))
      .flatMap(({ areas, piles, monsters }) =>
        areas.map((area) => ({
          gold: piles.find(({ item, cell }) => item.kind.type === "gold" && isIn(area, cell))?.item.count,
          isGuarded: monsters.some(({ cell }) => isIn(area, cell)),
        })),
      );
    const amounts = rooms.flatMap(({ gold }) => gold ?? []);
    expectMean(
      rooms.map(({ gold }) => gold !== undefined),
      1 / 2,
    );
    expectMean(amounts, 26.5 + 5 * depth);
    expect(amounts.filter((gold) => gold < 2 || gold > 51 + 10 * depth)).toEqual([]);
    expectMean(
      rooms.flatMap(({ gold, isGuarded }) => (gold ? isGuarded : [])),
      0.8,
    );
    expectMean(
      rooms.flatMap(({ gold, isGuarded }) => (gold ? [] : isGuarded)),
      0.25,
    );
  });

  it("has traps by depth, and the Amulet only on 26", () => {
    const floors = floorsAt(depth);
    expectMean(
      floors.map(({ traps }) => traps.length),
      (Math.min(1, depth / 10) * (Math.max(1, Math.floor(depth / 4)) + 1)) / 2,
    );
    expect(
      new Set(floors.map(({ piles }) => piles.filter(({ item }) => item.kind.type === "amulet").length)),
    ).toEqual(new Set([Number(depth === 26)]));
  });
});

it("has a treasure room on one floor in 20, with light sleepers from the floor below", () => {
  const floors = [1, 5, 12, 26].flatMap(floorsAt);
  expectMean(
    floors.map((floor) => treasureRoomOf(floor) !== undefined),
    1 / 20,
  );
  const guardsOn = ({ monsters }: Floor) =>
    monsters.filter(({ statuses }) => statuses.some(({ kind }) => kind.id === "on_guard"));
  const roomy = floors.filter((floor) => (treasureRoomOf(floor)?.bounds.width ?? 0) >= 7);
  expectMean(
    roomy.map((floor) => thingsOn(floor).length),
    9 * 0.36 + 5.5,
  );
  expectMean(
    roomy.map((floor) => guardsOn(floor).length),
    sum(times(64, (pair) => Math.max((pair >> 3) + 4, (pair % 8) + 2))) / 64,
  );
  expect(
    roomy.flatMap((floor) =>
      guardsOn(floor).filter(({ cell }) => !isIn(treasureRoomOf(floor)!.bounds, cell)),
    ),
  ).toEqual([]);
  const rungs = floorsAt(12)
    .flatMap(guardsOn)
    .map(({ kind }) => LADDER.indexOf(kind.glyph));
  expect([Math.min(...rungs), Math.max(...rungs)]).toEqual([7, 16]);
});

it("draws items by class, and then by kind", () => {
  const floors = [1, 5, 12, 26].flatMap(floorsAt);
  expectMean(
    floors.flatMap((floor) => (treasureRoomOf(floor) ? [] : thingsOn(floor).length)),
    9 * 0.36,
  );
  const kinds = floors.flatMap(thingsOn).map(({ item }) => item.kind);
  const classOf = ({ type, family }: (typeof kinds)[number]) =>
    type === "bow" || type === "missile" ? "weapon" : (family ?? type);
  for (const [name, percent] of Object.entries({
    potion: 26,
    scroll: 36,
    food: 16,
    weapon: 7,
    armor: 7,
    ring: 4,
    stick: 4,
  }))
    expectMean(
      kinds.map((kind) => classOf(kind) === name),
      percent / 100,
      name,
    );
  for (const [id, name, percent] of [
    ["healing", "potion", 13],
    ["slime_mold", "food", 10],
    ["arrow", "weapon", 12],
    ["mace", "weapon", 11],
    ["polymorph", "stick", 15],
  ] as const)
    expectMean(
      kinds.filter((kind) => classOf(kind) === name).map((kind) => kind.id === id),
      percent / 100,
      id,
    );
});

it("forces food after three floors without", () => {
  const firstThings: [floorsWithout: number, isFood: boolean][] = [];
  for (let seed = 1; seed <= 30; seed++) {
    const game = newGame(data, { seed, classId: data.classes[0]!.id });
    for (let without = 0; game.view.depth < 26; take(game, "descend")) {
      const { floor } = stateOf(game);
      const carried = floor.monsters.flatMap(({ loot }) => loot).some(({ kind }) => kind.type === "food");
      const things = thingsOn(floor).map(({ item }) => item.kind.type === "food");
      // A monster's pack may be drawn before the floor is counted or after, so the next count isn't sure.
      if (things.length > 0 && !carried) firstThings.push([without, things[0]!]);
      without = things.includes(true) ? 0 : carried ? Number.NaN : without + 1;
    }
  }
  const overdue = firstThings.filter(([without]) => without >= 3);
  expect([overdue.length > 20, overdue.every(([, isFood]) => isFood)]).toEqual([true, true]);
  expectMean(
    firstThings.flatMap(([without, isFood]) => (without < 3 ? isFood : [])),
    0.16,
  );
});

it("leads up only with the Amulet, through new floors with nothing to find", () => {
  const climbed = times(4, (index) => {
    const game = newCustomGame(data, { seed: index + 1, classId: data.classes[0]!.id, depth: 26 });
    const { hero, floor } = stateOf(game);
    hero.health = hero.maxHealth = 100_000;
    expect(take(game, "ascend")).toEqual([{ type: "refused", reason: "climb_needs_amulets" }]);
    hero.cell = floor.piles.find(({ item }) => item.kind.type === "amulet")!.cell;
    game.act({ type: "pick_up" });
    const floors = times(25, () => {
      take(game, "ascend");
      return stateOf(game).floor;
    });
    expect([
      game.view.depth,
      game.view.ending,
      take(game, "ascend").find(({ type }) => type === "run_ended"),
    ]).toEqual([1, undefined, { type: "run_ended", ending: { type: "won" } }]);
    return floors;
  }).flat();
  expect(
    climbed.flatMap(({ piles, monsters }) => [...piles, ...monsters.flatMap(({ loot }) => loot)]),
  ).toEqual([]);
  expectMean(
    climbed.map(({ monsters }) => monsters.length),
    7.5 / 4,
  );
});

it("joins every room, once its secrets are found", () => {
  expect([...surveyFloors(data, { count: 130, firstSeed: 1 })].flatMap(({ faults }) => faults)).toEqual([]);
});
