import { type Diagnostic, formatDiagnostic } from "@amulets/records";

export interface Finding {
  readonly severity: Diagnostic["severity"];
  /** In the words of `amulets check`. */
  readonly text: string;
}

export function asFinding(diagnostic: Diagnostic): Finding {
  return { severity: diagnostic.severity, text: formatDiagnostic(diagnostic) };
}
