import { theName } from "@amulets/content";
import type { GameView } from "@amulets/engine";
import type { App } from "../app.js";
import { ask } from "../pages/ask.js";

/**
 * Whether all the enemies in sight are asleep, in a game with its own rule for waking. There a sleeper may never
 * wake, and would forbid every errand for as long as it is in sight.
 */
export function seesOnlySleepers({ monsters, behavior }: GameView): boolean {
  return (
    behavior.mechanics.wakes !== undefined && monsters.length > 0 && monsters.every(({ asleep }) => asleep)
  );
}

export function askToPass(app: App, { monsters }: GameView, goOn: () => void): void {
  const [first, second] = monsters;
  const agree = (): void => {
    app.pages.closeAll();
    goOn();
  };
  ask(
    app,
    `Go on while ${second ? "they sleep" : `${theName(first!.kind)} sleeps`}?`,
    "You will stop as soon as anything wakes.",
    [
      { label: "No", key: "n", run: (): void => app.pages.close() },
      { label: "Yes", key: "y", run: agree },
    ],
  );
}
