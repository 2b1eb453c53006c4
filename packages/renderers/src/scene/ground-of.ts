import type { Cell, GameView } from "@amulets/engine";
import { featureOf, fieldLookOf, thicknessOf } from "./ground-looks.js";
import type { Feature, FieldStyle, Fitting, Scene, SceneGround, Sprite } from "./scene.js";
import { terrainSprite } from "./sprites.js";

const LAYERS: Readonly<Record<FieldStyle, number>> = { pool: 0, web: 1, gas: 2, sparks: 3, fire: 4 };
/** A tide shows for this many turns before it comes, or for half its cycle if that is shorter. */
const TIDE_WARNING: number = 3;

const BARE: SceneGround = { featureAt: () => undefined, fields: [], turning: new Map() };

/** Undefined in a game that has no terrain and no fields. */
export function knownGround({ map, behavior }: GameView): SceneGround | undefined {
  if (behavior.terrains.size + behavior.fields.size === 0) return undefined;
  const { fields, tides } = map;
  if (map.featureChanges() === 0 && fields.length === 0) return BARE;
  const turning = new Map<Cell, { into: Feature | undefined; turns: number }>();
  for (const { kind, becomes, turnsLeft } of tides) {
    if (turnsLeft > Math.min(TIDE_WARNING, kind.cycle! / 2)) continue;
    const turn = { into: becomes && featureOf(becomes), turns: turnsLeft };
    for (let cell = 0; cell < map.width * map.height; cell++)
      if (map.featureAt(cell) === kind && map.isVisible(cell)) turning.set(cell, turn);
  }
  return { ...groundOf(map), turning };
}

/** @internal How some terrain and fields look: the view's, or the true ones. */
export function groundOf(source: Pick<GameView["map"], "featureAt" | "fields">): SceneGround {
  const fields = source.fields.map(({ kind, cell, strength }) => ({
    cell,
    look: fieldLookOf(kind),
    thickness: thicknessOf(kind, strength),
  }));
  return {
    featureAt(cell: Cell): Feature | undefined {
      const kind = source.featureAt(cell);
      return kind && featureOf(kind);
    },
    fields: fields.sort((a, b) => LAYERS[a.look.style] - LAYERS[b.look.style] || a.cell - b.cell),
    turning: new Map(),
  };
}

export function fittingAt(scene: Scene, cell: Cell): Fitting {
  const terrain = scene.terrainAt(cell);
  if (cell === scene.stairsUp) return "stairs_up";
  return terrain === "open_door" && scene.hasDoorways ? "doorway" : terrain;
}

/** The terrain that shows on a cell. Stairs show through any, and a door that is open is only an open door. */
export function featureAt(scene: Scene, cell: Cell, fitting: Fitting): Feature | undefined {
  const isCovered =
    fitting === "floor" || fitting === "cave_floor" || fitting === "wall" || fitting === "closed_door";
  return isCovered ? scene.ground?.featureAt(cell) : undefined;
}

/** What a cell is made of, leaving out fields and things. */
export function groundSprite(scene: Scene, cell: Cell): Sprite {
  const fitting = fittingAt(scene, cell);
  return featureAt(scene, cell, fitting) ?? terrainSprite(fitting);
}
