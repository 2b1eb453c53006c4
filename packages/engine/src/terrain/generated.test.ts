import { testContent } from "@amulets/testing/game";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Dice } from "../dice.js";
import { imagine } from "../imagine/index.js";
import { type Action, COMPASS, type Game, type GameView, loadGame, saveGame } from "../index.js";
import { newCustomGame, stateOf } from "../inspect/index.js";
import { inBrief } from "../testing/frost.js";

const the = fc.constant;
const any = fc.constantFrom;
const yes = the("yes");
const words = (...parts: fc.Arbitrary<string | number>[]) => fc.tuple(...parts).map((each) => each.join(""));
const some = (keys: Record<string, fc.Arbitrary<string | number>>, requiredKeys: string[] = []) =>
  fc.record(keys, { requiredKeys }).map((given) =>
    Object.entries(given)
      .map(([key, value]) => `${key}=${value}`)
      .join("; "),
  );
const lines = (...records: fc.Arbitrary<string>[]) =>
  fc.tuple(...records).map((each) => inBrief(each.join("\n")));

const terrain = any("t0", "t1", "t2", "t3", "floor", "wall");
const field = any("f0", "f1", "f2");
const element = any("fire", "lightning");
const effect = any("e0", "e1", "e2", "e3", "zap", "shove", "sting", "float", "teleport", "create_monster");
const whom = any("none", "flies", "swims hero", "all");
const contact = {
  on_enter: effect,
  on_turn: words(effect, any("", " 40")),
  spares: whom,
  smothers: field,
  shunned: the("no"),
};

const terrainKeys = words(
  any(
    "",
    "",
    "over=wall; passes=sight",
    "over=door",
    "over=door; key=brass",
    "key=brass; opened=t0",
    "passes=none",
    "passes=sight shots swimmers fliers",
    "passes=walkers",
    "wet=yes",
    "drops=yes; swallows=yes",
  ),
  the("; "),
  fc.oneof(the(""), words(any("lasts=1 3", "cycle=2", "cycle=5; turns_at=3"), the("; becomes="), terrain)),
  the("; "),
  some({
    ...contact,
    move_time: any(10, 250),
    hides: whom,
    conducts: element,
    feeds: words(field, the(":3")),
    emits: words(field, any(":1", ":255")),
    trodden: terrain,
    turned_by: words(element, the(":"), terrain),
    patches: the("1 2"),
  }),
);
const fieldKeys = words(
  some(
    {
      ...contact,
      element,
      spreads: any("evenly", "by_fuel"),
      fades: any(0, 1, 9),
      fades_every: the(2),
      opaque: yes,
      destroys: the("gold key"),
    },
    ["element"],
  ),
  the("; "),
  fc.oneof(
    the(""),
    words(
      the("turned_by="),
      element,
      the(":"),
      any("f0", "f1", "nothing"),
      any("", "; explodes=e0", "; explodes=zap"),
    ),
  ),
);
const ground = (id: string) =>
  fc.oneof(
    words(the(`spill ${id} `), some({ field, strength: any(0, 3, 900), radius: any(1, 3) }, ["field"])),
    words(the(`lay ${id} `), some({ terrain, only: terrain, radius: any(1, 2) }, ["terrain"])),
  );

/** Mods of the tests' game, with every key of terrain and fields in any mixture. */
const mods = fc.record({
  "terrain.txt": lines(
    ...[0, 1, 2, 3].map((index) => words(the(`terrain t${index} symbol=${index}; `), terrainKeys)),
    ...[0, 1, 2].map((index) => words(the(`field f${index} `), fieldKeys)),
  ),
  "effects.txt": lines(
    ...["e0", "e1", "e2", "e3"].map(ground),
    words(
      any("bolt zap bores=yes; ", "burst zap "),
      some({ element, damage: the(1), on_ground: the("e1"), else: the("e2") }, ["element"]),
    ),
    the("each shove do=away\npush away steps=2\nhurt sting damage=1\ngive float status=floating; turns=4"),
  ),
  "statuses.txt": lines(the("status floating is=flies")),
  "monsters.txt": lines(
    words(the("monster imp hp=60; is="), any("flies", "swims", "aquatic", "opens_doors")),
    words(the("monster slinger ranged=lightning 1 1 7 2; is="), any("ally", "wild")),
  ),
  "items.txt": lines(
    the("key brass name=key; tile=tonic; frequency=0"),
    ...["e0", "e3", "zap", "shove", "float"].map((id) =>
      the(`scroll ${id} like=heal; effect=${id}; on_thrown=e2`),
    ),
  ),
  "classes.txt": lines(the("class plain hp=900; kit=club brass e0:9 e3:9 zap:9 shove:9 float:9")),
  "rules.txt": any("", "[mechanics]\ncorners = block"),
});

const drawing = {
  rows: ["###########", "#.0@1.#.22#", "#i23$0+.s.#", "#113i.3.0.#", "#.2.g.#.1.#", "###########"],
  legend: {
    i: { monster: "imp" },
    s: { monster: "slinger" },
    $: { item: "gold" },
    g: { field: "f0", strength: 99 },
  },
};

function actionFor({ question, hero, map }: GameView, whim: Dice): Action {
  const target = map.cellAt(whim.roll(1, 9), whim.roll(1, 4));
  if (question)
    return question.type === "aim" ? { type: "aim", target } : { type: whim.oneIn(4) ? "cancel" : "confirm" };
  if (whim.oneIn(3))
    return {
      type: whim.pick(["use", "use", "throw"] as const)!,
      slot: whim.roll(0, hero.pack.length),
      target,
    };
  return { type: whim.oneIn(12) ? "close" : "step", direction: whim.pick(COMPASS)!.name };
}

/** Texts are quicker to compare than values, whose difference is worked out only if there is one. */
function expectSameJson(one: string, other: string) {
  if (one !== other) expect(JSON.parse(one)).toEqual(JSON.parse(other));
  expect(one === other).toBe(true);
}

function expectSound(game: Game) {
  const { hero, floor, nesting } = stateOf(game);
  const creatures = [hero, ...floor.monsters];
  expect(creatures.flatMap(({ health, energy }) => [health, energy]).every(Number.isSafeInteger)).toBe(true);
  expect([nesting, new Set(creatures.map(({ cell }) => cell)).size]).toEqual([0, creatures.length]);
  expect(floor.monsters.every((monster) => floor.occupants[monster.cell] === monster)).toBe(true);
  const isBuried = ({ cell }: { cell: number }) => floor.terrain[cell]! < 3;
  expect([...creatures, ...floor.piles].some(isBuried)).toBe(false);
}

const CELLS = drawing.rows.flatMap((row, y) => [...row].map((_, x) => y * 40 + x));

function expectExactRewind(game: Game, world: ReturnType<typeof imagine>, whim: Dice) {
  const { view } = game;
  const shown = () =>
    CELLS.map((cell) => [
      world.terrainAt(cell),
      world.featureAt(cell)?.id,
      ...["f0", "f1", "f2"].map((id) => world.strengthAt(cell, id)),
    ]);
  const trial = (number: number, actions: readonly Action[]) => {
    world.rewind(number);
    const events = actions.map((action) => world.act(action));
    return JSON.stringify([
      events,
      world.hero.health,
      shown(),
      CELLS.map((cell) => world.isInSight(cell)),
      world.monsters.map(({ cell }) => cell),
    ]);
  };
  world.learn(view);
  const known = CELLS.map((cell) => [
    view.map.terrainAt(cell).replace("unexplored", "wall"),
    view.map.featureAt(cell)?.id,
    ...["f0", "f1", "f2"].map(
      (id) => view.map.fieldsAt(cell).find(({ kind }) => kind.id === id)?.strength ?? 0,
    ),
  ]);
  expectSameJson(JSON.stringify(shown()), JSON.stringify(known));
  const actions = () => Array.from({ length: 5 }, () => actionFor(view, whim));
  const plan = actions();
  const first = trial(1, plan);
  trial(2, actions());
  expectSameJson(trial(1, plan), first);
}

it("any ground that passes the check ends, buries nobody, plays the same across a save and rewinds exactly", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(mods, fc.integer({ min: 1, max: 9999 }), (mod, seed) => {
      const data = testContent(
        ["rules.map_width=40", "rules.map_height=24", "rules.created_monsters_most=4"],
        mod,
      );
      const whim = new Dice(seed);
      const game = newCustomGame(data, { seed, classId: "plain", drawing });
      const world = imagine(data, game.view);
      let twin = game;
      for (let actions = 0; actions < 30 && game.view.ending === undefined; actions++) {
        if (actions % 5 === 0) twin = loadGame(data, saveGame(game)).game;
        const action = actionFor(game.view, whim);
        const events = game.act(action);
        expectSameJson(JSON.stringify(twin.act(action)), JSON.stringify(events));
        if (actions % 5 === 4) expectSameJson(saveGame(twin), saveGame(game));
        expectSound(game);
        if (actions % 10 === 3) expectExactRewind(game, world, whim);
        for (const { type } of events) seen.add(type);
      }
    }),
    { numRuns: Number(process.env.AMULETS_GENERATED_GAMES ?? 30), endOnFailure: true },
  );
  const rare = [
    "terrain_changed",
    "barred",
    "unlocked",
    "washed_up",
    "fell",
    "item_lost",
    "field_began",
    "field_exploded",
  ];
  expect(rare.filter((type) => !seen.has(type))).toEqual([]);
});
