import { fileURLToPath } from "node:url";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { newGame } from "@amulets/engine";
import { stateOf } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { BAZAAR } from "./expert/testing/bazaar.js";
import { records } from "./expert/testing/stage.js";
import { Autopilot, BotReport, classicPlayer, expertPlayer, novicePlayer, playRun } from "./index.js";

const SHORT = [
  "rules.last_floor=2",
  "rules.cave_floors=none",
  "monster.*.floors=1 2",
  "vault.*.floors=1 2",
  "class.plain.hp=100",
  "class.plain.strength=10",
];
const gameOf = (files: Record<string, string>, ...sets: string[]) =>
  testContent(
    [...SHORT, "rules.amulet_floors=2", "rules.map_width=44", "rules.map_height=24", ...sets],
    files,
  );
const game = (keys: string) => ({ "game.txt": records(`game: ${keys}`) });
const floors = (...lines: string[]) => ({ "floors.txt": records(...lines) });

describe.each([expertPlayer, novicePlayer, classicPlayer])("the $name player", (player) => {
  it.each([
    ["win = escape", []],
    ["win = escape; keeps_floors = yes", []],
    ["win = depth", ["rules.amulet_floors=none"]],
    ["win = slay; win_monster = keeper", []],
  ])("wins a game with %s", (keys, sets) => {
    const result = playRun(gameOf(game(keys), ...sets), { seed: 3, classId: "plain", player });
    expect(result).toMatchObject({ ending: "won", floor: 2 });
  });

  it("kills what guards the stairs", () => {
    const data = gameOf(floors("floor: id = first; floors = 1 1; guardian = keeper"));
    expect(playRun(data, { seed: 3, classId: "plain", player }).ending).toBe("won");
  });

  it("comes to an end among rings, wands, locks and abilities", () => {
    const plans = floors("floor: id = all; locked_doors = 1; lock = gate; items = 15");
    const data = gameOf(
      { ...BAZAAR, ...plans },
      "monster.slinger.abilities=slam",
      "terrain.coals.patches=2 3",
    );
    expect(playRun(data, { seed: 3, classId: "plain", player }).ending).not.toBe("stuck");
  });
});

describe("the expert", () => {
  it("finds its way through dark rooms, mazes, secret doors and secret passages", () => {
    const plan =
      "floor: id = all; generator = grid; sight = rooms; doors = doorways; dark_rooms = 50; maze_rooms = 20";
    const files = {
      ...floors(`${plan}; secret_doors = 50; secret_passages = 5`),
      ...game("amulets_lie = loose"),
      "rules.txt": "[mechanics]\ncorners = block\nmay_bar_the_way = secrets\n",
    };
    const endings = [1, 2, 3].map(
      (seed) =>
        playRun(gameOf(files, "vault.shrine.remove=yes"), { seed, classId: "plain", player: expertPlayer })
          .ending,
    );
    expect(endings).toEqual(["won", "won", "won"]);
  });

  it("takes the best of a choice of loot, though a step takes things", () => {
    const files = {
      ...BAZAAR,
      ...floors(
        "floor: id = all; items = 0",
        "loot: id = prize; all = bauble:1 bulwark:1 warding:1; take_one = yes; guaranteed = 1; floors = 1 1",
      ),
      "rules.txt": "[mechanics]\npicks_up = on_step\n",
    };
    const data = gameOf(files);
    const run = newGame(data, { seed: 3, classId: "plain" });
    const autopilot = new Autopilot(data, run, expertPlayer);
    while (run.view.depth === 1 && autopilot.step());
    expect(run.view.hero.gear.map(({ kind }) => kind?.id)).toContain("bulwark");
  });

  it("plays Rogue, and eats", () => {
    const folder = fileURLToPath(new URL("../../../data/rogue", import.meta.url));
    const data = loadContent({ base: readContentFolder(folder) }).data!;
    const runs = [1, 2, 3].map((seed) => {
      const autopilot = new Autopilot(data, newGame(data, { seed, classId: "rogue" }), expertPlayer, {
        turn_limit: 1500,
      });
      const reasons = new Set<string>();
      for (let move = autopilot.step(); move; move = autopilot.step()) reasons.add(move.decision.reason);
      return { ...autopilot.result!, hasEaten: reasons.has("eats") };
    });
    expect(runs.filter(({ ending, cause }) => ending === "stuck" && cause !== undefined)).toEqual([]);
    expect(runs.some(({ floor, hasEaten }) => floor >= 3 && hasEaten)).toBe(true);
  });
});

it("reports a death on the climb under the deepest floor, and says where it was", () => {
  const data = gameOf(game("win = escape"));
  const run = newGame(data, { seed: 3, classId: "plain" });
  const autopilot = new Autopilot(data, run, expertPlayer);
  while (run.view.deepest === run.view.depth) autopilot.step();
  Object.assign(stateOf(run).hero, { health: 0, killedBy: "want" });
  while (autopilot.step());
  expect(autopilot.result).toMatchObject({ ending: "died", floor: 2, climbedTo: 1 });
  expect(new BotReport(data).describeRun(autopilot.result!)).toMatch(
    /died {2}floor 2, .* want \(back on floor 1\)\n$/,
  );
});
