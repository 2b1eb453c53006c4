import type { WorldContent } from "../content/content.js";
import type { MonsterKind } from "../generated/amulets/monsters/v1/monsters_pb.js";
import type { NpcKind } from "../generated/amulets/npcs/v1/npcs_pb.js";
import type { Point } from "../lands/geometry.js";
import type { Land } from "../lands/lands.js";
import type { Random } from "../lands/random.js";
import { TICK_MS } from "../wire/units.js";

/** All that a client may ask for. It stands until it is carried out or replaced. */
export type Intention =
  | { readonly type: "stand" }
  | { readonly type: "steer"; readonly direction: Point }
  | { readonly type: "walk"; readonly to: Point }
  | { readonly type: "attack"; readonly monster: number }
  | { readonly type: "talk"; readonly npc: number };

export const STAND: Intention = { type: "stand" };

/** What is kept of a player between visits. */
export interface Character extends Point {
  readonly name: string;
  readonly land: string;
  readonly health: number;
  readonly experience: number;
  /** An item's id. */
  readonly weapon: number;
}

export interface Body {
  readonly id: number;
  region: Region;
  x: number;
  z: number;
  yaw: number;
  /** 0 while it is dead. */
  health: number;
  /** The last tick at which it moved, turned, swung, was hit or healed. */
  changedAt: number;
  hurtAt: number;
  /** The tick from which it can start a swing. */
  readyAt: number;
  /** A blow on its way. */
  blow: { readonly target: Body; readonly landsAt: number } | undefined;
}

/** A character that is in the world. */
export interface Player extends Body {
  readonly name: string;
  readonly weapon: number;
  experience: number;
  intention: Intention;
  hasLeft: boolean;
  /** How many lines it has heard from each kind of NPC. */
  readonly heard: Map<number, number>;
}

export type Plan =
  | { readonly type: "rest"; readonly until: number }
  | { readonly type: "stroll"; readonly to: Point }
  | { readonly type: "chase"; readonly player: Player }
  | { readonly type: "return" };

/** A monster, as the simulation has it. */
export interface Monster extends Body {
  readonly kind: MonsterKind;
  readonly home: Point;
  plan: Plan;
  /** Those who have hurt it since it was last whole. Each gets its experience. */
  readonly attackers: Set<Player>;
}

/** An NPC, as the simulation has it. It never moves. */
export interface Npc extends Point {
  readonly id: number;
  readonly kind: NpcKind;
  readonly yaw: number;
}

/** A land, and all who are in it. */
export interface Region {
  readonly land: Land;
  readonly players: Set<Player>;
  readonly monsters: Map<number, Monster>;
  readonly npcs: Map<number, Npc>;
}

/** All of a simulation. `stepWorld` changes it in place. */
export interface World {
  readonly content: WorldContent;
  readonly regions: ReadonlyMap<string, Region>;
  readonly players: Map<number, Player>;
  /** A sentence for each spawn that was left out. */
  readonly skipped: string[];
  readonly random: Random;
  tick: number;
  nextId: number;
  /** Of the tick in progress. */
  events: WorldEvent[];
}

/** Something that happened in a tick. Players, monsters and NPCs go by their ids. */
export type WorldEvent =
  | { readonly type: "swing"; readonly attacker: number; readonly swingMs: number; readonly hitMs: number }
  | {
      readonly type: "blow";
      readonly attacker: number;
      readonly target: number;
      readonly damage: number;
      readonly kills: boolean;
    }
  | { readonly type: "reward"; readonly player: number; readonly gained: number; readonly experience: number }
  /** The reward of one who struck a monster, and left the world before it fell. */
  | { readonly type: "share"; readonly name: string; readonly gained: number }
  | { readonly type: "speech"; readonly player: number; readonly npc: number; readonly text: string };

/** At least one. */
export function ticksIn(milliseconds: number): number {
  return Math.max(1, Math.round(milliseconds / TICK_MS));
}

/** Extend it with Object.assign: a spread gives each copy a hidden class of its own, and slows every tick. */
export function newBody(world: World, region: Region, { x, z }: Point, health: number): Body {
  const { tick } = world;
  return {
    id: world.nextId++,
    region,
    x,
    z,
    yaw: 0,
    health,
    changedAt: tick,
    hurtAt: tick,
    readyAt: tick,
    blow: undefined,
  };
}
