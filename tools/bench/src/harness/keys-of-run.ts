import type { GameData } from "@amulets/content";
import { type Action, type GameView, newGame, type RunStart } from "@amulets/engine";
import { keysToBegin, keysToMove } from "../../../../apps/web/test/support/keyboard.js";
import { sessionAt } from "../../../../apps/web/test/support/saves.js";

/** The keys that play these actions, and the game as they leave it. They are tried on a session, which shows the cursor. */
export async function keysOfRun(
  data: GameData,
  start: RunStart,
  actions: readonly Action[],
): Promise<{ keys: string[]; end: GameView }> {
  const session = await sessionAt(data, start);
  const twin = newGame(data, start);
  const keys: string[] = [];
  const press = (some: readonly string[]): void => {
    for (const key of some) session.press({ key });
    keys.push(...some);
  };
  for (const action of actions) {
    press(keysToBegin(action, twin.view));
    const { mode, scene } = session.state.play!;
    if (mode === "aim" && "target" in action && action.target !== undefined)
      press([...keysToMove(twin.view, scene.cursor!, action.target), "Enter"]);
    twin.act(action);
    const { turn, hero } = session.state.play!.view;
    if (turn !== twin.view.turn || hero.cell !== twin.view.hero.cell)
      throw new Error(`The keys didn't play ${JSON.stringify(action)} on turn ${twin.view.turn}.`);
  }
  await session.close();
  return { keys, end: twin.view };
}
