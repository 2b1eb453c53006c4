import type { Cell } from "@amulets/engine";
import { sceneOf } from "@amulets/renderers";
import type { App } from "../app.js";
import { describeCell } from "../describe/look.js";
import { monsterLine, nearestMonsters } from "../describe/monsters.js";
import { statusOf } from "../describe/status.js";
import type { PlayState } from "../state.js";
import { type Overlay, withOverlays } from "./overlays.js";
import type { Run } from "./run.js";

/** What playing and watching show alike. */
export function displayOf(
  app: App,
  run: Run,
  overlays: ReadonlySet<Overlay>,
  cursor: Cell | undefined,
): Pick<PlayState, "view" | "scene" | "status" | "monsters" | "look" | "log"> {
  const { view } = run.game;
  const scene = { ...sceneOf(view), stage: `${app.cuts}/${view.depth}`, cursor };
  return {
    view,
    scene: withOverlays(scene, run.game, overlays),
    status: statusOf(run),
    monsters: [...nearestMonsters(view), ...view.allies].map((monster) => monsterLine(view, monster)),
    look: cursor === undefined ? undefined : describeCell(view, cursor),
    log: run.log,
  };
}

export function isOnMap({ game: { view } }: Run, cell: Cell | undefined): cell is Cell {
  return cell !== undefined && Number.isInteger(cell) && cell >= 0 && cell < view.map.width * view.map.height;
}
