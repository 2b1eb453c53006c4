import { heightOf, isAlive, isMonster, isNpc, type Someone } from "../client/figures.js";
import type { Fighter, SeenMonster, SeenNpc, SeenPlayer } from "../client/scene.js";
import {
  type Facing,
  paintBall,
  paintCube,
  paintGrave,
  paintIcon,
  paintTraveller,
  paintWeapon,
} from "./bodies.js";
import type { Bearing } from "./effects.js";
import { type Frame, paintAt } from "./frame.js";
import { blob, diceFor, fill, INK, pick, stroke, TURN } from "./pen.js";
import { armOf } from "./swing.js";

const BONE: number = 0xe2dac4ff;
const WHITE: number = 0xffffffff;
const CLOAKS: readonly number[] = [
  0x4f8fd6ff, 0xd65a5aff, 0x3fb5a3ff, 0xd9a441ff, 0x9a72d6ff, 0xd972a8ff, 0x8fb84aff, 0xe0813fff,
];
/** A larger picture would take more memory than it is worth. */
const LARGEST: number = 12;

/** @internal Every client gives a name the same colour. */
export function cloakOf(name: string): number {
  return pick(diceFor(...[...name].map((letter) => letter.codePointAt(0)!)), CLOAKS);
}

function facingOf({ yaw }: Pick<Someone, "yaw">): Facing {
  return { x: Math.sin(yaw), y: Math.cos(yaw) };
}

/** What lies on the ground under a figure: its shadow, a ring if it is marked, and a monster's coming blow. */
export function drawFooting(frame: Frame, someone: Someone, ring: string | undefined): void {
  if (!isAlive(someone)) return;
  const width = isNpc(someone) ? someone.radius * 1.1 : heightOf(someone) * 0.36;
  paintAt(frame, someone, (pen) => {
    if (isMonster(someone) && someone.swing && someone.swing.progress < someone.swing.hitAt) {
      const ahead = TURN / 4 - someone.yaw;
      for (const part of [1, someone.swing.progress / someone.swing.hitAt]) {
        pen.beginPath();
        pen.moveTo(0, 0);
        pen.arc(0, 0, 1.5 * part, ahead - 0.6, ahead + 0.6);
        fill(pen, "rgb(255 80 60 / 0.26)");
      }
    }
    blob(pen, "rgb(0 0 0 / 0.42)", 0, 0, width, width * 0.42);
    if (ring === undefined) return;
    pen.beginPath();
    pen.ellipse(0, 0, width + 0.1, (width + 0.1) * 0.45, 0, 0, TURN);
    stroke(pen, ring, 0.045);
  });
}

export function drawFigure(frame: Frame, someone: Someone, bearing: Bearing): void {
  if (isNpc(someone)) drawNpc(frame, someone);
  else if (isMonster(someone)) drawMonster(frame, someone, bearing);
  else drawPlayer(frame, someone, bearing);
}

function drawNpc(frame: Frame, npc: SeenNpc): void {
  paintAt(frame, npc, (pen) => {
    const breath = Math.sin(frame.seconds * 2 + npc.id) * 0.025;
    pen.scale(1 - breath, 1 + breath);
    paintBall(pen, npc.color, npc.radius, facingOf(npc));
  });
}

/** Where it is drawn: leaning back before a blow, and lunging with it. */
function lunged(fighter: Fighter, metres: number): { x: number; z: number } {
  const lean = armOf(fighter.swing) * metres;
  return { x: fighter.x + Math.sin(fighter.yaw) * lean, z: fighter.z + Math.cos(fighter.yaw) * lean };
}

function drawMonster(frame: Frame, monster: SeenMonster, { step, flash, fall }: Bearing): void {
  const { look, kind, swing } = monster;
  const outline = look && frame.icons.get(look.model);
  const height = Math.min(LARGEST, heightOf(monster));
  const side = facingOf(monster).x < 0 ? -1 : 1;
  paintAt(frame, lunged(monster, 0.25), (pen) => {
    const put = (color: number): void =>
      outline === undefined
        ? paintCube(pen)
        : frame.stamps.put(
            pen,
            `monster ${kind} ${color}`,
            { side: height * 0.6, up: height * 1.1, down: height * 0.2 },
            (own) => paintIcon(own, outline, color, height),
          );
    const alpha = pen.globalAlpha;
    pen.globalAlpha = alpha * (1 - fall * 0.7);
    pen.scale(side, 1 - fall * 0.45);
    pen.rotate(step * 0.08 + armOf(swing) * 0.22 - fall * (TURN / 4));
    pen.translate(0, (fall * height) / 2 - Math.abs(step) * 0.06);
    put(look?.tint ?? BONE);
    if (flash === 0) return;
    pen.globalAlpha = alpha * flash * 0.7;
    put(WHITE);
  });
}

function drawPlayer(frame: Frame, player: SeenPlayer, { step, flash }: Bearing): void {
  const facing = facingOf(player);
  paintAt(frame, lunged(player, 0.1), (pen) => {
    if (!isAlive(player)) {
      paintGrave(pen, cloakOf(player.name));
      return;
    }
    const isWeaponBehind = facing.y < -0.45;
    if (isWeaponBehind) drawWeapon(frame, player, step);
    const cloak = flash > 0.4 ? 0xffb0a0ff : cloakOf(player.name);
    if (frame.isCrowded) stampTraveller(frame, cloak, player.yaw, step);
    else paintTraveller(pen, cloak, facing, step);
    if (!isWeaponBehind) drawWeapon(frame, player, step);
  });
}

/** In the nearest of eight facings and three steps. */
function stampTraveller({ pen, stamps }: Frame, cloak: number, yaw: number, step: number): void {
  const [eighth, pace] = [Math.round((yaw / TURN) * 8) & 7, Math.round(step)];
  stamps.put(pen, `traveller ${cloak} ${eighth} ${pace}`, { side: 0.5, up: 1.45, down: 0.15 }, (own) =>
    paintTraveller(own, cloak, facingOf({ yaw: (eighth / 8) * TURN }), pace),
  );
}

function drawWeapon({ pen, stamps, icons }: Frame, player: SeenPlayer, step: number): void {
  const { weapon, swing } = player;
  const look = weapon?.look;
  if (!look) return;
  const { x, y } = facingOf(player);
  const [arm, point] = [armOf(swing), Math.min(LARGEST, look.length - look.grip)];
  // Angles are for a player who faces right. One who faces left is a mirror image.
  const ahead = Math.atan2(y, Math.abs(x));
  const angle = swing ? ahead - 0.6 + arm * 1.2 : -1.05 + step * 0.1;
  pen.save();
  pen.scale(x < -0.01 ? -1 : 1, 1);
  pen.translate(swing ? 0.2 : 0.38, -0.45);
  if (swing) {
    const sinceBlow = swing.progress - swing.hitAt;
    if (sinceBlow > -0.08 && sinceBlow < 0.25) {
      pen.beginPath();
      pen.arc(0, 0, Math.max(0, point + 0.3), angle - 1.7, angle);
      pen.quadraticCurveTo(
        Math.cos(angle - 0.6) * point * 0.8,
        Math.sin(angle - 0.6) * point * 0.8,
        Math.cos(angle - 1.7) * (point + 0.3),
        Math.sin(angle - 1.7) * (point + 0.3),
      );
      fill(pen, `rgb(255 246 220 / ${0.55 - Math.max(0, sinceBlow) * 2})`);
    }
  }
  pen.rotate(angle);
  pen.translate(swing ? 0.25 : 0, 0);
  const reach = Math.min(LARGEST, look.length) + 0.1;
  stamps.put(pen, `item ${weapon.id}`, { side: reach, up: reach * 0.6, down: reach * 0.6 }, (own) =>
    paintWeapon(own, icons.get(look.model), look),
  );
  blob(pen, INK, 0, 0, 0.09);
  blob(pen, "#e8c39e", 0, 0, 0.062);
  pen.restore();
}
