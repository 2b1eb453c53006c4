import { once } from "node:events";
import { join } from "node:path";
import { Failure, note, UsageError } from "@amulets/plumbing/command";
import { userDataFolder } from "@amulets/plumbing/home";
import { formatHash } from "@amulets/worlds";
import type { Command } from "commander";
import { CONTENT_HELP, loadOrStop, SHIPPED_SITE } from "../shell/content.js";
import { nonEmpty, numberFrom, webAddress } from "../shell/options.js";
import { stopSignal } from "../shell/signals.js";

interface Options {
  readonly port: number;
  readonly host: string;
  readonly name: string;
  readonly content?: string;
  readonly saves?: string;
  readonly consul?: string;
  readonly publicUrl?: string;
  readonly capacity: number;
  readonly site?: string;
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("start a world, its list and its web client")
    .option("--port <n>", "the port; 0 takes a free one", numberFrom(0, 65_535), 4640)
    .option(
      "--host <address>",
      "the address to listen on; 0.0.0.0 lets your network in",
      nonEmpty,
      "127.0.0.1",
    )
    .option("--name <name>", "the world's name; each name has its own characters", "Ember")
    .option("--content <dir>", CONTENT_HELP)
    .option("--saves <dir>", "where characters are kept (default: worlds/ beside the game's saves)", nonEmpty)
    .option("--consul <url>", "a Consul agent to register with, and to list other worlds from", webAddress)
    .option("--public-url <url>", "where players reach this server, if it is behind a proxy", webAddress)
    .option("--capacity <n>", "the most players at once", numberFrom(1, 10_000), 1000)
    .option("--site <dir>", "serve a site that `amulets-web --out` wrote, instead of the shipped one")
    .action(serve);
}

async function serve(options: Options): Promise<void> {
  // The world itself logs each spawn that it skips.
  const { content, files, folder } = loadOrStop(options.content, ({ code }) => code !== "unwalkable");
  const { startWorld } = await import("@amulets/worlds/server");
  const stop = stopSignal();
  const world = await startWorld({
    ...options,
    content,
    saves: options.saves ?? join(userDataFolder(process.env), "worlds"),
    site: { folder: options.site ?? SHIPPED_SITE, files },
    log: note,
  }).catch((error: Error) => {
    throw error.name === "WorldError" ? new UsageError(error.message) : error;
  });
  process.stdout.write(`${options.name.trim()} is at ${world.url} (content ${formatHash(content.hash)})\n`);
  note(`Content is from ${folder}, and characters are kept in ${world.savesFile}. Ctrl+C stops it.`);
  if (!stop.aborted) await once(stop, "abort");
  await world.close().catch((error: Error) => {
    throw new Failure(error.message);
  });
}
