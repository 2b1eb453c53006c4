import { basename, dirname } from "node:path";
import { NO_RECORDS } from "../language/known-records.js";
import type { Checked, Dialect, Project } from "./dialect.js";
import { stampOf } from "./disk.js";

/** A folder's project, kept in step with the disk and the editor. It is checked only when it is asked about. */
export class LiveProject {
  /** Undefined while the folder holds none. */
  private project: Project | undefined;
  private stamp: string | undefined;
  private latest: Checked | undefined;

  constructor(
    readonly folder: string,
    private readonly dialect: Dialect,
    private readonly unsaved: () => ReadonlyMap<string, string>,
  ) {
    this.refresh();
  }

  get checked(): Checked {
    this.latest ??= this.checkWith(new Map());
    return this.latest;
  }

  checkWith = (texts: ReadonlyMap<string, string>): Checked =>
    this.guarded(() => this.project?.check(new Map([...this.unsaved(), ...texts])) ?? NOTHING);

  /** Whether nothing has changed since that check. */
  isCheckedAs(checked: Checked | undefined): boolean {
    return checked !== undefined && checked === this.latest;
  }

  reads(path: string): boolean {
    return this.folders.includes(dirname(path));
  }

  /** After one of its texts has changed in the editor. */
  forget(path: string): void {
    this.latest = undefined;
    if (!this.project || this.dialect.isManifest?.(basename(path))) this.reopen();
  }

  /** After a file is opened or closed, which may be all that makes the folder a project. */
  reopen(): void {
    this.stamp = undefined;
    this.refresh();
  }

  /** Makes the slow check, if one is due, and says whether it was. */
  checkFurther(): boolean {
    const { further } = this.checked;
    if (further) this.latest = { ...this.guarded(further), further: undefined };
    return further !== undefined;
  }

  /** Reads the disk again if it has changed, and says whether it had. */
  refresh(): boolean {
    const { folders } = this;
    const stamp = stampOf(folders);
    if (stamp === this.stamp) return false;
    try {
      this.project = this.dialect.open(this.folder, this.unsaved());
    } catch (error) {
      this.project = { folders, check: (): Checked => this.failure(error) };
    }
    // The earlier stamp is the safer one: a file may have been written while it was read.
    this.stamp = folders.join() === this.folders.join() ? stamp : stampOf(this.folders);
    this.latest = undefined;
    return true;
  }

  private get folders(): readonly string[] {
    return [...new Set([this.folder, ...(this.project?.folders ?? [])])];
  }

  /** A field that throws is a mistake to show, and no reason to stop. */
  private guarded(check: () => Checked): Checked {
    try {
      return check();
    } catch (error) {
      return this.failure(error);
    }
  }

  private failure(error: unknown): Checked {
    const message = `it couldn't be checked: ${error instanceof Error ? error.message : error}`;
    return {
      ...NOTHING,
      diagnostics: [{ severity: "error", code: "unchecked", file: this.folder, message }],
    };
  }
}

const NOTHING: Checked = { files: [], known: NO_RECORDS, diagnostics: [] };
