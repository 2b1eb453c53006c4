import { type Diagnostic, GAME_FILES, type LoadedContent, type Warning } from "@amulets/content";
import { checkGame } from "@amulets/engine";
import { ReadMemory } from "@amulets/records";
import { type FileRef, type Folder, fileAt, type Project, sourceOf } from "../project/project.js";

/** A diagnostic, with the file in which the editor shows it. */
export interface Problem extends Diagnostic {
  /** Undefined if it is in no file that the editor could show. */
  readonly at: FileRef | undefined;
}

/** What `amulets check` says of a project. */
export interface Check extends LoadedContent {
  /** The project as it was checked. */
  readonly project: Project;
  /** Errors first, and then in the order of their lines. */
  readonly problems: readonly Problem[];
}

export interface CheckExtras {
  /** The names of the icons that exist. Without them, `icon` isn't checked. */
  readonly icons?: ReadonlySet<string> | undefined;
  /** Found by a check that is too slow for each keystroke. */
  readonly slowWarnings?: readonly Warning[];
}

/** Whichever project it last served, it can only save time. */
const memory: ReadMemory = new ReadMemory();

export function checkProject(
  project: Project,
  base: Folder,
  { icons, slowWarnings = [] }: CheckExtras = {},
): Check {
  const content = checkGame(sourceOf(project, base), { icons, memory, slowWarnings });
  const problems = content.diagnostics
    .map((diagnostic) => ({ ...diagnostic, at: fileAt(diagnostic.file) }))
    .sort((a, b) => a.severity.localeCompare(b.severity) || byPlace(a, b));
  return { ...content, project, problems };
}

/** @internal Orders problems by file, the project's own before the base's, and then by line. */
export function byPlace(one: Problem, other: Problem): number {
  const rankOf = ({ at }: Problem): number =>
    GAME_FILES.findIndex(({ name }) => name === at?.name) + (at?.layer === "base" ? GAME_FILES.length : 0);
  return (
    rankOf(one) - rankOf(other) ||
    (one.line ?? 0) - (other.line ?? 0) ||
    (one.column ?? 0) - (other.column ?? 0)
  );
}

/** @internal */
export function problemsIn({ problems }: Check, { name, layer }: FileRef): Problem[] {
  return problems.filter(({ at }) => at?.name === name && at.layer === layer);
}
