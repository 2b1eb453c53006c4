import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, expect, it, onTestFinished } from "vitest";
import manifest from "../package.json";
import { isGameFile } from "../src/claims.js";
import { commandIn } from "../src/command.js";

const folder = mkdtempSync(join(tmpdir(), "amulets-vsix-"));
afterAll(() => rmSync(folder, { recursive: true }));
const packed = unzipSync(readFileSync(join(import.meta.dirname, "..", "dist", "amulets.vsix")));
const others = {
  "mod/monsters.txt": "[monster]\nid = *\nhp += 1",
  "mod/traps.txt": "",
  "mod/notes.txt": "[monster]\nid = idea",
  "mod/shopping/items.txt": "milk",
  "club/rules.txt": "No running.",
};
for (const [name, content] of Object.entries({ ...packed, ...others })) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}
const amulets = commandIn(join(folder, "extension"));

it("packs all that its manifest names, with the licences, and no source", () => {
  const { main, contributes } = manifest;
  const named = [
    main,
    contributes.grammars[0].path,
    contributes.languages[0].configuration,
    "dist/THIRD-PARTY-LICENSES.txt",
  ];
  expect(Object.keys(packed)).toEqual(expect.arrayContaining(named.map((path) => join("extension", path))));
  expect(Object.keys(packed).filter((name) => /\.ts$|node_modules|\.vsix$/.test(name))).toEqual([]);
});

it("carries a server that answers, away from the checkout", () => {
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: { capabilities: {} } });
  return expect(answerTo(`Content-Length: ${body.length}\r\n\r\n${body}`)).resolves.toContain(
    '"renameProvider"',
  );
});

async function answerTo(message: string): Promise<string> {
  const server = spawn(amulets.program, amulets.args("lsp", "--stdio"), { cwd: folder, env: amulets.env });
  onTestFinished(() => void server.kill());
  server.stdin.write(message);
  let answer = "";
  for await (const chunk of server.stdout) {
    answer += chunk;
    if (answer.includes("serverInfo")) break;
  }
  return answer;
}

it("claims a game's files, and no others", () => {
  const paths = [...Object.keys(others), "extension/dist/command/data/amulets/items.txt"];
  expect(paths.filter((path) => isGameFile(join(folder, path), amulets.data))).toEqual([
    "mod/monsters.txt",
    "mod/traps.txt",
    "extension/dist/command/data/amulets/items.txt",
  ]);
  expect(Object.keys(manifest.contributes.languages[0])).toEqual(["id", "aliases", "configuration"]);
});
