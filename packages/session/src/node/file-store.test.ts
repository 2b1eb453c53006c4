import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { fileStore, readStoredFile, userDataFolder } from "./index.js";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "amulets-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

it("writes, reads and removes", async () => {
  const store = fileStore(join(scratch(), "new"));
  await store.write("game/save.json", "one");
  expect(await store.read("game/save.json")).toBe("one");
  await store.remove("game/save.json");
  expect(await store.read("game/save.json")).toBeUndefined();
});

it("gives a lock to one holder at a time", async () => {
  const store = fileStore(scratch());
  const unlock = await store.lock("game/lock");
  expect(await store.lock("game/lock")).toBeUndefined();
  unlock?.();
  expect(await store.lock("game/lock")).toBeDefined();
});

it("isn't kept out by the tickets of an earlier version's lock", async () => {
  const folder = scratch();
  writeFileSync(join(folder, `lock.${process.pid}.1.99`), "");
  expect(await fileStore(folder).lock("lock")).toBeDefined();
});

it.each(["utf8", "utf16le"] as const)("reads a file in %s with a byte-order mark", (encoding) => {
  const path = join(scratch(), "run.json");
  writeFileSync(path, "\ufeff{}", encoding);
  expect(readStoredFile(path)).toBe("{}");
});

it("finds the user's data folder", () => {
  expect(userDataFolder({ AMULETS_HOME: "/a", XDG_DATA_HOME: "/b" })).toBe("/a");
  expect(userDataFolder({ XDG_DATA_HOME: "/b" })).toBe("/b/amulets");
  expect(userDataFolder({ XDG_DATA_HOME: "relative" }, "linux")).toMatch(/\.local\/share\/amulets$/);
});
