import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { entriesOf, publishedPackages } from "./workspace.js";

const program = ts.createProgram(
  publishedPackages.flatMap(entriesOf).map(([, source]) => source),
  { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler, noLib: true, types: [] },
);
const checker = program.getTypeChecker();

function exportsOf(source: string): string[] {
  const module = checker.getSymbolAtLocation(program.getSourceFile(source)!)!;
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

// An export is a promise: a line may be added to these files (npm run exports), and never taken away.
it.each(publishedPackages)("$name exports what its exports.txt lists", async (published) => {
  const lines = entriesOf(published).flatMap(([specifier, source]) => [
    specifier,
    ...exportsOf(source)
      .sort()
      .map((name) => `  ${name}`),
  ]);
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(join(published.folder, "exports.txt"));
});
