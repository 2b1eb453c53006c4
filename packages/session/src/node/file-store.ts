import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { tryLock } from "@amulets/plumbing/lock";
import { writeWhole } from "@amulets/plumbing/write";
import type { Store } from "../host.js";

/** Where this user's saves, scores and morgue files belong: AMULETS_HOME, or else the system's place for them. */
export function userDataFolder(
  env: NodeJS.ProcessEnv = process.env,
  platform: string = process.platform,
): string {
  const { AMULETS_HOME, XDG_DATA_HOME, APPDATA } = env;
  if (AMULETS_HOME) return resolve(AMULETS_HOME);
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return join(XDG_DATA_HOME, "amulets");
  if (platform === "win32") return join(APPDATA || join(homedir(), "AppData", "Roaming"), "amulets");
  return join(homedir(), platform === "darwin" ? "Library/Application Support" : ".local/share", "amulets");
}

/** A store in a folder, which is made when it is first needed. A write is on the disk before the next frame is drawn. */
export function fileStore(folder: string): Store {
  const locate = (name: string): string => join(folder, name);
  return {
    locate,
    async read(name): Promise<string | undefined> {
      try {
        return readFileSync(locate(name), "utf8");
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
        throw error;
      }
    },
    write: async (name, text) => writeWhole(locate(name), text),
    remove: async (name) => rmSync(locate(name), { force: true }),
    list: async (name) => (existsSync(locate(name)) ? readdirSync(locate(name)) : []),
    lock: (name) => tryLock(locate(name)),
  };
}
