// The import rules that docs/architecture.md explains. `npm run imports` checks them.

/** What each package may import, besides itself and, in its Node subpaths, the plumbing. */
const mayImport = {
  plumbing: [],
  records: [],
  content: ["records"],
  engine: ["records", "content"],
  bot: ["records", "content", "engine"],
  lab: ["records", "content", "engine", "bot"],
  renderers: ["records", "content", "engine"],
  session: ["records", "content", "engine", "renderers", "bot"],
  workshop: ["records", "content", "engine", "renderers", "bot", "lab", "session"],
  site: ["records", "content", "engine", "renderers"],
  adventure: ["records"],
  worlds: ["records", "renderers/src/icons"],
};

const inputAndOutput = ["^packages/plumbing/", "^packages/[^/]+/src/(node|terminal|queue|server|lsp)/"];

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([name, others]) => ({
      name: `layer-${name}`,
      severity: "error",
      from: { path: `^packages/${name}/` },
      to: { path: "^(packages|apps)/", pathNot: `^packages/(${[name, "plumbing", ...others].join("|")})/` },
    })),
    {
      name: "grid-knows-no-game",
      severity: "error",
      from: { path: "^packages/engine/src/grid/" },
      to: { pathNot: "^packages/engine/src/grid/" },
    },
    {
      name: "records-stands-alone",
      severity: "error",
      from: { path: "^packages/records/", pathNot: "^packages/records/src/lsp/" },
      to: { pathNot: "^packages/records/", dependencyTypesNot: ["core"] },
    },
    {
      name: "players-never-inspect",
      severity: "error",
      from: { path: "^packages/bot/" },
      to: { path: "^packages/engine/", pathNot: "^packages/engine/src/((grid|imagine)/)?index\\.ts$" },
    },
    {
      name: "no-node-outside-its-subpaths",
      severity: "error",
      from: { path: "^packages/", pathNot: inputAndOutput },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "main-entries-run-in-browsers",
      severity: "error",
      from: { path: "^packages/", pathNot: inputAndOutput },
      to: { path: inputAndOutput },
    },
    {
      name: "nothing-unresolved",
      severity: "error",
      from: { path: "^packages/" },
      to: { couldNotResolve: true },
    },
  ],
  options: {
    // Tests, and the helpers that only they use, may reach anywhere.
    exclude: { path: "\\.test(-support)?\\.tsx?$|/(testing|test|dist)/" },
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
