import { LARGEST_SEED, type RunStart } from "@amulets/engine";
import { parseSeed } from "./seeds.js";

/** @internal What an address asks for: `?seed=42&class=diver&mod=hard&watch=expert`. */
export interface Link {
  readonly seed: number | undefined;
  readonly classId: string | undefined;
  /** The name of a bot to watch. */
  readonly watch: string | undefined;
  /** Undefined if the address leaves them to the player. A run's link never does, since mods change the run. */
  readonly mods: readonly string[] | undefined;
  /** Why it can't be followed. */
  readonly fault: string | undefined;
}

/** @internal */
export function readLink(search: string, offeredMods: readonly string[], unknownGame?: string): Link {
  const query = new URLSearchParams(search);
  const [seedText, classId, watch] = ["seed", "class", "watch"].map(
    (key) => query.get(key)?.trim() || undefined,
  );
  const seed = seedText === undefined ? undefined : parseSeed(seedText);
  const spelled = (typed: string): string =>
    offeredMods.includes(typed)
      ? typed
      : (offeredMods.find((id) => id.toLowerCase() === typed.toLowerCase()) ?? typed);
  const mods = query
    .getAll("mod")
    .filter((id) => id !== "")
    .map(spelled);
  const unknownMod = mods.find((id) => !offeredMods.includes(id));

  let fault: string | undefined;
  if (unknownGame !== undefined) {
    fault = `The link is to the game '${unknownGame}', which this site doesn't have.`;
  } else if (seedText !== undefined && seed === undefined) {
    fault = `The link's seed, '${seedText}', isn't a whole number from 1 to ${LARGEST_SEED}.`;
  } else if (unknownMod !== undefined) {
    fault = `The link needs the mod '${unknownMod}', which this site doesn't have.`;
  } else if (watch !== undefined && seed === undefined) {
    fault = "A link to watch needs a seed, as in ?seed=42&watch=classic.";
  }
  if (fault) return { seed: undefined, classId: undefined, watch: undefined, mods: undefined, fault };
  return { seed, classId, watch, mods: seed !== undefined || query.has("mod") ? mods : undefined, fault };
}

/** @internal `game` is left out for a site's first game. */
export function writeLink({ seed, classId }: RunStart, mods: readonly string[], game?: string): string {
  const query = new URLSearchParams({ ...(game !== undefined && { game }), seed: `${seed}`, class: classId });
  for (const id of mods) query.append("mod", id);
  return `?${query}`;
}
