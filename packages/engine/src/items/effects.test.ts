import { describe, expect, it } from "vitest";
import { Scenario, type Setup, typesOf } from "../testing/scenario.js";

const cell = ["###", "#@#", "###"];

function holding(effect: string, rows = cell, setup: Setup = {}) {
  return new Scenario(rows, { ...setup, pack: [effect, ...(setup.pack ?? [])] });
}
const worked = (game: Scenario, effect: string) =>
  game.use(effect).find((event) => event.type === "effect_applied")?.worked;

describe("healing", () => {
  const sick = (effect: string, set: string[] = []) => {
    const game = holding(effect, cell, { set });
    game.hero.health = 10;
    Object.assign(game.hero.conditions, { poisoned: 3, confused: 3, blind: 3 });
    game.use(effect);
    const { poisoned, confused, blind } = game.hero.conditions;
    return [game.hero.health, poisoned, confused, blind];
  };

  it("adds 15 and leaves poison", () => expect(sick("heal")).toEqual([24, 2, 2, 2]));
  it("in full cures poison", () => expect(sick("heal_fully")).toEqual([40, 0, 2, 2]));
  it("can clear head and eyes", () => expect(sick("heal", ["healing_cures=yes"])).toEqual([24, 2, 0, 0]));

  it("comes with time, every tenth turn, up to the maximum", () => {
    const game = new Scenario(cell, { set: ["heal_every=10"] });
    game.hero.health = 38;
    game.wait(19);
    expect(game.hero.health).toBe(39);
    game.wait(20);
    expect(game.hero.health).toBe(40);
  });

  it("by regeneration comes too late for one that poison has just killed", () => {
    const game = holding("regenerate");
    game.hero.health = 1;
    game.hero.conditions.poisoned = 1;
    game.use("regenerate");
    expect(game.view.ending).toEqual({ type: "died", cause: "poison" });
  });
});

it.each([
  ["poison", "poisoned", 6, 14],
  ["regenerate", "regenerating", 12, 32],
  ["confuse", "confused", 8, 20],
] as const)("%s lasts its turns, counting this one", (effect, condition, turns, health) => {
  const game = holding(effect);
  game.hero.health = 20;
  game.use(effect);
  game.wait(turns - 2);
  expect(game.wait().at(-1)).toEqual({ type: "condition_ended", condition });
  game.wait();
  expect(game.hero.health).toBe(health);
});

it("never shortens a condition with a smaller dose", () => {
  const game = holding("confuse");
  game.hero.conditions.confused = 30;
  game.use("confuse");
  expect(game.hero.conditions.confused).toBe(29);
});

it("strengthens for good", () => {
  const game = holding("strengthen");
  game.use("strengthen");
  expect(game.view.hero.damage).toEqual({ low: 6, high: 6 });
});

it("maps the floor and its items, but not its secrets", () => {
  const game = holding("map_floor", ["########", "#@S^.!>#", "########", "########"]);
  game.use("map_floor");
  const { map, piles, traps, stairs } = game.view;
  expect([2, 3].map((y) => map.terrainAt(game.cell(5, y)))).toEqual(["wall", "unexplored"]);
  expect([map.terrainAt(game.cell(2, 1)), piles.length, traps, stairs]).toEqual([
    "wall",
    1,
    [],
    game.cell(6, 1),
  ]);
});

describe("identify", () => {
  it("asks after its turn, and takes only an unknown kind", () => {
    const game = holding("identify", cell, { pack: ["coat", "bane"] });
    game.use("identify");
    expect(game.act({ type: "choose", slot: 0 })).toEqual([{ type: "refused", reason: "already_known" }]);
    game.act({ type: "choose", slot: 1 });
    expect([game.view.hero.pack[1]!.kind?.id, game.view.turn, game.view.question]).toEqual([
      "bane",
      1,
      undefined,
    ]);
  });

  it("asks nothing when all is known", () => {
    const game = holding("identify", cell, { pack: ["identify"] });
    expect([worked(game, "identify"), game.view.question]).toEqual([false, undefined]);
  });
});

it("frightens those in sight that can flee, for ten turns", () => {
  const game = holding("frighten", ["#######", "#p@z#y#", "#######"]);
  const states = () => game.monsters.map(({ state }) => state);
  game.use("frighten");
  game.wait(8);
  expect(states()).toEqual(["wandering", "fleeing", "asleep"]);
  game.wait();
  expect(states()[1]).toBe("hunting");
});

describe("a teleport", () => {
  it("can leave the reader confused", () => {
    const game = holding("dizzy_teleport", ["#####", "#@#.#", "#####"]).rolling(3, 1, 9);
    game.use("dizzy_teleport");
    expect([game.placeOf(game.hero), game.hero.conditions.confused]).toEqual([[3, 1], 8]);
  });

  it.each(["teleport", "dizzy_teleport"])("with no free cell, %s does nothing", (effect) => {
    const game = holding(effect, ["####", "#@p#", "####"]);
    expect([worked(game, effect), game.hero.conditions.confused]).toEqual([false, 0]);
  });

  it("with fair_secret_doors never lands behind one", () => {
    const game = holding("teleport", ["######", "#@.S.#", "######"], { set: ["fair_secret_doors=yes"] });
    game.rolling(4, 1, 2, 1).use("teleport");
    expect(game.placeOf(game.hero)).toEqual([2, 1]);
  });
});

it("sleep loses the hero turns, and blows don't wake them", () => {
  const game = holding("sleep", ["####", "#@h#", "####"]).rolling(4);
  expect(typesOf(game.use("sleep")).at(-1)).toBe("condition_ended");
  expect([game.view.turn, game.hero.health]).toEqual([5, 25]);
});

describe("blindness", () => {
  const rows = ["##########", "#@...+$..#", "##########"];

  it("discovers nothing until it ends", () => {
    const game = holding("blind", rows, { set: ["blind_turns=7"] });
    game.use("blind");
    game.step("east", "east", "east", "east");
    expect([game.view.map.terrainAt(game.cell(6, 1)), game.view.piles]).toEqual(["unexplored", []]);
    expect(typesOf(game.wait(2))).toEqual(["condition_ended", "item_seen"]);
  });

  it("hides a monster that still sees the hero, and that can still be fought", () => {
    const game = holding("blind", ["#####", "#@.h#", "#####"]);
    game.use("blind");
    expect([game.view.monsters, game.view.map.isVisible(game.cell(2, 1))]).toEqual([[], false]);
    expect(game.step("east")).toEqual([
      { type: "monster_hurt", monster: undefined, by: "melee", damage: 5, killed: false },
      { type: "hero_hurt", harm: { by: "melee", monster: undefined }, damage: 3, health: 37 },
    ]);
  });

  it("doesn't stop reading", () => {
    const game = holding("blind", rows, { pack: ["detect_gold"] });
    game.use("blind");
    expect(worked(game, "detect_gold")).toBe(true);
  });
});

describe("confuse_monster", () => {
  it("confuses the next monster hit, and only on a hit", () => {
    const game = holding("confuse_monster", ["#####", "#@h.#", "#####"], { set: ["monster.imp.hp=99"] });
    game.rolling(100).use("confuse_monster");
    game.wait();
    expect([game.hero.conditions.glowing, game.view.monsters[0]!.confused]).toEqual([98, false]);
    game.rolling(5, 6, 1, 2).step("east");
    expect([game.hero.conditions.glowing, game.monster.confusion]).toEqual([0, 5]);
    expect(game.placeOf(game.monster)).toEqual([3, 1]);
  });

  it.each([
    [1, 3, 40],
    [2, 2, 37],
  ])("with reversed steps, a roll of %i leaves the monster at %i and the hero at %i", (roll, x, health) => {
    const game = new Scenario(["#####", "#@h.#", "#####"], { set: ["confusion_style=reverse"] }).rolling(
      roll,
    );
    game.monster.confusion = 2;
    game.wait();
    expect([game.placeOf(game.monster)[0], game.hero.health]).toEqual([x, health]);
  });
});

it("aggravates every monster for good: near ones hunt unseen, and none flees", () => {
  const game = holding("aggravate", ["###############", "#@#z#.......#y#", "###############"]);
  game.monster.health = 1;
  game.use("aggravate");
  expect(game.monsters.map(({ state }) => state)).not.toContain("asleep");
  game.wait(20);
  expect([game.monster.aggravated, game.monster.state === "fleeing"]).toEqual([true, false]);
});

describe("create_monster", () => {
  it("makes one of the floor within two cells, through walls", () => {
    const game = holding("create_monster", ["######", "#@#..#", "######"]);
    game.use("create_monster");
    expect(game.state.floor.monsters).toHaveLength(1);
    expect(["imp", "post"]).toContain(game.state.floor.monsters[0]!.kind.id);
  });

  it("is spent for nothing with no free cell", () => {
    const game = holding("create_monster", ["######", "#@p$.#", "######"]);
    expect([worked(game, "create_monster"), game.carried, game.view.turn]).toEqual([false, [], 1]);
  });
});

it.each([
  ["detect_gold", "#@#$!A#", ["gold"]],
  ["detect_amulet", "#@#$!A#", ["amulet"]],
  ["detect_gold", "#@#!A.#", []],
])("%s in %s shows %j", (effect, row, types) => {
  const game = holding(effect, ["#######", row, "#######"]);
  expect(worked(game, effect)).toBe(types.length > 0);
  expect(game.view.piles.map(({ item }) => item.type)).toEqual(types);
});

describe("curses", () => {
  const cursed = (effect: string) =>
    holding(effect, cell, { set: ["class.plain.kit=hexblade coat"], pack: ["hexblade"] });

  it("are lifted from what is worn, not from the pack", () => {
    const game = cursed("remove_curse");
    expect(worked(game, "remove_curse")).toBe(true);
    expect([game.hero.equipment.weapon?.cursed, game.hero.pack[0]!.cursed]).toEqual([false, true]);
  });

  it("are lifted by an enchantment", () => {
    const game = cursed("enchant_weapon");
    game.use("enchant_weapon");
    expect([game.view.hero.equipment.weapon?.cursed, game.view.hero.damage.low]).toEqual([false, 8]);
  });

  it("fall on what isn't cursed yet", () => {
    const game = cursed("curse");
    game.use("curse");
    expect(game.view.hero.equipment.armor?.cursed).toBe(true);
  });

  it("don't stop other armour being enchanted", () => {
    const game = cursed("enchant_armor");
    game.use("enchant_armor");
    expect(game.view.hero.defense).toBe(2);
  });

  it.each(["remove_curse", "curse", "enchant_weapon", "enchant_armor"])(
    "%s finds nothing on a bare hero",
    (effect) => {
      expect(worked(holding(effect, cell, { set: ["class.plain.kit=tonic"] }), effect)).toBe(false);
    },
  );
});
