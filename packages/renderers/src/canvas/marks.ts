// What is drawn over the map to explain it: routes, aim, the cursor, and the debugging overlays.
import type { Color } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import { rgb } from "../scene/colors.js";
import type { Intention } from "../scene/scene.js";
import { centerOf, cssColor, type Frame, VOID, writeLabel } from "./paint.js";

const BURST: Color = rgb(0xb98cff);
const STATES: Readonly<Record<Intention["state"], string>> = {
  asleep: "#b9d8ff",
  wandering: "#93dc8c",
  hunting: "#ff8b7d",
  fleeing: "#ffe27a",
};

export function drawMarksBelow(frame: Frame): void {
  const { route = [], aim, distances = [], hero } = frame.scene;
  for (const [cell, steps] of distances) {
    const at = centerOf(frame, cell);
    if (at.x < 0 || at.y < 0 || at.x > frame.width || at.y > frame.height) continue;
    writeLabel(frame, String(steps), at, frame.size * 0.38, `hsl(${(steps * 6) % 360} 80% 75%)`);
  }
  for (const cell of route) if (cell !== hero) drawDot(frame, cell, 0.07, "rgb(255 226 163 / 0.75)");
  for (const cell of aim?.burst ?? []) drawHatching(frame, cell, aim?.color ?? BURST);
}

export function drawMarksAbove(frame: Frame): void {
  const { aim, cursor, intentions = [] } = frame.scene;
  for (const cell of new Set(aim?.path))
    if (cell !== cursor) drawDot(frame, cell, 0.11, aim?.color ? cssColor(aim.color) : "#ffe2a3");
  for (const intention of intentions) drawIntention(frame, intention);
  if (cursor !== undefined) drawBrackets(frame, cursor, aim ? "#ffb070" : "#fff3d6");
}

function drawDot(frame: Frame, cell: Cell, radius: number, color: string): void {
  const { pen, size } = frame;
  const { x, y } = centerOf(frame, cell);
  pen.beginPath();
  pen.arc(x, y, size * radius, 0, Math.PI * 2);
  Object.assign(pen, { fillStyle: color, strokeStyle: VOID, lineWidth: size / 14 });
  pen.stroke();
  pen.fill();
}

function drawHatching(frame: Frame, cell: Cell, color: Color): void {
  const { pen, size } = frame;
  const { x, y } = centerOf(frame, cell);
  const half = size / 2;
  Object.assign(pen, {
    fillStyle: cssColor(color, 0.24),
    strokeStyle: cssColor(color, 0.6),
    lineWidth: size / 24,
  });
  pen.fillRect(x - half, y - half, size, size);
  pen.stroke(
    new Path2D(`M${x - half} ${y}l${half} ${-half}m${half} 0l${-size} ${size}m${half} 0l${half} ${-half}`),
  );
}

function drawBrackets(frame: Frame, cell: Cell, color: string): void {
  const { pen, size } = frame;
  const { x, y } = centerOf(frame, cell);
  pen.beginPath();
  for (const across of [-size / 2, size / 2]) {
    for (const down of [-size / 2, size / 2]) {
      pen.moveTo(x + across * 0.45, y + down);
      pen.lineTo(x + across, y + down);
      pen.lineTo(x + across, y + down * 0.45);
    }
  }
  Object.assign(pen, { strokeStyle: VOID, lineWidth: size / 7 }).stroke();
  Object.assign(pen, { strokeStyle: color, lineWidth: size / 16 }).stroke();
}

function drawIntention(frame: Frame, { cell, state, goal }: Intention): void {
  const { pen, size } = frame;
  const from = centerOf(frame, cell);
  if (goal !== undefined) {
    const to = centerOf(frame, goal);
    pen.setLineDash([size / 6, size / 6]);
    Object.assign(pen, { strokeStyle: STATES[state], lineWidth: size / 20 });
    pen.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
    pen.setLineDash([]);
    drawDot(frame, goal, 0.1, STATES[state]);
  }
  writeLabel(frame, state, { x: from.x, y: from.y + size * 0.66 }, size * 0.32, STATES[state]);
}
