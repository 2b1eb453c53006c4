import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import type { Location, TextDocumentIdentifier } from "vscode-languageserver";
import { type RecordFile, textOf } from "../language/checked-files.js";
import type { Span } from "../language/tokens.js";
import type { Dialect } from "./dialect.js";
import { foldersWith } from "./disk.js";
import { LiveProject } from "./live-project.js";
import { Page } from "./page.js";
import { Paths } from "./paths.js";

/** A file that a request is about. */
export interface Opened {
  readonly project: LiveProject;
  readonly file: RecordFile;
  readonly page: Page;
}

/** All that the editor has open, and the projects that it belongs to. */
export class Workspace {
  readonly paths: Paths = new Paths();
  readonly roots: Set<string> = new Set();
  /** The editor's texts, by path. */
  readonly texts: Map<string, string> = new Map();
  private readonly projects: Map<string, LiveProject> = new Map();
  private readonly pages: WeakMap<RecordFile, Page> = new WeakMap();
  private copies: string | undefined;

  constructor(private readonly dialect: Dialect) {}

  /** The path of a file that the dialect claims. */
  claimed(uri: string): string | undefined {
    const path = this.paths.pathOf(uri);
    return path && this.dialect.claims(basename(path)) ? path : undefined;
  }

  /** With no text, the file is as it is on disk again. */
  setText(path: string, text: string | undefined): void {
    if (text === undefined) this.texts.delete(path);
    else this.texts.set(path, text);
    for (const project of this.readersOf(path)) project.forget(path);
  }

  projectIn(folder: string): LiveProject {
    const project = this.projects.get(folder) ?? new LiveProject(folder, this.dialect, () => this.texts);
    this.projects.set(folder, project);
    return project;
  }

  /** Of the projects that are known so far. */
  readersOf(path: string): LiveProject[] {
    return [...this.projects.values()].filter((project) => project.reads(path));
  }

  /** Looks for projects under the roots, and gives all that are known, as they now are on disk. */
  survey(): LiveProject[] {
    for (const project of this.projects.values()) project.refresh();
    for (const folder of foldersWith((name) => this.dialect.claims(name), [...this.roots]))
      this.projectIn(folder);
    return [...this.projects.values()];
  }

  open({ uri }: TextDocumentIdentifier): Opened | undefined {
    const path = this.claimed(uri);
    const project = path === undefined ? undefined : this.projectIn(dirname(path));
    const file = project?.checked.files.find(({ name }) => name === path);
    return project && file && { project, file, page: this.pageOf(file) };
  }

  pageOf(file: RecordFile): Page {
    const page = this.pages.get(file) ?? new Page(textOf(file));
    this.pages.set(file, page);
    return page;
  }

  locate(file: RecordFile, span: Span): Location {
    const path = isAbsolute(file.name) ? file.name : this.copyOf(file);
    return { uri: this.paths.uriOf(path), range: this.pageOf(file).rangeOf(span) };
  }

  close(): void {
    if (this.copies) rmSync(this.copies, { recursive: true, force: true });
  }

  /** A file that is on no disk, such as one of built-in records, is shown as a read-only copy. */
  private copyOf(file: RecordFile): string {
    this.copies ??= mkdtempSync(join(tmpdir(), "records-"));
    const path = join(this.copies, `${file.name.match(/\w+/g)?.join("-")}.txt`);
    rmSync(path, { force: true });
    writeFileSync(path, textOf(file), { mode: 0o444 });
    return path;
  }
}
