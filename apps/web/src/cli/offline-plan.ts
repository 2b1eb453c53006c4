import { createHash } from "node:crypto";
import type { Files } from "@amulets/plumbing/serve";
import { asUrl } from "../shared/bundle.js";

export interface OfflinePlan {
  readonly version: string;
  /** Every page is stored on the first visit to any, and again at each update. */
  readonly paths: readonly string[];
}

export function planOffline(files: Files): OfflinePlan {
  // Every browser with service workers takes the .woff2 beside a .woff.
  const paths = [...files.keys()]
    .filter((path) => !/^icons\/\d|^service-worker\.js$|\.woff$/.test(path))
    .sort();
  const hash = createHash("sha256");
  for (const path of paths) hash.update(path).update(files.get(path)!);
  return { version: hash.digest("hex").slice(0, 16), paths: paths.map(asUrl) };
}
