import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findProject } from "@amulets/content/node";
import { SHIPPED_GAMES } from "@amulets/data";
import { Failure, note, reportError, runCommand, UsageError } from "@amulets/plumbing/command";
import { readTree } from "@amulets/plumbing/serve";
import { changesIn } from "@amulets/plumbing/watch";
import { writeTree } from "@amulets/plumbing/write";
import { formatDiagnostic, printable } from "@amulets/records";
import { Command, InvalidArgumentError } from "commander";
import { assembleSite, type Site } from "./assemble-site.js";
import { type ContentOptions, chooseGames, ownFoldersOf } from "./choose-games.js";
import { isError } from "./pack-game.js";
import { SiteServer } from "./site-server.js";

interface Options extends ContentOptions {
  readonly out?: string;
  readonly port?: number;
  readonly host: string;
  readonly base: string;
}

/** Saves belong to an address, so the port stays the same from one start to the next if it can. */
const USUAL_PORT: number = 4620;
const PORTS_TRIED: number = 20;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function report({ diagnostics }: Site): void {
  for (const diagnostic of diagnostics) process.stderr.write(`${formatDiagnostic(diagnostic)}\n`);
}

async function listen(server: SiteServer, { port, host }: Options): Promise<number> {
  for (let tried = 0; ; tried++) {
    try {
      return await server.listen(port ?? USUAL_PORT + tried, host);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE") throw new UsageError(`can't listen on ${host}: ${message}`);
      if (port !== undefined || tried === PORTS_TRIED) {
        throw new UsageError(`port ${port ?? USUAL_PORT} is in use. Choose another with --port.`);
      }
    }
  }
}

/** With no `--data`, it takes the game or the mod that it is run in, and says so. */
function withProject(options: Options): Options {
  if (options.data !== undefined) return options;
  const shipped = { folder: join(import.meta.dirname, "data"), games: SHIPPED_GAMES };
  const passOver = [...(options.offer ?? []), ...(options.also ?? [])];
  const { home, game, mods } = findProject(".", { shipped, mods: options.mod, passOver });
  if (home) note(`Reading the ${home.kind} in ${home.folder}.`);
  return { ...options, data: game === join(shipped.folder, SHIPPED_GAMES[0]) ? undefined : game, mod: mods };
}

async function run(options: Options): Promise<void> {
  const { out, host } = options;
  const ownFolders = ownFoldersOf(options);
  const isLive = out === undefined && ownFolders.length > 0;
  const shell = readTree(join(import.meta.dirname, "shell"));
  const shipped = join(import.meta.dirname, "data");
  const games = chooseGames(options, shipped);
  const assemble = (): Site => assembleSite(shell, { shipped, games, isLive });
  const changes = changesIn(isLive ? ownFolders : []);
  const site = assemble();
  report(site);

  if (out !== undefined) {
    if (site.diagnostics.some(isError)) throw new Failure("the content has mistakes, so no site was written");
    if (existsSync(out) && readdirSync(out).length > 0) {
      throw new UsageError(`${out} already has files. Name a new folder, or empty this one.`);
    }
    writeTree(out, site.files);
    process.stdout.write(`Wrote the site to ${out}. Any static host can serve it, from any path.\n`);
    return;
  }

  const base = `/${options.base}/`.replace(/\/+/g, "/");
  const server = new SiteServer(site.files, { base, isLive });
  const port = await listen(server, options);
  const address = `http://${host.includes(":") ? `[${host}]` : host}:${port}${encodeURI(base)}`;
  process.stdout.write(`${printable(site.title)} is at ${address}\n`);
  note(`${isLive ? "Saving a file reloads the page. " : ""}Ctrl+C stops it.`);
  if (!isLive) return;
  for await (const _ of changes) {
    try {
      const changed = assemble();
      report(changed);
      server.replace(changed.files);
    } catch (error) {
      reportError(error);
    }
  }
}

const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

const program: Command = new Command("amulets-web")
  .description("Serves Amulets to your browser, or writes it as a static site.")
  .option(
    "--data <dir>",
    `the game's folder, or a shipped game: ${SHIPPED_GAMES.join(", ")} (default: the folder that you are in, or else all of those)`,
  )
  .option("--mod <dir>", "a mod to lay over it; may repeat", repeated)
  .option("--offer <dir>", "a mod that the title offers to the player; may repeat", repeated)
  .option("--also <dir>", "another game that the title offers, or a shipped one's name; may repeat", repeated)
  .option("--title <text>", 'the name of the game; its game.txt may give one (default: "Amulets")')
  .option("--out <dir>", "write the site to a new or empty folder, instead of serving it")
  .option("--port <n>", `the port to serve on (default: the first free one from ${USUAL_PORT})`, parsePort)
  .option("--host <name>", "the address to serve on; 0.0.0.0 lets a phone on your network in", "127.0.0.1")
  .option("--base <path>", "the path to serve under", "/")
  .action((options: Options) => run(withProject(options)));

await runCommand(program, () => program.parseAsync());
