import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repoRoot } from "@amulets/testing";
import {
  createProtocolConnection,
  type Diagnostic,
  DidChangeTextDocumentNotification,
  DidOpenTextDocumentNotification,
  InitializeRequest,
  PublishDiagnosticsNotification,
} from "vscode-languageserver-protocol/node.js";
import { ourGame } from "../command.js";
import type { Figure } from "../harness/figure.js";
import { median, showTime } from "../harness/timing.js";

const KEYSTROKES: number = 60;
/** Of these a game has one, or a few. */
const NOT_COPIED: RegExp = /^\[(gold|amulet|game|rules|mechanics|combat|level|family|class|sound|field)\]/;

/** Our game with every other record `times` over. */
function writeGame(folder: string, times: number): void {
  cpSync(ourGame.folder, folder, { recursive: true });
  if (times === 1) return;
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".txt"))) {
    const path = join(folder, name);
    const text = readFileSync(path, "utf8");
    const records = text.split(/^(?=\[)/m).filter((record) => !NOT_COPIED.test(record));
    const copyOf = (copy: number): string =>
      records
        .join("")
        .replace(/^(id|name) *=.*/gm, `$&_${copy}`)
        .replace(/^symbol *=.*\n/gm, "");
    writeFileSync(path, [text, ...Array.from({ length: times - 1 }, (_, copy) => copyOf(copy))].join("\n"));
  }
  const colors = Array.from({ length: 20 * times }, (_, index) => `shade_${index}:#2e8b57`);
  const rules = join(folder, "rules.txt");
  const without = readFileSync(rules, "utf8").replace(/^potion_colors.*\n(\|.*\n)*/m, "");
  writeFileSync(rules, without.replace(/^\[rules\]/m, `$&\npotion_colors = ${colors.join(" ")}`));
}

/** The milliseconds that a process's main thread has run for, where the system tells. */
function processorTimeOf(pid: number | undefined): number {
  const path = `/proc/${pid}/schedstat`;
  return existsSync(path) ? Number.parseInt(readFileSync(path, "utf8"), 10) / 1e6 : Number.NaN;
}

/** Types a mistake into a monster's health and takes it out again, over and over, from the server's start. */
async function measure(folder: string): Promise<Pick<Figure, "value" | "detail">> {
  const server = spawn(process.execPath, [join(repoRoot, "apps/bot-cli/dist/cli.js"), "lsp", "--stdio"]);
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const path = join(folder, "monsters.txt");
  const [uri, text] = [pathToFileURL(path).href, readFileSync(path, "utf8")];
  const diagnosticsOf = (version: number): Promise<Diagnostic[]> =>
    new Promise((resolve) => {
      connection.onNotification(PublishDiagnosticsNotification.type, (published) => {
        if (published.uri === uri && published.version === version) resolve(published.diagnostics);
      });
    });
  try {
    connection.listen();
    await connection.sendRequest(InitializeRequest.type, {
      processId: null,
      rootUri: null,
      capabilities: {},
    });
    const textDocument = { uri, languageId: "amulets", version: 0, text };
    await Promise.all([
      diagnosticsOf(0),
      connection.sendNotification(DidOpenTextDocumentNotification.type, { textDocument }),
    ]);
    const line = text.split("\n").findIndex((each) => each.startsWith("hp"));
    const start = { line, character: text.split("\n")[line]!.length };
    const [clock, processor]: [number[], number[]] = [[], []];
    for (let version = 1; version <= KEYSTROKES; version++) {
      const isMistake = version % 2 === 1;
      const range = { start, end: { line, character: start.character + Number(!isMistake) } };
      const change = {
        textDocument: { uri, version },
        contentChanges: [{ range, text: isMistake ? "x" : "" }],
      };
      const [worked, began] = [processorTimeOf(server.pid), performance.now()];
      const [shown] = await Promise.all([
        diagnosticsOf(version),
        connection.sendNotification(DidChangeTextDocumentNotification.type, change),
      ]);
      clock.push(performance.now() - began);
      processor.push(processorTimeOf(server.pid) - worked);
      if (shown.some(({ severity }) => severity === 1) !== isMistake)
        throw new Error(`wrong diagnostics: ${JSON.stringify(shown)}`);
    }
    // Only a game without mistakes is searched for warnings too, so those keystrokes cost the most.
    const sound = (times: number[]): number[] => times.filter((_, index) => index % 2 === 1);
    const worst = showTime(Math.max(...processor));
    const detail = `processor time ${showTime(median(sound(processor)))}, at most ${worst}; with a mistake ${showTime(median(processor.filter((_, index) => index % 2 === 0)))}`;
    return { value: median(sound(clock)), detail };
  } finally {
    server.kill();
  }
}

export default async function benchmark(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [times, beside] of [
    [1, "our game"],
    [10, "ten times its records"],
  ] as const) {
    const folder = mkdtempSync(join(tmpdir(), "amulets-bench-"));
    writeGame(folder, times);
    const result = await measure(folder).finally(() => rmSync(folder, { recursive: true }));
    const work = "From a keystroke to the language server's diagnostics, median";
    figures.push({ work, beside, unit: "ms", better: "lower", must: 30 * times, ...result });
  }
  return figures;
}
