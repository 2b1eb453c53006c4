import type { ItemLook } from "../generated/amulets/items/v1/items_pb.js";
import type { MonsterLook } from "../generated/amulets/monsters/v1/monsters_pb.js";
import type { Point } from "../lands/geometry.js";
import type { Land } from "../lands/lands.js";

/** Anyone in sight. */
export interface Figure extends Point {
  /** No two players, monsters or NPCs of a world share one. */
  readonly id: number;
  readonly name: string;
  /** Radians. It faces along (sin yaw, cos yaw) in (x, z). */
  readonly yaw: number;
}

/** A player or a monster in sight. */
export interface Fighter extends Figure {
  readonly level: number;
  /** 0 while it is dead. */
  readonly health: number;
  readonly maxHealth: number;
  /** During a swing: how far along it is, and where in it the blow lands, each from 0 to 1. */
  readonly swing: { readonly progress: number; readonly hitAt: number } | undefined;
}

/** A player in sight. */
export interface SeenPlayer extends Fighter {
  /** Undefined for an item that the client's content lacks. */
  readonly weapon: { readonly id: number; readonly name: string; readonly look?: ItemLook } | undefined;
}

/** A monster in sight. */
export interface SeenMonster extends Fighter {
  readonly kind: number;
  /** Undefined for an unknown kind, which has no name either: draw a placeholder. */
  readonly look: MonsterLook | undefined;
}

/** An unknown kind is nameless, with radius 0. */
export interface SeenNpc extends Figure {
  readonly kind: number;
  readonly talks: boolean;
  /** 0xRRGGBBAA. */
  readonly color: number;
  readonly radius: number;
}

/** All that a player knows at one moment. */
export interface Scene {
  readonly land: Land;
  readonly self: SeenPlayer;
  /** The total, and the totals at which this level and the next one start. */
  readonly experience: { readonly total: number; readonly levelStart: number; readonly nextLevel: number };
  /** Everyone nearby but `self`. */
  readonly players: readonly SeenPlayer[];
  readonly monsters: readonly SeenMonster[];
  readonly npcs: readonly SeenNpc[];
}
