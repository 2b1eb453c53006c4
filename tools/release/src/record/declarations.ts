import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { declarationsOf, Modules } from "../surface/declarations.js";
import { entriesOf, publishedPackages } from "../workspace.js";
import type { Files } from "./files.js";

/** Each package's exports.txt and built declarations, which import each other and not the checkout. */
export function recordDeclarations(): Files {
  const entries = publishedPackages.flatMap(entriesOf);
  const modules = new Modules(entries.map(([, source]) => source));
  const values = new Map(
    entries.map(([specifier, source]) => [declarationsOf(specifier), modules.valuesOf(source)]),
  );
  const printer = ts.createPrinter({ removeComments: true });
  const files: Files = {};
  for (const { name, folder } of publishedPackages) {
    const home = dirname(declarationsOf(name));
    const built = [join(folder, "lib"), join(folder, "dist")].find(existsSync)!;
    files[`types/${home}/exports.txt`] = readFileSync(join(folder, "exports.txt"));
    for (const file of readdirSync(built).filter((each) => each.endsWith(".d.ts"))) {
      const text = readFileSync(join(built, file), "utf8").replaceAll(
        /'(@amulets\/[^']+)'/g,
        (_, specifier: string) => `'../${declarationsOf(specifier).replace(".d.ts", ".js")}'`,
      );
      const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
      const exported = values.get(`${home}/${file}`);
      files[`types/${home}/${file}`] = printer.printFile(
        exported ? withTypesMarked(source, exported) : source,
      );
    }
  }
  return files;
}

/** tsup drops the `type` of `export type { SomeClass }`, and so declares a value that isn't there. */
function withTypesMarked(source: ts.SourceFile, values: ts.Type): ts.SourceFile {
  const visit = (node: ts.Node): ts.Node =>
    ts.isExportSpecifier(node) && !node.parent.parent.isTypeOnly && !values.getProperty(node.name.text)
      ? ts.factory.updateExportSpecifier(node, true, node.propertyName, node.name)
      : ts.visitEachChild(node, visit, undefined);
  return visit(source) as ts.SourceFile;
}
