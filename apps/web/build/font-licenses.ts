import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** A font's licence must travel with it, and Vite collects only those of scripts. */
export function fontLicenses(root: string): Plugin {
  const folder = join(root, "node_modules/@fontsource");
  return {
    name: "font-licenses",
    generateBundle(): void {
      const texts = readdirSync(folder).map(
        (font) => `# ${font}\n\n${readFileSync(join(folder, font, "LICENSE"), "utf8")}`,
      );
      this.emitFile({ type: "asset", fileName: "licenses/fonts.txt", source: texts.join("\n\n") });
    },
  };
}
