// What an ordinary run never needs. It is imported when it is asked for, so that a page starts with less script.
import { startReplay } from "@amulets/engine";
import { newCustomGame } from "@amulets/engine/inspect";
import type { App } from "./app.js";
import type { Command } from "./commands.js";
import { newRun } from "./play/run.js";
import { classIdOf, playUnsaved } from "./starting.js";
import { timelineOfPlayer } from "./watch/timeline.js";
import { watch } from "./watch/watching.js";

export { openFile } from "./opening.js";

export function practice(app: App, { start }: Extract<Command, { type: "practice" }>): void {
  const game = newCustomGame(app.setup.data, start);
  const isOrdinary = game.view.depth === 1 && start.drawing === undefined;
  const replay = isOrdinary ? startReplay(game) : undefined;
  playUnsaved(
    app,
    newRun(game, { id: "practice", origin: app.origin, replay, unscored: "it is a practice run" }),
  );
}

export async function watchPlayer(
  app: App,
  { start, player, options }: Extract<Command, { type: "watch_player" }>,
): Promise<void> {
  const { data, players = {} } = app.setup;
  const named = new Map(Object.entries(players));
  const load = named.get(player) ?? named.get(player.toLowerCase());
  if (load === undefined) throw new RangeError(`No player is called '${player}'.`);
  const classId = classIdOf(data, start.classId) ?? start.classId;
  watch(app, timelineOfPlayer(data, { ...start, classId }, await load(), options));
}
