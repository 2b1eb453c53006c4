// Only a game that is served from its designer's folder fetches this.
import type { PlayBundle } from "@amulets/site";
import type { Holdup, TakeChange } from "../shared/live.js";
import { loadPlayBundle } from "../shared/site.js";
import { remember } from "./browser/memory.js";
import type { Launcher } from "./launch.js";

/** The game's page as it stands. */
export interface Stage {
  readonly bundle: PlayBundle;
  readonly launcher: Launcher;
  /** Starts the page again with another version of the game, and goes on with the run that was being played. */
  reopen(bundle: PlayBundle): Promise<void>;
}

/** Moves the run to the new content through its save. If that can't hold it, the run stays under the old. */
export function changeTaker(stage: () => Stage): TakeChange {
  const open = async (bundle: PlayBundle): Promise<void> => {
    await stage().launcher.session?.close();
    await stage().reopen(bundle);
  };
  return async (): Promise<Holdup | undefined> => {
    const next = await loadPlayBundle();
    const { bundle: before, launcher } = stage();
    // The server has been started again, with other scripts.
    if (next.preparedFor !== before.preparedFor) return void location.reload();
    const force = (): Promise<void> => open(next);
    const { play } = launcher.session?.state ?? {};
    const isUnderWay = play !== undefined && play.watch === undefined && play.view.ending === undefined;
    if (isUnderWay && !play.isSaved) return { reason: "This run isn't saved, so it would be lost.", force };

    await open(next);
    const { play: resumed, page } = stage().launcher.session?.state ?? {};
    if (!isUnderWay || resumed) return undefined;
    const reason = page?.sections.at(-1)?.lines?.[0]?.text ?? "Its save doesn't fit the new content.";
    remember("sessionStorage", "screen", "play");
    await open(before);
    return { reason, force };
  };
}
