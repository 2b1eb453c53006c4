import type { GameData } from "@amulets/content";
import { type GameEvent, newGame } from "@amulets/engine";
import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { BAZAAR } from "../expert/testing/bazaar.js";
import { disguise } from "../expert/testing/disguise.js";
import { Stage } from "../expert/testing/stage.js";
import { builtInPlayers, novicePlayer, playRun, readPlayerOptions } from "../index.js";
import { SideDice } from "../side-dice.js";

const SHORT = [
  "rules.last_floor=2",
  "rules.amulet_floors=2",
  "rules.cave_floors=1",
  "rules.monsters_base=8",
  "monster.*.floors=1 2",
  "vault.*.floors=1 2",
];

describe("hidden things", () => {
  it.each([
    ["plain", 0, []],
    ["archer", 50, []],
    ["seer", 50, FAIR_RULES],
    ["plain", 100, FAIR_RULES],
  ])("change no decision over hundreds of turns as %s at skill %i", (classId, skill, rules) => {
    const data = testContent([...SHORT, ...rules, "class.*.hp=70"]);
    const games = [0, 1].map(() => newGame(data, { seed: 5, classId }));
    const players = games.map(() => novicePlayer.create({ data, options: { skill }, dice: new SideDice(1) }));
    let events: (readonly GameEvent[])[] = [[], []];
    const reasons = new Set<string>();
    for (let count = 0; count < 400 && games[0]!.view.ending === undefined; count++) {
      const honest = players[0]!.decide(games[0]!.view, events[0]!);
      const restore = disguise(games[1]!);
      expect(players[1]!.decide(games[1]!.view, events[1]!)).toEqual(honest);
      restore();
      reasons.add(honest.reason);
      events = games.map((game) => game.act(honest.action));
    }
    expect([...reasons]).toEqual(
      expect.arrayContaining(["explores", expect.stringMatching(/^(attacks|casts) /)]),
    );
  });
});

describe("skill", () => {
  it("is a whole number from 0 to 100", () => {
    expect(readPlayerOptions(builtInPlayers.novice!).skill).toBe(50);
    expect(() => readPlayerOptions(novicePlayer, { skill: 101 })).toThrow("from 0 to 100");
  });

  it("decides whether a wound is rested or a wand is thought of", () => {
    const first = (row: string, skill: number, seed: number = 1) =>
      new Stage(["#######", row, "#######"], {
        ...{ player: novicePlayer, options: { skill }, seed, mod: BAZAAR, kit: "sparking", health: 20 },
        sets: ["monster.imp.damage=7 7", "monster.imp.hp=14"],
      }).play(1)[0];
    expect([0, 50].map((skill) => first("#@...>#", skill))).toEqual(["walks to the stairs", "rests"]);
    const zaps = (skill: number) =>
      [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => first("#@...i#", skill, seed)!.startsWith("uses")).length;
    expect(zaps(0)).toBeLessThan(5);
    expect(zaps(50)).toBe(8);
  });

  it("at its best outwits a slow brute that kills the ordinary novice", () => {
    const rows = [
      "#########",
      ...["#.......#", "#.......#", "#...@i..#", "#.......#", "#.......#"],
      "#########",
    ];
    const sets = ["monster.imp.damage=15 15", "monster.imp.hp=40", "monster.imp.traits=slow never_flees"];
    const survives = (skill: number) => {
      const stage = new Stage(rows, { player: novicePlayer, options: { skill }, sets });
      stage.play(40);
      return stage.health > 0;
    };
    expect([50, 100].map(survives)).toEqual([false, true]);
  });
});

describe("whole runs", () => {
  it("go the same again, and under other names", () => {
    const data = testContent([...SHORT, ...FAIR_RULES]);
    const rename = <Kind extends { id: string }>(kind: Kind) => ({
      ...kind,
      id: `x${kind.id}`,
      name: "thing",
    });
    const renamed: GameData = {
      ...data,
      monsters: data.monsters.map((kind) => (kind.traits.vaultOnly ? kind : rename(kind))),
      items: data.items.map((kind) =>
        kind.type === "scroll" || kind.type === "potion" ? rename(kind) : kind,
      ),
    };
    const [plain, ...others] = [data, data, renamed].map((content) => ({
      ...playRun(content, { seed: 3, classId: "archer", player: novicePlayer }),
      cause: "",
    }));
    expect(others).toEqual([plain, plain]);
  });

  it.each([
    ["monster.imp.on_hit=blind 40", "monster.slinger.on_death=fireball", "rules.blind_turns=30"],
    ["monster.imp.on_hit=sleep 30", "monster.imp.on_death=create_monster 40", "rules.cursed_percent=60"],
    [
      "monster.imp.on_hit=dizzy_teleport 30",
      "monster.slinger.on_death=curse",
      "rules.confusion_style=reverse",
    ],
    [
      "rules.pack_slots=4",
      "rules.arrivals_every=60",
      "rules.sight_radius=3",
      "monster.imp.traits=regenerates",
    ],
  ])("come to an end with %s and more", (...sets) => {
    const data = testContent([...SHORT, "class.plain.hp=150", ...sets]);
    expect(playRun(data, { seed: 2, classId: "plain", player: novicePlayer }).ending).not.toBe("stuck");
  });
});
