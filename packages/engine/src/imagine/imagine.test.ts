import type { GameData } from "@amulets/content";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import type { Action } from "../actions.js";
import { Dice } from "../dice.js";
import { type Game, newGame } from "../game.js";
import { newCustomGame } from "../inspect/index.js";
import { saveGame } from "../storage/save.js";
import { busyContent, randomAction } from "../testing/random-play.js";
import { Scenario, type Setup, typesOf } from "../testing/scenario.js";
import { type ImaginedWorld, imagine } from "./index.js";

const EAST: Action = { type: "step", direction: "east" };
const WAIT: Action = { type: "wait" };
const corridor = (middle: string) => ["#".repeat(middle.length), middle, "#".repeat(middle.length)];

const MOD = {
  "effects.txt": `[all]
id = mischief
do = filch chill harden hex shove
[steal]
id = filch
what = item
[give]
id = chill
status = chilled
turns = 3
[raise]
id = harden
to = self
stat = defense
amount = 1
[curse]
id = hex
[push]
id = shove
steps = 1
[one_of]
id = change
do = moult split poof
[transform]
id = moult
to = self
[summon]
id = split
[vanish]
id = poof
to = self
`,
  "statuses.txt": "[status]\nid = chilled\nname = Chilled\nspeed = -50\n",
};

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
    ["a fast monster that chills", ["monster.imp.speed=200", "monster.imp.on_hit=chill"]],
    ["a monster that bursts", ["monster.imp.on_death=fireball", "fireball_damage=6 6", "monster.imp.hp=5"]],
  ])("play %s as the game does", (_, set) => {
    const { real, world } = imagined(corridor("#@..h#"), { set, mod: MOD });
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

describe("rewinding", () => {
  /** Plays on in a game, and at each moment holds a much used world to a new one. Gives the types of event met. */
  function compareAlong(data: GameData, game: Game, moments: number): string[] {
    const dice = new Dice(8);
    const used = imagine(data, game.view);
    const met = new Set<string>();
    const story = (world: ImaginedWorld, trial: number, actions: readonly Action[]) => {
      world.rewind(trial);
      return actions.map((action) => {
        const events = world.act(action);
        for (const { type } of events) met.add(type);
        const { health, stats, energy, statuses, equipment, pack, spellTimer } = world.hero;
        const hero = { health, stats: [...stats], energy, statuses, equipment, pack, spellTimer };
        return JSON.stringify([events, hero, world.monsters, world.turn, world.question, world.exit]);
      });
    };
    const someActions = () => Array.from({ length: 30 }, () => randomAction(game.view, dice));
    for (let moment = 0; moment < moments && game.view.ending === undefined; moment++) {
      const save = saveGame(game);
      const actions = someActions();
      used.learn(game.view);
      story(used, moment + 100, someActions());
      expect(story(used, moment, actions)).toEqual(story(imagine(data, game.view), moment, actions));
      expect(saveGame(game)).toBe(save);
      for (let count = 0; count < 10; count++) game.act(randomAction(game.view, dice));
    }
    return [...met];
  }
  const KIT = "class.*.kit=knife bow arrow:3 pebble:2 coat curse enchant_armor fireball tonic";

  it.each(["plain", "archer", "seer"])("is exact, and leaves the game alone, as %s", (classId) => {
    const data = busyContent([KIT]);
    expect(compareAlong(data, newGame(data, { seed: 3, classId }), 30)).toEqual(
      expect.arrayContaining(["monster_hurt", "item_used", "item_dropped", "hero_hurt"]),
    );
  });

  it("undoes all that content's own effects can do", () => {
    const sets = ["on_hit=mischief", "on_hurt=change", "speed=70", "hp=3d10"].map(
      (set) => `monster.*.${set}`,
    );
    const data = testContent([KIT, "class.*.hp=500", ...sets], MOD);
    const rows = ["#######", "#.iii.#", "#.i@i.+", "#.iii.#", "#######"];
    const drawing = { rows, legend: { i: { monster: "imp" } } };
    expect(compareAlong(data, newCustomGame(data, { seed: 1, classId: "plain", drawing }), 12)).toEqual(
      expect.arrayContaining([
        "stolen",
        "pushed",
        "monster_transformed",
        "monster_vanished",
        "monster_created",
      ]),
    );
  });
});
