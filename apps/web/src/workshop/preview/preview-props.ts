import type { Check, Subject } from "@amulets/workshop";

export interface PreviewProps {
  /** A check in which the record has no mistake; but a vault is drawn as it is. */
  readonly check: Check;
  readonly subject: Subject;
}
