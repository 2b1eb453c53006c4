import { statSync } from "node:fs";
import { basename, dirname, join, normalize, sep } from "node:path";
import {
  type ContentFolder,
  GAME_FILES,
  MANIFEST_FILE,
  manifest,
  rulesHash,
  type Warning,
} from "@amulets/content";
import { findProject, type ProjectOptions, readContentFolder, realPathOf } from "@amulets/content/node";
import { checkGame, trialFloorWarnings } from "@amulets/engine";
import { parseRecords, ReadMemory } from "@amulets/records";
import type { RecordFile } from "@amulets/records/language";
import type { Checked, Dialect, Project } from "@amulets/records/lsp";
import { checkedFilesOf } from "../check/game-files.js";

/** What `gameDialect` needs to find and check projects. */
export interface GameHost extends Pick<ProjectOptions, "shipped" | "readManifest"> {
  /** The names of the icons that exist. Without them, `icon` is neither checked nor completed. */
  readonly icons?: ReadonlySet<string>;
  /** Reads a game or a mod. Give one of your own, with `readManifest`, for those in zips. */
  readonly readFolder?: (path: string) => ContentFolder;
}

type Texts = ReadonlyMap<string, string>;

/** For `serveRecords`: games and mods, each checked as `amulets check` would check it in its folder. */
export function gameDialect(host: GameHost): Dialect {
  const isManifest = (name: string): boolean => name.toLowerCase() === MANIFEST_FILE;
  const slowChecks = new Map<string, SlowCheck>();
  return {
    claims: (name) => isManifest(name) || GAME_FILES.some((file) => file.name === name.toLowerCase()),
    isManifest,
    open(folder, unsaved): Project | undefined {
      const manifests = new Map<string, RecordFile>();
      const readManifest: ProjectOptions["readManifest"] = (path, onDisk) => {
        const typed = textsIn(realPathOf(path), unsaved).find(([name]) => isManifest(name));
        const saved = host.readManifest?.(path, onDisk) ?? onDisk;
        const name = typed?.[0] ?? (saved && basename(saved.name));
        if (name === undefined) return undefined;
        const file = { name: join(realPathOf(path), name), content: typed?.[1] ?? saved!.content };
        manifests.set(realPathOf(path), { ...file, collections: [manifest] });
        return file;
      };
      const options = { shipped: host.shipped, readManifest };
      let found = findProject(folder, options);
      if (found.home?.folder !== folder) {
        // The first file of a new mod may have nothing on disk so far.
        if (!textsIn(folder, unsaved).some(([name, text]) => hasOwnRecord(name, text))) return undefined;
        found = findProject(folder, { ...options, mods: [folder] });
      }
      const paths = [found.game, ...found.mods].map(realPathOf);
      const slow = slowChecks.get(folder) ?? { hash: "", warnings: [] };
      slowChecks.set(folder, slow);
      const check = checkerOf(paths, host, slow);
      const isLost = found.diagnostics.some(({ severity }) => severity === "error");
      const withManifests = ({ files, diagnostics, further, ...rest }: Checked): Checked => ({
        ...rest,
        files: [...files, ...paths.flatMap((path) => manifests.get(path) ?? [])],
        // Without a mod that it needs, a mod's other mistakes would only bury that one.
        diagnostics: [...found.diagnostics, ...(isLost ? [] : diagnostics)],
        further: further && ((): Checked => withManifests(further())),
      });
      return {
        folders: paths.map((path) => (isFolder(path) ? path : dirname(path))),
        check: (texts) => withManifests(check(texts)),
      };
    },
  };
}

/** What building trial floors last found, and under which rules. It is shown until they are built again. */
interface SlowCheck {
  hash: string;
  warnings: readonly Warning[];
}

/** Reads the folders once, and checks them with any texts laid in. */
function checkerOf(paths: readonly string[], host: GameHost, slow: SlowCheck): Project["check"] {
  const { icons, readFolder = readContentFolder } = host;
  const saved = paths.map((path) => ({ ...readFolder(path), name: isFolder(path) ? path : basename(path) }));
  const shipped = realPathOf(host.shipped.folder) + sep;
  const whyFixed = ({ name }: ContentFolder): string | undefined => {
    if (name.startsWith(shipped)) return `part of ${basename(name)}, which ships with Amulets`;
    return paths.includes(name) ? undefined : `in ${name}`;
  };
  const memory = new ReadMemory();

  return function check(unsaved): Checked {
    const [base, ...mods] = saved.map((folder) => withTexts(folder, unsaved));
    const source = { base: base!, mods };
    const content = checkGame(source, { icons, memory, slowWarnings: slow.warnings });
    const { files, ...rest } = checkedFilesOf(source, content, { whyFixed, icons });
    const checked = { ...rest, files: files.map((file) => ({ ...file, name: normalize(file.name) })) };
    const { data } = content;
    if (!data) return checked;
    function further(): Checked {
      const hash = rulesHash(data!);
      if (hash === slow.hash) return checked;
      Object.assign(slow, { hash, warnings: trialFloorWarnings(data!) });
      return check(unsaved);
    }
    return { ...checked, further };
  };
}

function withTexts(folder: ContentFolder, unsaved: Texts): ContentFolder {
  const typed = textsIn(folder.name, unsaved).filter(([name]) => name.toLowerCase() !== MANIFEST_FILE);
  return { ...folder, files: { ...folder.files, ...Object.fromEntries(typed) } };
}

function textsIn(folder: string, unsaved: Texts): [name: string, text: string][] {
  return [...unsaved].flatMap(([path, text]) => (dirname(path) === folder ? [[basename(path), text]] : []));
}

function hasOwnRecord(name: string, text: string): boolean {
  const { collections = [] } = GAME_FILES.find((file) => file.name === name.toLowerCase()) ?? {};
  const headers = collections.flatMap((each) => [each, ...each.types].map((type) => type.name));
  return parseRecords(text).records.some(({ type }) => headers.includes(type.toLowerCase()));
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
