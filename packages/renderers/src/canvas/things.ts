import { FRIENDLY } from "../scene/colors.js";
import type { Mood, Thing } from "../scene/scene.js";
import { cssColor, type Frame, type Point, pixelOf, VOID, writeLabel } from "./paint.js";
import type { Stamps } from "./stamps.js";

const MOOD_SIGNS: Readonly<Record<Mood, readonly [sign: string, color: string]>> = {
  asleep: ["z", "#b9d8ff"],
  afraid: ["!!", "#ffe27a"],
  fleeing: ["«", "#ffe27a"],
  confused: ["?", "#e3b0ff"],
};
const EXTENTS: Readonly<Record<Thing["type"], number>> = {
  trap: 0.72,
  item: 0.68,
  monster: 0.88,
  hero: 0.88,
};
/** As many as fit down the side of a cell. The panel lists them all. */
const MOST_BADGES: number = 3;
const REMEMBERED_ALPHA: number = 0.55;

export function drawThing(frame: Frame, stamps: Stamps, thing: Thing, place: Point): void {
  const { pen, scene, size, width, height } = frame;
  const { type, sprite, cell } = thing;
  const { x, y } = pixelOf(frame, place);
  const isOffView = x < -size / 2 || y < -size / 2 || x > width - size / 2 || y > height - size / 2;
  const isVisible = type === "hero" || scene.isVisible(cell);
  if (isOffView && type === "monster" && isVisible && thing.id > 0 && !thing.isAlly) {
    drawAtEdge(frame, stamps, thing, { x, y });
    return;
  }

  if (!stamps.tileset) {
    // One glyph to a cell: it hides the ground's.
    pen.fillStyle = isVisible ? "#1b1a19" : "#0b0f16";
    pen.beginPath();
    pen.roundRect(x + size * 0.08, y + size * 0.04, size * 0.84, size * 0.92, size * 0.16);
    pen.fill();
  }
  if (isVisible && type === "item")
    pen.drawImage(stamps.glow(sprite.color, 0.3, 2), x - (size >> 1), y - (size >> 1));
  if (thing.isSensed || thing.isChoice) drawAura(frame, { x, y }, thing.isChoice ? "#ffe2a3" : "#c9a8ff");
  else if (stamps.tileset && (type === "monster" || type === "hero"))
    drawFooting(frame, { x, y }, type === "hero" ? "#ffe2a3" : thing.isAlly && cssColor(FRIENDLY));
  pen.globalAlpha = isVisible && !thing.isSensed ? 1 : REMEMBERED_ALPHA;
  pen.drawImage(stamps.sprite(sprite, EXTENTS[type]), x, y);
  pen.globalAlpha = 1;

  if (thing.health !== undefined && thing.health < 1) drawHealth(frame, { x, y }, thing.health);
  if (thing.isAlly) drawHeart(frame, { x, y });
  const { mood, badges = [] } = thing;
  // Fear and confusion come of a status, which has its badge, unless they are in a monster's nature.
  if (mood === "asleep" || mood === "fleeing" || (mood && badges.length === 0)) {
    const [sign, color] = MOOD_SIGNS[mood];
    writeLabel(frame, sign, { x: x + size * 0.86, y: y + size * 0.1 }, size * 0.44, color);
  }
}

export function drawBadges(frame: Frame, { badges = [] }: Thing, place: Point): void {
  const corner = pixelOf(frame, place);
  const { pen, size } = frame;
  const radius = size * 0.19;
  for (const [index, { glyph, color }] of badges.slice(0, MOST_BADGES).entries()) {
    const at = { x: corner.x + size * 0.08, y: corner.y + size * 0.08 + index * radius * 1.9 };
    pen.beginPath();
    pen.arc(at.x, at.y, radius, 0, Math.PI * 2);
    Object.assign(pen, { fillStyle: VOID, strokeStyle: cssColor(color), lineWidth: size / 28 });
    pen.fill();
    pen.stroke();
    const isLastOfMore = index === MOST_BADGES - 1 && badges.length > MOST_BADGES;
    writeLabel(frame, isLastOfMore ? "+" : glyph, at, radius * 1.6, cssColor(color));
  }
}

/** A shadow to stand on. The hero's and an ally's have a ring, to be found at a glance. */
function drawFooting({ pen, size }: Frame, { x, y }: Point, ring: string | false | undefined): void {
  pen.beginPath();
  pen.ellipse(x + size / 2, y + size * 0.82, size * 0.46, size * 0.17, 0, 0, Math.PI * 2);
  pen.fillStyle = "rgb(0 0 0 / 0.45)";
  pen.fill();
  if (ring) Object.assign(pen, { strokeStyle: ring, lineWidth: size / 22 }).stroke();
}

function drawAura({ pen, size }: Frame, { x, y }: Point, color: string): void {
  pen.beginPath();
  pen.arc(x + size / 2, y + size / 2, size / 2, 0, Math.PI * 2);
  pen.setLineDash([size / 8]);
  Object.assign(pen, { strokeStyle: color, lineWidth: size / 22 }).stroke();
  pen.setLineDash([]);
}

function drawHeart({ pen, size }: Frame, { x, y }: Point): void {
  const heart = new Path2D("M0 3C-6-1-2-5 0-2C2-5 6-1 0 3");
  pen.save();
  pen.translate(x + size * 0.86, y + size * 0.68);
  pen.scale(size / 19, size / 19);
  Object.assign(pen, { fillStyle: cssColor(FRIENDLY), strokeStyle: VOID, lineWidth: 1.6 }).stroke(heart);
  pen.fill(heart);
  pen.restore();
}

function drawHealth({ pen, size }: Frame, { x, y }: Point, health: number): void {
  const edge = Math.max(1, Math.round(size / 32));
  const [inset, thickness] = [Math.round(size * 0.1), Math.round(size * 0.09)];
  const [length, top] = [size - inset * 2, y + size - thickness];
  pen.fillStyle = VOID;
  pen.fillRect(x + inset - edge, top - edge, length + edge * 2, thickness + edge * 2);
  pen.fillStyle = "#4a2a2a";
  pen.fillRect(x + inset, top, length, thickness);
  pen.fillStyle = health >= 2 / 3 ? "#93dc8c" : health >= 1 / 3 ? "#f5c25a" : "#ff6f61";
  pen.fillRect(x + inset, top, Math.max(edge, Math.round(length * health)), thickness);
}

/** A monster in sight that a small screen has no room for is shown at the edge, pointing its way. */
function drawAtEdge(
  { pen, size, width, height }: Frame,
  stamps: Stamps,
  { sprite }: Thing,
  corner: Point,
): void {
  const inset = size * 0.7;
  const x = Math.max(inset, Math.min(width - inset, corner.x + size / 2));
  const y = Math.max(inset, Math.min(height - inset, corner.y + size / 2));
  const angle = Math.atan2(corner.y + size / 2 - y, corner.x + size / 2 - x);
  pen.beginPath();
  pen.arc(x, y, size * 0.44, angle + 0.7, angle - 0.7);
  pen.lineTo(x + Math.cos(angle) * inset, y + Math.sin(angle) * inset);
  pen.closePath();
  Object.assign(pen, { fillStyle: VOID, strokeStyle: cssColor(sprite.color), lineWidth: size / 24 });
  pen.fill();
  pen.stroke();
  pen.drawImage(stamps.sprite(sprite, 0.6), Math.round(x - size / 2), Math.round(y - size / 2));
}
