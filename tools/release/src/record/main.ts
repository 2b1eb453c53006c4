// Writes a release's fixtures with the code of this checkout. docs/releasing.md says when.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Release } from "../stored/releases.js";
import { recordDeclarations } from "./declarations.js";
import { recordHashes } from "./hashes.js";
import { recordPlay } from "./play.js";
import { recordReports } from "./reports.js";
import { recordSession } from "./session.js";
import { recordSurface } from "./surface.js";
import { recordWorkshop } from "./workshop.js";
import { recordWorld } from "./world.js";

const release: Release = new Release(process.argv[2] ?? "");
if (!existsSync(release.path("game"))) throw new Error(`There is no content in ${release.path("game")}.`);

for (const record of [
  recordDeclarations,
  recordHashes,
  recordPlay,
  recordSession,
  recordReports,
  recordWorkshop,
  recordWorld,
  recordSurface,
]) {
  for (const [name, contents] of Object.entries(await record(release))) {
    const path = release.path(name);
    // What a release wrote is never written again.
    if (existsSync(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    console.log(`Wrote ${path}`);
  }
}
