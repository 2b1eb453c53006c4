import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { WorldError } from "../errors.js";

/** Tells a running process from a later one with its id, where the system allows. Undefined if none runs. */
function identify(pid: number): string | undefined {
  try {
    if (!existsSync("/proc/self/stat")) return process.kill(pid, 0) && String(pid);
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
    const [state, startTime] = [fields[0], fields[19]];
    return state === "Z" ? undefined : `${pid} ${startTime}`;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM" ? String(pid) : undefined;
  }
}

/** Keeps a second world from the same file, and gives the function that lets go. A dead holder's lock is taken over. */
export function lock(file: string): () => void {
  const path = `${file}.lock`;
  const holder = existsSync(path) ? readFileSync(path, "utf8") : "";
  const pid = Number.parseInt(holder, 10);
  if (pid > 0 && identify(pid) === holder) {
    throw new WorldError(
      `process ${pid} is already serving the characters in ${file}; give this world another name, or other saves`,
    );
  }
  rmSync(path, { force: true });
  writeFileSync(path, identify(process.pid)!, { flag: "wx" });
  return () => rmSync(path, { force: true });
}
