import { dirname } from "node:path";
import { commands, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node.js";

/** The server's answer to `records/at`. */
interface Answer {
  readonly records: readonly { readonly collection: string; readonly id: string }[];
  readonly errors: number;
}

export interface Cursor extends Answer {
  /** The game's or the mod's. */
  readonly folder: string;
}

/** Where the cursor is, once the game is saved. If it can't be played, this says why and gives nothing. */
export async function cursorInSavedGame(client: LanguageClient): Promise<Cursor | undefined> {
  const editor = window.activeTextEditor;
  const at =
    editor &&
    client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
  const answer = at && (await client.sendRequest<Answer | null>("records/at", at));
  if (!editor || !answer) {
    void window.showInformationMessage("Open a file of a game or a mod first.");
    return undefined;
  }
  if (answer.errors > 0) {
    void window.showErrorMessage("The game has mistakes. Mend them first.");
    void commands.executeCommand("workbench.actions.view.problems");
    return undefined;
  }
  const unsaved = workspace.textDocuments.filter(
    ({ isDirty, isUntitled, languageId }) =>
      isDirty && !isUntitled && languageId === editor.document.languageId,
  );
  // The editor has already told of a save that fails.
  if ((await Promise.all(unsaved.map((document) => document.save()))).includes(false)) return undefined;
  return { ...answer, folder: dirname(editor.document.uri.fsPath) };
}
