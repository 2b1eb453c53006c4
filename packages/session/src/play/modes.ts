import type { Cell, Errand, GameView } from "@amulets/engine";
import type { Scene } from "@amulets/renderers";
import type { App } from "../app.js";
import { windupText } from "../describe/monsters.js";
import type { PlayState } from "../state.js";
import { type Aim, forecastOf, previewOf } from "./aiming.js";
import { button, padOf, playButtons } from "./buttons.js";

/** What the next key or tap on the map is for. */
export type Mode =
  | { readonly type: "play" }
  | { readonly type: "look"; cursor: Cell }
  /** `isTouched` once a finger has placed the cursor, so that the next touch there fires. */
  | { readonly type: "aim"; readonly aim: Aim; cursor: Cell; isTouched: boolean }
  | { readonly type: "direction" }
  | { readonly type: "busy"; readonly errand: Errand; readonly cancel: () => void };

type Guidance = Partial<Pick<PlayState, "prompt" | "pad">> &
  Pick<PlayState, "buttons"> &
  Pick<Scene, "aim" | "route">;

const ERRANDS: Readonly<Record<Errand["type"], string>> = {
  rest: "Resting…",
  search: "Searching…",
  travel: "Walking…",
  explore: "Exploring…",
};

/** What tells the player what a mode is waiting for. */
export function guidanceFor(app: App, view: GameView, mode: Mode, cursor: Cell | undefined): Guidance {
  const route = (): Scene["route"] =>
    cursor === undefined || view.monsters.length > 0 ? undefined : view.map.routeTo(cursor);
  switch (mode.type) {
    case "play":
      if (view.ending === undefined) {
        const buttons = playButtons(app, view);
        const mark = view.marks.find(({ cell }) => cell === view.hero.cell);
        const prompt = mark && `You stand on marked ground! ${windupText(mark)}`;
        return { prompt, route: route(), buttons, pad: padOf(app, view, buttons) };
      }
      return {
        prompt: "The run is over.",
        buttons: [button(app, "confirm", "Results"), button(app, "look", "Look")],
      };
    case "look":
      return {
        prompt: "Looking.",
        route: route(),
        buttons: [
          button(app, "next_target", "Next"),
          button(app, "confirm", "Go there"),
          button(app, "menu", "Done"),
        ],
      };
    case "aim":
      return {
        prompt: forecastOf(view, mode.aim, mode.cursor),
        aim: previewOf(view, mode.aim, mode.cursor),
        buttons: [
          button(app, "confirm", mode.aim.verb),
          button(app, "next_target", "Next", view.monsters.length === 0),
          button(
            app,
            "menu",
            view.question?.type === "aim" && view.question.slot === undefined ? "Waste it" : "Cancel",
          ),
        ],
      };
    case "direction":
      return { prompt: "Close the door in which direction?", buttons: [button(app, "menu", "Cancel")] };
    case "busy": {
      const stop = { ...button(app, "menu", "Stop"), id: "stop" };
      // In the place of Explore, which does no harm if the errand ends just as the finger comes down.
      const pad = padOf(app, view, []).with(0, stop);
      return { prompt: ERRANDS[mode.errand.type], buttons: [button(app, "menu", "Stop")], pad };
    }
  }
}
