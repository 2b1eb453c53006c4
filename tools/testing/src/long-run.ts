import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * The path of a long replay of our game: the longest in the folder that `AMULETS_REPLAYS` names, or else
 * of those that the novice now records in `folder`, by the command's script.
 */
export function findLongRun(script: string, folder: string): string {
  const given = process.env.AMULETS_REPLAYS;
  const call = ["bot", "1", "1", "--player", "novice", "--jobs", "1", "--replays", folder];
  if (given === undefined) execFileSync(process.execPath, [script, ...call], { stdio: "pipe" });
  const paths = readdirSync(given ?? folder).map((name) => join(given ?? folder, name));
  return paths.sort((a, b) => statSync(b).size - statSync(a).size)[0]!;
}
