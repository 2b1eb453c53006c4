import type { Release } from "../stored/releases.js";
import { PROBES, probe } from "../surface/probes.js";
import type { Files } from "./files.js";

export async function recordSurface(release: Release): Promise<Files> {
  const files: Files = {};
  for (const name of Object.keys(PROBES))
    files[`surface/${name}.txt`] = `${[...(await probe(name, release))].join("\n")}\n`;
  return files;
}
