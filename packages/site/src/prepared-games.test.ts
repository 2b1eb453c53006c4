import { readdirSync } from "node:fs";
import { classicPlayer, playRun } from "@amulets/bot";
import { type Behavior, behaviorOf, type GameData, rulesHash } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { dataPath, SHIPPED_GAMES } from "@amulets/data";
import { expect, it } from "vitest";
import { prepareSource, usual } from "./prepare.js";
import { PreparedGames } from "./prepared-games.js";

const sent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function outline({ isBuiltIn, ...behavior }: Behavior) {
  const lists = Object.values(behavior).flatMap((value) =>
    value instanceof Map ? [[...value.values()]] : [],
  );
  return { ...behavior, ids: lists.map((list) => list.map((record) => [record.id, isBuiltIn(record)])) };
}

const sources = [
  ...SHIPPED_GAMES.map((game) => [game, []] as const),
  [SHIPPED_GAMES[0], readdirSync(dataPath("mods"))] as const,
];

it.each(sources)("%s with %j, sent as JSON, is the game that its text gives", (name, mods) => {
  const game = prepareSource({
    base: readContentFolder(dataPath(name)),
    mods: mods.map((mod) => readContentFolder(dataPath("mods", mod))),
  }).game!;
  const games = new PreparedGames(sent(usual()));
  const data = games.adopt(sent(game));
  expect(data).toEqual(game.data);
  expect(games.rulesHash(data)).toBe(rulesHash(data));
  expect(outline(games.behaviorOf(data))).toEqual(outline(behaviorOf(game.data)));

  const run = (content: GameData) =>
    playRun(content, { seed: 5, classId: data.classes[0]!.id, player: classicPlayer });
  expect(run(data)).toEqual(run(game.data));
});

it("gives a module that is loading the default rules' built-ins, which the first game fills in", () => {
  const plain = sent(usual());
  const games = new PreparedGames(plain);
  const early = games.behaviorOf({ rules: plain.rules });
  games.adopt(sent(prepareSource({ base: readContentFolder(dataPath(SHIPPED_GAMES[0])) }).game!));
  expect(outline(early)).toEqual(outline(behaviorOf({ rules: plain.rules })));
});

it("refuses to guess about a game that wasn't prepared", () => {
  const { game } = prepareSource({ base: readContentFolder(dataPath(SHIPPED_GAMES[0])) });
  expect(() => new PreparedGames(sent(usual())).behaviorOf(game!.data)).toThrow("prepared");
});
