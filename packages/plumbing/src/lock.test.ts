import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { expect, it, onTestFinished, vi } from "vitest";
import { tryLock } from "./lock.js";

const compiled = ts.transpile(readFileSync(join(import.meta.dirname, "lock.ts"), "utf8"), {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
});

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "amulets-lock-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function holdElsewhere(path: string) {
  const script = `${compiled}; console.log(typeof await tryLock(process.argv[1])); process.stdin.resume();`;
  const holder = spawn(process.execPath, ["--input-type=module", "--eval", script, path]);
  onTestFinished(() => void holder.kill("SIGKILL"));
  expect(String(await once(holder.stdout, "data"))).toBe("function\n");
  return holder;
}

it("has one holder for each path, however that is spelt and however long, and leaves nothing", async () => {
  const root = scratch();
  const folder = join(root, "é".repeat(120));
  mkdirSync(folder);
  symlinkSync(folder, join(root, "link"));
  const unlocks = [await tryLock(join(folder, "a")), await tryLock(join(folder, "b"))];
  expect(await tryLock(join(root, "link", "a"))).toBeUndefined();
  for (const unlock of unlocks) unlock!();
  expect(readdirSync(folder)).toEqual([]);
});

it.skipIf(process.platform === "win32")(
  "stays with a holder that is suspended, and goes to just one of many when it is killed",
  async () => {
    const path = join(scratch(), "saves.json");
    const holder = await holdElsewhere(path);
    holder.kill("SIGSTOP");
    expect(await tryLock(path)).toBeUndefined();
    holder.kill("SIGKILL");
    await once(holder, "exit");
    const unlocks = (await Promise.all(Array.from({ length: 20 }, () => tryLock(path)))).filter(Boolean);
    expect(unlocks).toHaveLength(1);
    unlocks[0]!();
  },
);

it.skipIf(process.platform === "win32")(
  "still has one holder in a folder that takes no sockets",
  async () => {
    const path = join(scratch(), "saves.json");
    const refuseOnce = () =>
      vi.spyOn(Server.prototype, "listen").mockImplementationOnce(() => {
        throw Object.assign(new Error("not supported"), { code: "ENOTSUP", syscall: "listen" });
      });
    refuseOnce();
    const unlock = await tryLock(path);
    refuseOnce();
    expect(await tryLock(path)).toBeUndefined();
    unlock!();
  },
);

it("is cleared away by a holder that ends without unlocking", async () => {
  const folder = scratch();
  const holder = await holdElsewhere(join(folder, "saves.json"));
  holder.stdin.end();
  await once(holder, "exit");
  expect(readdirSync(folder)).toEqual([]);
});
