import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { builtInPlayers, classicPlayer, type PlayerKind, playRun } from "../index.js";
import { SHORT_GAME } from "../testing/short-game.js";
import { Stage } from "./testing/stage.js";

describe("hidden things", () => {
  it("such as a monster behind a door, a trap or the dice change no decision on a drawn floor", () => {
    const first = (row: string, seed: number) => {
      const trap = testContent().traps[0]!.id;
      const stage = new Stage(["############", row, "############"], {
        seed,
        health: 9,
        kit: "tonic",
        legend: { "^": { trap } },
      });
      stage.play(1);
      return stage.decisions[0];
    };
    expect(first("#kk+.^@..i.#", 2)).toEqual(first("#..+..@..i.#", 1));
  });
});

describe("whole runs", () => {
  const data = testContent([
    ...SHORT_GAME,
    ...FAIR_RULES,
    "monster.imp.damage=5 11",
    "monster.imp.traits=slow never_flees",
    "monster.imp.hp=30",
    "monster.slinger.remove=yes",
    "item.knife.damage=5 5",
  ]);
  const runsOf = (player: PlayerKind) =>
    [1, 2].flatMap((seed) => data.classes.map(({ id }) => playRun(data, { seed, classId: id, player })));

  it("are won where the classic player dies", () => {
    const wins = (runs: ReturnType<typeof runsOf>) => runs.filter(({ ending }) => ending === "won").length;
    expect(wins(runsOf(builtInPlayers.expert!))).toBe(6);
    expect(wins(runsOf(classicPlayer))).toBeLessThan(6);
  }, 120_000);
});
