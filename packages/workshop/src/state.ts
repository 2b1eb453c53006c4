import type { LoadedContent } from "@amulets/content";
import type { Check } from "./check/check-project.js";
import type { Folder, Project } from "./project/project.js";

/** Plain text, never markup. */
export interface Notice {
  readonly tone: "info" | "error";
  readonly text: string;
  readonly details?: readonly string[];
  /** It goes by itself once the project has no mistakes. */
  readonly isUntilMended?: boolean;
}

/** A new object stands for each change. */
export interface WorkshopState {
  readonly project: Project;
  /** The game that the project lies over or began as, and that game loaded. */
  readonly base: Folder;
  readonly baseline: LoadedContent;
  /** For a very large project, it lags behind `project` while the typing goes on. */
  readonly check: Check;
  /** Those that are kept, by name. A first mod or a link's joins them when it is first changed. */
  readonly projects: readonly Project[];
  readonly storage: "unkept" | "saving" | "saved" | { readonly failure: string };
  /** Set while the open project is a link's, which someone else wrote. */
  readonly visit: { readonly isForAnotherGame: boolean } | undefined;
  /** Another tab deleted the open project. `keep`, or any change, stores it again. */
  readonly isDeleted?: boolean;
  readonly notice: Notice | undefined;
}
