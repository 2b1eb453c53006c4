import type { GameData } from "@amulets/content";
import type { Action, RunStart } from "@amulets/engine";
import { type Host, memoryStore, openSession, type Session } from "@amulets/session";

/** A run on its first turn, with no screen. */
export async function sessionAt(data: GameData, start: RunStart, host: Partial<Host> = {}): Promise<Session> {
  const session = await openSession({
    data,
    game: "any",
    store: memoryStore(),
    host: { now: () => new Date(0), randomSeed: () => start.seed, schedule: () => () => undefined, ...host },
  });
  session.send({ type: "start", ...start });
  await session.settled();
  return session;
}

/** The save file of a run after these actions, as a player would export it. */
export async function saveAfter(
  data: GameData,
  start: RunStart,
  actions: readonly Action[],
): Promise<string> {
  let exported = "";
  const session = await sessionAt(data, start, {
    exportFile: async (_name, text) => {
      exported = text;
      return undefined;
    },
  });
  for (const action of actions) session.send({ type: "act", action });
  session.send({ type: "export_save" });
  await session.close();
  return exported;
}
