import { Failure, note } from "@amulets/plumbing/command";
import { formatHash } from "@amulets/worlds";
import type { Command } from "commander";
import { CONTENT_HELP, loadOrStop } from "../shell/content.js";
import { formatOption, numberFrom, webAddress } from "../shell/options.js";
import { stopSignal } from "../shell/signals.js";

interface Options {
  readonly count: number;
  readonly ramp?: number;
  readonly seconds: number;
  readonly within?: number;
  readonly world?: string;
  readonly content?: string;
  readonly format: string;
}

const LOGINS_A_SECOND: number = 5;
const DAY: number = 86_400;

export function addBots(program: Command): void {
  program
    .command("bots")
    .description("load a world with bots, and report its tick times and bytes")
    .argument("<url>", "the address that `serve` printed", webAddress)
    .option("--count <n>", "how many bots", numberFrom(1, 10_000), 10)
    .option(
      "--ramp <seconds>",
      `the time over which they log in (default: ${LOGINS_A_SECOND} bots a second)`,
      numberFrom(0, DAY, "decimal"),
    )
    .option("--seconds <s>", "how long they then all play", numberFrom(0.1, DAY, "decimal"), 10)
    .option("--within <metres>", "crowd them this near to the middle of a land", numberFrom(0, 60, "decimal"))
    .option("--world <name>", "another world in that server's list")
    .option("--content <dir>", CONTENT_HELP)
    .addOption(formatOption("text", "json"))
    .action(bots);
}

async function bots(url: string, options: Options): Promise<void> {
  const { count, seconds, within, world, ramp: rampSeconds = count / LOGINS_A_SECOND } = options;
  const { content } = loadOrStop(options.content);
  const { runBots, formatBotReport } = await import("@amulets/worlds/server");
  note(
    `Bots with content ${formatHash(content.hash)} log in over ${rampSeconds} s, then play for ${seconds} s.`,
  );
  const signal = stopSignal();
  const report = await runBots({ url, world, content, count, rampSeconds, seconds, within, signal }).catch(
    (error: Error) => {
      throw error.name === "WorldError" ? new Failure(error.message) : error;
    },
  );
  process.stdout.write(
    options.format === "json" ? `${JSON.stringify(report, undefined, 2)}\n` : formatBotReport(report),
  );
  const { stayed } = report.bots;
  if (stayed < count && !signal.aborted)
    throw new Failure(`only ${stayed} of ${count} bots were playing at the end`);
}
