import { relative, sep } from "node:path";
import { type ContentSource, MANIFEST_FILE, modFromSettings, starterMod } from "@amulets/content";
import { readAssets } from "@amulets/content/node";
import { loadGame, readSource } from "../shell/content.js";
import { shippedGameOf, shippedModOf } from "../shell/folders.js";
import { foldedFiles } from "../shell/game-folders.js";
import type { ContentOptions } from "../shell/options.js";
import { withProject } from "../shell/project.js";

export type ContentFiles = Readonly<Record<string, string | Uint8Array>>;

const FIRST_GOALS: string = `# What the game is meant to be. \`amulets gate\` holds it to these goals.

[goal]
id      = gentle_start
measure = death_rate
floor   = 1
between = 0 25

[goal]
id      = many_ways_to_die
measure = top_killer_share
between = 0 60
`;

const MORE_GOALS: string = `# This mod's goals, beside the game's own. To try the example, take the # off its lines.

# [goal]
# id      = still_winnable
# measure = win_rate
# between = 10 90
`;

/** A whole game, with its mods and settings folded in. */
export function gameFiles(source: ContentSource, title: string | undefined): ContentFiles {
  const { base, mods = [], sets = [] } = source;
  const titled = { ...source, sets: [...(title === undefined ? [] : [`game.title=${title}`]), ...sets] };
  const files = { ...base.files, ...foldedFiles(titled), ...readAssets([base, ...mods]) };
  const hasGoals = Object.keys(files).some((name) => name.toLowerCase() === "balance.txt");
  return hasGoals ? files : { ...files, "balance.txt": FIRST_GOALS };
}

/** A mod in `folder` that changes nothing yet, but for any title. */
export function modFiles(
  folder: string,
  { data, mod = [], set }: ContentOptions,
  title: string | undefined,
): ContentFiles {
  const titling = title === undefined ? [] : [`game.title=${title}`];
  const source = readSource(
    withProject({ data: data ?? shippedGameOf(undefined), mod, set: [...(set ?? []), ...titling] }),
  );
  const game = loadGame(source);
  const pathTo = (other: string): string => relative(folder, other).replaceAll(sep, "/");
  const needs = mod.map((each) => shippedModOf(each) ?? pathTo(each));
  return {
    ...starterMod(game),
    ...modFromSettings(titling),
    "balance.txt": game.goals.length > 0 ? MORE_GOALS : FIRST_GOALS,
    [MANIFEST_FILE]: `# What this mod is laid over. 'base' is a shipped game's name, or the path of a game's folder.
# 'needs' lists the mods that come before it: names of folders beside this one, shipped mods, or paths.

[mod]
base  = ${shippedGameOf(data) ?? pathTo(data!)}
needs = ${needs.join(", ") || "none"}
`,
  };
}
