import { basename, dirname, isAbsolute, normalize } from "node:path";
import {
  CodeActionKind,
  type Connection,
  DiagnosticSeverity,
  type Diagnostic as Shown,
} from "vscode-languageserver/node.js";
import { type Diagnostic, describePlace } from "../diagnostics/diagnostic.js";
import type { LiveProject } from "./live-project.js";
import { Page } from "./page.js";
import type { Workspace } from "./workspace.js";

/** A project's diagnostics as the editor shows them, by path. */
export type Findings = ReadonlyMap<string, readonly Shown[]>;

export function findingsOf({ checked, folder }: LiveProject, workspace: Workspace, source: string): Findings {
  const findings = new Map<string, Shown[]>();
  const add = (path: string, shown: Shown): void =>
    void findings.set(path, [...(findings.get(path) ?? []), shown]);
  const own = [...workspace.texts.keys(), ...checked.files.map(({ name }) => name)].filter(
    (path) => dirname(path) === folder,
  );
  for (const diagnostic of checked.diagnostics) {
    const file = checked.files.find(({ name }) => name === normalize(diagnostic.file));
    if (file && isAbsolute(file.name)) {
      add(file.name, show(diagnostic, workspace.pageOf(file), source));
    } else if (own[0]) {
      // It is about a file that is missing or built in, so it goes where it will be seen.
      const message = `${describePlace(diagnostic)}: ${diagnostic.message}`;
      add(own[0], show({ ...diagnostic, message, line: undefined }, new Page(""), source));
    }
  }
  return findings;
}

function show(diagnostic: Diagnostic, page: Page, source: string): Shown {
  const { severity, code, message, hint } = diagnostic;
  return {
    range: page.rangeAt(diagnostic),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source,
    message: hint ? `${message}\n${hint}` : message,
  };
}

/** What all the projects say of a file, each thing once. What only another says, as a mod may of its base, names that one. */
export function merged(path: string, all: ReadonlyMap<LiveProject, Findings>): Shown[] {
  const owner = [...all.keys()].find(({ folder }) => folder === dirname(path));
  const byIdentity = new Map<string, Shown>();
  for (const project of new Set([...(owner ? [owner] : []), ...all.keys()])) {
    for (const shown of all.get(project)?.get(path) ?? []) {
      const identity = JSON.stringify([shown.range, shown.message]);
      const source = project === owner ? shown.source : `${shown.source}, with ${basename(project.folder)}`;
      if (!byIdentity.has(identity)) byIdentity.set(identity, { ...shown, source });
    }
  }
  return [...byIdentity.values()];
}

export function offerFixes(connection: Connection, workspace: Workspace, source: string): void {
  connection.onCodeAction(({ textDocument, range, context }) => {
    const opened = workspace.open(textDocument);
    if (!opened || context.only?.includes(CodeActionKind.QuickFix) === false) return [];
    const { project, file, page } = opened;
    return project.checked.diagnostics.flatMap((diagnostic) => {
      const { fix } = diagnostic;
      if (!fix || normalize(diagnostic.file) !== file.name) return [];
      const edit = { range: page.rangeAt(fix), newText: fix.text };
      // A fix is offered anywhere on its line.
      if (edit.range.start.line > range.end.line || edit.range.end.line < range.start.line) return [];
      return {
        title: fix.title,
        kind: CodeActionKind.QuickFix,
        isPreferred: true,
        diagnostics: [show(diagnostic, page, source)],
        edit: { changes: { [textDocument.uri]: [edit] } },
      };
    });
  });
}
