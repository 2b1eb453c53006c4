import { describe, expect, it } from "vitest";
import { imagine } from "../imagine/index.js";
import { loadGame, saveGame } from "../index.js";
import { buildFloorAlone, makeHarmless, stateOf } from "../inspect/index.js";
import type { Scenario } from "../testing/scenario.js";
import { item, stage, withScroll } from "./stage.test-support.js";

const xOf = (game: Scenario) => game.placeOf(game.monster)[0];

describe("traits add up", () => {
  const gifted = (row: string, one: string, two: string, set: string[] = []) =>
    withScroll(row, "bolt x element=cold; damage=10", {
      statuses: `trait one ${one}\ntrait two ${two}`,
      set: ["class.plain.gifts=one two", ...set],
    });

  it.each([
    ["move_time=200", "move_time=150", 3],
    ["move_time=1000", "move_time=1000", 10],
    ["attack_time=300", "speed=0", 1],
  ])("%s and %s make a step take %i turns", (one, two, turns) => {
    const game = gifted("@..", one, two);
    game.step("east");
    expect(game.view.turn).toBe(turns);
  });

  it("to a step of a tenth of a turn at the least", () => {
    const game = gifted("@.", "move_time=10", "move_time=10");
    for (let pair = 0; pair < 10; pair++) game.step("east", "west");
    expect(game.view.turn).toBe(2);
  });

  it("to the slowest acts_every", () => {
    const game = gifted("@", "acts_every=3", "acts_every=2");
    game.wait(3);
    expect(game.view.turn).toBe(7);
  });

  it("to the product of their stealths, up to a thousand", () => {
    const rolls = (one: number, two: number) => {
      const game = gifted("@..z", `stealth=${one}`, `stealth=${two}`);
      game.wait();
      return game.rolled;
    };
    expect([rolls(2, 3), rolls(100, 100)]).toEqual([["1-120"], ["1-20000"]]);
  });

  it("to the sums of their boosts and of their resistances", () => {
    const game = gifted(".@p", "boosts=cold:50; resists=cold:20", "boosts=cold:20; resists=cold:30");
    game.use("x", game.monster.cell);
    const self = gifted("@", "resists=cold:20", "resists=cold:30", ["effect.x.to=self"]);
    self.use("x");
    expect([game.monster.health, self.hero.health]).toEqual([13, 35]);
  });

  it("to no fear in one that is fearless, and no quality that one of them lacks", () => {
    const brave = gifted("@p", "is=afraid", "is=fearless");
    const freed = gifted("@.", "is=rooted", "lacks=rooted");
    expect([brave, freed].map((game) => game.told(game.step("east")))).toEqual([
      ["monster_hurt post melee 4"],
      ["moved 1,1 2,1"],
    ]);
  });

  it("to a sight beyond the usual", () => {
    const row = `@${".".repeat(12)}`;
    const game = gifted(row, "sight=1", "sight=1");
    expect([12, 13].map((x) => game.view.map.isVisible(game.cell(x, 1)))).toEqual([true, false]);
  });
});

describe("a trigger's chance", () => {
  it.each([
    ["monster.imp.on_hit=yes", ["3-3", "1-100"]],
    ["monster.imp.on_attack=yes", ["3-3"]],
    ["class.plain.on_hurt=yes", ["3-3"]],
    ["monster.imp.traits=loud", ["3-3"]],
  ])("of 100 draws a die only in a monster's own blow or death: %s", (set, rolled) => {
    const game = withScroll("@h", "search x", { statuses: "trait loud on_hit=yes", set: [set] });
    expect([game.told(game.wait(), /said/), game.rolled]).toEqual([["said yes"], rolled]);
  });

  it.each([
    ["class.plain.on_hit=yes", ["5-5"]],
    ["monster.post.on_death=yes", ["5-5", "1-100"]],
  ])("and so for a kill: %s", (set, rolled) => {
    const game = withScroll("@p", "search x", { set: [set, "monster.post.hp=1"] });
    expect([game.told(game.step("east"), /said/), game.rolled]).toEqual([["said yes"], rolled]);
  });
});

it.each([
  ["always", "", ["effect_applied x worked"], ["effect_applied x worked"]],
  ["always", "; when=0", ["effect_applied x"], []],
  ["chosen", "", ["effect_applied x worked"], []],
  ["never", "", [], []],
])(
  "an effect that is announced %s%s tells %j by choice, and %j by a trigger",
  (announced, keys, chosen, triggered) => {
    const game = withScroll("@", `search x announced=${announced}${keys}`, {
      set: ["class.plain.on_wait=x"],
    });
    expect([game.use("x"), game.wait()].map((events) => game.told(events, /applied/))).toEqual([
      chosen,
      triggered,
    ]);
  },
);

it("sends its record with an effect or a status only if the game wrote it", () => {
  const game = stage("@", { pack: ["chill", "heal"] });
  const recordOf = (id: string) => game.use(id).find((event) => event.type === "effect_applied")?.record?.id;
  expect(["chill", "heal"].map(recordOf)).toEqual(["chill", undefined]);
});

it("runs no trigger of a status that an earlier one has ended", () => {
  const game = withScroll(
    "@",
    "all x do=a b\ngive a status=one; turns=9\ngive b status=two; turns=9\ncure undo status=two",
    {
      statuses: "status one on_wait=undo\nstatus two on_wait=no",
    },
  );
  game.use("x");
  expect(game.told(game.wait(), /said|ended/)).toEqual(["condition_ended two two"]);
});

it("holds a creature to 32 statuses", () => {
  const ids = Array.from({ length: 33 }, (_, index) => `s${index}`);
  const game = stage("@", {
    statuses: ids.map((id) => `status ${id}`).join("\n"),
    effects: [
      ...ids.map((id) => `give g${id} status=${id}; turns=9`),
      `all x do=${ids.map((id) => `g${id}`).join(" ")}`,
    ].join("\n"),
    pack: ["x"],
  });
  game.use("x");
  expect(game.view.hero.statuses.map(({ kind }) => kind.id)).toEqual(ids.slice(0, 32));
});

it("lists the usual conditions and the game's own, and gives a class its stats", () => {
  const { hero, view } = stage("@", { set: ["class.plain.strength=3", "class.plain.stats=gold:25"] });
  const usual = { poisoned: 0, regenerating: 0, confused: 0, blind: 0, asleep: 0, glowing: 0 };
  expect([{ ...hero.conditions }, view.hero.strength, view.hero.gold]).toEqual([
    { ...usual, chilled: 0, burning: 0 },
    3,
    25,
  ]);
});

it.each([
  ["gold", 7, (game: Scenario) => game.view.hero.gold, 14],
  ["strength", 2, (game: Scenario) => game.view.hero.strength, 4],
  ["speed", 20, (game: Scenario) => game.view.hero.speed, 140],
  ["defense", 1, (game: Scenario) => game.view.hero.defense, 2],
  ["max_health", 5, (game: Scenario) => game.view.hero.maxHealth, 50],
])("raises %s by %i each time", (stat, amount, read, after) => {
  const game = withScroll("@", `raise x stat=${stat}; amount=${amount}`, { pack: ["x"] });
  game.use("x");
  game.use("x");
  expect(read(game)).toBe(after);
});

it("keeps two enchantments of one ring apart", () => {
  const game = withScroll("@", "enchant x what=all; families=ring", {
    items: item("gear", "band", "family=ring; per_plus=defense:2"),
    found: ["band"],
    pack: ["x"],
  });
  game.use("band");
  expect([1, 2].map(() => game.use("x") && game.view.hero.defense)).toEqual([2, 4]);
});

it("shows of an item just the facts that it has", () => {
  const game = stage("@", { items: item("gear", "band", "family=ring"), found: ["tonic", "band", "coat"] });
  const facts = {
    hitPlus: 1,
    traits: ["barbed"],
    charges: 2,
    mostCharges: 3,
    wasDropped: true,
    price: 4,
  } as const;
  game.hero.pack[2].particulars = facts;
  game.wait();
  const plain = ["bonus", "count", "cursed", "kind", "look", "type"];
  const [potion, ring, coat] = game.view.hero.pack;
  expect([potion, ring].map((view) => Object.keys(view).sort())).toEqual([
    plain,
    plain.toSpliced(3, 0, "family"),
  ]);
  expect(coat).toMatchObject(facts);
});

it("titles scrolls with two words of two or three syllables", () => {
  const { looks, data } = stage("@").state;
  const titles = data.items.filter(({ type }) => type === "scroll").map(({ id }) => looks.get(id)!.name);
  expect(new Set(titles.flatMap((title) => title.split(" ").map(({ length }) => length)))).toEqual(
    new Set([6, 9]),
  );
  expect([looks.get("tonic")?.color, looks.has("club")]).toEqual([expect.anything(), false]);
});

describe("a new floor's monsters", () => {
  const born = (set: string[]) => {
    const { data } = stage("@", {
      set: [
        "monster.shore_crab.floors=4 9",
        "monster.slinger.floors=9 9",
        "monster.post.floors=9 9",
        "vault_one_in=1000000",
        ...set,
      ],
    }).state;
    const { monsters } = buildFloorAlone(data, { seed: 1, depth: 1 });
    return [...new Set(monsters.map(({ kind, state }) => `${kind.id} ${state}`))];
  };

  it.each([
    [["deeper_one_in=1", "awake_one_in=1", "monster.imp.floors=1 3"], "shore_crab wandering"],
    [["deeper_one_in=1", "awake_one_in=1000000", "monster.imp.floors=1 3", "deeper_floors=9"], "imp asleep"],
    [["deeper_one_in=1000000", "awake_one_in=1000000", "monster.imp.traits=never_sleeps"], "imp wandering"],
  ])("under %j are all %s", (set, sort) => {
    expect(born(set)).toEqual([sort]);
  });
});

it.each(["@h", "@..s"])("a monster that is made harmless, in %s, spends its turn and does nothing", (row) => {
  const game = stage(row, { set: ["monster.slinger.is=rooted"] });
  makeHarmless(game.monster);
  expect([game.wait(), xOf(game)]).toEqual([[], row.length]);
});

it("puts back a spent trap when an imagined world is rewound", () => {
  const game = withScroll("A@^", "reveal x what=traps", { set: ["trap.dart.once=yes", "amulet_floors=1 9"] });
  game.use("x");
  const world = imagine(game.state.data, game.view);
  const play = () =>
    ([{ type: "step", direction: "east" }, { type: "confirm" }] as const).flatMap((action) =>
      game.told(world.act(action), /sprung/),
    );
  expect(play()).toEqual(["trap_sprung 3,1 dart"]);
  world.rewind();
  expect(play()).toEqual(["trap_sprung 3,1 dart"]);
});

it.each([
  [[], false],
  [["game.win=escape"], true],
  [["game.amulets_lie=loose"], true],
  [["game.keeps_floors=yes"], true],
])("saves a journey under %j: %s", (set, isSaved) => {
  const { game, state } = stage("@", { set, depth: 2 });
  const save = saveGame(game);
  expect([save.includes('"journey"'), stateOf(loadGame(state.data, save).game).journey.deepest]).toEqual([
    isSaved,
    2,
  ]);
});
