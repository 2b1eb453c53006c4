import type { GameData } from "@amulets/content";
import fc from "fast-check";
import { expect, it } from "vitest";
import { ContentError } from "../content-error.js";
import { relocate } from "../creatures/places.js";
import { Dice } from "../dice.js";
import { type Game, newGame } from "../game.js";
import { imagine } from "../imagine/index.js";

import { stateOf, surveyFloors } from "../inspect/index.js";
import { loadGame, saveGame } from "../storage/save.js";
import { portrait, randomAction } from "../testing/random-play.js";
import { GROUNDS, gameWith, lines } from "./floors.test-support.js";

type Options = Readonly<Record<string, readonly (string | number)[]>>;

const COUNTS = [0, 1, 3, "1 4", "1d6 - depth", "depth * 2", 60];
const ODDS = ["0", "30%", "100%", "1 in 3", "depth in 4"];
const SPAWNS = ["s1", "s2", "s3", "imp", "eel", "nothing"];
const LOOTS = ["l1", "l2", "l3", "potion", "gold", "nothing"];

const CONTENTS: Options = {
  ...{ gold_piles: COUNTS, gold_chance: ODDS, gold_amount: [1, "1d50"] },
  ...{ items: COUNTS, item_chance: ODDS, loot: LOOTS },
  ...{ monsters: COUNTS, monster_chance: ODDS, spawn: SPAWNS },
  ...{ traps: COUNTS, trap_chance: ODDS, trap_kinds: ["dart", "trapdoor:5 alarm", "teleport trapdoor:0"] },
};

const FLOOR: Options = {
  ...CONTENTS,
  floors: ["1 2", "2 2", "2 4"],
  when: ["depth < deepest", "1d2 == 1"],
  generator: ["rooms", "cave", "grid", "grid", "maze", "grown", "grown"],
  ...{ width: [26, 31], height: [13, 18], grid: ["1 1", "2 1", "1 2", "4 2"] },
  ...{
    room_width: [2, "2 9", 200],
    room_height: [2, "1d6"],
    gone_rooms: ["0 3", 200],
    maze_rooms: ODDS,
    loops: COUNTS,
  },
  ...{ doors: ["doors", "doorways", "none"], secret_doors: ODDS, secret_passages: ODDS },
  ...{ sight: ["lines", "rooms"], dark_rooms: ODDS, dark_corridors: ["yes", "no"], dark_sight: [1, 3] },
  ...{ start: ["first_room", "anywhere"], stairs: ["farthest", "anywhere"], stairs_up: ["at_start", "same"] },
  ...{
    guardian: [...SPAWNS, "keeper"],
    locked_doors: COUNTS,
    arrivals: SPAWNS,
    vault_one_in: [1],
    terrain: ["lake", "lake turf", "none"],
  },
  ...{
    rooms: ["den", "den:2 nothing"],
    special_rooms: ["den:2 cell", "cell:4", "closet:1d3"],
    one_room_of: ["cell closet den"],
  },
};

const TABLE: Options = {
  ...{ floors: ["1 2", "3 4"], when: ["depth > 1"], most: [1, 5], chance: ODDS, forced_after: [0, 1] },
  ...{ chosen: ["by_floor", "by_run"], guaranteed: [1, "1d4"], deeper: [-2, 3] },
};

function keysOf(options: Options, share: number = 3): fc.Arbitrary<string> {
  const keys = Object.entries(options).map(([key, values]) =>
    fc.option(fc.constantFrom(...values.map((value) => `${key} = ${value};`)), { freq: share, nil: "" }),
  );
  return fc
    .tuple(fc.integer(), ...keys)
    .map(([mask, ...chosen]) =>
      chosen.filter((_, index) => index % 2 === 0 || (mask >> (index % 31)) & 1).join(""),
    );
}

function record(header: string, options: Options): fc.Arbitrary<string> {
  return keysOf(options, 2).map((keys) => `${header}; ${keys}`);
}

function spawn(id: string, inner: string): fc.Arbitrary<string> {
  const own = { state: ["asleep", "hunting"], traits: ["erratic"], statuses: ["confused:3"], carries: LOOTS };
  return record(`[spawn] id = ${id}`, {
    among: [`imp:2 ${inner} eel`, `${inner}:(depth - 1) nothing`],
    band: [`${inner}:1-3`, "slinger:9"],
    ...TABLE,
    ...own,
  });
}

function loot(id: string, inner: string): fc.Arbitrary<string> {
  const own = { take_one: ["yes"], count: [1, "2d4"] };
  return record(`[loot] id = ${id}`, {
    among: [`scroll:2 ${inner} arrow`, `${inner} nothing`],
    all: [`${inner}:1d3 club`, "gold:9"],
    ...TABLE,
    ...own,
  });
}

const floors = fc
  .tuple(
    record(
      "[floor] id = base; lock = gate; piece_min_width = 8; piece_min_height = 6; cave_min_cells = 40; cave_area_width = 8",
      FLOOR,
    ),
    record(
      "[floor] id = other; lock = gate; piece_min_width = 8; piece_min_height = 6; cave_min_cells = 40; cave_area_width = 8",
      FLOOR,
    ),
    record("[room] id = den", { ...CONTENTS, dark: ["yes", "no"], chance: ODDS }),
    record("[room] id = cell; door = gate", {
      ...CONTENTS,
      key: LOOTS,
      width: [1, 50],
      ground: ["lake", "turf"],
    }),
    record("[room] id = closet; hidden = yes", CONTENTS),
    ...[
      spawn("s1", "s2"),
      spawn("s2", "s3"),
      spawn("s3", "post"),
      loot("l1", "l2"),
      loot("l2", "l3"),
      loot("l3", "tonic"),
    ],
  )
  .map((records) => records.join(";"));

const settings = fc
  .tuple(
    fc.constantFrom(
      [],
      ["game.win=escape"],
      ["game.win=depth"],
      ["game.win=slay", "game.win_monster=keeper"],
    ),
    fc.subarray([
      ...[
        "game.keeps_floors=yes",
        "game.amulets_lie=until_taken",
        "game.climbs=with_amulets",
        "rules.floor_seeds=no",
      ],
      ...[
        "mechanics.corners=block",
        "mechanics.may_bar_the_way=secrets traps",
        "mechanics.monsters_spring_traps=yes",
      ],
      ...[
        "trap.*.once=yes",
        "trap.dart.hidden=50",
        "monster.imp.carries=l1",
        "monster.slinger.drops=l2",
        "vault.shrine.floors=1 9",
      ],
    ]),
  )
  .map((parts) => parts.flat());

const SMALL = [
  "map_width=36",
  "map_height=20",
  "last_floor=4",
  "amulet_floors=3",
  "cave_floors=none",
  "cave_area_min_cells=5",
  "monsters_base=2",
  "arrivals_every=7",
];

const MOD = {
  ...GROUNDS,
  "monsters.txt": lines("[monster] id = eel; like = imp; is = aquatic"),
  "effects.txt": lines(
    "[light] id = glow; [light] id = gloom; radius = 3; darkens = yes; [fall] id = drop_in; [summon] id = call; spawn = s1",
  ),
};
const KIT = [
  "item.heal.effect=glow",
  "item.poison.effect=gloom",
  "item.sleep.effect=drop_in",
  "item.curse.effect=call",
];

function playAcrossSaves(data: GameData, game: Game, whim: Dice, seen: Set<string>): void {
  const state = stateOf(game);
  for (let actions = 0; actions < 24 && game.view.ending === undefined; actions++) {
    const { floor } = state;
    const way = actions % 4 === 3 && !state.question ? (whim.oneIn(3) ? "ascend" : "descend") : undefined;
    const cell =
      way === "ascend"
        ? floor.plot?.stairsUp
        : way
          ? floor.stairs
          : whim.oneIn(3)
            ? whim.pick(floor.piles)?.cell
            : undefined;
    if (cell !== undefined && cell >= 0 && !floor.occupants[cell] && !floor.ground?.kindAt(cell)) {
      relocate(state, state.hero, cell);
      game.act({ type: "search" });
    }
    const twin = loadGame(data, saveGame(game)).game;
    const used = { type: "use", slot: whim.roll(0, 3) } as const;
    const action = way ? ({ type: way } as const) : actions % 4 === 1 ? used : randomAction(game.view, whim);
    const events = game.act(action);
    expect(JSON.stringify(twin.act(action))).toBe(JSON.stringify(events));
    if (saveGame(twin) !== saveGame(game))
      expect(JSON.parse(saveGame(twin))).toEqual(JSON.parse(saveGame(game)));
    for (const { type } of events) seen.add(type);
    expect(state.floor.occupants.filter(Boolean).length).toBe(state.floor.monsters.length);
    expect(state.floor.occupants[state.hero.cell]).toBeUndefined();
    if (actions % 12 !== 11) continue;
    expect(JSON.stringify(portrait(twin.view))).toBe(JSON.stringify(portrait(game.view)));
    const world = imagine(data, game.view);
    const trial = (): string => {
      world.rewind(1);
      return JSON.stringify(
        [0, 1, 2].map((slot) => world.act({ type: "use", slot })).concat([world.act({ type: "pick_up" })]),
      );
    };
    expect(trial()).toBe(trial());
  }
}

it("whatever passes the check is built, is fair, and plays the same across a save", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(floors, settings, fc.integer({ min: 1, max: 9999 }), (text, sets, seed) => {
      let data: GameData;
      try {
        const kit = "class.plain.kit=club heal:3 poison:3 sleep curse:2";
        data = gameWith(
          text,
          [...SMALL.map((rule) => `rules.${rule}`), "class.*.hp=5000", kit, ...KIT, ...sets],
          MOD,
        );
      } catch (mistake) {
        expect(String(mistake)).toMatch(/doesn't fit|can't be cut/);
        return fc.pre(false);
      }
      try {
        for (const { faults } of surveyFloors(data, { count: 8, firstSeed: seed }))
          expect(faults).toEqual([]);
        playAcrossSaves(data, newGame(data, { seed, classId: "plain" }), new Dice(seed), seen);
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        expect(error.message).toMatch(/no Amulet's vault fits|no cave has/);
      }
    }),
    { numRuns: Number(process.env.AMULETS_GENERATED_GAMES ?? 16), endOnFailure: true },
  );
  expect(
    ["floor_climbed", "floor_left", "light_changed", "monster_created"].filter((type) => !seen.has(type)),
  ).toEqual([]);
});
