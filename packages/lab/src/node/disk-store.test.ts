import { randomBytes } from "node:crypto";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { DiskStore } from "./disk-store.js";

const root = mkdtempSync(join(tmpdir(), "amulets-cache-"));
afterAll(() => rmSync(root, { recursive: true }));

const shelf = (number: number) => `${"a".repeat(16)}-${String(number).padStart(16, "0")}`;

function newStore(megabytes?: number) {
  const folder = mkdtempSync(join(root, "store-"));
  return { folder, store: new DiskStore({ folder, build: "test", megabytes }) };
}

it("gives back what it was given, or nothing, whatever befalls the file", async () => {
  const { folder, store } = newStore();
  const text = "héllo\nthere ".repeat(40);
  await store.write(shelf(1), "run", text);
  await store.write(shelf(1), "other", "another run");
  const path = join(folder, shelf(1), "run");
  const whole = readFileSync(path);
  expect(await store.read(shelf(1), "run")).toBe(text);

  for (let at = 0; at < whole.length; at++) {
    writeFileSync(path, whole.subarray(0, at));
    expect(await store.read(shelf(1), "run")).toBeUndefined();
    writeFileSync(path, whole.with(at, whole[at]! ^ 0x10));
    expect([text, undefined]).toContain(await store.read(shelf(1), "run"));
  }
  copyFileSync(join(folder, shelf(1), "other"), path);
  expect(await store.read(shelf(1), "run")).toBeUndefined();
  rmSync(path);
  mkdirSync(path);
  await store.write(shelf(1), "run", text);
  expect(await store.read(shelf(1), "run")).toBeUndefined();
});

it("keeps nothing, and says nothing, where it can't write", async () => {
  const folder = join(newStore().folder, "a file");
  writeFileSync(folder, "mine");
  const store = new DiskStore({ folder, build: "test" });
  await store.write(shelf(1), "run", "text");
  await store.markUsed(shelf(1));
  expect([await store.shelves(), await store.read(shelf(1), "run")]).toEqual([[], undefined]);
});

it("stays within its size, by throwing out its own shelves that were used longest ago", async () => {
  const { folder, store } = newStore(1);
  mkdirSync(join(folder, "notes"));
  for (let number = 1; number <= 20; number++) {
    for (let run = 0; run < 10; run++)
      await store.write(shelf(number), `${run}`, randomBytes(10_000).toString("hex"));
    utimesSync(join(folder, shelf(number), "tally"), number, number);
    await store.markUsed(shelf(1));
  }
  const paths = readdirSync(folder, { recursive: true }) as string[];
  expect(paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0)).toBeLessThan(2 ** 20);
  expect((await store.shelves()).slice(0, 3)).toEqual([shelf(1), shelf(20), shelf(19)]);
  expect(paths).toContain("notes");
});

it("lets no one shelf take more than a quarter", async () => {
  const { store } = newStore(1);
  for (let run = 0; run < 100; run++) await store.write(shelf(1), `${run}`, "short");
  expect([await store.read(shelf(1), "63"), await store.read(shelf(1), "64")]).toEqual(["short", undefined]);
});
