// The same game under other mods: which of them an app can play, and which a file belongs to.
import { type GameData, rulesHash } from "@amulets/content";
import type { Origin } from "@amulets/engine";
import type { Command } from "./commands.js";
import type { SessionSetup } from "./host.js";
import { lastPartOf } from "./storage/folders.js";

/** Loading content takes a moment, and a site may offer many mods. */
const MOST_TRIED: number = 64;

export interface Variant {
  /** In the order that the app lays them. */
  readonly mods: readonly string[];
  readonly data: GameData;
  /** Has the app open a session of it, in place of this one. */
  open(command: Command): void;
}

export function originOf({ origin, game, mods = [] }: SessionSetup): Origin {
  return origin ?? { game: lastPartOf(game), mods: mods.map(lastPartOf) };
}

export function areSame(mods: readonly string[], others: readonly string[]): boolean {
  return JSON.stringify(mods.toSorted()) === JSON.stringify(others.toSorted());
}

/** Undefined if the app can't play exactly these mods. */
export function variantWith(setup: SessionSetup, wanted: readonly string[]): Variant | undefined {
  const { modding } = setup;
  if (modding === undefined) return undefined;
  const chosen = modding.offered.filter((mod) => wanted.includes(mod));
  const mods = [...fixedMods(setup), ...chosen];
  const data = areSame(mods, wanted) ? modding.load(chosen) : undefined;
  return data && { mods, data, open: (command) => modding.restart(chosen, command) };
}

/** For a file that names no mods. The fewest are tried first. */
export function variantWithRules(setup: SessionSetup, hash: unknown): Variant | undefined {
  const offered = setup.modding?.offered ?? [];
  const choices: string[][] = [[]];
  for (let index = 0; index < Math.min(choices.length, MOST_TRIED); index++) {
    const chosen = choices[index]!;
    const variant = variantWith(setup, [...fixedMods(setup), ...chosen]);
    if (variant !== undefined && rulesHash(variant.data) === hash) return variant;
    const later = offered.slice(offered.indexOf(chosen.at(-1) ?? "") + 1);
    choices.push(...later.map((mod) => [...chosen, mod]));
  }
  return undefined;
}

function fixedMods(setup: SessionSetup): string[] {
  return originOf(setup).mods.filter((mod) => !setup.modding?.offered.includes(mod));
}
