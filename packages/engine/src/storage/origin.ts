import { listOf } from "@amulets/content";

/** What a run was played with, by names that a player knows. Only the rules hash says whether it still fits. */
export interface Origin {
  readonly game: string;
  /** In the order that they were laid. */
  readonly mods: readonly string[];
}

/** What a save or a replay says that it was played with. It needs no content, and never throws. */
export function readOrigin(text: string): Origin | undefined {
  try {
    const { game, mods } = JSON.parse(text.replace(/^\uFEFF/, "")) as Record<string, unknown>;
    const isList = Array.isArray(mods) && mods.every((mod) => typeof mod === "string");
    return typeof game === "string" && isList ? { game, mods } : undefined;
  } catch {
    return undefined;
  }
}

/** @internal "the game 'amulets' with the mods 'hard' and 'deep'" */
export function describeOrigin({ game, mods }: Origin): string {
  const names = listOf(mods.map((mod) => `'${mod}'`));
  const laid = mods.length === 0 ? "no mods" : `the ${mods.length === 1 ? "mod" : "mods"} ${names}`;
  return `the game '${game}' with ${laid}`;
}
