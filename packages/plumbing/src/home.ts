import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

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

/** Where this user's runs may be cached. */
export function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "amulets");
  if (process.platform === "win32")
    return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "amulets");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "amulets");
}
