// What the test loads through the build's plugin.
import { Autopilot, classicPlayer, expertPlayer } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import { checksumOf, loadGame, newGame, saveGame } from "@amulets/engine";

export async function fetchParts(data: GameData): Promise<void> {
  await (await import("./parts.js")).fetchParts(data);
}

/** Where each player gets to in its first actions on a seed, once that is saved and loaded. */
export function endOfRun(data: GameData, seed: number): string[] {
  const classId = data.classes[seed % data.classes.length]!.id;
  return [classicPlayer, expertPlayer].map((player) => {
    const game = newGame(data, { seed, classId });
    const autopilot = new Autopilot(data, game, player);
    for (let left = player === expertPlayer ? 50 : 600; left > 0 && autopilot.step(); ) left--;
    return `${game.view.turn} ${autopilot.result?.cause} ${checksumOf(loadGame(data, saveGame(game)).game)}`;
  });
}
