import { basename, dirname, join, resolve } from "node:path";
import type { Diagnostic, SourceFile } from "@amulets/records";
import { manifestOnDisk } from "./folder-kind.js";
import { ModOrder, realPathOf, type ShippedContent } from "./mod-order.js";

/** The folders that make up a game, each spelt as it was given, or else in full. */
export interface Project {
  /** The game or the mod that the start is in, if there is one. */
  readonly home: { readonly kind: "game" | "mod"; readonly folder: string } | undefined;
  readonly game: string;
  /** In the order that they are laid: each after those that it needs. */
  readonly mods: readonly string[];
  /** Those of the mods that another needs. */
  readonly needed: readonly string[];
  /** What is wrong in the mods' mod.txt files. Whatever they name wrongly is left out. */
  readonly diagnostics: readonly Diagnostic[];
}

/** What `findProject` is told, beside where to look. */
export interface ProjectOptions {
  readonly shipped: ShippedContent;
  /** A game's folder. With this, nothing is looked for, and the bases that mods name are ignored. */
  readonly game?: string | undefined;
  /** Mods to lay under the one that is found. */
  readonly baseMods?: readonly string[] | undefined;
  /** Mods to lay over it. The one that is found may be among them. */
  readonly mods?: readonly string[] | undefined;
  /** Folders that the caller has another use for. */
  readonly passOver?: readonly string[] | undefined;
  /** A folder's mod.txt, from an editor, a zip or a revision. `onDisk` is what would be read otherwise. */
  readonly readManifest?: (folder: string, onDisk: SourceFile | undefined) => SourceFile | undefined;
}

/**
 * The game or the mod that a file or a folder belongs to, with all that lies under it. The start needn't exist.
 * Outside any, it is the first game that ships. It never throws on what it reads.
 */
export function findProject(start: string, options: ProjectOptions): Project {
  const { shipped, game, baseMods = [], mods = [], readManifest } = options;
  const read = (folder: string): SourceFile | undefined =>
    readManifest ? readManifest(folder, manifestOnDisk(folder)) : manifestOnDisk(folder);
  const order = new ModOrder(shipped, read, game === undefined);
  const named = [...baseMods, ...mods].map(realPathOf);
  const passedOver = options.passOver?.map(realPathOf) ?? [];

  let home: Project["home"];
  let gameAbove: string | undefined;
  for (const folder of game === undefined ? foldersFrom(resolve(start)) : []) {
    const real = realPathOf(folder);
    const kind = passedOver.includes(real) ? undefined : order.kindOf(folder);
    // A whole game can be laid over another, like any mod.
    if (kind !== undefined) home ??= { kind: named.includes(real) ? "mod" : kind, folder };
    if (kind !== "game" || named.includes(real)) continue;
    gameAbove = folder;
    break;
  }

  const found = home?.kind === "mod" && !named.includes(realPathOf(home.folder)) ? [home.folder] : [];
  for (const folder of [...baseMods, ...found, ...mods]) order.add(folder);
  const ownBase = order.bases.find(({ of }) => home && of === realPathOf(home.folder))?.folder;
  const usual = join(shipped.folder, shipped.games[0]);
  const base = game ?? ownBase ?? gameAbove ?? order.bases[0]?.folder ?? usual;
  for (const { folder, written } of order.bases) {
    if (realPathOf(folder) === realPathOf(base)) continue;
    const message = `this mod is made for ${written.text}, but is laid over ${basename(resolve(base))}`;
    written.warn("other-base", message, { hint: "--data names the game to lay it over" });
  }
  const { diagnostics } = order.report;
  return { home, game: base, mods: order.mods, needed: [...order.needed], diagnostics };
}

/** The path and each folder above it. What a project has installed is no part of it. */
function foldersFrom(path: string): string[] {
  if (basename(path) === "node_modules") return [];
  return path === dirname(path) ? [path] : [path, ...foldersFrom(dirname(path))];
}
