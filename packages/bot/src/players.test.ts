import type { GameData } from "@amulets/content";
import { type GameEvent, newGame } from "@amulets/engine";
import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { BAZAAR } from "./expert/testing/bazaar.js";
import { disguise } from "./expert/testing/disguise.js";
import {
  builtInPlayers,
  expertPlayer,
  novicePlayer,
  type PlayerKind,
  playRun,
  readPlayerOptions,
} from "./index.js";
import { SideDice } from "./side-dice.js";
import { SHORT_GAME } from "./testing/short-game.js";

describe("hidden things", () => {
  it.each([
    ["expert", {}, "plain", []],
    ["expert", {}, "archer", []],
    ["expert", {}, "seer", FAIR_RULES],
    ["novice", { skill: 0 }, "plain", []],
    ["novice", { skill: 50 }, "archer", []],
    ["novice", { skill: 50 }, "seer", FAIR_RULES],
    ["novice", { skill: 100 }, "plain", FAIR_RULES],
  ])("change no decision of the %s %o over hundreds of turns as %s", (name, given, classId, rules) => {
    const data = testContent([...SHORT_GAME, ...rules, "class.*.hp=70"]);
    const kind = builtInPlayers[name]!;
    const options = readPlayerOptions(kind, given);
    const games = [0, 1].map(() => newGame(data, { seed: 5, classId }));
    const players = games.map(() => kind.create({ data, options, dice: new SideDice(1) }));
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

describe.each([novicePlayer, expertPlayer])("whole runs of the $name", (player: PlayerKind) => {
  it("go the same under other names", () => {
    const data = testContent([...SHORT_GAME, ...FAIR_RULES]);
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
    const [plain, other] = [data, renamed].map((content) => ({
      ...playRun(content, { seed: 3, classId: "archer", player }),
      cause: "",
    }));
    expect(other).toEqual(plain);
  });

  // Threads and shards differ only in which runs came before, and so in what has been appraised already.
  it("don't depend on their order", () => {
    const play = (seeds: readonly number[]) => {
      const data = testContent([...SHORT_GAME, "rules.items_base=12"], BAZAAR);
      return seeds.map((seed) => playRun(data, { seed, classId: "plain", player }));
    };
    expect(play([3, 2, 1]).reverse()).toEqual(play([1, 2, 3]));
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
    const data = testContent([...SHORT_GAME, "class.plain.hp=150", ...sets]);
    expect(playRun(data, { seed: 2, classId: "plain", player }).ending).not.toBe("stuck");
  });
});
