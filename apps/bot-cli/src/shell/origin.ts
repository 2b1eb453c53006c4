import { basename, resolve } from "node:path";
import type { Origin } from "@amulets/engine";
import { USUAL_GAME } from "./folders.js";
import type { ContentOptions } from "./options.js";

/** What saves and replays call this content: the names that a site would give it, and nobody's paths. */
export function originOf({ data, mod = [], set = [] }: ContentOptions): Origin {
  const nameOf = (path: string): string => basename(resolve(path)).replace(/\.zip$/i, "");
  return { game: nameOf(data ?? USUAL_GAME), mods: [...mod.map(nameOf), ...set] };
}
