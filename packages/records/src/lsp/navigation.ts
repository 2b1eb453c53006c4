import { isAbsolute, normalize } from "node:path";
import {
  type Connection,
  DocumentHighlightKind,
  type Location,
  LSPErrorCodes,
  ResponseError,
  type TextDocumentPositionParams,
  type TextEdit,
} from "vscode-languageserver/node.js";
import type { CheckedFiles } from "../language/checked-files.js";
import type { RecordId } from "../language/known-records.js";
import { type Mention, mentionAt, mentionsOf } from "../language/mentions.js";
import { placesToRename, RenameError, referencesTo, renameRecord } from "../language/rename.js";
import type { LiveProject } from "./live-project.js";
import type { Opened, Workspace } from "./workspace.js";

interface Target extends Opened {
  readonly mention: Mention;
  readonly record: RecordId;
}

/** Definitions, references and renaming. */
export function navigate(connection: Connection, workspace: Workspace): void {
  const locate = (mention: Mention): Location => workspace.locate(mention.file, mention);

  function targetAt({ textDocument, position }: TextDocumentPositionParams): Target | undefined {
    const opened = workspace.open(textDocument);
    const offset = opened?.page.document.offsetAt(position) ?? 0;
    const mention = opened && mentionAt(opened.project.checked, opened.file.name, offset);
    return mention && { ...opened, mention, record: mention.records[0]! };
  }

  /** The target, after a fresh look at the disk, with its own project and then all others that may name it. */
  function targetAmongAll(at: TextDocumentPositionParams): (Target & { all: LiveProject[] }) | undefined {
    const known = workspace.survey();
    const target = targetAt(at);
    if (!target) return undefined;
    const { project, record } = target;
    const home = mentionsOf(project.checked, record).find(({ isOwnId }) => isOwnId)?.file.name ?? "";
    return { ...target, all: [project, ...known.filter((other) => other !== project && other.reads(home))] };
  }

  function renaming<Result>(
    at: TextDocumentPositionParams,
    work: (target: Target, all: LiveProject[]) => Result,
  ): Result {
    try {
      const target = targetAmongAll(at);
      if (!target) throw new RenameError("Only the id of a record can be renamed.");
      return work(target, target.all);
    } catch (error) {
      throw error instanceof RenameError
        ? new ResponseError(LSPErrorCodes.RequestFailed, error.message)
        : error;
    }
  }

  connection.onDefinition((at) => {
    const target = targetAt(at);
    if (!target) return null;
    const { project, mention } = target;
    return mention.records
      .flatMap((record) => definitionOf(record, project.checked, mention) ?? [])
      .map(locate);
  });

  connection.onDocumentHighlight((at) => {
    const target = targetAt(at);
    if (!target) return null;
    return mentionsOf(target.project.checked, target.record)
      .filter(({ file }) => file === target.file)
      .map((each) => ({
        range: target.page.rangeOf(each),
        kind: each.isOwnId ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
      }));
  });

  connection.onReferences((at) => {
    const target = targetAmongAll(at);
    if (!target) return null;
    const places = referencesTo(target.record, checksOf(target.all));
    const declaration = at.context.includeDeclaration ? undefined : places.find(({ isOwnId }) => isOwnId);
    return places.filter((each) => each !== declaration && isAbsolute(each.file.name)).map(locate);
  });

  connection.onPrepareRename((at) =>
    renaming(at, ({ record, mention, page }, all) => {
      placesToRename(record, checksOf(all));
      return { range: page.rangeOf(mention), placeholder: record.id };
    }),
  );

  connection.onRenameRequest((at) =>
    renaming(at, ({ record }, all) => {
      const newText = at.newName.trim();
      const places = renameRecord(record, newText, all);
      refuseOldEncodings(places, checksOf(all));
      const changes: Record<string, TextEdit[]> = {};
      for (const { uri, range } of places.map(locate)) {
        changes[uri] ??= [];
        changes[uri].push({ range, newText });
      }
      return { changes };
    }),
  );
}

function checksOf(projects: readonly LiveProject[]): CheckedFiles[] {
  return projects.map(({ checked }) => checked);
}

/** Where a file first gives the record; from there, what it was laid over, if that is built in. */
function definitionOf(record: RecordId, checked: CheckedFiles, from: Mention): Mention | undefined {
  const written = mentionsOf(checked, record).filter(({ isOwnId }) => isOwnId);
  const first = written.find(({ file }) => isAbsolute(file.name));
  return first === undefined || first === from ? written[0] : first;
}

/** An editor would open such a file as UTF-8, and lose its accented letters on saving it. */
function refuseOldEncodings(places: readonly Mention[], all: readonly CheckedFiles[]): void {
  const names = new Set(places.map(({ file }) => file.name));
  const old = all
    .flatMap(({ diagnostics }) => diagnostics)
    .find(({ code, file }) => code === "windows-1252" && names.has(normalize(file)));
  if (old)
    throw new RenameError(`${old.file} would change, but it is in Windows-1252. Save it as UTF-8 first.`);
}
