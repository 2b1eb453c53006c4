import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { PassThrough } from "node:stream";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import * as lsp from "vscode-languageserver/node.js";
import { FLEET, fleet, port } from "../fleet.test-support.js";
import { berth, HARBOR, tariff } from "../harbor.test-support.js";
import { field, recordType } from "../index.js";
import { serveRecords } from "./index.js";

it("serves a program's own files, and outlives a field that throws", async () => {
  const folder = mkdtempSync(join(tmpdir(), "records-lsp-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const uriOf = (name: string) => pathToFileURL(join(folder, name)).href;
  writeFileSync(join(folder, "Ships.TXT"), `${FLEET}\n[ship]\nid = tern\nlike = heron\nhome = oban`);
  writeFileSync(join(folder, "harbor.txt"), HARBOR);
  const log = recordType("log", { wind: field({ read: (value) => JSON.parse(value.text) }) });

  const [input, output] = [new PassThrough(), new PassThrough()];
  const files = { "ships.txt": fleet, "ports.txt": port, "harbor.txt": [berth, tariff], "log.txt": log };
  serveRecords({ files, input, output });
  const editor = lsp.createProtocolConnection(output, input);
  const messages: Record<string, string[]> = {};
  editor.onNotification(lsp.PublishDiagnosticsNotification.type, ({ uri, diagnostics }) => {
    messages[basename(uri)] = diagnostics.map(({ message }) => message);
  });
  editor.listen();
  await editor.sendRequest(lsp.InitializeRequest.type, { processId: null, rootUri: null, capabilities: {} });
  const open = (name: string, text: string) =>
    editor.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
      textDocument: { uri: uriOf(name), languageId: "", version: 1, text },
    });
  const shown = () => expect.poll(() => messages, { timeout: 60_000 });
  async function renamed(name: string, line: number) {
    const params = { textDocument: { uri: uriOf(name) }, position: { line, character: 8 }, newName: "x" };
    const { changes = {} } = (await editor.sendRequest(lsp.RenameRequest.type, params))!;
    return Object.entries(changes).flatMap(([uri, edits]) =>
      edits.map(({ range }) => `${basename(uri)}:${range.start.line}`),
    );
  }

  await open("harbor.txt", HARBOR);
  await shown().toEqual({ "harbor.txt": [], "Ships.TXT": ["no port is called 'oban'"] });
  await open("ports.txt", "[port]\nid = oban");
  await shown().toEqual({ "harbor.txt": [], "Ships.TXT": [], "ports.txt": [] });
  expect(await renamed("ports.txt", 1)).toEqual(["Ships.TXT:14", "ports.txt:1"]);
  // The berth on line 1 is called north too.
  expect(await renamed("harbor.txt", 6)).toEqual(["harbor.txt:3", "harbor.txt:6"]);

  await open("log.txt", "[log]\nwind = {");
  await shown().toMatchObject({ "harbor.txt": [expect.stringContaining("it couldn't be checked")] });
  await open("log.txt", "[log]\nwind = 3");
  await shown().toMatchObject({ "harbor.txt": [] });
  await editor.sendRequest(lsp.ShutdownRequest.type);
});
