import { realpathSync } from "node:fs";
import { builtInPlayers, type PlayerKind } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import { warn } from "@amulets/plumbing/terminal";
import { fileStore, playInTerminal, type TerminalSetup, userDataFolder } from "@amulets/session/node";
import { folderOf, shippedGameOf, shippedModOf } from "../shell/folders.js";
import type { ContentOptions } from "../shell/options.js";
import { originOf } from "../shell/origin.js";
import { editionWithRules } from "./editions.js";

/** Runs the terminal game on the content that the options name. Each game and list of changes has its own save. */
export async function openTerminal(
  data: GameData,
  { data: folder, mod = [], set = [] }: ContentOptions,
  setup: Pick<TerminalSetup, "command" | "players" | "skipsTitle">,
): Promise<void> {
  const content = [
    ...(folder === undefined ? [] : ["--data", folder]),
    ...mod.flatMap((each) => ["--mod", each]),
    ...set.flatMap((each) => ["--set", each]),
  ];
  const { status, warning } = await playInTerminal({
    data,
    store: fileStore(userDataFolder()),
    game: shippedGameOf(folder) ?? realpathSync(folder!),
    mods: [...mod.map((each) => shippedModOf(each) ?? realpathSync(folderOf(each))), ...set],
    origin: originOf({ data: shippedGameOf(folder) ?? folder, mod, set }),
    findEdition: async (hash) => editionWithRules(hash, { data: folder, mod, set })?.data,
    players: Object.fromEntries(
      Object.entries(builtInPlayers).map(([name, player]) => [name, async (): Promise<PlayerKind> => player]),
    ),
    linkTo: ({ seed, classId }) =>
      ["amulets", "play", "--seed", `${seed}`, "--class", classId, ...content].map(quoted).join(" "),
    ...setup,
  });
  if (warning !== undefined) warn(`amulets: ${warning}`);
  process.exitCode = status;
}

function quoted(word: string): string {
  return /^[\w./=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
