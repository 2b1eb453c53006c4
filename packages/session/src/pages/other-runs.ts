import { describeOrigin, type Origin } from "@amulets/engine";
import type { App } from "../app.js";
import type { OtherRun } from "../storage/other-runs.js";
import { ask } from "./ask.js";
import type { Entry } from "./page-stack.js";
import { exportStoredEntry } from "./sharing.js";

/** Goes on with a run under other mods, or says how to. */
export function otherRunEntry(app: App, { name, origin, progress, variant }: OtherRun): Entry {
  const explain = (): void =>
    ask(app, "This run needs other mods", adviceOn(app, origin), [
      { label: "OK", run: (): void => app.pages.close() },
      ...exportStoredEntry(app, name),
    ]);
  return {
    label: `Continue with ${origin.mods.join(", ") || "no mods"}`,
    note: progress,
    run: variant ? (): void => variant.open({ type: "continue" }) : explain,
  };
}

/** What a player can do about a run whose content this app lacks. */
export function adviceOn({ host, origin: own }: App, origin: Origin): string {
  const advice = host.isGraphical
    ? "This site can't play that: open the file on one that can."
    : `Start the game again with ${origin.game === own.game ? "" : "that --data and "}the same --mod and --set options.`;
  return `It was played in ${describeOrigin(origin)}. ${advice}`;
}
