import type { GameData, Warning } from "@amulets/content";
import type { Folder, Project } from "../project/project.js";
import type { Schedule } from "../schedule.js";
import { type Check, checkProject } from "./check-project.js";

export interface CheckerHost {
  /** The site's game. */
  readonly site: Folder;
  /** The names of the icons that exist. */
  readonly icons?: ReadonlySet<string> | undefined;
  readonly schedule: Schedule;
  /** Runs `trialFloorWarnings` away from the typing. It need not answer a call that a later one overtakes. */
  slowWarnings?(data: GameData): Promise<readonly Warning[]>;
}

/** Up to this many characters, a project is checked at each keystroke. A larger one waits for a pause. */
const CHECKED_AT_ONCE: number = 500_000;
const PAUSE: number = 400;

/** Checks the open project without holding up the typing. What is found later goes to `onLater`. */
export class Checker {
  private latest: Check | undefined;
  private cancelWait: (() => void) | undefined;

  constructor(
    private readonly host: CheckerHost,
    private readonly onLater: (check: Check) => void,
  ) {}

  now(project: Project): Check {
    const { icons, site } = this.host;
    const base = project.base ?? site;
    this.cancelWait?.();
    const check = checkProject(project, base, { icons });
    this.latest = check;
    const addWarnings = (slowWarnings: readonly Warning[]): void => {
      if (slowWarnings.length > 0 && this.latest === check)
        this.onLater(checkProject(project, base, { icons, slowWarnings }));
    };
    // Without the slow check, a floor that can't be built is still reported by whatever meets it.
    if (check.data) this.host.slowWarnings?.(check.data).then(addWarnings, () => undefined);
    return check;
  }

  /** Undefined if the project is so large that its check waits for a pause. */
  afterEdit(project: Project): Check | undefined {
    const texts = [project, project.base ?? this.host.site].flatMap(({ files }) => Object.values(files));
    if (texts.reduce((sum, text) => sum + text.length, 0) <= CHECKED_AT_ONCE) return this.now(project);
    this.cancelWait?.();
    this.cancelWait = this.host.schedule(() => this.onLater(this.now(project)), PAUSE);
    return undefined;
  }
}
