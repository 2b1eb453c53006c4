import { SHIPPED_GAMES } from "@amulets/data";
import { warn } from "@amulets/plumbing/terminal";
import { serveRecords } from "@amulets/records/lsp";
import { gameDialect } from "@amulets/workshop/lsp";
import { type Command, Option } from "commander";
import { version } from "../../package.json";
import { readGameFolder } from "../shell/content.js";
import { shippedData } from "../shell/folders.js";
import { manifestInZipOrOnDisk } from "../shell/project.js";

/** Every icon of game-icons.net, separated by spaces, listed when the command is built. */
declare const ICON_NAMES: string;

export default function define(command: Command): void {
  command
    .description("be an editor's language server, for the games and mods whose files it opens")
    .option("--stdio", "talk on stdin and stdout, which is the only way")
    // Some editors add it, and the protocol's library reads it.
    .addOption(new Option("--clientProcessId <PID>").hideHelp())
    .action(() => {
      if (process.stdin.isTTY)
        warn("This is for an editor to start: docs/editors.md says how. Ctrl-C stops.");
      const dialect = gameDialect({
        shipped: { folder: shippedData(), games: SHIPPED_GAMES },
        icons: new Set(ICON_NAMES.split(" ")),
        readFolder: readGameFolder,
        readManifest: manifestInZipOrOnDisk,
      });
      serveRecords({ name: "amulets", version, dialect });
    });
}
