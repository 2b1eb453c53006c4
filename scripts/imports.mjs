// Holds the code under the current folder to the drawing in docs/architecture.md, and the drawing to the code.
import { readFileSync } from "node:fs";
import { cruise } from "dependency-cruiser";
import { arrowsIn, partOf, rulesFor } from "./import-rules.mjs";

const arrows = arrowsIn(readFileSync("docs/architecture.md", "utf8"));
const { output } = await cruise(
  ["packages", "apps", "data"],
  {
    validate: true,
    ruleSet: { forbidden: rulesFor(arrows) },
    skipAnalysisNotInRules: true,
    // Tests and what only they use may reach anywhere, and so may a build's settings.
    exclude: {
      path: [
        "\\.(test|test-support|config)\\.tsx?$",
        "/(testing|test|test-results|dist)/",
        "^apps/[^/]+/(scripts|lib)/",
        "^data/lib/",
      ],
    },
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
  },
  { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
);
const files = output.modules.filter(({ source }) => partOf(source) !== undefined);

const faults = [
  ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
  ...faultsOfDrawing().map((fault) => `drawing-is-true: ${fault}`),
  ...cycles().map((cycle) => `no-cycles: ${cycle.join(" → ")}`),
];
console.log(faults.join("\n") || `${files.length} files keep to the import rules.`);
process.exitCode = faults.length > 0 ? 1 : 0;

function faultsOfDrawing() {
  const used = new Set(
    files.flatMap(({ source, dependencies }) =>
      dependencies.map(({ resolved }) => `${partOf(source)} → ${partOf(resolved)}`),
    ),
  );
  const drawn = [...arrows].flatMap(([from, targets]) => targets.map((to) => `${from} → ${to}`));
  const parts = [...new Set(files.map(({ source }) => partOf(source)))];
  return [
    ...drawn.filter((arrow) => !used.has(arrow)).map((arrow) => `no import goes ${arrow}`),
    ...parts.filter((part) => part !== "plumbing" && !arrows.has(part)).map((part) => `${part} isn't drawn`),
  ];
}

/**
 * Types may name each other, since they are gone when the code runs. The library's own rule looks at only one cycle
 * for each import, so a cycle of types would hide a real one beside it.
 */
function cycles() {
  const isRun = ({ dependencyTypes }) => !dependencyTypes.some((type) => /^type-(only|import)$/.test(type));
  const imports = new Map(files.map(({ source, dependencies }) => [source, dependencies.filter(isRun)]));
  const visited = new Set();
  const from = (file, path) => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file]];
    if (visited.has(file)) return [];
    visited.add(file);
    return (imports.get(file) ?? []).flatMap(({ resolved }) => from(resolved, [...path, file]));
  };
  return files.flatMap(({ source }) => from(source, []));
}
