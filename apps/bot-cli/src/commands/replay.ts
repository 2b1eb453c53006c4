import type { PlayerKind } from "@amulets/bot";
import { type GameData, loadContent, rulesHash } from "@amulets/content";
import { SHIPPED_GAMES } from "@amulets/data";
import { readOrigin, readReplay, StorageError, verifyReplay } from "@amulets/engine";
import { UsageError } from "@amulets/plumbing/command";
import { endWithReader, print, warn } from "@amulets/plumbing/terminal";
import { printable } from "@amulets/records";
import { narratePlayer, narrateReplay, outcomeOf } from "@amulets/session";
import { hasTerminal, readStoredFile } from "@amulets/session/node";
import type { Command } from "commander";
import { chooseClasses } from "../shell/batches.js";
import { loadGame, readSource } from "../shell/content.js";
import {
  addContentOptions,
  addPlayerOptions,
  type ContentOptions,
  type PlayerOptions,
  parseSeed,
  patienceOption,
} from "../shell/options.js";
import { editionWithRules } from "../terminal/editions.js";
import { loadPlayer } from "../terminal/load-player.js";
import { openTerminal } from "../terminal/open-terminal.js";

interface Options extends ContentOptions, PlayerOptions {
  readonly show?: boolean;
  readonly seed?: number;
  readonly class?: string;
  readonly patience?: number;
}

export default function define(command: Command): void {
  command
    .description("verify or show a recorded run, or watch a bot play a seed")
    .argument("[FILE...]", "replays to verify")
    .option("--show", "show the replay; in a pipe, print its actions")
    .option("--seed <N>", "watch a bot play this seed; in a pipe, print its decisions", parseSeed)
    .option("--class <ID>", "the bot's class (default: the first)")
    .addOption(patienceOption());
  addPlayerOptions(addContentOptions(command)).action(async (files: string[], options: Options) => {
    const { seed, show } = options;
    if (files.length === 0) {
      if (seed === undefined)
        throw new UsageError("replay needs a FILE to verify, or --seed N to watch a bot");
      await watchPlayer(loadGame(readSource(options)), seed, options);
      // A timer that the player left running would keep the command alive.
      process.exit();
    }
    const isGiven = (name: string): boolean => command.getOptionValueSource(name) === "cli";
    if (["seed", "class", "player", "playerOption"].some(isGiven)) {
      throw new UsageError(
        "a replay's FILE holds its own seed, class and actions; leave out either it or those options",
      );
    }
    if (show && files.length > 1) throw new UsageError("--show takes one FILE");
    const games = new Map<string, Recorded>();
    for (const file of files) {
      const text = readFile(file);
      try {
        const named = { ...options, data: options.data ?? otherShippedGameIn(text) };
        const hash = readReplay(text).rulesHash;
        const key = `${hash} ${named.data}`;
        const { data, content } = games.get(key) ?? contentWithRules(hash, named);
        games.set(key, { data, content });
        if (show) await showReplay(data, text, content);
        else await printLines([`${file}: ${verified(data, text)}`]);
      } catch (error) {
        if (!(error instanceof StorageError)) throw error;
        warn(printable(`${file}: ${error.message}`));
        process.exitCode = 1;
      }
    }
  });
}

interface Recorded {
  readonly data: GameData;
  readonly content: Options;
}

/** The content that was named; or, if the replay is of another edition of it, that one. */
function contentWithRules(hash: string, named: Options): Recorded {
  const source = readSource(named);
  const { data } = loadContent(source);
  const edition = data && rulesHash(data) === hash ? undefined : editionWithRules(hash, named);
  if (edition === undefined) return { data: loadGame(source), content: named };
  warn(`Reading ${edition.name}, the edition that it was recorded with.`);
  return { data: edition.data, content: { ...named, data: edition.folder } };
}

/** A replay of a shipped game needs no `--data`. */
function otherShippedGameIn(text: string): string | undefined {
  const game = readOrigin(text)?.game;
  return SHIPPED_GAMES.slice(1).find((name) => name === game);
}

function readFile(file: string): string {
  try {
    return readStoredFile(file);
  } catch (error) {
    if (error instanceof RangeError) throw new UsageError(error.message);
    throw (error as NodeJS.ErrnoException).code === "ENOENT"
      ? new UsageError(`there is no file "${file}"`)
      : error;
  }
}

/** Throws a StorageError that says where the replay parts from its recording, or why it can't be played. */
function verified(data: GameData, text: string): string {
  const replay = readReplay(text);
  const verdict = verifyReplay(data, replay);
  if (verdict.type === "other_content")
    throw new StorageError(`${verdict.message} Give the --data, --mod and --set that it was played with.`);
  if (verdict.type !== "verified") throw new StorageError(verdict.message);
  return `verified ${replay.steps.length} actions of seed ${replay.seed} as ${replay.classId}. ${outcomeOf(verdict.game.view)}`;
}

async function showReplay(data: GameData, text: string, options: Options): Promise<void> {
  const lines = narrateReplay(data, readReplay(text));
  if (hasTerminal())
    await openTerminal(data, options, { skipsTitle: true, command: { type: "open_file", text } });
  else await printLines(lines);
  verified(data, text);
}

async function watchPlayer(data: GameData, seed: number, given: Options): Promise<void> {
  const start = { seed, classId: chooseClasses(data, given.class)[0]! };
  const { player, options } = await loadPlayer(data, given);
  endWithReader();
  if (!hasTerminal()) return printLines(narratePlayer(data, start, player, options));
  await openTerminal(data, given, {
    skipsTitle: true,
    players: { [player.name]: async (): Promise<PlayerKind> => player },
    command: { type: "watch_player", start, player: player.name, options },
  });
}

async function printLines(lines: Iterable<string>): Promise<void> {
  for (const line of lines) await print(`${printable(line)}\n`);
}
