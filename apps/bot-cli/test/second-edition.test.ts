// Where the second edition's mechanisms meet, on drawn floors. No test here rests on a tuned number.
import { Autopilot, classicPlayer, playRun } from "@amulets/bot";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { dataPath, EDITIONS } from "@amulets/data";
import { type Action, type Direction, type GameEvent, loadGame, newGame, saveGame } from "@amulets/engine";
import {
  buildFloorAlone,
  type Monster,
  newCustomGame,
  type Placement,
  stateOf,
} from "@amulets/engine/inspect";
import { describe, expect, it } from "vitest";

const [first, second] = EDITIONS.map((folder) => readContentFolder(dataPath(folder)));
const data: GameData = loadContent({ base: second! }).data!;
const FLOOD: number = 50;
const CYCLE: number = 80;
const SLEEPER: Placement = { monster: "coral_martyr", state: "asleep" };

interface Setup {
  readonly classId?: string;
  readonly depth?: number;
  readonly legend?: Record<string, Placement>;
  readonly pack?: readonly string[];
}

/** The rows are walled in. `at` counts from their top left corner. */
function scene(rows: readonly string[], { classId = "smuggler", depth = 1, legend, pack = [] }: Setup = {}) {
  const wall = "#".repeat(rows[0]!.length + 2);
  const drawing = { rows: [wall, ...rows.map((row) => `#${row}#`), wall], legend };
  const game = newCustomGame(data, { seed: 1, classId, depth, drawing });
  const state = stateOf(game);
  const { hero, floor } = state;
  for (const id of pack)
    hero.pack.push({ kind: data.items.find((kind) => kind.id === id)!, count: 1, bonus: 0, cursed: false });
  const at = (x: number, y: number = 0) => game.view.map.cellAt(x + 1, y + 1);
  const slotOf = (id: string) => hero.pack.findIndex(({ kind }) => kind.id === id);
  const act = (action: Action): readonly GameEvent[] => game.act(action);
  return {
    state,
    hero,
    view: game.view,
    monsters: [...floor.monsters],
    at,
    act,
    groundAt: (x: number, y?: number) => floor.ground?.kindAt(at(x, y))?.id,
    step: (direction: Direction) => act({ type: "step", direction }),
    wait: (turns: number) => Array.from({ length: turns }).flatMap(() => act({ type: "wait" })),
    hurl: (id: string, target: number) => act({ type: "throw", slot: slotOf(id), target }),
    use: (id: string) => act({ type: "use", slot: slotOf(id) }),
  };
}

const isHurt = ({ health, maxHealth }: { health: number; maxHealth: number }) => health < maxHealth;
const statusesOf = ({ statuses }: { statuses: readonly { kind: { id: string } }[] }) =>
  statuses.map(({ kind }) => kind.id);

it("keeps every id of the first edition", () => {
  const before = loadContent({ base: first! }).data!;
  for (const sort of ["monsters", "items", "vaults", "traps", "classes", "tiles"] as const)
    expect(data[sort].map(({ id }) => id)).toEqual(expect.arrayContaining(before[sort].map(({ id }) => id)));
});

it("opens a save of the first edition, and plays on to the next floor", () => {
  const saves: string[] = [];
  playRun(loadContent({ base: first! }).data!, {
    seed: 1,
    classId: "diver",
    player: classicPlayer,
    onAction: (_, game) => void (game.view.depth === 2 && saves.length === 0 && saves.push(saveGame(game))),
  });
  const { game } = loadGame(data, saves[0]!);
  Object.assign(stateOf(game).hero, { health: 9000, maxHealth: 9000 });
  const pilot = new Autopilot(data, game, classicPlayer);
  while (game.view.depth === 2 && pilot.step());
  expect([game.view.depth, stateOf(game).floor.ground]).toEqual([3, expect.anything()]);
});

it.each(["hard", "ghost-ship", "frost-fair", "fen"])("takes the mod %s", (mod) => {
  const { diagnostics } = loadContent({ base: second!, mods: [readContentFolder(dataPath("mods", mod))] });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
});

describe("the tide", () => {
  it.each([
    ["ebb", 0, false],
    ["flood", FLOOD, true],
  ])("at the %s, decides whether lightning reaches the far end of the sand", (_, turns, isReached) => {
    const legend = { k: { monster: "passing_bell", state: "asleep", terrain: "ebb_sand" } } as const;
    const game = scene(["@..,,", "####,", "k,,,,"], { classId: "galewife", legend });
    game.wait(turns);
    game.act({ type: "cast", target: game.at(4) });
    expect(isHurt(game.monsters[0]!)).toBe(isReached);
  });

  it("puts out a hero who is ablaze", () => {
    const game = scene(["@f,"], { legend: { f: { field: "blaze", strength: 200 } } });
    game.wait(FLOOD);
    game.step("east");
    game.act({ type: "confirm" });
    expect(statusesOf(game.hero)).toEqual(["ablaze"]);
    game.step("east");
    expect(statusesOf(game.hero)).toEqual([]);
  });

  it("shuts a sea gap to all but the Diver, and opens it again", () => {
    const footings = ["smuggler", "diver"].map((classId) => {
      const game = scene(["@;."], { classId });
      return [0, FLOOD, CYCLE - FLOOD].map((turns) => {
        game.wait(turns);
        return game.view.map.footingAt(game.at(1));
      });
    });
    expect(footings).toEqual([
      ["firm", "barred", "firm"],
      ["firm", "firm", "firm"],
    ]);
  });

  it("brings sharks to a hero who has rested, and none to one who was whole", () => {
    const sharks = [1, undefined].map((health) => {
      const game = newGame(data, { seed: 1, classId: "diver" });
      const { hero, floor } = stateOf(game);
      for (const monster of floor.monsters.splice(0)) floor.occupants[monster.cell] = undefined;
      hero.health = health ?? hero.health;
      while (game.view.turn < FLOOD) game.act({ type: "wait" });
      return [isHurt(hero), floor.monsters.some(({ kind }) => kind.id === "dogfish")];
    });
    expect(sharks).toEqual([
      [false, true],
      [false, false],
    ]);
  });
});

it("strands a terror on a spring tide for as long as the floor's message says, and then lets it hunt", () => {
  const isTerror = ({ profile }: Monster) => profile.names.has("terror");
  const seed = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].find((seed) =>
    buildFloorAlone(data, { seed, depth: 4 }).monsters.some(isTerror),
  )!;
  const game = newCustomGame(data, { seed, classId: "diver", depth: 4 });
  const { hero, floor } = stateOf(game);
  Object.assign(hero, { health: 9000, maxHealth: 9000 });
  const terror = floor.monsters.find(isTerror)!;
  const lair = terror.cell;
  const hasMovedBy = (turn: number) => {
    while (game.view.turn < turn) game.act({ type: "wait" });
    return terror.cell !== lair;
  };
  expect([hasMovedBy(59), hasMovedBy(65)]).toEqual([false, true]);
});

describe("fire", () => {
  it("runs along oil to a sleeper, and stops at water", () => {
    const game = scene(["@...oooomwoo"], {
      legend: { m: { ...SLEEPER, monster: "passing_bell", terrain: "spilled_oil" } },
    });
    game.hurl("potion_of_pitch", game.at(4));
    game.wait(5);
    expect([statusesOf(game.monsters[0]!), game.groundAt(7), game.groundAt(10)]).toEqual([
      ["ablaze"],
      "scorch",
      "spilled_oil",
    ]);
  });

  it("sets off a whole trail of powder at once", () => {
    const game = scene(["@...!!!!!!!!m"], { legend: { m: { ...SLEEPER, terrain: "gunpowder" } } });
    game.hurl("potion_of_pitch", game.at(4));
    expect([isHurt(game.monsters[0]!), game.groundAt(11)]).toEqual([true, "scorch"]);
  });

  it("explodes the gas from a bottle of bilge", () => {
    const game = scene(["........", "@.....m.", "........"], {
      legend: { m: SLEEPER },
      pack: ["potion_of_bilge"],
    });
    game.hurl("potion_of_bilge", game.at(6, 1));
    expect(game.hurl("potion_of_pitch", game.at(5, 1)).map(({ type }) => type)).toContain("field_exploded");
  });
});

describe("a fight", () => {
  it("can be ended by a gale and a shaft", () => {
    const game = scene(["@m.O"], {
      classId: "galewife",
      depth: 7,
      legend: { m: SLEEPER, O: { terrain: "sounding" } },
    });
    game.act({ type: "ability", slot: 0, target: game.at(1) });
    expect(game.state.floor.monsters).toEqual([]);
  });

  it("shows where the gunner will fire, and a step aside is enough", () => {
    const legend = { G: { monster: "master_gunner", state: "hunting" } } as const;
    const ball = (direction: Direction) => {
      const game = scene([".......", ".@....G", "......."], { depth: 6, legend });
      game.wait(1);
      expect(game.monsters[0]!.windup?.cells).toContain(game.hero.cell);
      return game.step(direction).some(({ type }) => type === "hero_hurt");
    };
    expect([ball("east"), ball("north")]).toEqual([true, false]);
  });

  it("has a wind-up broken by a bottle of slack water", () => {
    const legend = { G: { monster: "master_gunner", state: "hunting" } } as const;
    const game = scene(["@....G"], { depth: 6, legend, pack: ["potion_of_slack_water"] });
    game.wait(1);
    game.hurl("potion_of_slack_water", game.at(5));
    expect([game.monsters[0]!.windup, isHurt(game.hero)]).toEqual([undefined, false]);
  });

  it("goes better with two relics than their sum: the cruse's oil feeds the glove's fire", () => {
    const scorch = (...relics: string[]) => {
      const game = scene(["@m"], { legend: { m: { monster: "passing_bell" } }, pack: relics });
      for (const relic of relics) game.use(relic);
      const hurts = game.step("east").flatMap((event) => (event.type === "monster_hurt" ? event : []));
      return hurts.find(({ cause }) => cause === "stoker's glove")!.damage;
    };
    expect(scorch("widows_cruse", "stokers_glove")).toBe(2 * scorch("stokers_glove"));
  });
});

it("has two keepers for each Amulet, and lays three relics beside each", () => {
  for (const depth of data.rules.amuletFloors) {
    const floors = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => buildFloorAlone(data, { seed, depth }));
    const keepers = floors.map(
      ({ monsters }) => monsters.find(({ profile }) => profile.names.has("keeper"))!,
    );
    expect(new Set(keepers.map(({ kind }) => kind.id)).size).toBe(2);
    for (const { piles } of floors)
      expect(new Set(piles.flatMap(({ item: { kind } }) => (kind.family === "relic" ? kind : []))).size).toBe(
        3,
      );
  }
});
