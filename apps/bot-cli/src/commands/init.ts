import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { writeFiles } from "@amulets/content/node";
import { SHIPPED_GAMES } from "@amulets/data";
import { UsageError } from "@amulets/plumbing/command";
import { print } from "@amulets/plumbing/terminal";
import { closestWord, printable } from "@amulets/records";
import { readPackageFile, repositoryFiles, titleOf } from "@amulets/site/node";
import { type Command, Option } from "commander";
import { version } from "../../package.json";
import { readSource } from "../shell/content.js";
import { shippedData } from "../shell/folders.js";
import { requireEmptyFolder } from "../shell/game-folders.js";
import { gameFiles, modFiles } from "../shell/new-content.js";
import { type ContentOptions, declareContentOptions } from "../shell/options.js";
import { announce, requireSound, withProject } from "../shell/project.js";

interface InitOptions extends ContentOptions {
  readonly full?: boolean;
  readonly from?: string;
  readonly title?: string;
  readonly bare?: boolean;
}

const MINIMAL: string = "minimal";
const STARTS: readonly string[] = [MINIMAL, ...SHIPPED_GAMES];
/** What installing this command leaves in an empty folder. */
const OF_INSTALLING: readonly string[] = [
  "node_modules",
  "package.json",
  "package-lock.json",
  "pnpm-lock.yaml",
  "yarn.lock",
];

const EXAMPLES: string = `
Examples:
  amulets init my-game --from minimal   a game of about 100 lines
  amulets init my-game --from amulets   a copy of a shipped game, under your title
  amulets init my-mod                   a mod, which says only what differs`;

export default function define(command: Command): void {
  const from = `start a whole game from ${STARTS.join(", ")}, or a game's folder`;
  declareContentOptions(command)
    .description(
      "start a mod or a whole game, with a README, a package.json and a workflow that publishes it",
    )
    .argument("[DIR]", "a new or empty folder (default: the one that you are in)")
    .addOption(new Option("--from <GAME>", from).conflicts("data"))
    .option("--full", "copy the whole game, with any --mod and --set folded in")
    .option("--title <TEXT>", "what players see it called (default: with --from, the folder's name)")
    .option("--bare", "write only the content, as it does inside another game or mod")
    .addHelpText("after", EXAMPLES)
    .action(init);
}

async function init(folder: string = ".", options: InitOptions): Promise<void> {
  const { from, full } = options;
  requireEmptyFolder(folder, OF_INSTALLING);
  const earlier = readPackageFile(folder);
  const isInProject = withProject({ start: folder }).project.home !== undefined;
  const data = from === undefined ? options.data : startCalled(from);
  const found = withProject({ ...options, data, start: isInProject ? folder : "." });
  announce(found);
  requireSound(found.project);

  const name = basename(resolve(folder));
  const isMod = from === undefined && !full;
  const title = options.title ?? (from === undefined ? undefined : titleOf(name));
  const content = isMod
    ? modFiles(folder, { ...options, data: found.data }, title)
    : gameFiles(readSource(found), title);
  const isBare = options.bare === true || isInProject;
  const facts = { title: title ?? titleOf(name), isMod, files: Object.keys(content) };
  writeFiles(folder, { ...content, ...(!isBare && repositoryFiles(name, facts, version, earlier)) });
  await print(nextSteps(folder, isMod, isBare));
}

function startCalled(name: string): string {
  if (STARTS.includes(name)) return shippedData(name);
  if (existsSync(name)) return name;
  const meant = closestWord(name, STARTS);
  const advice = meant ? `did you mean "${meant}"?` : `--from takes ${STARTS.join(", ")}, or a game's folder`;
  throw new UsageError(`there is no game "${name}"; ${advice}`);
}

function nextSteps(folder: string, isMod: boolean, isBare: boolean): string {
  const amulets = isBare ? "amulets" : "npx amulets";
  const steps = [
    ...(resolve(folder) === resolve() ? [] : [`cd ${quoted(folder)}`]),
    ...(isBare ? [] : ["npm install"]),
    ...["dev", "check", isMod ? "compare" : "bot"].map((command) => `${amulets} ${command}`),
  ];
  const place = printable(folder === "." ? resolve() : folder);
  return `Started a ${isMod ? "mod" : "game"} in ${place}. Edit its files, and try them:\n  ${steps.join("\n  ")}\n`;
}

function quoted(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `'${printable(path).replaceAll("'", "'\\''")}'`;
}
