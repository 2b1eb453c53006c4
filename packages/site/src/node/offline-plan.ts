import { createHash } from "node:crypto";
import type { Files } from "@amulets/plumbing/serve";
import { asUrl, type OfflinePlan } from "../bundle.js";

export function planOffline(files: Files): OfflinePlan {
  const paths = [...files.keys()].filter((path) => !/^icons\/\d|^service-worker\.js$/.test(path)).sort();
  const hash = createHash("sha256");
  for (const path of paths) hash.update(path).update(files.get(path)!);
  return { version: hash.digest("hex").slice(0, 16), paths: paths.map(asUrl) };
}
