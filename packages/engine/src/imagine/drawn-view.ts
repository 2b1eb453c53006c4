import type { GameData } from "@amulets/content";
import { type Drawing, newCustomGame } from "../inspect/custom-start.js";
import type { GameView } from "../view/view.js";

/**
 * What a new hero of a class sees on a drawn floor. It is of no real run, so it is somewhere to try things out.
 * @internal
 */
export function drawnView(data: GameData, classId: string, drawing: Drawing): GameView {
  return newCustomGame(data, { seed: 1, classId, drawing }).view;
}
