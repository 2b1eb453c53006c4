import { commands, type ExtensionContext, languages, type TextDocument, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node.js";
import { isGameFile } from "./claims.js";
import { type AmuletsCommand, commandIn } from "./command.js";
import { compare } from "./compare.js";
import { fight, play } from "./play.js";

const LANGUAGE: string = "amulets";

let client: LanguageClient | undefined;

export function activate({ extensionPath, subscriptions }: ExtensionContext): void {
  const amulets: AmuletsCommand = commandIn(extensionPath);
  let started: Promise<LanguageClient> | undefined;

  /** It starts with the first of a game's files, so that other text costs nothing. */
  function server(): Promise<LanguageClient> {
    client ??= new LanguageClient(
      "Amulets",
      { command: amulets.program, args: amulets.args("lsp", "--stdio"), options: { env: amulets.env } },
      { documentSelector: [{ scheme: "file", language: LANGUAGE }] },
    );
    started ??= client.start().then(() => client!);
    return started;
  }

  /** A game's files have everyday names, so each is claimed by its folder and not by a pattern. */
  function claim(document: TextDocument): void {
    const { languageId, uri } = document;
    if (languageId === LANGUAGE) void server();
    else if (languageId === "plaintext" && uri.scheme === "file" && isGameFile(uri.fsPath, amulets.data))
      void languages.setTextDocumentLanguage(document, LANGUAGE);
  }

  workspace.textDocuments.forEach(claim);
  subscriptions.push(
    workspace.onDidOpenTextDocument(claim),
    // Saving its first record is what makes a folder a mod.
    workspace.onDidSaveTextDocument(() => workspace.textDocuments.forEach(claim)),
    commands.registerCommand("amulets.play", async () => play(amulets, await server())),
    commands.registerCommand("amulets.fight", async () => fight(amulets, await server())),
    commands.registerCommand("amulets.compare", async () => compare(amulets, await server())),
  );
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
