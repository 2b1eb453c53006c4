import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";

export interface Published {
  readonly name: string;
  readonly description: string;
  readonly folder: string;
  /** From a subpath, such as "." or "./node", to its source file. */
  readonly exports: Readonly<Record<string, string>>;
}

function foldersIn(group: string): string[] {
  return readdirSync(join(repoRoot, group)).map((name) => join(repoRoot, group, name));
}

export const publishedPackages: readonly Published[] = [
  ...foldersIn("packages"),
  ...foldersIn("apps"),
  join(repoRoot, "data"),
]
  .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }))
  .filter((manifest) => !manifest.private);

/** Each entry of a package as a user imports it, such as "@amulets/engine/grid", with its source file. */
export function entriesOf({ name, folder, exports }: Published): [specifier: string, source: string][] {
  return Object.entries(exports).map(([subpath, source]) => [name + subpath.slice(1), join(folder, source)]);
}

/** The README, the docs and each package's README. */
export const markdownPages: readonly string[] = [
  join(repoRoot, "README.md"),
  ...[...foldersIn("docs"), ...foldersIn("docs/api")].filter((path) => path.endsWith(".md")),
  ...publishedPackages.map(({ folder }) => join(folder, "README.md")),
];
