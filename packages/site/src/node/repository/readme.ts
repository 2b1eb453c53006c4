export interface ProjectFacts {
  readonly title: string;
  readonly isMod: boolean;
  /** The names of its content's files. */
  readonly files: readonly string[];
}

const HOLDS: Readonly<Record<string, string>> = {
  "mod.txt": "The game that this is laid over, and the mods that it needs",
  "game.txt": "The title, the story and the emblem",
  "monsters.txt": "Monsters",
  "items.txt": "Items",
  "classes.txt": "Heroes",
  "vaults.txt": "Rooms that are drawn in advance",
  "statuses.txt": "Statuses and traits",
  "effects.txt": "What potions, scrolls, traps and blows do",
  "rules.txt": "The number of floors, and every other rule",
  "tiles.txt": "Pictures",
  "balance.txt": "The goals that `gate` holds it to",
};

export function readmeOf({ title, isMod, files }: ProjectFacts): string {
  const rows = Object.entries(HOLDS).filter(([file]) => files.includes(file));
  return `# ${title.replace(/[\\`*_<>[\]#&]/g, "\\$&")}

A ${isMod ? "mod for a roguelike" : "roguelike"}, written in plain text for Amulets. Its tools need Node 20.19 or later.

\`\`\`sh
npm install
npm start
\`\`\`

Open the address that it prints, and play. A file that you save reaches the run in progress. For completion, hover help
and mistakes as you type, give your editor the language server, \`npx amulets lsp --stdio\`.

| Command | Does |
|---|---|
| \`npx amulets check\` | Finds every mistake. \`--watch\` looks again at each save |
| \`npx amulets play\` | Plays in the terminal |
| \`npx amulets bot\` | Has a bot play it, and says how that went |
${isMod ? "| `npx amulets compare` | Measures what this mod does to the game |\n" : ""}| \`npx amulets compare --base git:HEAD\` | Measures what you have changed since the last commit |
| \`npx amulets gate\` | Holds it to the goals of \`balance.txt\` |
| \`npx amulets publish\` | Writes a static site to \`site\`. With \`--zip\`, a zip for itch.io |

## Files

| File | Holds |
|---|---|
${rows.map(([file, holds]) => `| \`${file}\` | ${holds} |`).join("\n")}

## Publishing

Push this folder to GitHub as a repository of its own. In its Settings, under Pages, set the source to GitHub Actions.
Each push to the default branch is then checked and published. A pull request is checked, and its run's summary says
what it does to the game.

Players keep their saves from one version to the next. They go by \`amulets.id\` in \`package.json\`, so never change it.
`;
}
