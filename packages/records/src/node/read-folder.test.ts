import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { LIMITS, parseRecords } from "../index.js";
import { FolderError, readFolder } from "./index.js";

const path = mkdtempSync(join(tmpdir(), "records-"));
afterAll(() => rmSync(path, { recursive: true }));

it("reads the text files of a folder, and says which it couldn't", () => {
  writeFileSync(join(path, "Ships.TXT"), "[ship]");
  writeFileSync(join(path, "notes.md"), "");
  mkdirSync(join(path, "ports.txt"));
  expect(readFolder(path)).toEqual({
    name: path,
    files: { "Ships.TXT": new TextEncoder().encode("[ship]") },
    unreadable: { "ports.txt": "it isn't a file" },
  });
});

it("reads only enough of a huge file to refuse it", () => {
  writeFileSync(join(path, "huge.dat"), "");
  truncateSync(join(path, "huge.dat"), 4 * LIMITS.fileBytes);
  const bytes = readFolder(path, (name) => name === "huge.dat").files["huge.dat"];
  expect(bytes.length).toBe(LIMITS.fileBytes + 1);
  expect(parseRecords(bytes).diagnostics[0].code).toBe("file-too-large");
});

it("throws for a folder that isn't there", () => {
  expect(() => readFolder(join(path, "absent"))).toThrow(FolderError);
});
