import { generatorOf, includesFloor, type Rules, type VaultKind } from "@amulets/content";
import { ContentError } from "../content-error.js";
import type { Floor } from "../state.js";
import type { Blueprint } from "./blueprint.js";
import { layOutCave, openCorners } from "./caves.js";
import type { Layout } from "./floor.js";
import { layOutGrid } from "./grid-rooms.js";
import { layOutGrown } from "./grown-rooms.js";
import { digLoops } from "./loops.js";
import { layOutMaze } from "./mazes.js";
import { amuletDueAt } from "./quest.js";
import { cellsOf, type Rect } from "./rect.js";
import { layOutRooms } from "./rooms.js";
import { FLOOR, isVisibleDoor, OPEN_DOOR, WALL } from "./terrain.js";
import { type PlacedVault, placeInCave, placeInRoom, plainVault } from "./vaults.js";

/** How many cells of rooms may be laid out in vain: thousands of tries on a map of the usual size. */
const PATIENCE_IN_CELLS: number = 8_000_000;

interface Generator {
  readonly style: Floor["style"];
  /** What it costs for each cell, beside the plainest. */
  effort(rules: Rules): number;
  layOut(blueprint: Blueprint): Layout | undefined;
}

const GENERATORS: Readonly<Record<ReturnType<typeof generatorOf>, Generator>> = {
  rooms: { style: "rooms", effort: () => 1, layOut: ({ rules, dice }) => layOutRooms(rules, dice) },
  cave: {
    style: "cave",
    effort: (rules) => 4 + rules.caveSmoothPasses,
    layOut: ({ rules, dice }) => layOutCave(rules, dice),
  },
  grid: { style: "rooms", effort: () => 4, layOut: layOutGrid },
  maze: { style: "cave", effort: () => 8, layOut: ({ rules, dice }) => layOutMaze(rules, dice) },
  grown: { style: "rooms", effort: () => 20, layOut: layOutGrown },
};

export interface LaidOut {
  readonly layout: Layout;
  readonly vault: PlacedVault | undefined;
  readonly style: Floor["style"];
}

/** The rooms or cave of a floor, with its vault. An Amulet floor is laid out again until its vault fits. */
export function layOut(blueprint: Blueprint): LaidOut {
  const { data, plan, rules, dice } = blueprint;
  const { depth } = blueprint.floor;
  const name = generatorOf(plan, rules, depth);
  const { style, ...generator } = GENERATORS[name];
  const isCave = style === "cave";
  const suits = (vault: VaultKind): boolean =>
    vault.amulet || plan.vaults === undefined
      ? includesFloor(vault.floors, depth)
      : plan.vaults.includes(vault.id);
  const holdsAmulet =
    amuletDueAt(blueprint, depth) !== undefined && data.vaults.some((vault) => vault.amulet && suits(vault));
  const vaults = data.vaults.filter((vault) => vault.amulet === holdsAmulet && suits(vault));
  const cells = rules.mapWidth * rules.mapHeight;
  const effort = cells * generator.effort(rules) + (plan.loops?.high ?? 0) * 2000;
  const needsVault =
    holdsAmulet || (plan.vaults !== undefined && vaults.length > 0 && rules.vaultOneIn === 1);
  let anyLayout = false;

  for (let spent = 0; spent < PATIENCE_IN_CELLS; spent += effort) {
    const bare = generator.layOut(blueprint);
    if (bare === undefined) continue;
    anyLayout = true;
    if (name !== "grid") digLoops(blueprint, bare.terrain);
    const layout = plan.start === "anywhere" ? { ...bare, areas: dice.shuffled(bare.areas) } : bare;
    if (holdsAmulet || dice.oneIn(rules.vaultOneIn)) {
      for (const kind of dice.shuffled(vaults)) {
        const vault = placeVault(blueprint, plainVault(kind, data), layout, isCave);
        if (vault !== undefined) return finished(blueprint, { layout: vault.layout, vault, style });
        // A try in a cave may flood the whole map.
        if (isCave) spent += (cells * rules.vaultCaveTries) / 4;
      }
    }
    if (!needsVault) return finished(blueprint, { layout, vault: undefined, style });
  }
  throw new ContentError(
    `Floor ${depth} can't be built: ${anyLayout ? whyNoVaultFits(vaults, isCave) : whyNoCave(rules)}`,
  );
}

function placeVault(
  { rules, dice }: Blueprint,
  kind: VaultKind,
  layout: Layout,
  isCave: boolean,
): PlacedVault | undefined {
  const { areas, mazes, uneven = mazes } = layout;
  if (uneven === undefined) return (isCave ? placeInCave : placeInRoom)(kind, layout, rules, dice);
  if (isCave) {
    // A vault cuts a maze in pieces, of which the largest is kept.
    const caveMinCells = layout.terrain.filter((terrain) => terrain !== WALL).length / 2;
    const vault = placeInCave(kind, layout, { ...rules, caveMinCells, caveAreaMinCells: 1 }, dice);
    return vault && { ...vault, layout: { ...vault.layout, mazes: vault.layout.areas } };
  }
  const rooms = areas.filter((area, index) => index === 0 || !uneven.includes(area));
  const vault = placeInRoom(kind, { ...layout, areas: rooms }, rules, dice);
  return vault && { ...vault, layout: { ...vault.layout, areas, mazes } };
}

/** Gives a layout its plan's sort of doors, and puts it in the middle of the whole map. */
function finished({ data, plan, rules }: Blueprint, laidOut: LaidOut): LaidOut {
  const { layout, vault, style } = laidOut;
  if (style === "cave" && data.mechanics?.corners === "block")
    openCorners(layout.terrain, rules.mapWidth, vault?.bounds);
  if (plan.id === undefined) return laidOut;
  const { mapWidth, mapHeight } = data.rules;
  const [left, top] = [(mapWidth - rules.mapWidth) >> 1, (mapHeight - rules.mapHeight) >> 1];
  const moved = (rect: Rect): Rect => ({ ...rect, x: rect.x + left, y: rect.y + top });
  const door = { doors: undefined, doorways: OPEN_DOOR, none: FLOOR }[plan.doors ?? "doors"];
  const terrain = new Uint8Array(mapWidth * mapHeight);
  for (const [index, cell] of cellsOf(
    moved({ x: 0, y: 0, width: rules.mapWidth, height: rules.mapHeight }),
    mapWidth,
  ).entries())
    terrain[cell] =
      door !== undefined && isVisibleDoor(layout.terrain[index]) ? door : layout.terrain[index]!;
  const areas = layout.areas.map(moved);
  const mazed = new Set(layout.mazes);
  const mazes = layout.mazes && areas.filter((_, index) => mazed.has(layout.areas[index]!));
  const whole = { terrain, areas, mazes };
  return { layout: whole, vault: vault && { ...vault, bounds: moved(vault.bounds), layout: whole }, style };
}

function whyNoCave(rules: Rules): string {
  return (
    `with cave_wall_percent ${rules.caveWallPercent} and cave_wall_threshold ${rules.caveWallThreshold}, ` +
    `no cave has ${rules.caveMinCells} connected cells (cave_min_cells) ` +
    `and two blocks of ${rules.caveAreaMinCells} (cave_area_min_cells).`
  );
}

function whyNoVaultFits(vaults: readonly VaultKind[], isCave: boolean): string {
  const names = vaults.map(({ id, map }) => `'${id}', ${map[0]?.length} x ${map.length}`).join("; ");
  const need = isCave
    ? "Its door must open onto the cave, and leave cave_min_cells of it."
    : "It needs a room, other than the first, 2 cells wider and taller than itself: " +
      "shrink it, or raise piece_min_width and piece_min_height.";
  return `no ${vaults[0]?.amulet ? "Amulet's vault" : "vault of its 'vaults'"} fits (${names}). ${need}`;
}
