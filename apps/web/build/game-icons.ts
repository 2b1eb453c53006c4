import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
// By path: Vite leaves a package that its config imports to Node, which can't read TypeScript.
import {
  type IconSet,
  iconsFromIconify,
  splitIntoShards,
} from "../../../packages/renderers/src/icons/icon-set.js";

const PREFIX: string = "game-icon:";

const AS_FILE: string = "?file";

/**
 * Gives `import outline from "game-icon:NAME"`, and writes the whole set in shards for what content names.
 * With `?file` it gives the address of the outline instead, which keeps a picture out of the script.
 */
export function gameIcons(): Plugin {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const icons: IconSet = iconsFromIconify(JSON.parse(readFileSync(file, "utf8")));
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id): string | undefined {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1).replace(AS_FILE, "");
      if (!Object.hasOwn(icons, name)) this.error(`No icon is called '${name}'.`);
      if (!id.endsWith(AS_FILE)) return `export default ${JSON.stringify(icons[name])};`;
      const source = `<svg xmlns="http://www.w3.org/2000/svg"><path id="outline" d="${icons[name]}"/></svg>`;
      const file = this.emitFile({ type: "asset", name: `${name}.svg`, source });
      return `export default import.meta.ROLLUP_FILE_URL_${file} + "#outline";`;
    },
    generateBundle(): void {
      const files = [...splitIntoShards(icons), ["names", Object.keys(icons)] as const];
      for (const [name, value] of files) {
        this.emitFile({ type: "asset", fileName: `icons/${name}.json`, source: JSON.stringify(value) });
      }
    },
  };
}
