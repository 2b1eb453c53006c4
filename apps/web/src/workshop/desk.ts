import type { GameData } from "@amulets/content";
import type { Fix } from "@amulets/records";
import type { Tileset } from "@amulets/renderers/canvas";
import type { IconLibrary } from "@amulets/renderers/icons";
import type { Command } from "@amulets/session";
import type { GameBundle } from "@amulets/site";
import type { FileRef, FloorAddress, Location, Subject, Workshop, WorkshopState } from "@amulets/workshop";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";

export interface Site {
  readonly bundle: GameBundle;
  readonly icons: IconLibrary;
  readonly iconNames: readonly string[];
}

export type Tool = "preview" | "floors" | "measure";

/** In a narrow window, one of these shows at a time. */
export type Pane = "files" | "editor" | "tools";

/** Something for the editor to do, once, in the file that is open. */
export type Errand =
  | { readonly type: "go"; readonly location: Location }
  | { readonly type: "change"; readonly subject: Subject; readonly key?: string | undefined }
  | { readonly type: "fix"; readonly fix: Fix };

/** A run to play or to watch. */
export interface Trial {
  readonly title: string;
  readonly data: GameData;
  readonly command: Command;
  /** The same trial with other dice, where the seed wasn't chosen, and perhaps as another class. */
  again?(classId?: string): Trial;
}

/** What is on show. None of it is part of the project. */
export interface View {
  readonly file: FileRef;
  readonly errand?: Errand | undefined;
  /** The record under the cursor, and the key. */
  readonly subject?: Subject | undefined;
  readonly key?: string | undefined;
  readonly tool: Tool;
  readonly pane: Pane;
  readonly floor: FloorAddress;
  /** The kind that is picked out on the floor. */
  readonly marked?: Subject | undefined;
  readonly classId?: string | undefined;
  readonly trial?: Trial | undefined;
  readonly dialog?: "projects" | "open" | "assets" | "share" | "help" | undefined;
}

/** All that the parts of the page share. */
export interface Desk {
  readonly site: Site;
  readonly workshop: Workshop;
  readonly state: WorkshopState;
  readonly view: View;
  readonly tileset: Tileset;
  show(change: Partial<View>): void;
}

export const DeskContext: Context<Desk> = createContext(undefined as unknown as Desk);

export function useDesk(): Desk {
  return useContext(DeskContext);
}
