import type { GameData } from "@amulets/content";
import { type GameEvent, newGame } from "@amulets/engine";
import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import {
  builtInPlayers,
  classicPlayer,
  expertPlayer,
  type PlayerKind,
  playRun,
  readPlayerOptions,
} from "../index.js";
import { SideDice } from "../side-dice.js";
import { disguise } from "./testing/disguise.js";
import { Stage } from "./testing/stage.js";

const SHORT = [
  "rules.last_floor=2",
  "rules.amulet_floors=2",
  "rules.cave_floors=1",
  "rules.monsters_base=8",
  "monster.*.floors=1 2",
  "vault.*.floors=1 2",
];

function newExpert(data: GameData) {
  const options = readPlayerOptions(expertPlayer) as Parameters<typeof expertPlayer.create>[0]["options"];
  return expertPlayer.create({ data, options, dice: new SideDice(1) });
}

describe("hidden things", () => {
  it.each([
    ["plain", []],
    ["archer", []],
    ["seer", FAIR_RULES],
  ])("change no decision over hundreds of turns as %s", (classId, rules) => {
    const data = testContent([...SHORT, ...rules, "class.*.hp=70"]);
    const games = [0, 1].map(() => newGame(data, { seed: 5, classId }));
    const players = games.map(() => newExpert(data));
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
    ...SHORT,
    ...FAIR_RULES,
    "monster.imp.damage=5 11",
    "monster.imp.traits=slow never_flees",
    "monster.imp.hp=30",
    "monster.slinger.remove=yes",
    "item.knife.damage=5 5",
  ]);
  const runsOf = (player: PlayerKind, content = data) =>
    [1, 2].flatMap((seed) =>
      content.classes.map(({ id }) => playRun(content, { seed, classId: id, player })),
    );

  it("are won where the classic player dies", () => {
    const wins = (runs: ReturnType<typeof runsOf>) => runs.filter(({ ending }) => ending === "won").length;
    expect(wins(runsOf(builtInPlayers.expert!))).toBe(6);
    expect(wins(runsOf(classicPlayer))).toBeLessThan(6);
  }, 120_000);

  it("go the same under other names", () => {
    const renamed: GameData = {
      ...data,
      monsters: data.monsters.map((kind) =>
        kind.traits.vaultOnly ? kind : { ...kind, id: `x${kind.id}`, name: "thing" },
      ),
      items: data.items.map((kind) =>
        kind.type === "scroll" || kind.type === "potion"
          ? { ...kind, id: `x${kind.id}`, name: "thing" }
          : kind,
      ),
    };
    const [plain, other] = [data, renamed].map((content) =>
      playRun(content, { seed: 3, classId: "archer", player: expertPlayer }),
    );
    expect({ ...other, cause: "" }).toEqual({ ...plain, cause: "" });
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
  ])(
    "come to an end with %s and more",
    (...sets) => {
      const content = testContent([...SHORT, ...sets]);
      expect(playRun(content, { seed: 2, classId: "plain", player: expertPlayer }).ending).not.toBe("stuck");
    },
    120_000,
  );
});
