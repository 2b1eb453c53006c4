import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as home from "@amulets/plumbing/home";
import { tryLock } from "@amulets/plumbing/lock";
import { writeWhole } from "@amulets/plumbing/write";
import type { Store } from "../host.js";

// Typed here, since published declarations can't point into the private package.
/** Where this user's saves, scores and morgue files belong: AMULETS_HOME, or else the system's place for them. */
export const userDataFolder: (env?: NodeJS.ProcessEnv, platform?: string) => string = home.userDataFolder;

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
