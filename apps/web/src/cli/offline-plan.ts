import { createHash } from "node:crypto";
import type { Files } from "@amulets/plumbing/serve";
import { RAW_FOLDERS, rawFolderPath } from "../shared/bundle.js";

export interface OfflinePlan {
  readonly version: string;
  /** Stored on the first visit. */
  readonly game: readonly string[];
  /** Stored when one of the other pages is first opened. */
  readonly otherPages: readonly string[];
}

/** Vite's manifest: what each source file became, and what it needs. */
export type Chunks = Readonly<
  Record<
    string,
    { file: string } & Partial<Record<"imports" | "dynamicImports" | "css" | "assets", string[]>>
  >
>;

export function planOffline(files: Files, chunks: Chunks): OfflinePlan {
  const needed = filesBehind("index.html", chunks);
  const dataOfOtherPages = [...RAW_FOLDERS.map(rawFolderPath), "icons/names.json"];
  const isOfGame = (path: string): boolean =>
    path.startsWith("assets/") || path.endsWith(".html")
      ? needed.has(path)
      : !dataOfOtherPages.includes(path);
  // Every browser with service workers takes the .woff2 beside a .woff.
  const paths = [...files.keys()]
    .filter((path) => !/^icons\/\d|^service-worker\.js$|\.woff$/.test(path))
    .sort();
  const hash = createHash("sha256");
  for (const path of paths) hash.update(path).update(files.get(path)!);
  const asUrl = (path: string): string => path.split("/").map(encodeURIComponent).join("/");
  return {
    version: hash.digest("hex").slice(0, 16),
    game: paths.filter(isOfGame).map(asUrl),
    otherPages: paths.filter((path) => !isOfGame(path)).map(asUrl),
  };
}

function filesBehind(page: string, chunks: Chunks): Set<string> {
  const sources = new Set([page]);
  const files = new Set([page]);
  for (const source of sources) {
    const { file, imports = [], dynamicImports = [], css = [], assets = [] } = chunks[source]!;
    for (const path of [file, ...css, ...assets]) files.add(path);
    for (const other of [...imports, ...dynamicImports]) sources.add(other);
  }
  return files;
}
