import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Has the novice play a seed of our game as each class, by the command's script. Gives the longest replay's path. */
export function recordLongRun(script: string, folder: string): string {
  const call = ["bot", "1", "1", "--player", "novice", "--jobs", "1", "--replays", folder];
  execFileSync(process.execPath, [script, ...call], { stdio: "pipe" });
  const paths = readdirSync(folder).map((name) => join(folder, name));
  return paths.sort((a, b) => statSync(b).size - statSync(a).size)[0]!;
}
