import { equal } from "node:assert/strict";
import {
  ContentError,
  newGame,
  readReplay,
  recordAction,
  StorageError,
  saveGame,
  startReplay,
  verifyReplay,
  writeReplay,
} from "@amulets/engine";
import { newCustomGame, stateOf } from "@amulets/engine/inspect";
import { narrateReplay } from "@amulets/session";
import { checksumOfText } from "../../../../packages/engine/src/storage/checksum.js";
import { readRun } from "../../../../packages/session/src/storage/saved-run.js";
import { mutateGame } from "../mutators/content.js";
import { mutateJson } from "../mutators/json.js";
import { EDGE_NUMBERS, mutateText, replaceOne } from "../mutators/text.js";
import { playAtRandom, someAction } from "../play.js";
import { Random } from "../random.js";
import { GAMES, type SampleGame } from "../samples.js";
import { checkWords, type Show, unlessRefused } from "../target.js";

const ORIGIN = { game: "sample", mods: ["one"] };
const SAMPLES_A_GAME: number = 12;
const made: Map<string, string> = new Map();

/** A sound file to start from. Each is made once, from its own number, so a case is the same alone as in a batch. */
function sampleFile(
  make: (game: SampleGame, random: Random) => string,
  game: SampleGame,
  random: Random,
): string {
  const number = random.roll(1, SAMPLES_A_GAME);
  const key = `${make.name} ${game.name} ${number}`;
  if (!made.has(key)) made.set(key, make(game, new Random(number)));
  return made.get(key)!;
}

function soundSave({ data }: SampleGame, random: Random): string {
  const depth = random.roll(1, data.rules.lastFloor);
  const game = newCustomGame(data, { seed: random.roll(1, 1e6), classId: random.of(data.classes).id, depth });
  stateOf(game).hero.health = stateOf(game).hero.maxHealth = 500;
  playAtRandom(game, random.roll(0, 400), random);
  const session = {
    id: "run",
    log: ["You wait."],
    dropped: [1],
    trials: { red: "tried" },
    replay: writeReplay(startReplay(game)),
  };
  return JSON.stringify({ ...JSON.parse(saveGame(game, ORIGIN)), session });
}

function soundReplay({ data }: SampleGame, random: Random): string {
  const game = newGame(data, { seed: random.roll(1, 1e6), classId: random.of(data.classes).id });
  const replay = { ...startReplay(game), origin: ORIGIN };
  for (let left = random.roll(1, 60); left > 0; left--) {
    const action = someAction(game.view, random);
    game.act(action);
    recordAction(replay, action, game);
  }
  return writeReplay(replay);
}

/** A save is damaged, altered and given a true checksum, or opened under changed content. If it opens, it plays. */
export async function saves(random: Random, show: Show): Promise<string> {
  const sample = random.of(GAMES);
  show("game", sample.name);
  const sound = sampleFile(soundSave, sample, random);
  const isRetuned = random.oneIn(20);
  const { data } = isRetuned ? mutateGame(sample, random, show) : sample;
  const text = isRetuned
    ? sound
    : random.oneIn(4)
      ? damaged(sound, random, show)
      : altered(sound, random, show);
  const run = await unlessRefused(StorageError, () => readRun(data, text, ORIGIN));
  if (!run) return "refused";
  await unlessRefused(ContentError, () => playAtRandom(run.game, 30, random));
  readRun(data, saveGame(run.game), ORIGIN);
  return isRetuned ? "played under other content" : "played";
}

function damaged(text: string, random: Random, show: Show): string {
  return random.oneIn(3)
    ? mutateText(text, random)
    : (JSON.stringify(mutateJson(JSON.parse(text), random, show)) ?? "");
}

function altered(text: string, random: Random, show: Show): string {
  const save = JSON.parse(text);
  // Most of the fields are the hero's and the floor's.
  const change = (run: Record<string, unknown>): Record<string, unknown> => {
    const part = random.of(["hero", "floor", "floor", undefined]);
    return part
      ? { ...run, [part]: mutateJson(run?.[part], random, show, part) }
      : (mutateJson(run, random, show) as typeof run);
  };
  const run = random.repeatedly(2, save.run, change);
  return JSON.stringify({ ...save, run, checksum: checksumOfText(JSON.stringify(run ?? null)) });
}

/** A replay that is read is written back the same, gets a verdict, and can be told to its end. */
export async function replays(random: Random, show: Show): Promise<string> {
  const sample = random.of(GAMES);
  const sound = sampleFile(soundReplay, sample, random);
  const fields = JSON.parse(sound);
  const change = (actions: string): string =>
    random.either(
      () => mutateText(actions, random),
      () =>
        replaceOne(
          actions,
          /(?<=[/@])-?\d+/g,
          random.of([String(random.of(EDGE_NUMBERS)), "9".repeat(random.few(400))]),
          random,
        ),
      () => replaceOne(actions, /[a-z_]+(?=[/@])/g, random.of(actions.match(/[a-z_]{3,}/g) ?? [""]), random),
    );
  const text = random.oneIn(3)
    ? damaged(sound, random, show)
    : JSON.stringify({ ...fields, actions: random.repeatedly(4, fields.actions, change) });
  show(sample.name, text);
  const replay = await unlessRefused(StorageError, () => readReplay(text));
  if (!replay) return "refused";
  equal(writeReplay(readReplay(writeReplay(replay))), writeReplay(replay));
  const verdict = verifyReplay(sample.data, replay);
  if (verdict.type !== "verified") checkWords(verdict.message);
  if (verdict.type === "verified") for (const _line of narrateReplay(sample.data, replay));
  if (verdict.type === "diverged") {
    // As a replay with true checksums would.
    const game = newGame(sample.data, replay);
    for (const { action } of replay.steps) game.act(action);
  }
  return verdict.type.replace("_", " ");
}
