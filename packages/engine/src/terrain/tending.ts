import type { FieldKind, TerrainKind } from "@amulets/content";
import { isMonster } from "../creatures/creature.js";
import { isFree, relocate } from "../creatures/places.js";
import { pileAt, trapAt } from "../dungeon/floor.js";
import { isPassable } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import { canSee, refTo } from "../hero/perception.js";
import { isOfFamily } from "../items/item.js";
import { describeItem } from "../items/knowledge.js";
import type { Creature, GameState, Pile } from "../state.js";
import { noticeGround } from "./changes.js";
import { expose, fall, isIrreplaceable } from "./contact.js";
import type { Ground } from "./cover.js";
import { canStand, givesWay, isFirm, wayTo } from "./footing.js";
import { ANYONE } from "./passage.js";
import { ageTerrain, turnTides } from "./tides.js";
import { tendFields } from "./weather.js";

/** A fish flounders where the water is farther than this, so a stranded one costs each turn little. */
const FLOP_REACH: number = 6;

/** Plays a turn of the floor's terrain and fields. The order is part of the rules. */
export function tendGround(state: GameState): void {
  const { floor, hero } = state;
  const ground = floor.ground!;
  const creatures = [hero, ...floor.monsters];
  for (const creature of creatures) if (creature.health > 0) expose(state, ground, creature, "onTurn");
  if (floor.piles.length > 0) tendPiles(state, ground);
  tendFields(state, ground);
  ageTerrain(state, ground);
  turnTides(state, ground);
  noticeGround(state);
  for (const creature of creatures) findFooting(state, creature);
}

/** The hero is about to be put on a floor, whose tides have gone on meanwhile. */
export function catchUpGround(state: GameState): void {
  const { ground } = state.floor;
  if (ground === undefined) return;
  const { emit } = state;
  // Nobody was there to see it.
  state.emit = (): void => {};
  turnTides(state, ground);
  state.emit = emit;
}

/** Drops whoever has nothing under it, and washes up whoever can't be where it is. */
function findFooting(state: GameState, creature: Creature): void {
  const { floor } = state;
  const from = creature.cell;
  if (creature.health === 0) return;
  if (
    givesWay(floor, creature, from) ? fall(state, floor.ground!, creature) : canStand(floor, creature, from)
  )
    return;

  const isShore = (cell: Cell): boolean => isFree(state, cell, creature) && !trapAt(floor, cell);
  const to = nearest(state, from, isShore, isFirm(floor, from) ? FLOP_REACH : Infinity);
  if (to === undefined) return;
  const terrain = floor.ground!.kindAt(from);
  state.emit({
    type: "washed_up",
    from,
    to,
    terrain,
    ...(isMonster(creature) && { monster: refTo(state, creature) }),
  });
  relocate(state, creature, to);
}

/** Never through a wall or a lock. */
function nearest(
  { floor }: GameState,
  from: Cell,
  isWanted: (cell: Cell) => boolean,
  reach: number,
): Cell | undefined {
  const ground = floor.ground!;
  const canCross = (_: Cell, to: Cell): boolean =>
    (ground.passage[to]! & ANYONE) !== 0 || (isPassable(floor.terrain[to]) && ground.features[to] === 0);
  return wayTo(floor, from, isWanted, canCross, reach).at(-1);
}

function tendPiles(state: GameState, ground: Ground): void {
  const { piles } = state.floor;
  const destroyers = ground.layers.filter(({ kind, isEmpty }) => kind.destroys !== undefined && !isEmpty);
  for (let index = 0; index < piles.length; index++) {
    const pile = piles[index]!;
    const { item, cell } = pile;
    const terrain = ground.kindAt(cell);
    const field = destroyers.find(
      ({ kind, strengths }) => strengths[cell]! > 0 && isOfFamily(item, kind.destroys),
    );
    const doom = terrain?.swallows ? terrain : field?.kind;
    if (doom !== undefined && !isIrreplaceable(item)) lose(state, index--, doom);
    else if (
      terrain &&
      (terrain.swallows || terrain.drops || !ground.tables.walker.enters[ground.features[cell]!])
    )
      piles[index] = washedUp(state, pile) ?? pile;
  }
}

function lose(state: GameState, index: number, to: TerrainKind | FieldKind): void {
  const { item, cell } = state.floor.piles.splice(index, 1)[0]!;
  state.emit({ type: "item_lost", item: describeItem(state, item), cell, to });
}

function washedUp(state: GameState, { item, cell: from }: Pile): Pile | undefined {
  const { floor } = state;
  const isShore = (cell: Cell): boolean =>
    isFirm(floor, cell) &&
    !floor.ground!.kindAt(cell)?.swallows &&
    !pileAt(floor, cell) &&
    !trapAt(floor, cell);
  const to = nearest(state, from, isShore, isIrreplaceable(item) ? Infinity : FLOP_REACH);
  if (to === undefined) return undefined;
  state.emit({ type: "item_washed_up", item: describeItem(state, item), from, to });
  return { item, cell: to, seen: canSee(state, to) };
}
