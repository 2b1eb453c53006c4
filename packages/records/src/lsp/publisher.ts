import { dirname } from "node:path";
import type { Connection, TextDocuments } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { type Findings, findingsOf, merged } from "./diagnostics.js";
import type { Checked } from "./dialect.js";
import type { LiveProject } from "./live-project.js";
import type { Workspace } from "./workspace.js";

/** Just long enough for keystrokes that are already on their way to be checked together. */
const TYPING_MILLISECONDS: number = 1;
const PAUSE_MILLISECONDS: number = 400;
/** It polls, since not every editor tells of changes on disk, and none does outside its own folders. */
const POLL_MILLISECONDS: number = 500;

/**
 * Keeps the editor's diagnostics up to date. The project that is being typed in is checked at once. Those that lie
 * over it, and the slow checks, wait for a pause.
 */
export class Publisher {
  private readonly shown: Map<LiveProject, Findings> = new Map();
  private readonly shownChecks: WeakMap<LiveProject, Checked> = new WeakMap();
  /** The files that the editor has changed or opened since they were last told about. */
  private readonly touched: Set<string> = new Set();
  private readonly sent: Map<string, string> = new Map();
  private isSurveyDue: boolean = true;
  private timer: NodeJS.Timeout | undefined;
  private readonly polling: NodeJS.Timeout = setInterval(() => this.lookAtDisk(), POLL_MILLISECONDS).unref();

  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<TextDocument>,
    private readonly workspace: Workspace,
    private readonly source: string,
  ) {}

  touch(path: string): void {
    this.touched.add(path);
    this.after(TYPING_MILLISECONDS, () => this.showTouched());
  }

  /** After the editor's folders have changed, or what is in them may have. */
  survey(): void {
    this.isSurveyDue = true;
    this.after(TYPING_MILLISECONDS, () => this.showTouched());
  }

  stop(): void {
    clearTimeout(this.timer);
    clearInterval(this.polling);
  }

  lookAtDisk(): void {
    const changed = [...this.shown.keys()].filter((project) => project.refresh());
    if (changed.length === 0) return;
    for (const project of changed) this.show(project);
    this.survey();
  }

  private showTouched(): void {
    for (const path of this.touched) this.show(this.workspace.projectIn(dirname(path)));
    this.after(PAUSE_MILLISECONDS, () => this.catchUp());
  }

  /** One piece of work at a time, so that a keystroke never waits for more. */
  private catchUp(): void {
    const { workspace, shown, shownChecks } = this;
    const atRoots = this.isSurveyDue
      ? workspace.survey().filter(({ folder }) => workspace.roots.has(folder))
      : [];
    this.isSurveyDue = false;
    for (const project of [
      ...atRoots,
      ...[...workspace.texts.keys()].flatMap((path) => workspace.readersOf(path)),
    ])
      if (!shown.has(project)) shown.set(project, new Map());
    const projects = [...shown.keys()];
    const next =
      projects.find((project) => !project.isCheckedAs(shownChecks.get(project))) ??
      projects.find((project) => project.checkFurther());
    if (!next) return;
    this.show(next);
    this.after(TYPING_MILLISECONDS, () => this.catchUp());
  }

  private show(project: LiveProject): void {
    const before = this.shown.get(project)?.keys() ?? [];
    const findings = findingsOf(project, this.workspace, this.source);
    this.shown.set(project, findings);
    this.shownChecks.set(project, project.checked);
    const touched = [...this.touched].filter((path) => dirname(path) === project.folder);
    for (const path of touched) this.touched.delete(path);
    // What the others said is of a text that is gone.
    const current = new Map([...this.shown].filter(([each]) => each.isCheckedAs(this.shownChecks.get(each))));
    for (const path of new Set([...touched, ...before, ...findings.keys()])) {
      const diagnostics = merged(path, current);
      const summary = JSON.stringify(diagnostics);
      if (!touched.includes(path) && summary === (this.sent.get(path) ?? "[]")) continue;
      this.sent.set(path, summary);
      const uri = this.workspace.paths.uriOf(path);
      void this.connection.sendDiagnostics({ uri, version: this.documents.get(uri)?.version, diagnostics });
    }
  }

  private after(milliseconds: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, milliseconds);
  }
}
