import {
  heightOf,
  isAlive,
  isMonster,
  isNpc,
  nameOf,
  PLAYER_HEIGHT,
  type Someone,
} from "../client/figures.js";
import type { Fighter, Scene } from "../client/scene.js";
import { nearestTo, type Point } from "../lands/geometry.js";
import { paintBubble } from "./bodies.js";
import { type Box, overlaps, raiseClear } from "./boxes.js";
import { isInView, pixelOf } from "./camera.js";
import { FONT, type Frame, faded, paintAt } from "./frame.js";
import { fill, INK } from "./pen.js";

interface Plate {
  /** Where its owner stands. */
  readonly place: Point;
  readonly ownerHeight: number;
  readonly name: string;
  readonly color: string;
  readonly fighter?: Fighter;
}

/** In a crowd, only the nearest players are named. */
const MOST_NAMED_PLAYERS: number = 30;

export function drawNameplates(frame: Frame, { self, land }: Scene, others: readonly Someone[]): void {
  const { camera, pen, stamps, seconds } = frame;
  const living = others.filter(isAlive);
  const players = living.filter((someone) => !isMonster(someone) && !isNpc(someone));
  // In a steady order, so that two plates don't keep changing places. The first have the first claim to room.
  const plates = [
    living.filter(isMonster),
    living.filter(isNpc),
    nearestTo(self, players, Infinity).slice(0, MOST_NAMED_PLAYERS),
  ].flatMap((sort) => sort.sort((one, other) => one.id - other.id).map(plateOf));
  if (isInView(camera, land.gate, 3)) {
    const ownerHeight = land.gate.radius * 2.45;
    plates.push({ place: land.gate, ownerHeight, name: `To the ${land.gate.to}`, color: "#ffe2a3" });
  }

  for (const talker of others.filter((someone) => isNpc(someone) && someone.talks)) {
    const height = heightOf(talker);
    const place = {
      x: talker.x + height * 0.5 + 0.25,
      z: talker.z - height * 0.55 + Math.sin(seconds * 3) * 0.04,
    };
    paintAt(frame, place, () => stamps.put(pen, "bubble", { side: 0.35, up: 0.6, down: 0.1 }, paintBubble));
  }

  const feet = pixelOf(camera, self);
  const [width, height] = [Math.round(camera.scale * 0.9), camera.scale * PLAYER_HEIGHT];
  const own: Box = { left: feet.x - (width >> 1), top: feet.y - height, width, height };
  if (isAlive(self) && self.health < self.maxHealth) {
    const top = feet.y + Math.round(camera.scale * 0.36);
    drawHealth(frame, { ...own, top, height: Math.round(5 * frame.pixelRatio) }, self, "#93dc8c");
  }
  const placed: Box[] = [];
  for (const plate of plates) faded(frame, plate.fighter?.id, () => drawPlate(frame, plate, own, placed));
}

function plateOf(someone: Someone): Plate {
  const plate = { place: someone, ownerHeight: heightOf(someone), name: nameOf(someone) };
  if (isNpc(someone)) return { ...plate, color: someone.talks ? "#ffe2a3" : "#c9cfd0" };
  return { ...plate, color: isMonster(someone) ? "#ffb4a8" : "#a9d4ff", fighter: someone };
}

function drawPlate(
  frame: Frame,
  { place, ownerHeight, name, color, fighter }: Plate,
  player: Box,
  placed: Box[],
): void {
  const { pen, camera, pixelRatio } = frame;
  const px = (length: number): number => Math.round(length * pixelRatio);
  pen.font = `700 ${px(14)}px ${FONT}`;
  const level = fighter ? `Lv ${fighter.level}` : "";
  const nameWidth = Math.min(px(180), Math.ceil(pen.measureText(name).width));
  const width = nameWidth + px(14) + (level ? Math.ceil(pen.measureText(level).width) + px(6) : 0);
  const isHurt = fighter !== undefined && fighter.health < fighter.maxHealth;
  const height = px(isHurt ? 27 : 21);
  const feet = pixelOf(camera, place);
  const top = feet.y - Math.round(ownerHeight * camera.scale) - height - px(5);
  const above: Box = { left: feet.x - (width >> 1), top, width, height };
  // A plate that would hide the player goes under its owner's feet.
  const wanted =
    overlaps(above, player) && feet.y > player.top + player.height
      ? { ...above, top: feet.y + px(16) }
      : above;
  const box = raiseClear(wanted, placed, px(60));
  const isPlayers = fighter !== undefined && !("look" in fighter);
  if (!box || (isPlayers && box.top < wanted.top && overlaps(box, player))) return;
  placed.push(box);

  pen.beginPath();
  pen.roundRect(box.left, box.top, width, height - px(1), px(6));
  fill(pen, "rgb(6 9 14 / 0.72)");
  pen.fillStyle = color;
  pen.fillText(name, box.left + px(7), box.top + px(14.5), nameWidth);
  pen.fillStyle = "#b4bcc0";
  pen.fillText(level, box.left + nameWidth + px(13), box.top + px(14.5));
  if (!isHurt) return;
  const bar = { left: box.left + px(6), top: box.top + px(18), width: width - px(12), height: px(5) };
  drawHealth(frame, bar, fighter, "look" in fighter ? "#ff6f61" : "#93dc8c");
}

function drawHealth(
  { pen, pixelRatio }: Frame,
  bar: Box,
  { health, maxHealth }: Fighter,
  color: string,
): void {
  const { left, top, width, height } = bar;
  const edge = Math.max(1, Math.round(pixelRatio));
  pen.fillStyle = INK;
  pen.fillRect(left - edge, top - edge, width + edge * 2, height + edge * 2);
  pen.fillStyle = "#4a2a2a";
  pen.fillRect(left, top, width, height);
  pen.fillStyle = color;
  pen.fillRect(left, top, Math.ceil((width * health) / maxHealth), height);
}
