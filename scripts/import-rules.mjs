// The import rules of docs/architecture.md, as dependency-cruiser takes them.

/** The arrows of a page's Mermaid drawing: each part's name, with those that it points to. */
export function arrowsIn(page) {
  const arrows = new Map();
  for (const [, from, to] of page.matchAll(/^ +([\w-]+)\S* --> (.+)$/gm)) arrows.set(from, to.split(" & "));
  for (const name of [...arrows.values()].flat()) if (!arrows.has(name)) arrows.set(name, []);
  return arrows;
}

/** The package or app that holds a file. */
export function partOf(path) {
  return /^(?:packages\/|apps\/|(?=data\/))([^/]+)/.exec(path)?.[1];
}

const folderOf = (names) => `^(packages/|apps/)?(${names.join("|")})/`;

function reachedFrom(name, arrows) {
  const reached = new Set([name]);
  for (const each of reached) for (const next of arrows.get(each)) reached.add(next);
  return [...reached];
}

const OURS = "^(packages|apps|data|tools)/";
const NEEDS_NODE = ["^(packages/plumbing|data)/", "^packages/[^/]+/src/(node|terminal|queue|server|lsp)/"];
const IN_BROWSERS = {
  path: ["^packages/", "^apps/web/src/[^/]+/"],
  pathNot: NEEDS_NODE,
};

export function rulesFor(arrows) {
  return [
    ...[...arrows.keys()].map((name) => ({
      name: "follow-the-arrows",
      from: { path: folderOf([name]) },
      to: { path: OURS, pathNot: folderOf([...reachedFrom(name, arrows), "plumbing"]) },
    })),
    {
      name: "follow-the-arrows",
      from: { path: folderOf(["plumbing"]) },
      to: { path: OURS, pathNot: folderOf(["plumbing"]) },
    },
    {
      name: "only-through-entries",
      // Vite's plugins can't: Node would be handed the entry's TypeScript.
      from: { path: "^((?:packages|apps)/[^/]+)/src/" },
      to: { path: OURS, pathNot: "^$1/", dependencyTypes: ["local"] },
    },
    { name: "no-node-in-browsers", from: IN_BROWSERS, to: { dependencyTypes: ["core"] } },
    { name: "no-node-in-browsers", from: IN_BROWSERS, to: { path: NEEDS_NODE } },
    {
      name: "grid-knows-no-game",
      from: { path: "^packages/engine/src/grid/" },
      to: { pathNot: "^packages/engine/src/grid/" },
    },
    {
      name: "players-never-inspect",
      from: { path: "^packages/bot/" },
      to: { path: "^packages/engine/", pathNot: "^packages/engine/src/((grid|imagine)/)?index\\.ts$" },
    },
    {
      name: "records-stands-alone",
      from: { path: "^packages/records/", pathNot: "^packages/records/src/lsp/" },
      // What it takes from its devDependencies is bundled.
      to: { pathNot: "^packages/records/", dependencyTypesNot: ["core", "npm-dev"] },
    },
    {
      name: "zips-come-from-content",
      // The workshop keeps that entry only for programs of the first release.
      from: {},
      to: { path: "^packages/workshop/src/zip/" },
    },
    {
      name: "pages-keep-apart",
      // The workshop shows the game's screen, and the game's page names the loader's types.
      from: { path: "^apps/web/src/([^/]+)/" },
      to: { path: "^apps/web/", pathNot: "^apps/web/src/($1|shared|loader|game)/" },
    },
    {
      name: "pages-keep-apart",
      from: { path: "^apps/web/src/", pathNot: "^apps/web/src/(game|workshop)/" },
      to: { path: "^apps/web/src/game/" },
    },
    {
      name: "nothing-unresolved",
      from: {},
      // Vite's plugins make these two, and VS Code brings its own.
      to: { couldNotResolve: true, pathNot: "^(game-icon:|part:|vscode$)" },
    },
  ];
}
