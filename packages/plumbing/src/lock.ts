import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

// A lock is a hidden folder with one socket in it, on which its holder listens. The system stops answering there
// when the holder dies, however it dies, and answers for one that is only busy or suspended. That is seen from any
// container that shares the folder, where a process id means nothing. Lock files that go by their age are stolen
// from a sleeper and outlive a crash, and the system's own file locks need a native module, which can't be bundled.

export type Unlock = () => void;

/** What FAT, and some shared folders, answer when asked for a socket. */
const HOLDS_NO_SOCKETS: readonly string[] = ["EPERM", "ENOTSUP", "ENOSYS", "EINVAL", "EIO"];

const held: Set<Unlock> = new Set();

/** Takes the lock on a path, whose folder is made if need be. Gives undefined at once if it is held. */
export async function tryLock(path: string): Promise<Unlock | undefined> {
  mkdirSync(dirname(path), { recursive: true });
  const folder = realpathSync.native(dirname(path));
  const machineName = `amulets-${digest(join(folder, basename(path)))}`;
  if (process.platform === "win32") return takePipe(`\\\\.\\pipe\\${machineName}`);
  try {
    return await takeFolder(join(folder, `.lock-${digest(basename(path))}`));
  } catch (error) {
    const isOfSocket = /listen|chmod/i.test((error as NodeJS.ErrnoException).syscall ?? "");
    if (!isOfSocket || !HOLDS_NO_SOCKETS.includes(codeOf(error))) throw error;
    return takeFolder(join(tmpdir(), machineName));
  }
}

async function takeFolder(lock: string): Promise<Unlock | undefined> {
  const ticket = randomBytes(8).toString("hex");
  const draft = `${lock}-${ticket}`;
  let server: Server | undefined;
  mkdirSync(draft);
  try {
    // Whoever may write beside the lock may clear it after a crash.
    chmodSync(draft, statSync(dirname(lock)).mode & 0o777);
    server = await atShortPath(draft, ticket, listen);
    // A folder can be renamed only over an empty one, so of all who try at once, one succeeds.
    while (!tryRename(draft, lock)) if (await isHeld(lock)) return void server.close();
  } catch (error) {
    server?.close();
    throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }

  const unlock = (): void => {
    held.delete(unlock);
    server.close();
    try {
      rmSync(join(lock, ticket));
      rmdirSync(lock);
    } catch {
      // The next holder has moved in, or will clear what is left.
    }
  };
  if (!process.listeners("exit").includes(unlockAll)) process.on("exit", unlockAll);
  held.add(unlock);
  return unlock;
}

function unlockAll(): void {
  for (const unlock of held) unlock();
}

function tryRename(draft: string, lock: string): boolean {
  try {
    renameSync(draft, lock);
    return true;
  } catch (error) {
    if (["ENOTEMPTY", "EEXIST"].includes(codeOf(error))) return false;
    throw error;
  }
}

/** Clears a dead holder's socket. No two have the same name, so this can't remove a newer holder's. */
async function isHeld(lock: string): Promise<boolean> {
  try {
    for (const ticket of readdirSync(lock)) {
      if (await atShortPath(lock, ticket, isAnswered)) return true;
      rmSync(join(lock, ticket), { recursive: true, force: true });
    }
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
  return false;
}

async function isAnswered(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(codeOf(error));
  } finally {
    socket.destroy();
  }
}

/** A socket's path is cut at about 100 bytes, so its folder is reached by another name. */
async function atShortPath<Result>(
  folder: string,
  name: string,
  use: (address: string) => Promise<Result>,
): Promise<Result> {
  if (existsSync("/proc/self/fd")) {
    const descriptor = openSync(folder, "r");
    return use(`/proc/self/fd/${descriptor}/${name}`).finally(() => closeSync(descriptor));
  }
  const link = `/tmp/amulets-${randomBytes(8).toString("hex")}`;
  symlinkSync(folder, link);
  return use(join(link, name)).finally(() => rmSync(link));
}

/** Windows has no sockets in folders, but gives a pipe's name to one process at a time. */
async function takePipe(name: string): Promise<Unlock | undefined> {
  try {
    const server = await listen(name);
    return (): void => void server.close();
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen({ path, exclusive: true, writableAll: true }), "listening");
  return server;
}

/** Some file systems ignore case. */
function digest(name: string): string {
  const folded = process.platform === "linux" ? name : name.toLowerCase();
  return createHash("sha256").update(folded).digest("hex").slice(0, 16);
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}
