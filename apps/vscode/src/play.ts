import { TerminalLocation, Uri, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node.js";
import type { AmuletsCommand } from "./command.js";
import { cursorInSavedGame } from "./cursor.js";

export async function play(amulets: AmuletsCommand, client: LanguageClient): Promise<void> {
  const cursor = await cursorInSavedGame(client);
  if (cursor) openTerminal("Play", amulets, cursor.folder, "play");
}

export async function fight(amulets: AmuletsCommand, client: LanguageClient): Promise<void> {
  const cursor = await cursorInSavedGame(client);
  const monster = cursor?.records.find(({ collection }) => collection === "monster");
  if (cursor && monster)
    openTerminal(`Fight ${monster.id}`, amulets, cursor.folder, "fight", "--", monster.id);
  else if (cursor)
    void window.showInformationMessage("Put the cursor in a monster's record, or on a monster's id.");
}

/** Among the editors, since the panel is seldom the 24 lines high that the game needs. */
function openTerminal(
  name: string,
  amulets: AmuletsCommand,
  folder: string,
  ...words: readonly string[]
): void {
  window
    .createTerminal({
      name,
      // On Windows the editor's own program can't use a console.
      shellPath: process.platform === "win32" ? "node.exe" : amulets.program,
      shellArgs: amulets.args(...words),
      env: { ELECTRON_RUN_AS_NODE: "1" },
      cwd: Uri.file(folder),
      location: TerminalLocation.Editor,
      isTransient: true,
    })
    .show();
}
