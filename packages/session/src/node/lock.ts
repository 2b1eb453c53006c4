import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

let ticketsMade: number = 0;

/**
 * Takes a lock that ends with its process, however that ends. Each taker leaves a ticket and then looks for
 * others, so two can never both succeed. A ticket of a process that is gone is thrown away.
 */
export function lockPath(path: string): (() => void) | undefined {
  const folder = dirname(path);
  const prefix = `${basename(path)}.`;
  const own = `${prefix}${process.pid}.${birthOf(process.pid) ?? 0}.${++ticketsMade}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, own), "");
  const unlock = (): void => rmSync(join(folder, own), { force: true });

  for (const ticket of readdirSync(folder)) {
    const [, pid, birth] = /^([1-9]\d*)\.(\d+)\.\d+$/.exec(ticket.slice(prefix.length)) ?? [];
    if (ticket === own || !ticket.startsWith(prefix) || birth === undefined) continue;
    if (isAlive(Number(pid), birth)) {
      unlock();
      return undefined;
    }
    rmSync(join(folder, ticket), { force: true });
  }
  return unlock;
}

function isAlive(pid: number, birth: string): boolean {
  if (birth !== "0") return birthOf(pid) === birth;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** When a living process began, on systems that tell. It sets a process apart from a later one with its id. */
function birthOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [state, ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return state === "Z" ? undefined : fields[18];
  } catch {
    return undefined;
  }
}
