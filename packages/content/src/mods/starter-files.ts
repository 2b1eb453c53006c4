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

/** @internal A first balance.txt. Over a game that has goals, it holds only an example. */
export function starterGoals(hasGoals: boolean): string {
  return hasGoals ? MORE_GOALS : FIRST_GOALS;
}

/** @internal A first mod.txt. */
export function starterManifest(base: string, needs: readonly string[]): string {
  return `# What this mod is laid over. 'base' is a shipped game's name, or the path of a game's folder.
# 'needs' lists the mods that come before it: names of folders beside this one, shipped mods, or paths.

[mod]
base  = ${base}
needs = ${needs.join(", ") || "none"}
`;
}
