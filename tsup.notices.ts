import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Options } from "tsup";

type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

const APACHE: URL = new URL("./scripts/licenses/Apache-2.0.txt", import.meta.url);

/** Writes the licences of the libraries in a bundle beside it. */
export const notices: EsbuildPlugin = {
  name: "notices",
  setup({ initialOptions, onEnd }): void {
    initialOptions.metafile = true;
    onEnd(({ metafile }) => {
      const text = noticesFor(Object.keys(metafile?.inputs ?? {}).map((path) => resolve(path)));
      if (text === "") return;
      mkdirSync(initialOptions.outdir!, { recursive: true });
      writeFileSync(join(initialOptions.outdir!, "THIRD-PARTY-LICENSES.txt"), text);
    });
  },
};

/** The licence of each installed package that these files belong to. A package with none to be found fails the build. */
export function noticesFor(files: Iterable<string>): string {
  const filesByPackage = new Map<string, string[]>();
  for (const file of files) {
    const folder = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];
    if (folder && existsSync(file)) filesByPackage.set(folder, [...(filesByPackage.get(folder) ?? []), file]);
  }
  return [...new Set(Array.from(filesByPackage, ([folder, used]) => noticeOf(folder, used)))]
    .sort()
    .join("\n");
}

function noticeOf(folder: string, used: readonly string[]): string {
  const read = (path: string | URL): string => readFileSync(path, "utf8");
  const { name, version, license } = JSON.parse(read(join(folder, "package.json")));
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = own.map((file) => read(join(folder, file)));
  if (own.length === 0) {
    // It states its terms at the top of each file, and a bundler drops those comments.
    texts.push(
      ...new Set(
        used.toSorted().flatMap((file) => /^\/\/ Copyright.*\n(\/\/.*\n)*/.exec(read(file))?.[0] ?? []),
      ),
    );
    if (texts.length === 0) throw new Error(`${name} is bundled, but its licence can't be found.`);
    if (String(license).includes("Apache-2.0")) texts.push(read(APACHE));
  }
  return `## ${name} ${version}, ${license}\n\n${texts.map((text) => text.trim()).join("\n\n")}\n`;
}
