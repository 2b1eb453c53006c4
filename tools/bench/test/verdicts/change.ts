import { join } from "node:path";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { repoRoot } from "@amulets/testing";

export type GameName = "amulets" | "amulets-1" | "rogue";

/** What is laid over a game. */
export interface Edit {
  /** A mod, by file. Each record is a line: `"heal: id = a; amount = 3"`. */
  readonly records?: Readonly<Record<string, readonly string[]>>;
  readonly sets?: readonly string[];
}

/** A change whose direction nobody would dispute. */
export interface Change extends Edit {
  readonly id: string;
  readonly game: GameName;
  /** The one class that plays it. */
  readonly classId: string;
  readonly makesIt: "easier" | "harder";
  /** Anyone who played both versions for an evening would notice. */
  readonly isLarge: boolean;
  /** Laid over both versions. */
  readonly base?: Edit;
}

export function loadGame(game: GameName, ...edits: readonly Edit[]): GameData {
  const mods = edits.flatMap(({ records }, index) => {
    const files = Object.entries(records ?? {}).map(([file, lines]) => [file, lines.map(recordOf).join("")]);
    return files.length === 0 ? [] : { name: `edit ${index + 1}`, files: Object.fromEntries(files) };
  });
  const sets = edits.flatMap((edit) => edit.sets ?? []);
  const { data, diagnostics } = loadContent({
    base: readContentFolder(join(repoRoot, "data", game)),
    mods,
    sets,
  });
  if (data === undefined) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return data;
}

function recordOf(line: string): string {
  return `[${line.replace(": ", "]\n").replaceAll("; ", "\n")}\n`;
}
