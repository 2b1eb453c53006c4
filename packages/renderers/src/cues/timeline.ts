import type { Color } from "@amulets/content";
import type { Cell, GameView, MonsterRef } from "@amulets/engine";
import type { Sprite } from "../scene/scene.js";

/** `at` and `duration` are in milliseconds, from the moment that the turn is drawn. */
export type VisualEffect = { readonly at: number; readonly duration: number } & Animation;

type Animation =
  | {
      readonly type: "flash";
      readonly cells: readonly Cell[];
      readonly tint: Tint;
      /** An element's or a status's, in place of the tint's. */
      readonly color?: Color | undefined;
      /** The cells of a bolt are in order of flight, and come again if it bounces. A ring spreads from its cell. */
      readonly shape?: "bolt" | "burst" | "ring" | undefined;
    }
  /** It spends an equal time on each cell. */
  | {
      readonly type: "missile";
      readonly cells: readonly Cell[];
      readonly sprite: Sprite;
      readonly isLobbed?: boolean;
    }
  /** A monster that is slain, gone or changed, still shown until the blow lands. */
  | { readonly type: "linger"; readonly cell: Cell; readonly sprite: Sprite }
  /** The creature on `from` strikes toward `to`. */
  | { readonly type: "lunge"; readonly from: Cell; readonly to: Cell }
  | { readonly type: "damage"; readonly cell: Cell; readonly amount: number; readonly toHero: boolean }
  /** A blow or a shot missed the creature on `cell`. */
  | { readonly type: "miss"; readonly cell: Cell }
  /** A word or a sign that rises from a cell. */
  | { readonly type: "label"; readonly cell: Cell; readonly text: string }
  | { readonly type: "shake" };

/** What a flash or a missile stands for, which gives it its usual colour. */
export type Tint = "monster_hurt" | "hero_hurt" | "lightning" | "fire" | "magic";

export const FLASH_MS: number = 150;
/** Long enough for its colour to be seen. */
export const MAGIC_MS: number = 280;
export const RING_MS: number = 450;
export const SHAKE_MS: number = 200;
export const DAMAGE_MS: number = 600;
/** A turn of many blows is played faster, so that its last is not shown long after it was felt. */
const LONGEST_WAIT_MS: number = 600;

/** A turn's effects so far, and the ways to add to them. */
export interface Timeline {
  readonly effects: VisualEffect[];
  /** Where the hero stood at this point of the turn. */
  hero: Cell;
  add(animation: Animation, duration: number): void;
  /** What is added next begins this much later. */
  pause(duration: number): void;
  flash(cells: readonly Cell[], tint: Tint): void;
  glow(cell: Cell, color?: Color): void;
  ring(cell: Cell, tint: Tint, color?: Color): void;
  linger(cell: Cell, sprite: Sprite): void;
  cellOf(monster: MonsterRef): Cell;
}

export function newTimeline(view: GameView): Timeline {
  const effects: VisualEffect[] = [];
  let now = 0;
  const add = (animation: Animation, duration: number): void => {
    effects.push({ ...animation, at: now, duration });
  };
  const flash = (cells: readonly Cell[], tint: Tint): void => add({ type: "flash", cells, tint }, FLASH_MS);
  const pause = (duration: number): void => {
    now = Math.min(now + duration, LONGEST_WAIT_MS);
  };
  const glow = (cell: Cell, color?: Color): void =>
    add({ type: "flash", cells: [cell], tint: "magic", color }, MAGIC_MS);
  const ring = (cell: Cell, tint: Tint, color?: Color): void =>
    add({ type: "flash", cells: [cell], tint, color, shape: "ring" }, RING_MS);
  const linger = (cell: Cell, sprite: Sprite): void => {
    effects.push({ type: "linger", cell, sprite, at: 0, duration: now + FLASH_MS });
  };
  // A monster may have moved since, and what marks it belongs on it.
  const cellOf = (monster: MonsterRef): Cell =>
    ([...view.monsters, ...view.allies].find(({ id }) => id === monster.id) ?? monster).cell;

  return { effects, hero: view.hero.cell, add, pause, flash, glow, ring, linger, cellOf };
}

/** The cells that a flash has lit by some `part` of its time. One that doubles back runs along them. */
export function reachedBy(cells: readonly Cell[], part: number): readonly Cell[] {
  return doublesBack(cells) ? cells.slice(0, Math.ceil(part * 2 * cells.length)) : cells;
}

export function doublesBack(cells: readonly Cell[]): boolean {
  return new Set(cells).size < cells.length;
}
