import { existsSync, readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "@amulets/plumbing/command";
import { readWhole } from "@amulets/plumbing/read";
import type { Files } from "@amulets/plumbing/serve";
import { writeTree } from "@amulets/plumbing/write";
import { type PlayBundle, pathOf } from "../bundle.js";

/** Lists what was written, one path a line, so that an update removes nothing else. */
const LEDGER: string = ".amulets-site";
/** What a host's own folder may hold before the first site. */
const HOSTS_OWN: readonly string[] = [".git", ".nojekyll", "CNAME"];

/** Writes a site to a new folder, or over the one that this wrote there before. Files of anyone else's stay. */
export function writeSite(folder: string, files: Files): void {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new UsageError(`"${folder}" is a file; name a folder`);
  const ledger = join(folder, LEDGER);
  const earlier = existsSync(ledger) ? String(readWhole(ledger)).split(/\r?\n/) : undefined;
  if (found && !earlier && readdirSync(folder).some((name) => !HOSTS_OWN.includes(name))) {
    throw new UsageError(
      `"${folder}" has files, and is no site of this command's; name a new or empty folder`,
    );
  }
  writeTree(folder, [[LEDGER, `${[...files.keys()].join("\n")}\n`], ...files]);
  const isInside = (path: string): boolean => path.split(/[\\/]/).every((part) => !/^\.{0,2}$/.test(part));
  for (const path of earlier?.filter((each) => isInside(each) && !files.has(each)) ?? [])
    remove(folder, path);
}

function remove(folder: string, path: string): void {
  rmSync(join(folder, path), { force: true });
  for (let above = dirname(path); above !== "."; above = dirname(above)) {
    if (!existsSync(join(folder, above)) || readdirSync(join(folder, above)).length > 0) return;
    rmdirSync(join(folder, above));
  }
}

/** What the site in a folder has and these files lack, such as "the monster rat". A save that holds one can't go on. */
export function droppedKinds(folder: string, files: Files): string[] {
  const kindsIn = (read: (path: string) => Uint8Array | undefined): string[] => {
    try {
      const { prepared }: PlayBundle = JSON.parse(String(read(pathOf("play.json"))));
      const { monsters, items, traps, classes, statuses = [], terrains = [] } = prepared!.data;
      const lists = {
        monster: monsters,
        item: items,
        trap: traps,
        class: classes,
        status: statuses,
        terrain: terrains,
      };
      return Object.entries(lists).flatMap(([noun, kinds]) => kinds.map(({ id }) => `the ${noun} ${id}`));
    } catch {
      // With no earlier site to read, there is nothing to lose.
      return [];
    }
  };
  const kept = new Set(kindsIn((path) => files.get(path)));
  return kindsIn((path) => readWhole(join(folder, path))).filter((kind) => !kept.has(kind));
}
