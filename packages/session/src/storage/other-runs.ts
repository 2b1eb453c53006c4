import { type Origin, readOrigin } from "@amulets/engine";
import { progressOf } from "../describe/status.js";
import type { SessionSetup } from "../host.js";
import { areSame, originOf, type Variant, variantWith } from "../variants.js";
import { folderFor, isStoredFor, modsOfFolder } from "./folders.js";
import { readRun } from "./saved-run.js";

/** A run of this game that is saved under other mods. */
export interface OtherRun {
  /** Its name in the store. */
  readonly name: string;
  readonly origin: Origin;
  readonly progress: string | undefined;
  /** Undefined if this app can't go on with it. */
  readonly variant: Variant | undefined;
}

export async function readOtherRuns(setup: SessionSetup): Promise<OtherRun[]> {
  const { store, game, mods = [], modding } = setup;
  const own = originOf(setup);
  const folders = ((await store.list?.("")) ?? []).filter(
    (folder) => isStoredFor(game, folder) && folder !== folderFor(game, mods) && !folder.endsWith(".json"),
  );
  const runs: OtherRun[] = [];
  for (const folder of folders.toSorted()) {
    const name = `${folder}/save.json`;
    const text = await store.read(name).catch(() => undefined);
    if (text === undefined) continue;
    const known = [...own.mods, ...(modding?.offered ?? [])];
    const origin = readOrigin(text) ?? { game: own.game, mods: modsOfFolder(folder, known) };
    // Otherwise it is of another game, or mod, that goes by much the same name.
    if (origin.game !== own.game || areSame(origin.mods, own.mods)) continue;
    await modding?.prepare?.();
    const found = variantWith(setup, origin.mods);
    const variant = found && folderFor(game, found.mods) === folder ? found : undefined;
    runs.push({ name, origin, variant, progress: progressIn(text, variant ?? setup, origin) });
  }
  return runs;
}

function progressIn(text: string, { data }: Pick<Variant, "data">, origin: Origin): string | undefined {
  try {
    return progressOf(readRun(data, text, origin).game.view);
  } catch {
    return undefined;
  }
}
