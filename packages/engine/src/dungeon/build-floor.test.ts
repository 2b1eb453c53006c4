import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { newGame } from "../game.js";
import { findUnfairness } from "../inspect/fairness.js";
import { buildFloorAlone, type Floor, stateOf } from "../inspect/index.js";
import { contains } from "./rect.js";
import { CAVE_FLOOR, isGround, SECRET_DOOR, WALL } from "./terrain.js";

function floors(sets: readonly string[], depths: number[], seeds = 12, mod = {}): Floor[] {
  const data = testContent(sets, mod);
  return depths.flatMap((depth) =>
    Array.from({ length: seeds }, (_, seed) => buildFloorAlone(data, { seed: seed + 1, depth })),
  );
}

it.each(["no", "yes"])("builds another layout at each depth of a seed, with floor_seeds = %s", (answer) => {
  const sets = [`rules.floor_seeds=${answer}`, "rules.cave_floors=none"];
  const layouts = floors(sets, [1, 2, 3, 4, 5, 6], 1).map(({ areas }) => JSON.stringify(areas));
  expect(new Set(layouts).size).toBe(6);
});

const outsideVault = <Thing extends { cell: number }>(floor: Floor, things: Thing[]) =>
  things.filter(
    ({ cell }) => !floor.vault || !contains(floor.vault.bounds, cell % 64, Math.floor(cell / 64)),
  );

describe("every floor", () => {
  const all = floors([], [1, 2, 3, 4, 5, 6, 7, 8, 9]);

  it("is a cave on floors 4 and 7, walled in, with everything on ground", () => {
    for (const floor of all) {
      expect(floor.terrain.includes(CAVE_FLOOR)).toBe(floor.depth === 4 || floor.depth === 7);
      const border = floor.terrain.filter((_, cell) => cell < 64 || cell >= 35 * 64 || (cell + 1) % 64 < 2);
      expect(new Set(border)).toEqual(new Set([WALL]));
      const things = [...floor.monsters, ...floor.piles, ...floor.traps, { cell: floor.start }];
      expect(things.every(({ cell }) => isGround(floor.terrain[cell]))).toBe(true);
    }
  });

  it("has stairs but for the last, at the far end, and one guarded Amulet on floors 3, 6 and 9", () => {
    for (const floor of all) {
      expect(floor.stairs >= 0).toBe(floor.depth < 9);
      if (floor.depth < 9) expect(floor.maps.distancesFrom(floor.start).at(floor.stairs)).toBeGreaterThan(25);
      const amulets = floor.piles.filter(({ item }) => item.kind.type === "amulet");
      const keepers = floor.monsters.filter(({ kind }) => kind.id === "keeper");
      expect([amulets.length, keepers.length]).toEqual(floor.depth % 3 === 0 ? [1, 2] : [0, 0]);
      expect(new Set(keepers.map(({ pack, state }) => `${pack} ${state}`)).size).toBeLessThan(2);
    }
  });

  it("holds the counts that its depth calls for", () => {
    for (const floor of all) {
      const { depth } = floor;
      const quota = floor.style === "cave" ? Math.floor((16 + depth) * 0.75) : 16 + depth;
      const piles = outsideVault(floor, floor.piles).map(({ item }) => item);
      const gold = piles.filter(({ kind }) => kind.type === "gold");
      expect(outsideVault(floor, floor.monsters)).toHaveLength(quota);
      expect(piles.length - gold.length).toBe(6 + (depth >> 1));
      expect(outsideVault(floor, floor.traps)).toHaveLength(2 + (depth >> 1));
      expect([3, 4, 5, 6]).toContain(gold.length);
      expect(
        gold.every(({ count }) => count % depth === 0 && count >= 5 * depth && count <= 20 * depth),
      ).toBe(true);
    }
  });

  it("has no trapdoor where there is an Amulet, and some elsewhere", () => {
    const depths = all.filter(({ traps }) => traps.some(({ kind }) => kind.drops)).map(({ depth }) => depth);
    expect([...new Set(depths)]).toEqual([1, 2, 4, 5, 7, 8]);
  });

  it("hides up to two doors, in rooms only", () => {
    const plain = all.filter(({ vault }) => vault?.id !== "hoard");
    const hidden = (style: string) =>
      plain
        .filter((floor) => floor.style === style)
        .map(({ terrain }) => terrain.filter((t) => t === SECRET_DOOR).length);
    expect([Math.max(...hidden("rooms")), Math.max(...hidden("cave"))]).toEqual([2, 0]);
  });
});

it("now and then takes a monster from three floors deeper", () => {
  const kinds = (sets: string[]) =>
    floors(sets, [1]).flatMap(({ monsters }) => monsters.map(({ kind }) => kind.id));
  expect(kinds(["monster.slinger.floors=4 9"])).toContain("slinger");
  expect(kinds(["monster.slinger.floors=5 9"])).not.toContain("slinger");
});

it("has no trapdoor on the last floor, even with no Amulet there", () => {
  const last = floors(["rules.amulet_floors=3 6", "trap.trapdoor.frequency=100"], [8, 9], 1);
  expect(last.map(({ traps }) => traps.some(({ kind }) => kind.drops))).toEqual([true, false]);
});

it("keeps items and traps to their own floors", () => {
  const mod = { "traps.txt": "[trap]\nid = dart\nfloors = 2 2\nfrequency = 50" };
  const built = floors(["item.tonic.floors=2 2"], [1, 2], 4, mod);
  const depthsWith = (has: (floor: Floor) => boolean) => [
    ...new Set(built.filter(has).map(({ depth }) => depth)),
  ];
  expect(depthsWith(({ piles }) => piles.some(({ item }) => item.kind.id === "tonic"))).toEqual([2]);
  expect(depthsWith(({ traps }) => traps.some(({ kind }) => kind.id === "dart"))).toEqual([2]);
});

it("curses some of the weapons and armour found, and nothing else", () => {
  const items = floors(["rules.cursed_percent=100"], [8]).flatMap(({ piles }) =>
    piles.map(({ item }) => item),
  );
  expect(new Set(items.filter(({ cursed }) => cursed).map(({ kind }) => kind.type))).toEqual(
    new Set(["weapon", "armor"]),
  );
});

it.each([
  [["rules.cave_wall_percent=100"], 4, /Floor 4 can't be built: with cave_wall_percent 100/],
  [
    [
      "rules.map_height=10",
      "rules.room_margin=2",
      "rules.piece_min_height=8",
      "rules.room_min_size=3",
      "rules.cave_min_cells=10",
    ],
    3,
    /'shrine', 5 x 4/,
  ],
])("says why %j can't make a floor", (sets, depth, message) => {
  const error = expect.objectContaining({ name: "ContentError", message: expect.stringMatching(message) });
  expect(() => floors(sets, [depth], 1)).toThrow(error);
});

describe("fairness", () => {
  const faults = (sets: readonly string[]) => {
    const crowded = [...sets, "rules.traps_base=12", "rules.items_base=60", "rules.vault_one_in=1"];
    const data = testContent(crowded);
    return new Set(
      floors(crowded, [2, 3, 4], 16).flatMap((floor) => findUnfairness(floor, data).map(({ type }) => type)),
    );
  };

  it("holds on every floor with the switches on", () => {
    expect(faults(FAIR_RULES)).toEqual(new Set());
  });

  it.each([
    ["fair_secret_doors", "sealed_by_secret_door"],
    ["fair_traps", "cut_off_by_trap"],
    ["clear_stairs", "stairs_covered"],
  ])("fails without %s", (rule, fault) => {
    expect(faults([...FAIR_RULES, `rules.${rule}=no`])).toEqual(new Set([fault]));
  });

  it("makes an Amulet's secret door a plain one", () => {
    const mod = { "vaults.txt": "[vault]\nid = shrine\nmap =\n|#####\n|#GAG#\n|##S##" };
    const data = testContent(FAIR_RULES);
    expect(floors(FAIR_RULES, [3], 5, mod).flatMap((floor) => findUnfairness(floor, data))).toEqual([]);
  });
});

describe("the second floor of a seed", () => {
  function secondFloor(sets: string[], classId: string, waits: number) {
    const game = newGame(testContent([...sets, "class.*.hp=5000"]), { seed: 5, classId });
    for (let turn = 0; turn < waits; turn++) game.act({ type: "wait" });
    const state = stateOf(game);
    state.hero.cell = state.floor.stairs;
    game.act({ type: "descend" });
    const { terrain, piles, monsters, traps } = state.floor;
    return [terrain, piles.map(({ item }) => item), monsters.map(({ kind, cell }) => [kind.id, cell]), traps];
  }

  it("depends on what was done above it", () => {
    expect(secondFloor([], "plain", 0)).not.toEqual(secondFloor([], "plain", 30));
  });

  it("is the same for everyone with floor_seeds", () => {
    const sets = ["rules.floor_seeds=yes"];
    expect(secondFloor(sets, "plain", 0)).toEqual(secondFloor(sets, "archer", 30));
  });
});
