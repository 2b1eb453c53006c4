import { describe, expect, it } from "vitest";
import type { Action } from "../actions.js";
import { Dice } from "../dice.js";
import { newGame } from "../game.js";
import { saveGame } from "../storage/save.js";
import { busyContent, randomAction } from "../testing/random-play.js";
import { Scenario, type Setup, typesOf } from "../testing/scenario.js";
import { type ImaginedWorld, imagine } from "./index.js";

const EAST: Action = { type: "step", direction: "east" };
const WAIT: Action = { type: "wait" };
const corridor = (middle: string) => ["#".repeat(middle.length), middle, "#".repeat(middle.length)];

function imagined(rows: readonly string[], setup?: Setup) {
  const real = new Scenario(rows, setup);
  return { real, world: imagine(real.state.data, real.view) };
}

describe("the rules", () => {
  it.each([
    ["a duel", []],
    ["venom", ["monster.imp.traits=venomous:3"]],
    ["a slow monster that drains", ["monster.imp.traits=slow drains never_flees"]],
    ["breath", ["monster.imp.ranged=fire 4 4 5 2"]],
    ["a monster that bursts", ["monster.imp.on_death=fireball", "fireball_damage=6 6", "monster.imp.hp=5"]],
  ])("play %s as the game does", (_, set) => {
    const { real, world } = imagined(corridor("#@..h#"), { set });
    for (const action of [WAIT, WAIT, EAST, EAST, EAST, WAIT]) {
      expect(world.act(action)).toEqual(real.act(action));
      expect([world.turn, world.hero.health, world.monsters[0]!.health]).toEqual([
        real.view.turn,
        real.hero.health,
        real.monster.health,
      ]);
    }
    expect(real.hero.health).toBeLessThan(40);
  });

  it("bring summoned monsters, which a rewind sends away", () => {
    const set = ["monster.imp.hp=5", "monster.imp.on_death=create_monster", "monster.imp.summons=keeper"];
    const { world } = imagined(corridor("#@h..#"), { set });
    const census = () => world.monsters.map(({ kind, health }) => `${kind.id} ${health}`);
    world.act(EAST);
    expect(census()).toEqual(["imp 0", "keeper 12"]);
    world.rewind(1);
    expect(census()).toEqual(["imp 5"]);
  });

  it("let a shut door hide the hero, until the rewind opens it", () => {
    const { real, world } = imagined(corridor("#@/..h#"));
    const look = () => [world.terrainAt(real.cell(2, 1)), world.isInSight(real.cell(4, 1))];
    expect(look()).toEqual(["open_door", true]);
    world.act({ type: "close", direction: "east" });
    expect(look()).toEqual(["closed_door", false]);
    world.rewind(0);
    expect(look()).toEqual(["open_door", true]);
  });

  it("refuse what isn't an action", () => {
    expect(() => imagined(corridor("#@#")).world.act({ type: "step" } as Action)).toThrow("Not an action");
  });
});

describe("leaving", () => {
  it("by the stairs ends a trial, and a rewind starts the next", () => {
    const { world } = imagined(corridor("#@>#"));
    world.act(EAST);
    world.act({ type: "descend" });
    expect([world.exit, typesOf(world.act(WAIT))]).toEqual(["stairs", ["refused"]]);
    world.rewind(1);
    expect([world.exit, typesOf(world.act(EAST))]).toEqual([undefined, ["moved"]]);
  });

  it("by a teleport ends it before any monster strikes", () => {
    const { world } = imagined(corridor("#@h#"), { set: ["class.plain.kit=teleport"] });
    world.act({ type: "use", slot: 0 });
    expect([world.exit, world.hero.health, world.hero.pack]).toEqual(["teleport", 40, []]);
  });

  it("by a fall ends it", () => {
    const { id } = busyContent().traps.find(({ drops }) => drops)!;
    const real = new Scenario(corridor("#@^#"), { legend: { "^": { trap: id } } });
    real.state.floor.traps[0]!.known = true;
    const world = imagine(real.state.data, real.view);
    world.act(EAST);
    world.act({ type: "confirm" });
    expect(world.exit).toBe("fall");
  });

  it("is barred by an Amulet that the hero hasn't seen", () => {
    const { world } = imagined(corridor("#@>#A#"), { set: ["amulet_seals_stairs=yes"] });
    world.act(EAST);
    expect(world.act({ type: "descend" })).toEqual([{ type: "refused", reason: "stairs_sealed" }]);
  });
});

describe("what the hero doesn't know", () => {
  it("isn't there", () => {
    const { real, world } = imagined(corridor("#h+@^.#"));
    expect([world.monsters, world.terrainAt(real.cell(1, 1))]).toEqual([[], "wall"]);
    expect(typesOf(world.act(EAST))).toEqual(["moved"]);
  });

  it("is as the player believes", () => {
    const { real, world } = imagined(corridor("#@...#"));
    const kind = real.state.data.monsters[0]!;
    world.learn(real.view, [], [{ id: 1, kind, cell: real.cell(3, 1), health: 2, state: "asleep" }]);
    world.act(EAST);
    world.act(EAST);
    expect(world.monsters.map(({ health }) => health)).toEqual([0]);
  });

  const drunk = (world: ImaginedWorld, trial: number, count: number) => {
    world.rewind(trial);
    return Array.from({ length: count }).flatMap(() =>
      world.act({ type: "use", slot: 0 }).flatMap((it) => (it.type === "item_used" ? it.item.kind!.id : [])),
    );
  };
  const trials = Array.from({ length: 700 }, (_, trial) => trial);

  it("is drawn by frequency, whatever the truth", () => {
    const [first, second] = ["tonic", "bane"].map((id) => {
      const { world } = imagined(corridor("#@#"), { pack: [id] });
      return trials.flatMap((trial) => drunk(world, trial, 1));
    });
    expect(first).toEqual(second);
    expect(first!.filter((id) => id === "tonic").length / trials.length).toBeCloseTo(6 / 7, 1);
  });

  it("is never a kind that is known, or that another look has", () => {
    const pair = imagined(corridor("#@#"), { pack: ["tonic", "bane"] }).world;
    const last = imagined(corridor("#@#"), { pack: ["bane"], set: ["class.plain.kit=tonic"] }).world;
    for (const trial of trials.slice(0, 30)) {
      expect(drunk(pair, trial, 2).sort()).toEqual(["bane", "tonic"]);
      expect(drunk(last, trial, 2)).toEqual(["tonic", "bane"]);
    }
  });
});

it("supposes a health within the hero's bounds, until the rewind", () => {
  const { world } = imagined(corridor("#@#"));
  const healths = [7, -3, 99, 7].map((health) => {
    world.suppose({ health });
    return world.hero.health;
  });
  world.rewind(0);
  expect([...healths, world.hero.health]).toEqual([7, 1, 40, 7, 40]);
  expect(() => world.suppose({ health: Number.NaN })).toThrow("Health is a whole number");
});

it("learns only the cells that it is told of, and all of a new floor", () => {
  const { real, world } = imagined(corridor("#@+>#"));
  real.step("east");
  world.learn(real.view, [real.cell(2, 1)]);
  expect([2, 3].map((x) => world.terrainAt(real.cell(x, 1)))).toEqual(["open_door", "wall"]);
  real.step("east", "east");
  real.act({ type: "descend" });
  world.learn(real.view, []);
  expect([real.view.depth, world.terrainAt(real.hero.cell)]).toEqual([2, "floor"]);
});

it.each(["plain", "archer", "seer"])("rewinds exactly, and leaves the game alone, as %s", (classId) => {
  const data = busyContent([
    "class.*.kit=knife bow arrow:3 pebble:2 coat curse enchant_armor fireball tonic",
  ]);
  const game = newGame(data, { seed: 3, classId });
  const dice = new Dice(8);
  const used = imagine(data, game.view);
  const seen = new Set<string>();
  const story = (world: ImaginedWorld, trial: number, actions: readonly Action[]) => {
    world.rewind(trial);
    return actions.map((action) => {
      const events = world.act(action);
      for (const { type } of events) seen.add(type);
      const { health, strength, conditions, equipment, pack, gold } = world.hero;
      const hero = { health, strength, conditions, equipment, pack, gold };
      return JSON.stringify([events, hero, world.monsters, world.turn, world.question, world.exit]);
    });
  };
  for (let moment = 0; moment < 40 && game.view.ending === undefined; moment++) {
    const save = saveGame(game);
    const [actions, others] = [0, 1].map(() =>
      Array.from({ length: 30 }, () => randomAction(game.view, dice)),
    );
    used.learn(game.view);
    story(used, moment + 100, others!);
    expect(story(used, moment, actions!)).toEqual(story(imagine(data, game.view), moment, actions!));
    expect(saveGame(game)).toBe(save);
    for (let count = 0; count < 10; count++) game.act(randomAction(game.view, dice));
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(["monster_hurt", "item_used", "item_dropped", "hero_hurt"]),
  );
});
