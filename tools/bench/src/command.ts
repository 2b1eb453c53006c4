import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { referencePath, repoRoot } from "@amulets/testing";

export interface Game {
  readonly name: string;
  readonly folder: string;
}

export interface BotCall {
  readonly game: Game;
  /** Each is played as every class. */
  readonly seeds: number;
  readonly jobs: number;
  readonly player?: string;
}

export interface BotCost {
  readonly runs: number;
  readonly turns: number;
  /** From the command's start to its exit. */
  readonly milliseconds: number;
  readonly peakMegabytes: number;
}

export const COMMAND: string = join(repoRoot, "apps", "bot-cli", "dist", "cli.js");

export const ourGame: Game = { name: "our game", folder: join(repoRoot, "data", "amulets") };

/** The original's content, which the targets were set on, if the reference files are at hand. */
export const originalGame: Game | undefined = existsSync(referencePath("samples", "book"))
  ? { name: "the original's data", folder: referencePath("samples", "book") }
  : undefined;

/** Loaded ahead of the command, to send its peak resident size, in kilobytes, down a pipe of its own. */
const PEAK_REPORTER: string = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));
`)}`;

/** Runs the built `amulets bot` as a designer would, so that start-up and the report count too. */
export function runBot({ game, seeds, jobs, player = "classic" }: BotCall): BotCost {
  const call = [
    "bot",
    `${seeds}`,
    "1000",
    "--data",
    game.folder,
    "--jobs",
    `${jobs}`,
    "--player",
    player,
    "--format",
    "json",
  ];
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", PEAK_REPORTER, COMMAND, ...call], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    env: { ...process.env, AMULETS_CACHE: "off" },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const milliseconds = performance.now() - start;
  const [, report, errors, peak] = output;
  if (status !== 0) throw new Error(`amulets ${call.join(" ")} failed:\n${errors}`);
  const { runs }: { runs: readonly { turns: number }[] } = JSON.parse(report!);
  const turns = runs.reduce((sum, run) => sum + run.turns, 0);
  return { runs: runs.length, turns, milliseconds, peakMegabytes: Number(peak) / 1024 };
}
