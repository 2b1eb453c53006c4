import { rulesHash } from "@amulets/content";
import {
  type Game,
  type GameEvent,
  loadGame,
  newGame,
  readReplay,
  recordAction,
  saveGame,
  startReplay,
  verifyReplay,
  writeReplay,
} from "@amulets/engine";
import { assert, describe, expect, it } from "vitest";
import { factsOf, momentOf, type Play } from "./moment.js";
import { releases } from "./releases.js";

describe.each(releases)("what $name stored", (release) => {
  const data = release.game();
  const { saves, replays, ...play } = release.json<Play>("play", "expected.json");
  const paths = new Set(play.paths);
  const seen = (game: Game, events: readonly GameEvent[] = []) => momentOf(factsOf(game, events), paths);

  describe.each(saves)("$file ($shows)", ({ file, opened, steps }) => {
    const text = release.text("play", file);

    it("opens under the same rules, and is written again with every field", () => {
      const { game, sameRules } = loadGame(data, text);
      expect(JSON.parse(saveGame(game)).run).toMatchObject(JSON.parse(text).run);
      expect({ sameRules, ...seen(game) }).toEqual({ sameRules: true, ...opened });
    });

    it.each([
      ["straight through", (game: Game) => game],
      ["saved and opened before each action", (game: Game) => loadGame(data, saveGame(game)).game],
    ])("plays on as it did then, %s", (_, between) => {
      let { game } = loadGame(data, text);
      for (const [index, [action, moment]] of steps.entries()) {
        game = between(game);
        const events = game.act(action);
        expect(seen(game, events), `step ${index + 1}: ${JSON.stringify(action)}`).toEqual(moment);
      }
    });
  });

  it.each(replays)("$file is verified, ends as it did, and is recorded alike today", ({ file, end }) => {
    const text = release.text("play", file);
    const replay = readReplay(text);
    const verdict = verifyReplay(data, replay);
    assert(verdict.type === "verified", "message" in verdict ? verdict.message : "");
    expect(`${verdict.game.view.ending?.type}.replay`).toBe(file);
    expect(seen(verdict.game)).toEqual(end);

    const game = newGame(data, replay);
    const again = startReplay(game);
    for (const { action } of replay.steps) {
      game.act(action);
      recordAction(again, action, game);
    }
    expect(JSON.parse(writeReplay(again))).toMatchObject(JSON.parse(text));
  });

  // Under another hash, a player's replays are refused and a saved run goes on unscored.
  it.each(release.json<{ mods: string[]; hash: string }[]>("hashes.json"))(
    "its game with the mods $mods still has the rules hash $hash",
    ({ mods, hash }) => expect(rulesHash(release.shippedGame(mods))).toBe(hash),
  );
});
