import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Takes this machine's lock on a real path, and gives the function that frees it; or undefined if it is held.
 * The lock is a local socket's name. The system frees that when a process dies, however it dies, where a lock
 * file would outlive the very crash that the caller wants to recover from.
 */
export async function tryLock(path: string): Promise<(() => void) | undefined> {
  const name = `amulets-${createHash("sha256").update(path).digest("hex").slice(0, 32)}`;
  if (process.platform === "linux") return listen(`\0${name}`);
  if (process.platform === "win32") return listen(`\\\\.\\pipe\\${name}`);
  // Elsewhere the name is a file, which is stale if nobody answers on it.
  const file = join(tmpdir(), name);
  if (await isAnswered(file)) return undefined;
  rmSync(file, { force: true });
  return listen(file);
}

async function listen(address: string): Promise<(() => void) | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
    return () => server.close();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
