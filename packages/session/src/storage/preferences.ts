import { canRebind, type Intent, isIntent } from "@amulets/renderers";
import { messageOf } from "../describe/lines.js";
import type { Store } from "../host.js";
import type { Options } from "../state.js";
import { fieldsOf, placeOf, readDocument, setAside, stringsIn, writeDocument } from "./documents.js";

const NAME: string = "options.json";

/** What follows a player from game to game. */
export interface Preferences {
  readonly options: Options;
  readonly hintsGiven: readonly string[];
  /** The kinds that have been met, in any game. */
  readonly journal: readonly string[];
}

const DEFAULTS: Options = {
  tiles: true,
  sound: true,
  volume: 80,
  shake: true,
  fetchLoot: true,
  hints: true,
  keys: {},
};

const FRESH: Preferences = { options: DEFAULTS, hintsGiven: [], journal: [] };

/** `base`, with each change that makes sense. */
export function withOptions(base: Options, changes: unknown): Options {
  const given = fieldsOf(changes);
  const flag = (name: Exclude<keyof Options, "volume" | "keys">): boolean => {
    const value = given[name];
    return typeof value === "boolean" ? value : base[name];
  };
  const { volume, keys = base.keys } = given;
  const isBinding = (entry: [string, unknown]): entry is [string, Intent] =>
    canRebind(entry[0]) && isIntent(entry[1]);
  return {
    tiles: flag("tiles"),
    sound: flag("sound"),
    volume:
      typeof volume === "number" && volume >= 0 && volume <= 100 ? Math.round(volume / 10) * 10 : base.volume,
    shake: flag("shake"),
    fetchLoot: flag("fetchLoot"),
    hints: flag("hints"),
    keys: Object.fromEntries(Object.entries(fieldsOf(keys)).filter(isBinding)),
  };
}

/** The defaults stand in for what can't be read, and `fault` says so. */
export async function readPreferences(store: Store): Promise<{ preferences: Preferences; fault?: string }> {
  try {
    const text = await store.read(NAME);
    if (text === undefined) return { preferences: FRESH };
    try {
      return { preferences: parse(text) };
    } catch (error) {
      const copy = await setAside(store, NAME, text);
      await store.remove(NAME);
      return { preferences: FRESH, fault: `${messageOf(error)} It is kept as ${placeOf(store, copy)}.` };
    }
  } catch (error) {
    return { preferences: FRESH, fault: `Your options can't be read: ${messageOf(error)}` };
  }
}

/** Makes changes to what is stored now, and gives the result. It never replaces a file that it can't read. */
export async function changePreferences(
  store: Store,
  changes: readonly ((preferences: Preferences) => Preferences)[],
): Promise<Preferences> {
  const preferences = changes.reduce((sofar, change) => change(sofar), parse(await store.read(NAME)));
  if (changes.length > 0) await store.write(NAME, writeDocument("options", preferences));
  return preferences;
}

function parse(text: string | undefined): Preferences {
  if (text === undefined) return FRESH;
  const { options, hintsGiven, journal } = readDocument("options", text);
  return {
    options: withOptions(DEFAULTS, options),
    hintsGiven: stringsIn(hintsGiven),
    journal: stringsIn(journal),
  };
}
