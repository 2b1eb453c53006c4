import type { Diagnostic } from "@amulets/records";
import type { LoadedContent } from "./loading/load-content.js";
import { rulesHash } from "./rules-hash.js";

/** The result of a check, as `amulets check --format json` prints it. */
export interface Findings {
  readonly formatVersion: 1;
  readonly ok: boolean;
  /** Absent if there is any error. */
  readonly rulesHash?: string;
  /** How many of each are listed. */
  readonly errors: number;
  readonly warnings: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Sums up what `loadContent` or `checkContent` found. */
export function findingsOf({ data, diagnostics }: Pick<LoadedContent, "data" | "diagnostics">): Findings {
  const listed = diagnostics.filter(({ code }) => code !== "too-many-diagnostics");
  const errors = listed.filter(({ severity }) => severity === "error").length;
  const warnings = listed.length - errors;
  return { formatVersion: 1, ok: !!data, rulesHash: data && rulesHash(data), errors, warnings, diagnostics };
}
