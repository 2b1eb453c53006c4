import { cpSync, rmSync } from "node:fs";

// What the apps' builds share. Each runs in its own folder.

/** Bundled CommonJS libraries call require. */
export const REQUIRE_BANNER: string =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/** Copies folders of @amulets/data to dist/data, so that the packed app needs nothing else. */
export function shipData(...folders: readonly string[]): void {
  rmSync("dist/data", { recursive: true, force: true });
  for (const folder of folders) cpSync(`../../data/${folder}`, `dist/data/${folder}`, { recursive: true });
}
