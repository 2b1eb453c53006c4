import { realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** An editor knows a file by the address that it opened it at, which may pass through links. A project doesn't. */
export class Paths {
  private readonly uris: Map<string, string> = new Map();
  /** From a real folder to the editor's name for it. */
  private readonly aliases: Map<string, string> = new Map();

  /** Undefined for what isn't on a disk, such as an untitled text or an old revision. */
  pathOf(uri: string): string | undefined {
    const given = localPath(uri);
    if (given === undefined) return undefined;
    const path = join(this.realFolder(dirname(given)), basename(given));
    this.uris.set(path, uri);
    return path;
  }

  folderOf(uri: string): string | undefined {
    const given = localPath(uri);
    return given && this.realFolder(given);
  }

  uriOf(path: string): string {
    const known = this.uris.get(path);
    if (known) return known;
    const [real = ""] = [...this.aliases.keys()]
      .filter((folder) => path.startsWith(folder + sep))
      .sort((one, other) => other.length - one.length);
    return pathToFileURL((this.aliases.get(real) ?? "") + path.slice(real.length)).href;
  }

  private realFolder(given: string): string {
    try {
      const real = realpathSync(given);
      this.aliases.set(real, join(given, "."));
      return real;
    } catch {
      // It has been deleted under the editor, and may come back.
      return [...this.aliases].find(([, alias]) => alias === given)?.[0] ?? given;
    }
  }
}

function localPath(uri: string): string | undefined {
  try {
    return fileURLToPath(uri).replace(/(?<=[^:])[\\/]$/, "");
  } catch {
    return undefined;
  }
}
