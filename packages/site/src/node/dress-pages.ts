import type { Files } from "@amulets/plumbing/serve";
import type { ListedGame } from "../bundle.js";
import { GAME_PAGE } from "./shell.js";

/** Puts the first game's name and icons on the pages and the installed app. Without `icons`, ours stay. */
export function dressPages(files: Files, games: readonly ListedGame[], icons: Files | undefined): void {
  const rewrite = (path: string, change: (text: string) => string): void =>
    void files.set(path, Buffer.from(change(String(files.get(path)))));
  if (icons) {
    for (const path of files.keys()) if (/^icon[.-]/.test(path)) files.delete(path);
    for (const [path, bytes] of icons) files.set(path, bytes);
  }

  const { title, premise } = games[0]!;
  rewrite("manifest.webmanifest", (text) => {
    const app: { icons: { src: string }[] } = JSON.parse(text);
    const kept = app.icons.filter(({ src }) => files.has(src));
    return JSON.stringify({ ...app, name: title, short_name: title, description: premise, icons: kept });
  });
  rewrite(GAME_PAGE, (html) =>
    withMeta(html, "description", premise).replace(/(?<=<title>).*(?=<\/title>)/, () => escaped(title)),
  );
  const ids = JSON.stringify(games.map(({ id }) => id));
  for (const page of [...files.keys()].filter((path) => /^[^/]+\.html$/.test(path))) {
    rewrite(page, (html) =>
      withMeta(html, "games", ids).replace(
        /<link rel="apple-touch-icon" href="\.\/([^"]*)"[^>]*>/,
        (link, path) => (files.has(path) ? link : ""),
      ),
    );
  }
}

/** Fills in a `<meta>`, if the page has it. */
function withMeta(html: string, name: string, content: string): string {
  return html.replace(new RegExp(`(?<=<meta name="${name}" content=")[^"]*`), () => escaped(content));
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
