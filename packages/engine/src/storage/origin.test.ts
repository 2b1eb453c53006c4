import { expect, it } from "vitest";
import {
  loadGame,
  newGame,
  readOrigin,
  readReplay,
  saveGame,
  startReplay,
  verifyReplay,
  writeReplay,
} from "../index.js";
import { busyContent } from "../testing/random-play.js";

const data = busyContent();
const game = newGame(data, { seed: 9, classId: "archer" });
const origin = { game: "reef", mods: ["hard", "eels"] };
const replay = { ...startReplay(game), origin };

it("names the game and the mods in a save, beside the run", () => {
  const save = saveGame(game, origin);
  expect(readOrigin(save)).toEqual(origin);
  expect(saveGame(loadGame(data, save).game)).toBe(saveGame(game));
});

it("names them in a replay, and in the reason for refusing it", () => {
  const text = writeReplay(replay);
  expect([readOrigin(text), readReplay(text)]).toEqual([origin, replay]);
  expect(verifyReplay(data, readReplay(text)).type).toBe("verified");
  expect(verifyReplay(busyContent(["monster.imp.hp=13"]), readReplay(text))).toMatchObject({
    message: expect.stringContaining("the game 'reef' with the mods 'hard' and 'eels'"),
  });
});

it.each([saveGame(game), writeReplay(startReplay(game)), '{"game":"reef","mods":[1]}', "null", "{"])(
  "finds no origin in text %#",
  (text) => expect(readOrigin(text)).toBeUndefined(),
);
