import { behaviorOf, type GameData, plainMapOf, type Rules, type VaultKind } from "@amulets/content";
import type { Dice } from "../dice.js";
import type { Cell } from "../grid/index.js";
import { setFeature } from "../terrain/cover.js";
import { largestCaveIn } from "./caves.js";
import type { Layout } from "./floor.js";
import { cellsOf, type Point, type Rect } from "./rect.js";
import type { Site } from "./site.js";
import { CAVE_FLOOR, CLOSED_DOOR, FLOOR, SECRET_DOOR, type Terrain, WALL } from "./terrain.js";

export interface PlacedVault {
  readonly kind: VaultKind;
  readonly bounds: Rect;
  /** The floor's layout with the vault in it. */
  readonly layout: Layout;
}

/** A vault with floor, wall and door in place of its terrains, which is how it is placed. */
export function plainVault(kind: VaultKind, { terrains }: GameData): VaultKind {
  return terrains === undefined ? kind : { ...kind, map: plainMapOf(kind.map, terrains) };
}

/** Lays the terrains that a floor's vault is drawn with. */
export function layVaultGround({ data, floor }: Pick<Site, "data" | "floor">): void {
  const { vault } = floor;
  if (vault === undefined || data.terrains === undefined) return;
  const symbols = data.vaults.find(({ id }) => id === vault.id)!.map.join("");
  for (const [index, cell] of cellsOf(vault.bounds, floor.maps.grid.width).entries()) {
    const kind = data.terrains.find(({ symbol }) => symbol === symbols[index]);
    if (kind !== undefined) setFeature(floor, behaviorOf(data), cell, kind.id);
  }
}

/** Builds a vault inside a room other than the first, with a ring of floor around it. */
export function placeInRoom(
  kind: VaultKind,
  layout: Layout,
  rules: Rules,
  dice: Dice,
): PlacedVault | undefined {
  const { width, height } = sizeOf(kind);
  const room = dice.pick(
    layout.areas.slice(1).filter((area) => area.width >= width + 2 && area.height >= height + 2),
  );
  if (room === undefined) return undefined;
  const x = dice.roll(room.x + 1, room.x + room.width - 1 - width);
  const y = dice.roll(room.y + 1, room.y + room.height - 1 - height);
  const bounds = { x, y, width, height };
  return { kind, bounds, layout: { ...layout, terrain: stamped(layout.terrain, kind, bounds, rules) } };
}

/** Builds a vault where its door opens onto the cave, and enough of the cave is left. */
export function placeInCave(
  kind: VaultKind,
  cave: Layout,
  rules: Rules,
  dice: Dice,
): PlacedVault | undefined {
  const { width, height } = sizeOf(kind);
  if (width > rules.mapWidth - 2 || height > rules.mapHeight - 2) return undefined;
  const doorstep = doorstepOf(kind);
  for (let tries = 0; tries < rules.vaultCaveTries; tries++) {
    const x = dice.roll(1, rules.mapWidth - 1 - width);
    const y = dice.roll(1, rules.mapHeight - 1 - height);
    const outside = (y + doorstep.y) * rules.mapWidth + x + doorstep.x;
    if (cave.terrain[outside] !== CAVE_FLOOR) continue;
    const bounds = { x, y, width, height };
    const layout = largestCaveIn(stamped(cave.terrain, kind, bounds, rules), rules);
    if (layout?.terrain[outside] === CAVE_FLOOR) return { kind, bounds, layout };
  }
  return undefined;
}

/** Where a symbol of the vault's map has landed, in reading order. */
export function cellsMarked({ kind, bounds }: PlacedVault, symbol: string, rules: Rules): Cell[] {
  const symbols = kind.map.join("");
  return cellsOf(bounds, rules.mapWidth).filter((_, index) => symbols[index] === symbol);
}

function sizeOf({ map }: VaultKind): { width: number; height: number } {
  return { width: map[0]!.length, height: map.length };
}

function stamped(terrain: Uint8Array, kind: VaultKind, bounds: Rect, rules: Rules): Uint8Array {
  const result = terrain.slice();
  const symbols = kind.map.join("");
  cellsOf(bounds, rules.mapWidth).forEach((cell, index) => {
    if (symbols[index] !== " ") result[cell] = terrainOf(symbols[index]!, kind, rules);
  });
  return result;
}

function terrainOf(symbol: string, kind: VaultKind, rules: Rules): Terrain {
  if (symbol === "#") return WALL;
  if (symbol === "+") return CLOSED_DOOR;
  if (symbol !== "S") return FLOOR;
  // Treasure may be hidden, but nothing that a win depends on.
  return kind.amulet && rules.fairSecretDoors ? CLOSED_DOOR : SECRET_DOOR;
}

/** The cell just outside the vault's way in, from the vault's corner. */
function doorstepOf({ id, map }: VaultKind): Point {
  for (const [y, row] of map.entries()) {
    for (const [x, symbol] of [...row].entries()) {
      if (symbol !== "+" && symbol !== "S") continue;
      const beside = [
        { x, y: y - 1 },
        { x, y: y + 1 },
        { x: x - 1, y },
        { x: x + 1, y },
      ];
      const outside = beside.find((point) => (map[point.y]?.[point.x] ?? " ") === " ");
      if (outside !== undefined) return outside;
    }
  }
  throw new Error(`The vault '${id}' has no way in, so it can't have been checked.`);
}
