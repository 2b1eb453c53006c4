import type { Color, FieldKind, TerrainKind } from "@amulets/content";
import type { Cell, KnownTerrain } from "@amulets/engine";
import type { VisualEffect } from "../cues/timeline.js";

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
  /** One of some items of which only one can be taken. */
  readonly isChoice?: boolean | undefined;
  /** It is getting ready to strike at `aim`. */
  readonly windup?: { readonly actionsLeft: number; readonly aim: Cell } | undefined;
}

/** How a status is marked, on the map and beside its name. */
export interface Badge {
  readonly glyph: string;
  readonly color: Color;
}

/** A state of mind that is marked on a monster. */
export type Mood = "asleep" | "afraid" | "fleeing" | "confused";

/** A secret door shows only under the whole-map overlay. */
export type SceneTerrain = KnownTerrain | "secret_door";

/** The same, with stairs up and doorways told apart. */
export type Fitting = SceneTerrain | "stairs_up" | "doorway";

export type TerrainStyle = NonNullable<TerrainKind["drawn"]>;
export type FieldStyle = NonNullable<FieldKind["drawn"]>;

/** How a `[terrain]` looks. */
export interface Feature extends Sprite {
  readonly id: string;
  readonly style: TerrainStyle;
  /** What lies behind its glyph. */
  readonly background: Color;
  readonly isLocked: boolean;
}

/** How a `[field]` looks. */
export interface FieldLook extends Sprite {
  readonly id: string;
  readonly style: FieldStyle;
  /** What lies behind its glyph where it is thickest. */
  readonly background: Color;
}

/** A floor's terrain and fields. */
export interface SceneGround {
  featureAt(cell: Cell): Feature | undefined;
  /** In drawing order. `thickness` is 1, 2 or 3. */
  readonly fields: readonly { readonly cell: Cell; readonly look: FieldLook; readonly thickness: number }[];
  /** The cells that will soon be something else, as before a tide. `into` is undefined for bare ground. */
  readonly turning: ReadonlyMap<Cell, { readonly into: Feature | undefined; readonly turns: number }>;
}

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
  /** Stairs that lead both ways are these only while the hero's way is up. */
  readonly stairsUp?: Cell | undefined;
  /** Its open doors have no door in them. */
  readonly hasDoorways?: boolean | undefined;
  /** Absent on a floor that has no unlit cells. `reach` is how far the hero sees among them. */
  readonly darkness?: { readonly reach: number; isDark(cell: Cell): boolean } | undefined;
  /** Absent in a game that has none. */
  readonly ground?: SceneGround | undefined;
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

/** What a monster is doing and where it is going, for the debugging overlay. */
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
