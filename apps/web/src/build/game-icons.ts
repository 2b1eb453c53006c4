import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
// By path: Vite leaves a package that its config imports to Node, which can't read TypeScript.
import {
  type IconSet,
  iconsFromIconify,
  splitIntoShards,
} from "../../../../packages/renderers/src/icons/icon-set.js";

const PREFIX: string = "game-icon:";

/** Gives `import outline from "game-icon:NAME"`, and writes the whole set in shards for what content names. */
export function gameIcons(): Plugin {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const icons: IconSet = iconsFromIconify(JSON.parse(readFileSync(file, "utf8")));
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id): string | undefined {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      if (!Object.hasOwn(icons, name)) this.error(`No icon is called '${name}'.`);
      return `export default ${JSON.stringify(icons[name])};`;
    },
    generateBundle(): void {
      const files = [...splitIntoShards(icons), ["names", Object.keys(icons)] as const];
      for (const [name, value] of files) {
        this.emitFile({ type: "asset", fileName: `icons/${name}.json`, source: JSON.stringify(value) });
      }
    },
  };
}
