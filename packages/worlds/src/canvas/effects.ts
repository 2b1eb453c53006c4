import type { ClientEvent } from "../client/events.js";
import { heightOf, isAlive, othersIn, type Someone } from "../client/figures.js";
import type { Scene } from "../client/scene.js";
import { distance, type Point } from "../lands/geometry.js";
import { pixelOf } from "./camera.js";
import { FONT, type Frame, paintAt } from "./frame.js";
import { blob, diceFor, INK, line, shade, stroke, TURN } from "./pen.js";
import type { Theme } from "./themes.js";

/** How a figure holds itself just now. */
export interface Bearing {
  /** Swings between -1 and 1 as it walks. */
  readonly step: number;
  /** 1 as it is struck, fading to 0. */
  readonly flash: number;
  /** From 0 while it lives to 1 once it has fallen. */
  readonly fall: number;
}

interface Effect {
  readonly start: number;
  readonly lengthMs: number;
  readonly draw: (frame: Frame, part: number) => void;
}

interface Gait extends Point {
  readonly walked: number;
  readonly movedAt: number;
}

const FLASH_MS: number = 220;
/** When a crowd sets on one monster, only some of its blows are shown. */
const OTHERS_BLOWS_APART_MS: number = 400;
const FALL_MS: number = 400;
const SETTLE_MS: number = 150;
const STRIDE: number = 1.7;
const MOTES: number = 36;

/** What is left on the screen by things that have just happened. */
export class Effects {
  private running: Effect[] = [];
  private gaits: Map<number, Gait> = new Map();
  private readonly struckAt: Map<number, number> = new Map();

  take(event: ClientEvent, scene: Scene, now: number): void {
    const { self } = scene;
    if (event.type === "arrived") this.running = [];
    else if (event.type === "experience")
      this.add(now, 1600, rising(self, 2, `+${event.gained} xp`, "#6fe3cb"));
    else if (event.type === "level") this.add(now, 1100, ripple(self, 3, 0xffe2a3ff));
    else if (event.type === "blow") {
      const target = [self, ...othersIn(scene)].find(({ id }) => id === event.target);
      const isOwn = event.attacker === self.id || event.target === self.id;
      const isTooSoon = now - (this.struckAt.get(event.target) ?? -Infinity) < OTHERS_BLOWS_APART_MS;
      if (!target || (isTooSoon && !isOwn && !event.kills)) return;
      const color = target === self ? "#ff8b7d" : event.attacker === self.id ? "#ffe2a3" : "#b4bcc0";
      const attacker = [self, ...othersIn(scene)].find(({ id }) => id === event.attacker) ?? target;
      const beside = { x: target.x + (attacker.x > target.x ? -0.7 : 0.7), z: target.z };
      this.struckAt.set(target.id, now);
      this.add(now, 300, sparks(target, now, event.kills ? 1.3 : 0.8, color));
      this.add(now, 900, rising(beside, heightOf(target) * 0.45, `−${event.damage}`, color));
    }
  }

  /** Shows where the player has asked to go. */
  mark(place: Point, now: number): void {
    this.add(now, 450, ripple(place, 0.6, 0xffe2a3ff));
  }

  /** Once a frame, before `bearingOf`. */
  follow(figures: readonly Someone[], now: number): void {
    const gaitOf = ({ id, x, z }: Someone): Gait => {
      const last = this.gaits.get(id) ?? { x, z, walked: 0, movedAt: -Infinity };
      const moved = distance(last, { x, z });
      return moved > 0 ? { x, z, walked: last.walked + moved, movedAt: now } : last;
    };
    this.gaits = new Map(figures.map((someone) => [someone.id, gaitOf(someone)]));
  }

  bearingOf(someone: Someone, now: number): Bearing {
    const { walked, movedAt } = this.gaits.get(someone.id)!;
    const sinceStruck = Math.max(0, now - (this.struckAt.get(someone.id) ?? -Infinity));
    return {
      step: Math.sin((walked / STRIDE) * TURN) * Math.max(0, 1 - (now - movedAt) / SETTLE_MS),
      flash: Math.max(0, 1 - sinceStruck / FLASH_MS),
      fall: isAlive(someone) ? 0 : Math.min(1, sinceStruck / FALL_MS) ** 2,
    };
  }

  draw(frame: Frame): void {
    for (const { start, lengthMs, draw } of this.running) {
      const part = Math.max(0, frame.now - start) / lengthMs;
      if (part < 1) draw(frame, part);
    }
  }

  // Old ones are dropped here, since a hidden tab gets events but draws no frames.
  private add(now: number, lengthMs: number, draw: Effect["draw"]): void {
    this.running = this.running.filter((effect) => now < effect.start + effect.lengthMs);
    this.running.push({ start: now, lengthMs, draw });
  }
}

function rising(place: Point, height: number, text: string, color: string): Effect["draw"] {
  return ({ pen, camera }, part) => {
    const { x, y } = pixelOf(camera, { x: place.x, z: place.z - height - 0.7 * (1 - (1 - part) ** 3) });
    const size = Math.round(camera.scale * 0.48);
    pen.save();
    Object.assign(pen, { font: `700 ${size}px ${FONT}`, textAlign: "center", fillStyle: color });
    Object.assign(pen, { strokeStyle: INK, lineWidth: size / 4, lineJoin: "round" });
    pen.globalAlpha = Math.min(1, (1 - part) * 3);
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
    pen.restore();
  };
}

function sparks(target: Someone, seed: number, reach: number, color: string): Effect["draw"] {
  return (frame, part) =>
    paintAt(frame, { x: target.x, z: target.z - heightOf(target) / 2 }, (pen) => {
      const dice = diceFor(seed);
      for (let spark = 0; spark < 7; spark++) {
        pen.rotate(dice(0.6, 1.2));
        const far = reach * dice(0.6, 1);
        line(pen, color, 0.06 * (1 - part), far * part, 0, far * Math.sqrt(part), 0);
      }
    });
}

function ripple(place: Point, radius: number, color: number): Effect["draw"] {
  return (frame, part) =>
    paintAt(frame, place, (pen) => {
      const reach = radius * Math.sqrt(part);
      pen.beginPath();
      pen.ellipse(0, 0, reach, reach * 0.5, 0, 0, TURN);
      stroke(pen, shade(color, 1, 1 - part), 0.07);
    });
}

/** Fireflies or embers. They keep to the land as the view moves, and wrap around at its edges. */
export function drawMotes({ pen, camera, seconds }: Frame, { light, draught }: Theme): void {
  const { width, height, scale, origin } = camera;
  const wrap = (value: number, span: number): number => ((value % span) + span) % span;
  const dice = diceFor(light);
  for (let mote = 0; mote < MOTES; mote++) {
    const phase = seconds * dice(0.3, 0.9) + dice(0, TURN);
    const x = wrap(origin.x + (dice(0, 99) + Math.sin(phase) * 0.6) * scale, width);
    const y = wrap(
      origin.y + (dice(0, 99) + Math.cos(phase * 0.7) * 0.4 - seconds * draught * dice(0.5, 1.5)) * scale,
      height,
    );
    const brightness = Math.max(0, Math.sin(phase * 1.7));
    blob(pen, shade(light, 1, brightness * 0.14), x, y, scale * 0.11);
    blob(pen, shade(light, 1.2, brightness * 0.9), x, y, scale * 0.032);
  }
}
