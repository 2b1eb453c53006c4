import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "vitest";
import {
  createProtocolConnection,
  type Diagnostic,
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  InitializedNotification,
  InitializeRequest,
  type Location,
  type Position,
  PublishDiagnosticsNotification,
  type Range,
  type TextEdit,
} from "vscode-languageserver-protocol/node.js";
import { cliPath } from "./cli.js";

const LINES = /.*(?:\r\n|\r|\n|$)/g;

function offsetIn(text: string, { line, character }: Position): number {
  return text.match(LINES)!.slice(0, line).join("").length + character;
}

function positionIn(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length - 1, character: lines.at(-1)!.length };
}

/** Starts `amulets lsp` on a folder, and is its editor. Files are named by their paths from that folder. */
export async function startEditor(root: string) {
  const server = spawn(process.execPath, [cliPath, "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const texts = new Map<string, string>();
  const published = new Map<string, { version?: number; diagnostics: Diagnostic[] }>();
  const versions = new Map<string, number>();
  let version = 0;
  const uriOf = (file: string) => pathToFileURL(join(root, file)).href;
  const fileOf = (uri: string) => fileURLToPath(uri).replace(`${root}/`, "");
  function textOf(file: string): string {
    const path = existsSync(join(root, file)) ? join(root, file) : file;
    if (texts.has(file)) return texts.get(file)!;
    const bytes = readFileSync(path);
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  }
  const textAt = (file: string, { start, end }: Range) =>
    textOf(file).slice(offsetIn(textOf(file), start), offsetIn(textOf(file), end));

  connection.onNotification(PublishDiagnosticsNotification.type, (params) => {
    published.set(fileOf(params.uri), params);
  });
  connection.listen();
  await connection.sendRequest(InitializeRequest.type, {
    processId: null,
    rootUri: uriOf("."),
    capabilities: { textDocument: { hover: { contentFormat: ["markdown"] } } },
  });
  await connection.sendNotification(InitializedNotification.type, {});

  /** Replaces the first match, as typing would: the server is told only of that range. */
  function type(file: string, old: string, text: string) {
    const before = textOf(file);
    const from = before.indexOf(old);
    expect(from).toBeGreaterThanOrEqual(0);
    const range = { start: positionIn(before, from), end: positionIn(before, from + old.length) };
    texts.set(file, before.slice(0, from) + text + before.slice(from + old.length));
    versions.set(file, ++version);
    return connection.sendNotification(DidChangeTextDocumentNotification.type, {
      textDocument: { uri: uriOf(file), version },
      contentChanges: [{ range, text }],
    });
  }

  /** Each as "its text: its message", once the server has seen the file's latest version. */
  function problemsIn(file: string): string[] | undefined {
    const { version: seen, diagnostics } = published.get(file) ?? {};
    if (seen !== versions.get(file)) return undefined;
    return (diagnostics ?? []).map(({ range, message }) => `${textAt(file, range)}: ${message}`);
  }

  return {
    ...{ server, connection, textOf, textAt, fileOf, type },
    document: (file: string) => ({ textDocument: { uri: uriOf(file) } }),
    problems: (file: string) => expect.poll(() => problemsIn(file), { timeout: 60_000, interval: 20 }),
    open(file: string, text = textOf(file)) {
      texts.set(file, text);
      versions.set(file, ++version);
      const textDocument = { uri: uriOf(file), languageId: "amulets", version, text };
      return connection.sendNotification(DidOpenTextDocumentNotification.type, { textDocument });
    },
    async closeAll() {
      const files = [...texts.keys()];
      texts.clear();
      versions.clear();
      for (const file of files)
        await connection.sendNotification(DidCloseTextDocumentNotification.type, {
          textDocument: { uri: uriOf(file) },
        });
    },
    /** The position of the ^ in a piece of the file's text. */
    at(file: string, marked: string) {
      const from = textOf(file).indexOf(marked.replace("^", ""));
      expect(from).toBeGreaterThanOrEqual(0);
      return {
        textDocument: { uri: uriOf(file) },
        position: positionIn(textOf(file), from + marked.indexOf("^")),
      };
    },
    /** Its file, and its line with the range in ‹ and ›. */
    describe({ uri, range: { start, end } }: Location) {
      const line = textOf(fileOf(uri)).split(/\r\n|\n/)[start.line]!;
      const [from, to] = [start.character, end.character];
      return `${fileOf(uri)}: ${line.slice(0, from)}‹${line.slice(from, to)}›${line.slice(to)}`;
    },
    edited(file: string, edits: readonly TextEdit[]) {
      const before = textOf(file);
      return edits
        .map(({ range, newText }) => ({
          from: offsetIn(before, range.start),
          to: offsetIn(before, range.end),
          newText,
        }))
        .reverse()
        .sort((one, other) => other.from - one.from)
        .reduce((text, { from, to, newText }) => text.slice(0, from) + newText + text.slice(to), before);
    },
  };
}
