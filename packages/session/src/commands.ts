import type { PlayerOptions } from "@amulets/bot";
import type { Action, Cell, RunStart } from "@amulets/engine";
import type { CustomStart } from "@amulets/engine/inspect";
import type { Intent } from "@amulets/renderers";
import type { Options } from "./state.js";

/** All that an app can ask of a session, besides passing on a key. What doesn't apply just now is ignored. */
export type Command =
  /** As if its key were pressed. */
  | { readonly type: "intent"; readonly intent: Intent }
  /** An action of the engine's, as it stands. */
  | { readonly type: "act"; readonly action: Action }
  /** Steps, attacks or travels. While aiming, a touch first moves the aim, and a second one fires. */
  | { readonly type: "tap"; readonly cell: Cell; readonly by: "mouse" | "touch" }
  /** The mouse is over a cell, or has left the map. */
  | { readonly type: "hover"; readonly cell: Cell | undefined }
  /** A long press, or a right click. */
  | { readonly type: "look"; readonly cell: Cell }
  /** The rest act on the open page, by the index of a choice. */
  | { readonly type: "choose"; readonly index: number }
  | { readonly type: "focus"; readonly index: number }
  | { readonly type: "adjust"; readonly index: number; readonly by: -1 | 1 }
  /** The whole text of the page's field. */
  | { readonly type: "type"; readonly text: string }
  | { readonly type: "back" }
  /** Starts a scored run, asking first for a class, or if one would be lost. The same run is continued. */
  | { readonly type: "start"; readonly seed?: number | undefined; readonly classId?: string | undefined }
  /** Goes on with the saved run, if there is one. */
  | { readonly type: "continue" }
  /** Starts an unscored run that leaves the save alone: on any floor, or on a drawn one. */
  | { readonly type: "practice"; readonly start: CustomStart }
  | {
      readonly type: "watch_player";
      readonly start: RunStart;
      /** One of the setup's `players`. */
      readonly player: string;
      readonly options?: PlayerOptions | undefined;
    }
  /** A replay is shown, and a save is imported. */
  | { readonly type: "open_file"; readonly text: string }
  | { readonly type: "watch"; readonly control: WatchControl }
  /** To just after this many actions. */
  | { readonly type: "seek"; readonly position: number }
  | { readonly type: "set_options"; readonly options: Partial<Options> }
  | { readonly type: "export_save" }
  /** Another tab or process may have written to the store: the options and the title are read again. */
  | { readonly type: "refresh" };

/** What can be asked while a bot or a replay is watched. */
export type WatchControl =
  | "play_or_pause"
  | "step"
  | "step_back"
  | "slower"
  | "faster"
  | "previous_floor"
  | "next_floor"
  | "to_start"
  | "to_end"
  | "take_over"
  | "leave";
