import type { Color } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import { reachedBy, type Tint, type VisualEffect } from "../cues/timeline.js";
import { FRIENDLY, mix, NIGHT, rgb, THREAT, WHITE } from "../scene/colors.js";
import type { Intention, Scene, SceneGround, Sprite, Thing } from "../scene/scene.js";
import { groundMark, type Mark, MEMORY, STONES } from "./ground-marks.js";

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

const POINTER: Color = rgb(0xffe070);

/** The cells that show more than their ground. */
class Marks {
  readonly laid: Map<Cell, Mark> = new Map();

  constructor(readonly scene: Scene) {}

  at(cell: Cell): Mark {
    return this.laid.get(cell) ?? groundMark(this.scene, cell);
  }

  lay(cell: Cell, mark: Partial<Mark>): void {
    this.laid.set(cell, { ...this.at(cell), ...mark });
  }

  show(cell: Cell, { glyph, color }: Sprite): void {
    // What it stands in still shows, in the second column.
    const under = this.at(cell);
    const badge =
      under.badge ??
      (under.isSpread && under.isBare ? { glyph: under.glyph, color: under.color! } : undefined);
    // A bright ground would drown it.
    const background = badge && under.background ? mix(under.background, NIGHT, 0.35) : under.background;
    this.lay(cell, {
      glyph,
      color,
      background,
      badge,
      bold: true,
      fallback: undefined,
      isBare: false,
      isSpread: false,
    });
  }

  trace(cell: Cell, glyph: string, color: Color): void {
    const taken = this.at(cell).isBare && { glyph, color, isSpread: false, isBare: false };
    this.lay(cell, { background: mix(NIGHT, color, 0.45), ...taken });
  }
}

/** All that lies over the ground, `elapsed` milliseconds into the effects. */
export function marksOver(scene: Scene, effects: readonly VisualEffect[], elapsed: number): Map<Cell, Mark> {
  const marks = new Marks(scene);
  if (scene.ground) markGround(marks, scene.ground);
  for (const thing of scene.things) markThing(marks, thing);
  for (const [cell, actionsLeft] of scene.threats ?? []) markThreat(marks, cell, actionsLeft);
  for (const { cell, windup } of scene.things) {
    if (!windup) continue;
    const badge = { glyph: "!", color: NIGHT };
    marks.lay(cell, { badge, color: NIGHT, background: mix(THREAT, WHITE, 0.3), fallback: "alarm" });
  }
  for (const { cell, state, goal } of scene.intentions ?? []) {
    if (goal !== undefined) marks.trace(goal, "x", mix(STATES[state], WHITE, 0.4));
    marks.lay(cell, { background: STATES[state] });
  }
  for (const cell of scene.route ?? []) marks.trace(cell, ":", STONES[0]!);
  for (const cell of scene.aim?.burst ?? []) marks.trace(cell, "%", scene.aim?.color ?? TINTS.magic);
  for (const cell of scene.aim?.path ?? [])
    marks.trace(cell, "*", (!scene.aim?.burst.length && scene.aim?.color) || POINTER);
  for (const effect of effects) markEffect(marks, effect, (elapsed - effect.at) / effect.duration);
  if (scene.cursor !== undefined)
    marks.lay(scene.cursor, { color: NIGHT, background: POINTER, fallback: "inverse" });
  return marks.laid;
}

function markGround(marks: Marks, { turning, fields }: SceneGround): void {
  for (const [cell, { into }] of turning) {
    const background = mix(marks.at(cell).background ?? NIGHT, into?.background ?? MEMORY, 0.5);
    const badge = { glyph: into?.glyph ?? ".", color: into?.color ?? WHITE };
    marks.lay(cell, { badge, background, fallback: "underline" });
  }
  for (const { cell, look, thickness } of fields) {
    const { glyph, color, style } = look;
    const under = marks.at(cell);
    const background = mix(under.background ?? NIGHT, look.background, 0.25 + thickness / 4);
    const fallback = style === "fire" ? "inverse" : thickness === 1 ? "dim" : undefined;
    const own = {
      glyph,
      color: mix(color, WHITE, thickness / 8),
      bold: thickness === 3,
      isSpread: true,
      fallback,
    } as const;
    marks.lay(
      cell,
      under.isBare ? { ...own, background, badge: undefined } : { background, badge: { glyph, color } },
    );
  }
}

function markThing(marks: Marks, thing: Thing): void {
  const { type, cell, sprite, health = 1, mood, badges: [badge] = [] } = thing;
  marks.show(cell, sprite);
  if (thing.isSensed)
    marks.lay(cell, { background: mix(NIGHT, TINTS.magic, 0.3), bold: false, fallback: "dim" });
  else if (thing.isAlly)
    marks.lay(cell, {
      badge: badge ?? { glyph: "♥", color: FRIENDLY },
      background: mix(NIGHT, FRIENDLY, 0.32),
      fallback: "inverse",
    });
  else if (badge) marks.lay(cell, { badge, background: mix(NIGHT, badge.color, 0.4), fallback: "underline" });
  else if (type === "monster" && mood === "asleep") marks.lay(cell, { background: STATES.asleep });
  else if (health < 1 && type === "monster")
    marks.lay(cell, { background: mix(NIGHT, TINTS.monster_hurt, 0.7 - health / 2) });
  else if (thing.isChoice) marks.lay(cell, { background: mix(NIGHT, POINTER, 0.3), fallback: "underline" });
  else if (type !== "hero" && !marks.scene.isVisible(cell))
    marks.lay(cell, { color: mix(sprite.color, MEMORY, 0.3), bold: false });
}

/** Bare ground shows the actions left, and anything else has them beside it. */
function markThreat(marks: Marks, cell: Cell, actionsLeft: number): void {
  const count = { glyph: `${Math.min(9, actionsLeft)}`, color: rgb(0xffc8b8) };
  const alarm = {
    background: mix(NIGHT, THREAT, actionsLeft > 1 ? 0.42 : 0.68),
    bold: true,
    fallback: "alarm",
  } as const;
  const isBare = marks.at(cell).isBare;
  marks.lay(
    cell,
    isBare
      ? { ...count, ...alarm, badge: undefined, isSpread: false, isBare: false }
      : { ...alarm, badge: count },
  );
}

function markEffect(marks: Marks, effect: VisualEffect, progress: number): void {
  if (progress < 0 || progress >= 1) return;
  if (effect.type === "linger") marks.show(effect.cell, effect.sprite);
  else if (effect.type === "missile")
    marks.show(effect.cells[Math.floor(progress * effect.cells.length)]!, effect.sprite);
  else if (effect.type === "flash") {
    const color = effect.tint === "hero_hurt" ? TINTS.monster_hurt : WHITE;
    // Darkened, so that a pale element doesn't hide what it strikes.
    const background = effect.color ? mix(NIGHT, effect.color, 0.7) : TINTS[effect.tint];
    for (const cell of reachedBy(effect.cells, progress))
      marks.lay(cell, { color, background, fallback: "inverse" });
  }
}
