import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ProgressLocation, Uri, ViewColumn, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node.js";
import type { AmuletsCommand } from "./command.js";
import { cursorInSavedGame } from "./cursor.js";

const TITLE: string = "Compared with the last commit";

/** Shows the report of `amulets compare --base git:HEAD` beside the editor. */
export async function compare(amulets: AmuletsCommand, client: LanguageClient): Promise<void> {
  const { folder } = (await cursorInSavedGame(client)) ?? {};
  if (folder === undefined) return;
  const runs = Number(workspace.getConfiguration("amulets.compare", Uri.file(folder)).get("runs"));
  const args = amulets.args("compare", `${runs}`, "--base", "git:HEAD", "--format", "html");
  const stopping = new AbortController();
  const options = {
    cwd: folder,
    env: amulets.env,
    signal: stopping.signal,
    maxBuffer: Number.POSITIVE_INFINITY,
  };
  const title = `Playing ${runs} seeds, now and as of the last commit`;
  try {
    const { stdout } = await window.withProgress(
      { location: ProgressLocation.Notification, title, cancellable: true },
      (_progress, cancellation) => {
        cancellation.onCancellationRequested(() => stopping.abort());
        return promisify(execFile)(amulets.program, args, options);
      },
    );
    window.createWebviewPanel("amulets.comparison", TITLE, ViewColumn.Beside).webview.html = stdout;
  } catch (error) {
    if (stopping.signal.aborted) return;
    // Not as a message, in which a file's text could pass for a link to a command.
    const { stderr, message } = error as Error & { stderr?: string };
    client.outputChannel.appendLine(stderr || message);
    client.outputChannel.show(true);
    void window.showErrorMessage("The comparison failed. The output says why.");
  }
}
