import type { Color } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import { reachedBy, type Tint } from "../cues/timeline.js";
import { rgb } from "../scene/colors.js";
import type { Playing } from "./motion.js";
import {
  between,
  centerOf,
  type Frame,
  type Point,
  pixelOf,
  placeOf,
  scatter,
  shade,
  writeLabel,
} from "./paint.js";
import type { Stamps } from "./stamps.js";

const TINTS: Readonly<Record<Tint, Color>> = {
  monster_hurt: rgb(0xff4030),
  hero_hurt: rgb(0xffffff),
  lightning: rgb(0x6eb4ff),
  fire: rgb(0xff8a28),
  magic: rgb(0xb98cff),
};
const SHAKE_PIXELS: number = 6;

/** How far the picture is jolted, in CSS pixels. */
export function shakeOf(playing: readonly Playing[]): Point {
  const part = playing.find(({ type }) => type === "shake")?.part ?? 1;
  const reach = SHAKE_PIXELS * (1 - part);
  return { x: Math.sin(part * 31) * reach, y: Math.cos(part * 23) * reach };
}

export function drawEffect(frame: Frame, stamps: Stamps, effect: Playing, isStill: boolean): void {
  const { pen, scene, size } = frame;
  const { part } = effect;
  pen.save();
  if (effect.type === "flash") {
    const color = effect.color ?? TINTS[effect.tint];
    pen.globalCompositeOperation = "lighter";
    pen.globalAlpha = 1 - part * part;
    const isBolt = effect.shape === "bolt" || effect.tint === "lightning";
    const cells = reachedBy(effect.cells, part);
    for (const cell of new Set(cells)) {
      const { x, y } = centerOf(frame, cell);
      pen.drawImage(stamps.glow(color, 1, 2), x - size, y - size);
      if (effect.shape !== "ring") continue;
      pen.beginPath();
      pen.arc(x, y, size * (0.4 + Math.sqrt(part)), 0, Math.PI * 2);
      Object.assign(pen, { strokeStyle: shade(color, 1), lineWidth: (size / 7) * (1 - part) }).stroke();
    }
    if (isBolt) drawBolt(frame, cells, color, Math.floor(part * 3));
  } else if (effect.type === "missile") {
    const along = part * (effect.cells.length - 1);
    const [from, to] = [Math.floor(along), Math.ceil(along)].map((index) =>
      placeOf(scene, effect.cells[index]!),
    );
    const { x, y } = pixelOf(frame, between(from!, to!, along % 1));
    const height = effect.isLobbed ? Math.sin(part * Math.PI) * size : 0;
    pen.drawImage(stamps.sprite(effect.sprite, 0.68), x, y - height);
  } else if (effect.type === "linger") {
    const { x, y } = pixelOf(frame, placeOf(scene, effect.cell));
    pen.globalAlpha = Math.min(1, (1 - part) * 3);
    pen.drawImage(stamps.sprite(effect.sprite, 0.88), x, y);
  } else if (effect.type !== "lunge" && effect.type !== "shake") {
    const { x, y } = centerOf(frame, effect.cell);
    const rise = isStill ? 0.6 : 0.35 + 0.6 * Math.sqrt(part);
    const at = { x, y: y - size * rise };
    pen.globalAlpha = Math.min(1, (1 - part) * 3);
    if (effect.type === "miss") writeLabel(frame, "miss", at, size * 0.4, "#b8c0d0");
    else if (effect.type === "label") writeLabel(frame, effect.text, at, size * 0.5, "#ffe27a");
    else {
      const text = effect.toHero && effect.amount > 0 ? `-${effect.amount}` : String(effect.amount);
      writeLabel(frame, text, at, size * 0.54, effect.toHero ? "#ff8b7d" : "#fff3d6");
    }
  }
  pen.restore();
}

function drawBolt(frame: Frame, cells: readonly Cell[], color: Color, flicker: number): void {
  const { pen, size } = frame;
  // Added to its own glow, any colour would come out white.
  pen.globalCompositeOperation = "source-over";
  pen.beginPath();
  for (const [index, cell] of cells.entries()) {
    const { x, y } = centerOf(frame, cell);
    const jag = (salt: number): number =>
      (scatter((cell + index * 999) * 16 + flicker * 4 + salt) / 0x10000 - 0.5) * size * 0.8;
    // Where it flew out of sight, its way isn't known.
    const last = centerOf(frame, cells[index - 1] ?? cell);
    if (Math.hypot(x - last.x, y - last.y) > size * 1.6) pen.moveTo(x, y);
    pen.lineTo(x + jag(0), y + jag(1));
    pen.lineTo(x + jag(2), y + jag(3));
  }
  Object.assign(pen, { strokeStyle: shade(color, 0.75), lineWidth: size / 7, lineJoin: "round" }).stroke();
  Object.assign(pen, { strokeStyle: shade(color, 1.25), lineWidth: size / 20 }).stroke();
}
