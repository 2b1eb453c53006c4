import {
  behaviorOf,
  groundName,
  type MapFault,
  plainMapOf,
  VAULT_LEGEND,
  vaultMapFaults,
} from "@amulets/content";
import { featureOf, kindSprite, monsterSprite, type Sprite } from "@amulets/renderers";
import type { Loaded } from "../check/subject.js";
import type { Plan, PlanFeature, PlanThing } from "./plan.js";

/** A vault's map, with its mistakes. */
export interface VaultPlan extends Plan {
  readonly faults: readonly MapFault[];
}

const TERRAIN: ReadonlyMap<string, Plan["terrain"][number]> = new Map([
  ["#", "wall"],
  ["+", "closed_door"],
  ["S", "secret_door"],
  [" ", "outside"],
]);
const PALE: Sprite["color"] = { red: 200, green: 205, blue: 210 };
const RED: Sprite["color"] = { red: 235, green: 110, blue: 100 };
/** A map that is too large is drawn only this far. */
const MOST_CELLS_A_SIDE: number = 32;

/** A vault's map as it is written, faults and all. Undefined if it has none. */
export function vaultPlan({ partial, origins }: Loaded, id: string): VaultPlan | undefined {
  const written = origins.textOf("vault", id, "map")?.split("\n");
  if (!written?.some(Boolean)) return undefined;
  const rows = written.slice(0, MOST_CELLS_A_SIDE).map((row) => row.slice(0, MOST_CELLS_A_SIDE));
  const width = Math.max(1, ...rows.map((row) => row.length));
  const terrains = [...behaviorOf(partial).terrains.values()];
  const cellsOf = (map: readonly string[]): string[] => map.flatMap((row) => row.padEnd(width).split(""));
  const symbols = cellsOf(plainMapOf(rows, terrains));
  const features = cellsOf(rows).flatMap((symbol, cell): PlanFeature | [] => {
    const kind = symbol === symbols[cell] ? undefined : terrains.findLast((each) => each.symbol === symbol);
    return kind ? { cell, name: groundName(kind), sprite: featureOf(kind) } : [];
  });

  const guardian = partial.monsters.find((kind) => kind.id === origins.textOf("vault", id, "guardian"));
  const itemSprite = (item: string): Sprite | undefined =>
    partial.items.filter((kind) => kind.id === item).map(kindSprite)[0];
  const sprites = new Map([
    ["G", guardian && monsterSprite(guardian)],
    ["A", itemSprite("amulet")],
    ["$", itemSprite("gold")],
    ["^", { glyph: "^", color: RED, tile: "trap", tintsTile: false }],
  ]);
  const things = symbols.flatMap((glyph, cell): PlanThing | [] => {
    if (glyph === "." || TERRAIN.has(glyph)) return [];
    const sprite = sprites.get(glyph) ?? { glyph, color: PALE, tile: undefined, tintsTile: false };
    return {
      cell,
      sprite,
      name: (glyph === "G" && guardian?.name) || (VAULT_LEGEND[glyph] ?? "not in the legend"),
    };
  });
  const terrain = symbols.map((symbol) => TERRAIN.get(symbol) ?? "floor");
  return {
    width,
    height: rows.length,
    terrain,
    features,
    things,
    faults: vaultMapFaults(plainMapOf(written, terrains)),
  };
}
