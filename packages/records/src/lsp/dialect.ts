import { join } from "node:path";
import type { CheckedFiles, RecordFile } from "../language/checked-files.js";
import { readFolder } from "../node/read-folder.js";
import { Catalog } from "../schema/catalog.js";
import { asCollection, type Collection } from "../schema/collection.js";
import type { RecordType } from "../schema/record-type.js";

/** A family of files, as the server needs to know it. Every path is absolute, with its links resolved. */
export interface Dialect {
  /** Whether a file of this name, without its folder, may be one of them. */
  claims(name: string): boolean;
  /** Whether a file of this name says what its project is made of, so that a change to it calls for `open`. */
  isManifest?(name: string): boolean;
  /** Reads the project whose own files lie in a folder, if there is one. It is asked again when the disk changes. */
  open(folder: string, unsaved: ReadonlyMap<string, string>): Project | undefined;
}

/** Files that are checked together. */
export interface Project {
  /** All that it reads from, such as a base and a mod. */
  readonly folders: readonly string[];
  /**
   * `unsaved` has the editor's texts by path, of other projects too, and of files that aren't on disk yet. Files
   * and diagnostics are named by their paths, or by anything else if they are on no disk.
   */
  check(unsaved: ReadonlyMap<string, string>): Checked;
}

/** What a project's check found. */
export interface Checked extends CheckedFiles {
  /** A check that is too slow for each keystroke. It is made once the typing pauses, and takes this one's place. */
  further?(): Checked;
}

/** What each file holds, by its name. */
export type FileTypes = Readonly<
  Record<string, Collection | RecordType | readonly (Collection | RecordType)[]>
>;

/** Each folder is a project of these files, in any letter case, whose records may name one another. */
export function folderDialect(fileTypes: FileTypes): Dialect {
  const declared = new Map(
    Object.entries(fileTypes).map(([name, types]) => [name.toLowerCase(), [types].flat().map(asCollection)]),
  );
  const claims = (name: string): boolean => declared.has(name.toLowerCase());
  return {
    claims,
    open(folder): Project {
      const saved = Object.entries(readFolder(folder, claims).files);
      const onDisk = saved.map(([name, bytes]) => [join(folder, name), bytes] as const);
      return {
        folders: [folder],
        check(unsaved): Checked {
          const contents = [...new Map<string, string | Uint8Array>([...onDisk, ...unsaved])];
          const catalog = new Catalog();
          const files = [...declared].flatMap(([wanted, collections]): RecordFile[] => {
            const own = contents
              .filter(([path]) => path.toLowerCase() === join(folder, wanted).toLowerCase())
              .map(([name, content]) => ({ name, content, collections }));
            catalog.addTogether(collections, own);
            return own;
          });
          for (const collection of [...declared.values()].flat()) catalog.read(collection);
          return { files, known: catalog, diagnostics: catalog.diagnostics };
        },
      };
    },
  };
}
