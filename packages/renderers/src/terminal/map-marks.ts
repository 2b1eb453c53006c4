import type { Color } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import type { Tint, VisualEffect } from "../cues/effects.js";
import type { Badge, Intention, Scene, Sprite } from "../scene/scene.js";
import { rgb, terrainSprite } from "../scene/sprites.js";
import { mix, type Style } from "./style.js";

/** What one cell of the map shows. */
export interface Mark extends Style {
  readonly glyph: string;
  /** For the second column, where a cell has two. */
  readonly badge?: Badge | undefined;
}

export const NIGHT: Color = rgb(0x0c0e14);
const WHITE: Color = rgb(0xffffff);
const MEMORY: Color = rgb(0x4c5670);
/** The stone of each band. */
const STONES: readonly Color[] = [0xd2b484, 0x7cc0b0, 0xb49ae0, 0xdc9480].map(rgb);

const TINTS: Readonly<Record<Tint, Color>> = {
  monster_hurt: rgb(0xc03028),
  hero_hurt: rgb(0xe8e8e8),
  lightning: rgb(0x4a90f0),
  fire: rgb(0xe87820),
  magic: rgb(0x8a50d0),
};

const STATES: Readonly<Record<Intention["state"], Color>> = {
  asleep: rgb(0x30487c),
  wandering: rgb(0x2c6838),
  hunting: rgb(0x982828),
  fleeing: rgb(0x88701c),
};

/** The ground, lit by the hero if it is in sight, and cold if it is only remembered. */
export function groundMark(scene: Scene, cell: Cell): Mark {
  const terrain = scene.terrainAt(cell);
  const { glyph, color } = terrainSprite(terrain);
  if (terrain === "unexplored") return { glyph };
  const isStone = terrain === "wall" || terrain === "floor" || terrain === "cave_floor";
  const isWall = terrain === "wall";
  const distance = scene.distances?.get(cell);
  if (distance !== undefined)
    return { glyph: `${distance % 10}`, color: STONES[Math.floor(distance / 10) % STONES.length] };
  if (!scene.isVisible(cell)) {
    const remembered = isStone ? MEMORY : mix(color, MEMORY, 0.3);
    return {
      glyph,
      color: remembered,
      background: isWall ? mix(NIGHT, MEMORY, 0.25) : undefined,
      fallback: "dim",
    };
  }

  const { width, hero } = scene;
  const away = Math.hypot(
    (cell % width) - (hero % width),
    Math.floor(cell / width) - Math.floor(hero / width),
  );
  const light = 1 - 0.55 * Math.min(1, away / scene.sightRadius);
  const stone = STONES[scene.band % STONES.length]!;
  return {
    glyph,
    color: isStone ? mix(NIGHT, stone, light * (isWall ? 1 : 0.8)) : color,
    background: mix(NIGHT, stone, light * (isWall ? 0.42 : 0.13)),
    bold: !isStone,
  };
}

/** All that lies over the ground, `elapsed` milliseconds into the effects. */
export function marksOver(scene: Scene, effects: readonly VisualEffect[], elapsed: number): Map<Cell, Mark> {
  const marks = new Map<Cell, Mark>();
  const markAt = (cell: Cell): Mark => marks.get(cell) ?? groundMark(scene, cell);
  const lay = (cell: Cell, mark: Partial<Mark>): void => void marks.set(cell, { ...markAt(cell), ...mark });
  const show = (cell: Cell, { glyph, color }: Sprite): void =>
    lay(cell, { glyph, color, bold: true, fallback: undefined });
  const trace = (cell: Cell, glyph: string, color: Color): void =>
    lay(cell, { background: mix(NIGHT, color, 0.45), ...(markAt(cell).glyph === "." && { glyph, color }) });

  for (const { type, cell, sprite, health = 1, mood, badges: [badge] = [] } of scene.things) {
    show(cell, sprite);
    if (badge) lay(cell, { badge, background: mix(NIGHT, badge.color, 0.4), fallback: "underline" });
    else if (type === "monster" && mood === "asleep") lay(cell, { background: STATES.asleep });
    else if (health < 1 && type === "monster")
      lay(cell, { background: mix(NIGHT, TINTS.monster_hurt, 0.7 - health / 2) });
    else if (type !== "hero" && !scene.isVisible(cell))
      lay(cell, { color: mix(sprite.color, MEMORY, 0.3), bold: false });
  }
  for (const { cell, state, goal } of scene.intentions ?? []) {
    if (goal !== undefined) trace(goal, "x", mix(STATES[state], WHITE, 0.4));
    lay(cell, { background: STATES[state] });
  }
  for (const cell of scene.route ?? []) trace(cell, ":", STONES[0]!);
  for (const cell of scene.aim?.burst ?? []) trace(cell, "%", scene.aim?.color ?? TINTS.magic);
  for (const cell of scene.aim?.path ?? [])
    trace(cell, "*", (!scene.aim?.burst.length && scene.aim?.color) || rgb(0xffe070));

  for (const effect of effects) {
    const progress = (elapsed - effect.at) / effect.duration;
    if (progress < 0 || progress >= 1) continue;
    if (effect.type === "linger") show(effect.cell, effect.sprite);
    else if (effect.type === "missile")
      show(effect.cells[Math.floor(progress * effect.cells.length)]!, effect.sprite);
    else if (effect.type === "flash") {
      const color = effect.tint === "hero_hurt" ? TINTS.monster_hurt : WHITE;
      // Darkened, so that a pale element doesn't hide what it strikes.
      const background = effect.color ? mix(NIGHT, effect.color, 0.7) : TINTS[effect.tint];
      for (const cell of effect.cells) lay(cell, { color, background, fallback: "inverse" });
    }
  }
  if (scene.cursor !== undefined)
    lay(scene.cursor, { color: NIGHT, background: rgb(0xffe070), fallback: "inverse" });
  return marks;
}
