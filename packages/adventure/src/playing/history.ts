import type { Adventure } from "../adventure.js";
import { begin, type Reply, step } from "./play.js";

/** A command and the game's reply. The first of a history, the opening text, has no command. */
export interface Exchange extends Reply {
  readonly command: string | undefined;
}

/** The history of a game in which these commands were typed. Keeping the commands is all that a save needs. */
export function playThrough(adventure: Adventure, commands: readonly string[]): Exchange[] {
  const history: Exchange[] = [{ command: undefined, ...begin(adventure) }];
  for (const command of commands)
    history.push({ command, ...step(adventure, history.at(-1)!.state, command) });
  return history;
}
