import { readdirSync } from "node:fs";
import { rulesHash } from "@amulets/content";
import type { Release } from "../stored/releases.js";
import { type Files, jsonLines } from "./files.js";

/** The rules hash of the shipped game: alone, under each mod that comes with it, and under them all. */
export function recordHashes(release: Release): Files {
  const all = readdirSync(release.path("data", "mods"));
  const lists = [[], ...all.map((mod) => [mod]), all];
  return {
    "hashes.json": jsonLines(lists.map((mods) => ({ mods, hash: rulesHash(release.shippedGame(mods)) }))),
  };
}
