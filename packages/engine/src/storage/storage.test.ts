import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Dice } from "../dice.js";
import { type Game, newGame } from "../game.js";
import { stateOf } from "../inspect/index.js";
import { busyContent, portrait, randomAction } from "../testing/random-play.js";
import { StorageError } from "./envelope.js";
import { readReplay, recordAction, startReplay, writeReplay } from "./replay.js";
import { loadGame, saveGame } from "./save.js";
import { verifyReplay } from "./verify.js";

const data = busyContent();

function playOn(game: Game, actions: number) {
  const replay = startReplay(game);
  const dice = new Dice(9);
  for (let count = 0; count < actions; count++) {
    const action = randomAction(game.view, dice);
    game.act(action);
    recordAction(replay, action, game);
  }
  return replay;
}

const game = newGame(data, { seed: 9, classId: "archer" });
const replay = playOn(game, 250);
const save = saveGame(game);

describe("a save", () => {
  it("starts with its format version, and opens under the same rules", () => {
    expect(save).toMatch(/^\{"formatVersion":1,/);
    expect(loadGame(data, save).sameRules).toBe(true);
  });

  it("opens whole after the content is reordered", () => {
    const { monsters, items, traps, classes } = data;
    const reordered = {
      ...data,
      monsters: monsters.toReversed(),
      items: items.toReversed(),
      traps: traps.toReversed(),
    };
    const loaded = loadGame({ ...reordered, classes: classes.toReversed() }, save);
    expect([portrait(loaded.game.view), loaded.sameRules]).toEqual([portrait(game.view), false]);
  });

  it("plays on after any number is retuned", () => {
    const retunings = [
      "monster.*.hp=1",
      "rules.map_width=50",
      "rules.pack_slots=4",
      "rules.sight_radius=2",
      "class.*.hp=5",
    ];
    fc.assert(
      fc.property(fc.subarray(retunings, { minLength: 1 }), (sets) => {
        const loaded = loadGame(busyContent(sets), save);
        expect([loaded.game.view.turn, loaded.sameRules]).toEqual([game.view.turn, false]);
        expect(stateOf(loaded.game).floor.monsters.every(({ health, kind }) => health <= kind.hp)).toBe(true);
        playOn(loaded.game, 200);
      }),
      { numRuns: 10 },
    );
  });

  it("deals a colour of its own to a potion that is new", () => {
    const tonic = data.items.find(({ id }) => id === "tonic")!;
    const { looks } = stateOf(
      loadGame({ ...data, items: [{ ...tonic, id: "new" }, ...data.items] }, save).game,
    );
    expect(looks.get("tonic")).toEqual(stateOf(game).looks.get("tonic"));
    expect(new Set(["new", "tonic", "bane"].map((id) => looks.get(id)!.name)).size).toBe(3);
  });

  it("says which kinds are gone", () => {
    const less = {
      ...data,
      items: data.items.filter(({ id }) => id !== "bow"),
      classes: data.classes.slice(0, 1),
    };
    expect(() => loadGame(less, save)).toThrow(
      "needs the class 'archer', the item 'bow', which the game no longer has",
    );
  });

  it("is refused wherever it is cut", () => {
    fc.assert(
      fc.property(fc.nat(save.length - 2), (length) => {
        expect(() => loadGame(data, save.slice(0, length))).toThrow(StorageError);
      }),
    );
  });

  it("is refused whichever character is altered", () => {
    fc.assert(
      fc.property(fc.nat(save.length - 2), fc.constantFrom(..."07x#"), (index, character) => {
        fc.pre(save[index] !== character);
        const altered = save.slice(0, index) + character + save.slice(index + 1);
        expect(() => loadGame(data, altered)).toThrow(StorageError);
      }),
    );
  });

  it.each([
    [save.slice(0, 900), "This save is cut short or damaged."],
    [save.replace(/"gold":\d+/, '"gold":9999'), "This save has been altered or damaged"],
    [
      save.replace('"formatVersion":1', '"formatVersion":3'),
      "is of format 3, and this version of Amulets reads formats 1 to 2",
    ],
    [writeReplay(replay), "This is a replay, not a save."],
    ["null", "This isn't an Amulets save."],
  ])("gives the reason for refusing text %#", (text, reason) => {
    expect(() => loadGame(data, text)).toThrow(reason);
  });
});

describe("a replay", () => {
  const text = writeReplay(replay);

  it("reads back equal, and plays to the same state", () => {
    expect(readReplay(text)).toEqual(replay);
    const verdict = verifyReplay(data, readReplay(text));
    expect(verdict.type === "verified" && saveGame(verdict.game)).toBe(save);
  });

  it("names the first action that differs", () => {
    const index = replay.steps.findIndex(({ action }, at) => at > 50 && action.type === "search");
    const steps = replay.steps.with(index, { ...replay.steps[index]!, checksum: "???" });
    expect(verifyReplay(data, { ...replay, steps })).toMatchObject({
      type: "diverged",
      index,
      message: expect.stringContaining(`Action ${index + 1} (search)`),
    });
  });

  it("notices another seed at once", () => {
    expect(verifyReplay(data, { ...replay, seed: 10 })).toMatchObject({ type: "diverged", index: 0 });
  });

  it("says when the content or the engine differs", () => {
    expect(verifyReplay(busyContent(["monster.imp.hp=13"]), replay).type).toBe("other_content");
    expect(verifyReplay(data, { ...replay, engineVersion: 0 }).type).toBe("other_engine");
  });

  it.each([
    [text.replace(/"actions":"\S+/, '"actions":"fly:abc'), "action 1 can't be read"],
    [text.replace('"seed":9', '"seed":0'), "its seed isn't a whole number"],
    [text.slice(0, -40), "cut short"],
  ])("gives the reason for refusing text %#", (damaged, reason) => {
    expect(() => readReplay(damaged)).toThrow(reason);
  });
});
