import type { GameData, VaultKind } from "@amulets/content";
import { includesFloor } from "@amulets/content";
import { ContentError } from "../content-error.js";
import type { Dice } from "../dice.js";
import { layOutCave } from "./caves.js";
import type { Layout } from "./floor.js";
import { layOutRooms } from "./rooms.js";
import { type PlacedVault, placeInCave, placeInRoom } from "./vaults.js";

/** How many cells of rooms may be laid out in vain: thousands of tries on a map of the usual size. */
const PATIENCE_IN_CELLS: number = 8_000_000;

export interface LaidOut {
  readonly layout: Layout;
  readonly vault: PlacedVault | undefined;
}

/** The rooms or cave of a floor, with its vault. An Amulet floor is laid out again until its vault fits. */
export function layOut(data: GameData, depth: number, dice: Dice): LaidOut {
  const { rules } = data;
  const isCave = rules.caveFloors.includes(depth);
  const holdsAmulet = rules.amuletFloors.includes(depth);
  const vaults = data.vaults.filter(
    (vault) => vault.amulet === holdsAmulet && includesFloor(vault.floors, depth),
  );
  const placeVault = isCave ? placeInCave : placeInRoom;
  const cells = rules.mapWidth * rules.mapHeight;
  const effort = isCave ? cells * (4 + rules.caveSmoothPasses) : cells;
  let anyLayout = false;

  for (let spent = 0; spent < PATIENCE_IN_CELLS; spent += effort) {
    const layout = isCave ? layOutCave(rules, dice) : layOutRooms(rules, dice);
    if (layout === undefined) continue;
    anyLayout = true;
    if (holdsAmulet || dice.oneIn(rules.vaultOneIn)) {
      for (const kind of dice.shuffled(vaults)) {
        const vault = placeVault(kind, layout, rules, dice);
        if (vault !== undefined) return { layout: vault.layout, vault };
        // A try in a cave may flood the whole map.
        if (isCave) spent += (cells * rules.vaultCaveTries) / 4;
      }
    }
    if (!holdsAmulet) return { layout, vault: undefined };
  }
  throw new ContentError(
    `Floor ${depth} can't be built: ${anyLayout ? whyNoVaultFits(vaults, isCave) : whyNoCave(data)}`,
  );
}

function whyNoCave({ rules }: GameData): string {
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
  return `no Amulet's vault fits (${names}). ${need}`;
}
