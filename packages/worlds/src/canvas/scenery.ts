// What stands on a land. Each is painted at the pen's origin, on a circle of radius 1.
import { blob, type Dice, fill, glow, line, lit, type Pen, pick, shade, shape, stroke, TURN } from "./pen.js";

export function paintTree(pen: Pen, dice: Dice): void {
  const leaf = pick(dice, [0x3a7349ff, 0x2f6b52ff, 0x4f7c42ff]);
  shape(pen, "#43301f", 0.06, -0.4, 0.45, -0.2, 0.1, -0.18, -0.8, 0.18, -0.8, 0.2, 0.1, 0.42, 0.45, 0, 0.55);
  const boughs = Array.from({ length: 9 }, (_, index) => {
    const angle = (index / 9) * TURN + dice(0, 0.4);
    return [Math.cos(angle) * 0.72, Math.sin(angle) * 0.58 - 1.05, dice(0.42, 0.56)] as const;
  }).concat([[0, -1.05, 0.7]]);
  for (const [x, y, size] of boughs) blob(pen, "#08140f", x, y, size + 0.035);
  for (const [x, y, size] of boughs) blob(pen, shade(leaf, 0.58), x, y, size);
  for (const [x, y, size] of boughs)
    blob(pen, shade(leaf, 0.85), x * 0.85 - 0.06, y * 0.85 - 0.3, size * 0.8);
  for (const [x, y, size] of boughs) blob(pen, shade(leaf, 1.12), x * 0.6 - 0.2, y * 0.6 - 0.8, size * 0.45);
}

export function paintRocks(pen: Pen, dice: Dice): void {
  glow(pen, 0xff5a1e50, 0, 0.3, 1.4);
  for (const [x, foot, tall] of [
    [0.05, 0.1, 2.1],
    [-0.52, 0.4, 1.3],
    [0.52, 0.55, 1.1],
  ] as const) {
    const [tip, top] = [x * 1.25 + dice(-0.12, 0.12), foot - tall * dice(0.85, 1.1)];
    shape(
      pen,
      "#231c26",
      0.07,
      x - 0.45,
      foot,
      tip - 0.2,
      top + 0.3,
      tip,
      top,
      x + 0.45,
      foot,
      x,
      foot + 0.2,
    );
    shape(pen, "#4a3f52", 0, x - 0.45, foot, tip - 0.2, top + 0.3, tip, top, x, foot + 0.2);
    line(pen, "#d4602a", 0.025, x, foot + 0.18, x + 0.43, foot, (x + 0.45 + tip) / 2, (foot + top) / 2);
  }
}

const ARCH_STONES: number = 9;
const SPRING: number = -1.15;

function traceDoorway(pen: Pen): void {
  pen.beginPath();
  pen.moveTo(-0.76, 0.2);
  pen.arc(0, SPRING, 0.76, TURN / 2, TURN);
  pen.lineTo(0.76, 0.2);
}

/** `light` is the colour of the land beyond. */
export function paintGate(pen: Pen, stone: number, light: number, dice: Dice): void {
  const depth = pen.createRadialGradient(0, -0.7, 0, 0, -0.7, 1.3);
  depth.addColorStop(0, "#fff8e0");
  depth.addColorStop(0.4, shade(light));
  depth.addColorStop(1, shade(light, 0.35));
  traceDoorway(pen);
  fill(pen, depth);
  for (const side of [-1, 1]) {
    for (const course of [2, 1, 0]) {
      const [top, flare] = [SPRING + course * 0.46, course === 2 ? 0.06 : 0];
      pen.beginPath();
      pen.roundRect(side * 0.92 - 0.21 - flare, top, 0.42 + flare * 2, 0.46 + flare, 0.04);
      fill(pen, lit(pen, stone, top, top + 0.5, dice(0.3, 0.55)), 0.06);
      const x = side * 0.92;
      line(pen, shade(light), 0.03, x - 0.06, top + 0.13, x + 0.06, top + dice(0.14, 0.3), x, top + 0.34);
    }
  }
  for (let index = 0; index < ARCH_STONES; index++) {
    const [from, to] = [index, index + 1].map((joint) => (1 + joint / ARCH_STONES) * Math.PI);
    pen.beginPath();
    pen.arc(0, SPRING, index === (ARCH_STONES - 1) / 2 ? 1.28 : 1.14, from!, to!);
    pen.arc(0, SPRING, 0.72, to!, from!, true);
    fill(pen, shade(stone, dice(1, 1.3)), 0.06);
  }
  glow(pen, (light & ~255) | 0x70, 0, -0.7, 1.6);
}

export function paintWhirl(pen: Pen, seconds: number): void {
  for (let arm = 0; arm < 7; arm++) {
    const [size, start] = [0.16 + arm * 0.075, seconds * (2.2 - arm * 0.22) + arm * 2.4];
    pen.beginPath();
    pen.ellipse(0, -0.75, size, size * 1.4, 0, start, start + 2);
    stroke(pen, `rgb(255 250 230 / ${0.7 - arm * 0.08})`, 0.035);
  }
}
