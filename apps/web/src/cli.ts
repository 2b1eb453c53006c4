import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { SHIPPED_GAMES } from "@amulets/data";
import { Failure, note, runCommand, UsageError } from "@amulets/plumbing/command";
import { writeTree } from "@amulets/plumbing/write";
import {
  type Address,
  draftWholeSite,
  hasMistakes,
  Shell,
  serveSite,
  USUAL_PORT,
  type WantedGames,
} from "@amulets/site/node";
import { Command, InvalidArgumentError } from "commander";

interface Options extends WantedGames, Address {
  readonly out?: string;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

async function run(options: Options): Promise<void> {
  const shell = Shell.read(join(import.meta.dirname, "shell"));
  const look = (): ReturnType<typeof draftWholeSite> =>
    draftWholeSite(options, shell, join(import.meta.dirname, "data"));
  const draft = look();
  const { home } = draft;
  if (home) note(`Reading the ${home.kind} in ${home.folder}.`);

  const { out } = options;
  if (out === undefined) return serveSite(look, options);
  const site = draft.assemble(undefined);
  if (hasMistakes(draft, site)) throw new Failure("the content has mistakes, so no site was written");
  if (existsSync(out) && readdirSync(out).length > 0) {
    throw new UsageError(`${out} already has files. Name a new folder, or empty this one.`);
  }
  writeTree(out, site.files);
  process.stdout.write(`Wrote the site to ${out}. Any static host can serve it, from any path.\n`);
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
  .action(run);

await runCommand(program, () => program.parseAsync());
