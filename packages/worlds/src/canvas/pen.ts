export type Pen = CanvasRenderingContext2D;

export const TURN: number = Math.PI * 2;
/** The dark edge that lets a figure or a word be read on any ground. */
export const INK: string = "#05080c";

export function newPen(width: number, height: number = width): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
}

/** @internal A colour written 0xRRGGBBAA, as the content writes them. It is darker below 1, and brighter above. */
export function shade(rgba: number, factor: number = 1, alpha: number = 1): string {
  const channel = (shift: number): number => Math.min(255, Math.round(((rgba >>> shift) & 255) * factor));
  return `rgb(${channel(24)} ${channel(16)} ${channel(8)} / ${((rgba & 255) / 255) * alpha})`;
}

export function blob(
  pen: Pen,
  style: string | CanvasGradient,
  x: number,
  y: number,
  width: number,
  height: number = width,
): void {
  pen.fillStyle = style;
  pen.beginPath();
  pen.ellipse(x, y, width, height, 0, 0, TURN);
  pen.fill();
}

/** Starts a path through points given as x, y, x, y and so on. */
function trace(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  for (let index = 0; index < points.length; index += 2) pen.lineTo(points[index]!, points[index + 1]!);
}

export function stroke(pen: Pen, style: string, width: number): void {
  Object.assign(pen, { strokeStyle: style, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke();
}

export function line(pen: Pen, style: string, width: number, ...points: readonly number[]): void {
  trace(pen, points);
  stroke(pen, style, width);
}

/** Fills the current path, over a dark edge if that has a width. */
export function fill(pen: Pen, style: string | CanvasGradient, edge: number = 0): void {
  pen.closePath();
  if (edge > 0) stroke(pen, INK, edge);
  pen.fillStyle = style;
  pen.fill();
}

export function shape(pen: Pen, style: string, edge: number, ...points: readonly number[]): void {
  trace(pen, points);
  fill(pen, style, edge);
}

/** A soft round light, or a soft shadow. */
export function glow(pen: Pen, rgba: number, x: number, y: number, radius: number): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const part of [0, 0.25, 0.5, 0.75, 1]) gradient.addColorStop(part, shade(rgba, 1, (1 - part) ** 1.6));
  blob(pen, gradient, x, y, radius);
}

/** One colour, lit from above. */
export function lit(
  pen: Pen,
  rgba: number,
  top: number,
  bottom: number,
  depth: number = 0.3,
): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, shade(rgba, 1.18));
  gradient.addColorStop(1, shade(rgba, 1.18 - depth));
  return gradient;
}

export type Dice = (low: number, high: number) => number;

/** The same numbers for the same seeds, so that a place looks alike on every visit and to every player. */
export function diceFor(...seeds: readonly number[]): Dice {
  let state = 0;
  const next = (step: number): number => {
    state = Math.imul(state + step + 0x9e3779b9, 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
    return (state >>> 0) / 2 ** 32;
  };
  for (const seed of seeds) next(Math.round(seed * 97));
  return (low, high) => low + next(1) * (high - low);
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[Math.floor(dice(0, items.length))]!;
}
