import type { Color } from "@amulets/content";
import type { Cell, KnownTerrain } from "@amulets/engine";
import type { VisualEffect } from "../cues/effects.js";

/** How something is drawn: as its tile if the renderer has one of that name, or else as its glyph. */
export interface Sprite {
  readonly glyph: string;
  readonly color: Color;
  readonly tile: string | undefined;
  /** The tile takes `color` in place of its own, as a monster's or a potion's does. */
  readonly tintsTile: boolean;
}

/** Something that stands or lies on a cell. */
export interface Thing {
  readonly type: "trap" | "item" | "monster" | "hero";
  /** A monster's id, the same from turn to turn. It is 0 for anything else, and for a monster never seen. */
  readonly id: number;
  readonly cell: Cell;
  readonly sprite: Sprite;
  /** Of a creature, from 0 to 1. */
  readonly health?: number;
  readonly mood?: Mood | undefined;
  /** One for each of a creature's statuses. */
  readonly badges?: readonly Badge[] | undefined;
  readonly isAlly?: boolean | undefined;
  /** A monster that is out of sight, and known only by some other sense. */
  readonly isSensed?: boolean | undefined;
  /** It is getting ready to strike at `aim`. */
  readonly windup?: { readonly actionsLeft: number; readonly aim: Cell } | undefined;
}

/** How a status is marked, on the map and beside its name. */
export interface Badge {
  readonly glyph: string;
  readonly color: Color;
}

export type Mood = "asleep" | "afraid" | "fleeing" | "confused";

/** A secret door shows only under the whole-map overlay. */
export type SceneTerrain = KnownTerrain | "secret_door";

/** Where a shot would go. */
export interface AimPreview {
  readonly path: readonly Cell[];
  readonly burst: readonly Cell[];
  /** Its element's, if it has one. */
  readonly color?: Color | undefined;
}

/** The floor at one moment. A cell is y × width + x. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** Changes with the run or the floor, and after a jump in time: nothing should glide across a change. */
  readonly stage: string;
  readonly depth: number;
  /** Which stretch of the dungeon this is: 0 down to the first Amulet's floor, 1 to the second's, and so on. */
  readonly band: number;
  readonly style: "rooms" | "cave";
  readonly sightRadius: number;
  readonly hero: Cell;
  terrainAt(cell: Cell): SceneTerrain;
  /** A cell that is explored but not visible is remembered, and drawn dim. */
  isVisible(cell: Cell): boolean;
  /** In drawing order: traps, items, monsters, the hero. */
  readonly things: readonly Thing[];
  /** The cells that wind-ups will strike, each with the actions left before the soonest does. */
  readonly threats?: ReadonlyMap<Cell, number> | undefined;
  /** The cell being looked or aimed at. */
  readonly cursor?: Cell | undefined;
  readonly aim?: AimPreview | undefined;
  /** The way that travel would take to the cursor. */
  readonly route?: readonly Cell[] | undefined;
  /** The whole-map overlay is on. */
  readonly isWholeMap?: boolean | undefined;
  /** The distances overlay: the walk from the hero to each cell. */
  readonly distances?: ReadonlyMap<Cell, number> | undefined;
  /** The monsters overlay: what each is doing, and where it is going. */
  readonly intentions?: readonly Intention[] | undefined;
}

export interface Intention {
  readonly cell: Cell;
  readonly state: "asleep" | "wandering" | "hunting" | "fleeing";
  readonly goal: Cell | undefined;
}

/** Shows the map. Glyphs on a canvas, tiles on a canvas and the terminal are each one of these. */
export interface Renderer {
  /** Shows a scene at once, and plays `effects` over it. New effects cut short any still playing. */
  draw(scene: Scene, effects?: readonly VisualEffect[]): void;
  /** The cell at a point of the renderer's surface, in its own units: CSS pixels, or columns and rows. */
  cellAt(x: number, y: number): Cell | undefined;
  dispose(): void;
}
