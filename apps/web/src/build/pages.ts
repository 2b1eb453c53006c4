import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "../shared/bundle.js";

/** Every HTML file in a folder, named by its own title (up to a " · ") and description. */
export function findPages(folder: string): Page[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".html"))
    .sort()
    .map((href) => {
      const html = readFileSync(join(folder, href), "utf8");
      return {
        href,
        title: /<title>([^<·]*)/.exec(html)?.[1]?.trim() ?? href,
        description: /name="description"\s+content="([^"]*)"/.exec(html)?.[1] ?? "",
        isForEachGame: html.includes('<meta name="games"'),
      };
    });
}
