// What grows or lies on top of the floor.
import type { Color } from "@amulets/content";
import type { Brush } from "../brush.js";
import { shade } from "../paint.js";
import { curve, flood, shape, tone, wash } from "./outline.js";
import type { Painter } from "./styles.js";

function blade(brush: Brush, style: string, x: number, y: number, lean: number, height: number): void {
  const half = 0.02 + height / 18;
  shape(
    brush,
    style,
    `M${x - half} ${y}q0 ${-height * 0.6} ${lean + half} ${-height}Q${x + half} ${y - height * 0.5} ${x + half} ${y}`,
  );
}

export const paintGrass: Painter = (brush, { color }, { open }) => {
  wash(brush, open, tone(color, 0.36, 0.24));
  for (let tuft = 0; tuft < 5; tuft++) {
    const [x, y] = [0.14 + ((tuft * 0.31 + brush.between(0, 0.2)) % 0.72), 0.3 + tuft * 0.155];
    for (const lean of [-0.1, 0.1, 0])
      blade(brush, tone(color, brush.between(0.48, 0.72)), x + lean / 3, y, lean, brush.between(0.14, 0.24));
  }
};

export const paintThicket: Painter = (brush, { color }, { open }) => {
  wash(brush, open, tone(color, 0.18, 0.4));
  for (const [y, level] of [
    [0.62, 0.42],
    [0.8, 0.56],
    [0.99, 0.72],
  ] as const) {
    for (let stalk = 0; stalk < 5; stalk++) {
      const [x, lean] = [0.12 + stalk * 0.19 + brush.between(-0.05, 0.05), brush.between(-0.11, 0.11)];
      blade(brush, tone(color, level * brush.between(0.8, 1.15)), x, y, lean, brush.between(0.42, 0.62));
    }
  }
};

export const paintEmbers: Painter = (brush, { color }, { open }) => {
  wash(brush, open, "rgb(14 9 8 / 0.3)");
  for (let coal = 0; coal < 9; coal++) {
    const [x, y, radius] = [brush.between(0.16, 0.84), 0.16 + coal * 0.085, brush.between(0.03, 0.06)];
    const isLive = coal % 3 > 0;
    if (isLive) brush.blob(tone(color, 0.9, 0.2), x, y, radius * 2.4, radius * 2);
    brush.blob(isLive ? tone(color, brush.between(0.7, 1.3)) : "#4a4440", x, y, radius, radius * 0.75);
  }
};

export const paintRubble: Painter = (brush, { color }, { open }) => {
  wash(brush, open, shade(color, 0.4, 0.14));
  for (let stone = 0; stone < 6; stone++) {
    const [x, y, side] = [brush.between(0.18, 0.82), 0.2 + stone * 0.125, brush.between(0.06, 0.13)];
    brush.blob("rgb(0 0 0 / 0.35)", x, y + side / 2, side * 1.2, side * 0.6);
    const path = `M${x - side} ${y + side / 2}l${side / 3} ${-side}l${side} ${-side / 3}l${side * 0.7} ${side * 1.3}z`;
    shape(brush, shade(color, brush.between(0.6, 0.95)), path);
  }
};

/** Its spokes end at the sides and corners, where a neighbour's begin. */
export function paintWeb(brush: Brush, { color }: { readonly color: Color }): void {
  const [x, y] = [brush.between(0.42, 0.58), brush.between(0.42, 0.58)];
  const ends = [
    [0, 0],
    [0.5, 0],
    [1, 0],
    [1, 0.5],
    [1, 1],
    [0.5, 1],
    [0, 1],
    [0, 0.5],
    [0, 0],
  ] as const;
  let path = ends.map((end) => `M${x} ${y}L${end.join(" ")}`).join("");
  for (const reach of [0.2, 0.4]) {
    const knots = ends.map(([toX, toY]) => {
      const part = reach / Math.hypot(toX - x, toY - y);
      return `${x + (toX - x) * part} ${y + (toY - y) * part}`;
    });
    path += `M${knots.join("L")}`;
  }
  curve(brush, "rgb(0 0 0 / 0.3)", 0.06, path);
  curve(brush, tone(color, 0.95, 0.85), 0.026, path);
}

export const paintPlain: Painter = (brush, { color }, { open }) => {
  flood(brush, open, 0.02, shade(color, 0.55));
  flood(brush, open, 0.06, shade(color, 0.3));
};
