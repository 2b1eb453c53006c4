import { type Diagnostic, Report } from "@amulets/records";
import type { DescMessage, MessageShape } from "@bufbuild/protobuf";
import { type ItemsFile, ItemsFileSchema } from "../generated/amulets/items/v1/items_pb.js";
import { type MonstersFile, MonstersFileSchema } from "../generated/amulets/monsters/v1/monsters_pb.js";
import { type NpcsFile, NpcsFileSchema } from "../generated/amulets/npcs/v1/npcs_pb.js";
import {
  checkItem,
  checkMonsterKind,
  checkNpcKind,
  checkStartingWeapon,
  type IconNames,
  indexKinds,
} from "./check-kinds.js";
import { checkCamps, checkMonsterSpawns, checkNpcSpawns } from "./check-places.js";
import type { WorldContent } from "./content.js";
import { Entry } from "./entry.js";
import { hashContent } from "./hash.js";
import { TextFile } from "./read-text.js";

/** The names of a world's three files, in the order in which they are loaded. */
export const CONTENT_FILES: readonly string[] = ["items.txtpb", "monsters.txtpb", "npcs.txtpb"];

/** Each file's text or bytes by its name, in any letter case; or the error that reading it gave. */
export type ContentFiles = Readonly<Record<string, string | Uint8Array | Error>>;

/** Options of `loadWorldContent`. */
export interface LoadOptions {
  /** Stands before each file's name in diagnostics. */
  readonly folder?: string;
  /** With these, a `model` that names no icon gets a warning. */
  readonly iconNames?: ReadonlySet<string>;
}

/** What `loadWorldContent` gives. */
export interface LoadResult {
  /** Undefined if any diagnostic is an error. */
  readonly content: WorldContent | undefined;
  /** By file, then by line. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads and checks a world's three files. It never throws for their content. */
export function loadWorldContent(files: ContentFiles, { folder, iconNames }: LoadOptions = {}): LoadResult {
  const report = new Report();
  const paths: string[] = [];
  const open = <Schema extends DescMessage>(
    wanted: string,
    schema: Schema,
  ): Entry<MessageShape<Schema>> | undefined => {
    const [name = wanted, twin] = Object.keys(files).filter((each) => each.toLowerCase() === wanted);
    const path = folder ? `${folder.replace(/[\\/]+$/, "")}/${name}` : name;
    paths.push(path);
    const input = twin
      ? new Error(`${twin} differs from it only in letter case`)
      : (files[name] ?? new Error("it is missing"));
    if (input instanceof Error) {
      const near = Object.keys(files).find(
        (each) => each !== name && each.toLowerCase().startsWith(wanted.replace("txtpb", "")),
      );
      const hint = near && !(name in files) ? `rename ${near} to ${wanted}` : undefined;
      report.error({ file: path }, "unreadable-file", `can't read the file: ${input.message}`, { hint });
      return undefined;
    }
    const file = new TextFile(path, report);
    const message = file.read(schema, input);
    return message && new Entry(message, file);
  };

  const items = readItems(open("items.txtpb", ItemsFileSchema), iconNames);
  const monsters = readMonsters(open("monsters.txtpb", MonstersFileSchema), iconNames);
  const npcs = readNpcs(open("npcs.txtpb", NpcsFileSchema));

  const rank = ({ code, file }: Diagnostic): number =>
    code === "too-many-diagnostics" ? paths.length : paths.indexOf(file);
  const diagnostics = report.diagnostics.toSorted(
    (one, other) => rank(one) - rank(other) || (one.line ?? 0) - (other.line ?? 0),
  );
  if (!items || !monsters || !npcs || report.errorCount > 0) return { content: undefined, diagnostics };
  const content = { ...items, ...monsters, ...npcs };
  return { content: { ...content, hash: hashContent(content) }, diagnostics };
}

function readItems(
  file: Entry<ItemsFile> | undefined,
  icons: IconNames,
): Pick<WorldContent, "items" | "startingWeapon"> | undefined {
  if (!file) return undefined;
  const entries = file.list("items", file.value.items);
  const items = indexKinds("item", file, entries);
  for (const entry of entries) checkItem(entry, icons);
  checkStartingWeapon(file, items);
  return { items: items.byId, startingWeapon: file.value.startingWeapon };
}

function readMonsters(
  file: Entry<MonstersFile> | undefined,
  icons: IconNames,
): Pick<WorldContent, "monsterKinds" | "monsterSpawns" | "camps"> | undefined {
  if (!file) return undefined;
  const { spawns, camps } = file.value;
  const entries = file.list("kinds", file.value.kinds);
  const kinds = indexKinds("monster kind", file, entries);
  for (const entry of entries) checkMonsterKind(entry, icons);
  checkMonsterSpawns(file.list("spawns", spawns), kinds);
  checkCamps(file.list("camps", camps), kinds);
  return { monsterKinds: kinds.byId, monsterSpawns: spawns, camps };
}

function readNpcs(
  file: Entry<NpcsFile> | undefined,
): Pick<WorldContent, "npcKinds" | "npcSpawns"> | undefined {
  if (!file) return undefined;
  const entries = file.list("kinds", file.value.kinds);
  const kinds = indexKinds("NPC kind", file, entries);
  for (const entry of entries) checkNpcKind(entry);
  checkNpcSpawns(file.list("spawns", file.value.spawns), kinds);
  return { npcKinds: kinds.byId, npcSpawns: file.value.spawns };
}
