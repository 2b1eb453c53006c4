import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { Catalog, type FieldValue, Report, type SourceFile } from "@amulets/records";
import { type Manifest, manifest } from "../mods/manifest.js";
import { isManifest, kindOf } from "./folder-kind.js";

/** Where the games and mods that come with a program are. */
export interface ShippedContent {
  /** It has a folder for each game, and `mods`. */
  readonly folder: string;
  /** The games' names. The first is used where none is named. */
  readonly games: readonly [string, ...string[]];
}

export interface DeclaredBase {
  readonly folder: string;
  readonly written: FieldValue;
  /** The real path of the mod that names it. */
  readonly of: string;
}

const DEEPEST: number = 100;
/** Anything else is a name: of what ships, or of a folder beside the mod. */
const PATH: RegExp = /^\.\.?$|[\\/]/;

/** Puts each mod after those that it needs, and notes the games that they are made for. */
export class ModOrder {
  readonly report: Report = new Report();
  readonly mods: string[] = [];
  /** Those that another needs. */
  readonly needed: Set<string> = new Set();
  /** The first is that of the first mod to be added, or else of one that it needs. */
  readonly bases: DeclaredBase[] = [];
  /** By real path, so that two ways to one folder are one mod. */
  private readonly laid: Map<string, string> = new Map();
  private readonly added: Set<string> = new Set();
  private readonly files: Map<string, SourceFile | undefined> = new Map();

  constructor(
    private readonly shipped: ShippedContent,
    private readonly readManifest: (folder: string) => SourceFile | undefined,
    private readonly needsBase: boolean,
  ) {}

  /** A mod that is added twice is laid twice, but one that is needed twice is laid once. */
  add(folder: string): void {
    const real = realPathOf(folder);
    if (this.added.has(real)) this.mods.push(folder);
    else if (!this.laid.has(real)) this.lay(folder, []);
    this.added.add(real);
  }

  kindOf(folder: string): "game" | "mod" | undefined {
    return kindOf(folder, this.manifestFileOf(folder) !== undefined);
  }

  private lay(folder: string, needers: readonly string[]): void {
    const { base, needs = [] } = this.manifestOf(folder) ?? {};
    if (base && this.needsBase) this.noteBase(base, folder);
    const chain = [...needers, realPathOf(folder)];
    for (const need of needs.flatMap((each) => this.splitNeed(each, folder)))
      this.layNeed(need, folder, chain);
    this.mods.push(folder);
    this.laid.set(chain.at(-1)!, folder);
  }

  private layNeed(need: FieldValue, from: string, chain: readonly string[]): void {
    const folder = this.modCalled(need.text, from);
    if (folder === undefined) {
      const known = [dirname(resolve(from)), join(this.shipped.folder, "mods")].flatMap((each) =>
        namesIn(each).filter((name) => this.kindOf(join(each, name)) === "mod"),
      );
      const hint = "name a mod beside this one or a shipped one, or give a path; put commas between several";
      need.error("missing-mod", `there is no mod '${need.text}'`, need.suggest(known) ?? { hint });
      return;
    }
    const real = realPathOf(folder);
    if (chain.includes(real)) {
      const [first, ...rest] = [...chain.slice(chain.indexOf(real)), real].map((each) => basename(each));
      const hint = "move what they share to a mod of its own, which each of them needs";
      need.error("mod-cycle", `${first} needs ${rest.join(", which needs ")}`, { hint });
    } else if (chain.length >= DEEPEST) {
      need.error("too-deep", `mods need one another more than ${DEEPEST} deep`);
    } else if (this.kindOf(folder) === "game") {
      need.error("not-a-mod", `'${need.text}' is a whole game`, { hint: "a game goes after 'base ='" });
    } else {
      if (!this.laid.has(real)) this.lay(folder, chain);
      this.needed.add(this.laid.get(real)!);
    }
  }

  /** Other lists of the format have spaces between their words, but a folder's name may have one in it. */
  private splitNeed(need: FieldValue, from: string): FieldValue[] {
    const words = need.words();
    const isList = words.length > 1 && words.some(({ text }) => this.modCalled(text, from) !== undefined);
    return isList && this.modCalled(need.text, from) === undefined ? words : [need];
  }

  private modCalled(name: string, from: string): string | undefined {
    if (PATH.test(name)) return [pathFrom(from, name)].find(existsSync);
    const beside = pathFrom(from, `../${name}`);
    // A mod called `hard` may build on the shipped one, and what lies beside it may be anything.
    const isBeside = realPathOf(beside) !== realPathOf(from) && (this.kindOf(beside) || isZip(beside));
    const shipped = namesIn(join(this.shipped.folder, "mods")).find((each) => each === name.toLowerCase());
    if (!isBeside && shipped !== undefined) return join(this.shipped.folder, "mods", shipped);
    return [beside].find(existsSync);
  }

  private noteBase(written: FieldValue, from: string): void {
    const { folder: shipped, games } = this.shipped;
    const name = written.text.toLowerCase();
    const path = PATH.test(name) ? written.text : `../${written.text}`;
    const folder = games.includes(name) ? join(shipped, name) : pathFrom(from, path);
    if (!existsSync(folder)) {
      const hint = `name one of ${games.join(", ")}, or give the path of a game's folder from this one`;
      written.error("missing-game", `there is no game '${written.text}'`, written.suggest(games) ?? { hint });
    } else if (!isZip(folder) && this.kindOf(folder) !== "game") {
      const isMod = this.kindOf(folder) === "mod";
      const hint = isMod ? "a mod goes after 'needs ='" : "a game's folder has monsters.txt and items.txt";
      written.error("not-a-game", `'${written.text}' isn't a whole game`, { hint });
    } else this.bases.push({ folder, written, of: realPathOf(from) });
  }

  private manifestOf(folder: string): Manifest | undefined {
    const file = this.manifestFileOf(folder);
    return file && new Catalog(this.report).add(manifest, file).read(manifest)[0];
  }

  private manifestFileOf(folder: string): SourceFile | undefined {
    if (!this.files.has(folder)) {
      const file = this.readManifest(folder);
      this.files.set(folder, file && isManifest(file) ? file : undefined);
    }
    return this.files.get(folder);
  }
}

/** @internal */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

/** Spelt as `folder` is, unless that is a link, out of which `..` leads elsewhere. */
function pathFrom(folder: string, written: string): string {
  const path = written.replaceAll("\\", "/");
  if (isAbsolute(path)) return resolve(path);
  const [plain, real] = [join(folder, path), resolve(realPathOf(folder), path)];
  return realPathOf(plain) === realPathOf(real) ? plain : real;
}

function isZip(path: string): boolean {
  return /\.zip$/i.test(path) && existsSync(path);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
