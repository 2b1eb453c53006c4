import { behaviorOf, includesFloor, questOf, type TerrainKind } from "@amulets/content";
import { type Dice, diceFor, salted } from "../dice.js";
import { stairsUpOf } from "../dungeon/plot.js";
import { mayFallFrom } from "../dungeon/quest.js";
import { cellsOf, withWalls } from "../dungeon/rect.js";
import { isGround, isPassable, SECRET_DOOR } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import type { Floor, Monster } from "../state.js";
import { isIrreplaceable } from "./contact.js";
import { type Ground, groundOf, setFeature } from "./cover.js";
import { sidesOf } from "./elements.js";
import { AQUATIC } from "./footing.js";
import { liesOver } from "./passage.js";
import { isSafeWay, keyAt, mayStand, safetyOf } from "./safety.js";
import { findShortcuts } from "./shortcuts.js";

/** A floor that is built but for its terrain. */
type Plantation = Parameters<typeof mayFallFrom>[0] & { readonly seed: number };

const TRIES_TO_START: number = 30;

/**
 * Lays the patches of some terrains, by default those whose `floors` include this one, and then puts the aquatic
 * in water. Each terrain has dice of its own, so nothing else about a run changes for it.
 */
export function placePatches(site: Plantation, ids?: readonly string[]): void {
  const { data, floor, seed } = site;
  const kinds = (data.terrains ?? []).filter(
    (kind) =>
      (kind.patches !== undefined || kind.share || kind.shortcuts !== undefined) &&
      (ids ? ids.includes(kind.id) : includesFloor(kind.floors, floor.depth)) &&
      (!kind.drops || mayFallFrom(site)),
  );
  if (kinds.length > 0) {
    const planter = new Planter(floor, groundOf(floor, behaviorOf(data)));
    for (const kind of kinds) planter.plant(kind, diceFor(salted(~seed, kind.id), floor.depth, "building"));
  }
  if (floor.monsters.some(({ profile }) => profile.is & AQUATIC)) stockWaters(site);
}

/** Those for which there is no water are taken away. */
function stockWaters(site: Plantation): void {
  const { floor, seed } = site;
  const dice = diceFor(salted(~seed, "(aquatic)"), floor.depth, "building");
  floor.monsters = floor.monsters.filter((monster) => {
    if (!(monster.profile.is & AQUATIC) || mayStand(site, monster.kind, monster.cell)) return true;
    const waters = [...floor.terrain.keys()].filter(
      (cell) => !floor.occupants[cell] && mayStand(site, monster.kind, cell),
    );
    const cell = dice.pick(waters);
    // The floor may not be done without it, so it flounders.
    if (cell === undefined && isNeeded(site, monster)) return true;
    floor.occupants[monster.cell] = undefined;
    if (cell === undefined) return false;
    monster.cell = cell;
    floor.occupants[cell] = monster;
    return true;
  });
}

function isNeeded({ data, floor }: Plantation, { kind, loot }: Monster): boolean {
  return kind.id === floor.plot?.guardian || kind.id === questOf(data).monster || loot.some(isIrreplaceable);
}

class Planter {
  readonly #floor: Floor;
  readonly #ground: Ground;
  /** The cells that stay as they are, and those with a thing that an unsafe terrain may not take. */
  readonly #kept: ReadonlySet<Cell>;
  readonly #laden: ReadonlySet<Cell>;
  readonly #trapped: ReadonlySet<Cell>;

  constructor(floor: Floor, ground: Ground) {
    const { start, stairs, vault, plot, maps, traps, piles, monsters } = floor;
    const rooms = [...(vault ? [vault.bounds] : []), ...(plot?.annexes ?? []).map(withWalls)];
    this.#floor = floor;
    this.#ground = ground;
    this.#trapped = new Set(traps.map(({ cell }) => cell));
    this.#kept = new Set([
      ...[start, stairs, stairsUpOf(floor), ...this.#trapped],
      ...rooms.flatMap((room) => cellsOf(room, maps.grid.width)),
    ]);
    this.#laden = new Set([...[...piles, ...monsters].map(({ cell }) => cell), ...maps.around(start)]);
  }

  plant(kind: TerrainKind, dice: Dice): void {
    const { patches, share = 0, size = { low: 1, high: 1 }, rim, shortcuts } = kind;
    const bedding = { over: kind.over, growsOn: kind.growsOn };
    const beds: Cell[] = [];
    for (let cell = 0; cell < this.#floor.terrain.length; cell++)
      if (this.#isBed(bedding, cell)) beds.push(cell);
    // A patch that starts in a corridor has nowhere to grow.
    const roomy =
      patches && kind.over === "floor" ? beds.filter((cell) => this.#groundAround(cell) >= 5) : [];
    const laid: Cell[] = [];
    for (let left = patches ? dice.within(patches) : 0; left > 0; left--)
      laid.push(...this.#grow(kind, roomy.length > 0 ? roomy : beds, dice.within(size), dice));
    if (share > 0) for (const cell of beds) if (dice.percent(share) && this.#lay(kind, cell)) laid.push(cell);
    for (let left = shortcuts ? dice.within(shortcuts) : 0; left > 0; left--)
      laid.push(...this.#dig(kind, dice));
    const edging = rim === undefined ? undefined : this.#ground.tables.behavior.terrains.get(rim);
    if (edging === undefined) return;
    const bare = { ...edging, growsOn: undefined };
    for (const cell of laid) for (const next of this.#floor.maps.around(cell)) this.#lay(bare, next);
  }

  /** A cell is offered once by each neighbour in the patch, which makes it grow round rather than ragged. */
  #grow(kind: TerrainKind, beds: readonly Cell[], size: number, dice: Dice): Cell[] {
    const patch: Cell[] = [];
    const offered: Cell[] = [];
    for (let tries = 0; patch.length < size && beds.length > 0; ) {
      if (offered.length === 0 && (patch.length > 0 || tries++ === TRIES_TO_START)) break;
      const index =
        offered.length === 0
          ? undefined
          : Math.min(dice.roll(0, offered.length - 1), dice.roll(0, offered.length - 1));
      const cell = index === undefined ? dice.pick(beds)! : offered.splice(index, 1)[0]!;
      if (!this.#lay(kind, cell)) continue;
      patch.push(cell);
      offered.push(...sidesOf(this.#floor, cell));
    }
    return patch;
  }

  /** It only adds a way, so it may be as unsafe as it likes. */
  #dig(kind: TerrainKind, dice: Dice): Cell[] {
    const ground = this.#ground;
    const mayDig = (cell: Cell): boolean => !this.#kept.has(cell) && !ground.isOnEdge(cell);
    const cells = dice.pick(findShortcuts(this.#floor, mayDig)) ?? [];
    for (const cell of cells) setFeature(this.#floor, ground.tables.behavior, cell, kind.id);
    return cells;
  }

  #lay(kind: TerrainKind, cell: Cell): boolean {
    const { tables } = this.#ground;
    if (!this.#isBed(kind, cell)) return false;
    const isSafe = kind.over === "wall" || safetyOf(tables)[tables.featureOf(kind.id)];
    if ((!isSafe || kind.swallows) && this.#laden.has(cell)) return false;
    if (!isSafe && !this.#canSpare(cell)) return false;
    setFeature(this.#floor, tables.behavior, cell, kind.id);
    return true;
  }

  #isBed({ over, growsOn }: Pick<TerrainKind, "over" | "growsOn">, cell: Cell): boolean {
    if (!liesOver(over, this.#floor.terrain[cell]) || this.#kept.has(cell) || this.#ground.isOnEdge(cell))
      return false;
    const now = this.#ground.kindAt(cell);
    if (growsOn ? now === undefined || !growsOn.includes(now.id) : now !== undefined) return false;
    return over !== "wall" || this.#groundAround(cell) > 0;
  }

  /** Of a cell that isn't on the edge. */
  #groundAround(cell: Cell): number {
    const { terrain, maps } = this.#floor;
    const { width } = maps.grid;
    let count = -Number(isGround(terrain[cell]));
    for (let middle = cell - width; middle <= cell + width; middle += width)
      for (let next = middle - 1; next <= middle + 1; next++) count += Number(isGround(terrain[next]));
    return count;
  }

  /**
   * Whether every way that passes a cell can go round it. So it can if the open cells about it are one unbroken arc,
   * and none of the others is something that has to be walked up to.
   */
  #canSpare(cell: Cell): boolean {
    const floor = this.#floor;
    const ring = floor.maps.around(cell);
    const isGate = (next: Cell): boolean =>
      floor.terrain[next] === SECRET_DOOR || this.#trapped.has(next) || keyAt(floor, next) !== undefined;
    if (!isSafeWay(floor, cell)) return true;
    if (isGate(cell) || ring.some(isGate)) return false;
    const isOpen = ring.map((next) => isPassable(floor.terrain[next]) && isSafeWay(floor, next));
    const arcs = isOpen.filter((open, index) => open && !isOpen.at(index - 1)).length;
    return arcs === 1 || !isOpen.includes(false) || !isOpen.includes(true);
  }
}
