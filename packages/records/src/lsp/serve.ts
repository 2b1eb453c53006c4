import { dirname } from "node:path";
import {
  type ClientCapabilities,
  CodeActionKind,
  createConnection,
  type ServerCapabilities,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node.js";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { RecordId } from "../language/known-records.js";
import { mentionAt } from "../language/mentions.js";
import { headingsIn } from "../language/outline.js";
import { LEGEND, present } from "./appearance.js";
import { assist } from "./assistance.js";
import { offerFixes } from "./diagnostics.js";
import { type Dialect, type FileTypes, folderDialect } from "./dialect.js";
import { navigate } from "./navigation.js";
import { Publisher } from "./publisher.js";
import { Workspace } from "./workspace.js";

/** What `serveRecords` serves, and where. */
export type ServerOptions = ({ readonly files: FileTypes } | { readonly dialect: Dialect }) & {
  /** Shown beside each diagnostic. The default is `records`. */
  readonly name?: string;
  /** Told to the editor with the name, if it is given. */
  readonly version?: string;
  /** By default, stdin. The process ends when the input does, or when the editor says so. */
  readonly input?: NodeJS.ReadableStream;
  /** By default, stdout. */
  readonly output?: NodeJS.WritableStream;
};

const CAPABILITIES: ServerCapabilities = {
  positionEncoding: "utf-16",
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ["[", " ", ".", "(", "/", ":"], resolveProvider: true },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  foldingRangeProvider: true,
  colorProvider: true,
  documentFormattingProvider: true,
  semanticTokensProvider: { legend: LEGEND, full: true },
  workspace: { workspaceFolders: { supported: true } },
};

/** Runs a language server for your `files`, of which each folder is a project, or for a `dialect` that finds its own. */
export function serveRecords(options: ServerOptions): void {
  const { name = "records", version, input = process.stdin, output = process.stdout } = options;
  const connection = createConnection(input, output);
  const documents = new TextDocuments(TextDocument);
  const workspace = new Workspace("files" in options ? folderDialect(options.files) : options.dialect);
  const publisher = new Publisher(connection, documents, workspace, name);
  const foldersOf = (uris: readonly string[]): string[] =>
    uris.flatMap((uri) => workspace.paths.folderOf(uri) ?? []);
  let client: ClientCapabilities = {};

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    client = capabilities;
    for (const root of foldersOf(workspaceFolders?.map(({ uri }) => uri) ?? [rootUri ?? ""]))
      workspace.roots.add(root);
    return { capabilities: CAPABILITIES, serverInfo: { name, version } };
  });
  connection.onInitialized(() => {
    publisher.survey();
    if (!client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      for (const root of foldersOf(removed.map(({ uri }) => uri))) workspace.roots.delete(root);
      for (const root of foldersOf(added.map(({ uri }) => uri))) workspace.roots.add(root);
      publisher.survey();
    });
  });
  connection.onShutdown(() => publisher.stop());
  process.once("exit", () => workspace.close());

  function take(uri: string, text: string | undefined): void {
    const path = workspace.claimed(uri);
    if (path === undefined) return;
    const isTyping = text !== undefined && workspace.texts.has(path);
    workspace.setText(path, text);
    if (!isTyping) workspace.projectIn(dirname(path)).reopen();
    publisher.touch(path);
  }
  documents.onDidChangeContent(({ document }) => take(document.uri, document.getText()));
  documents.onDidClose(({ document }) => take(document.uri, undefined));
  documents.onDidSave(() => publisher.lookAtDisk());
  connection.onDidChangeWatchedFiles(() => publisher.lookAtDisk());

  offerFixes(connection, workspace, name);
  assist(connection, workspace, () => client);
  navigate(connection, workspace);
  present(connection, workspace);
  connection.onRequest("records/at", (at: TextDocumentPositionParams) => recordsAt(at, workspace));
  documents.listen(connection);
  connection.listen();
}

/** For an editor's own commands: the records that the word at a position names, and then the one that it lies in. */
function recordsAt(
  { textDocument, position }: TextDocumentPositionParams,
  workspace: Workspace,
): { records: RecordId[]; errors: number } | null {
  const opened = workspace.open(textDocument);
  if (!opened) return null;
  const { project, file, page } = opened;
  const offset = page.document.offsetAt(position);
  const around = headingsIn(page.text, file.collections).findLast(({ from }) => from <= offset);
  const own =
    around?.id === undefined || around.id === "*" ? [] : [{ collection: around.collection, id: around.id }];
  return {
    records: [...(mentionAt(project.checked, file.name, offset)?.records ?? []), ...own],
    errors: project.checked.diagnostics.filter(({ severity }) => severity === "error").length,
  };
}
