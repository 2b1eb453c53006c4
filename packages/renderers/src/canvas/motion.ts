import type { Cell } from "@amulets/engine";
import type { VisualEffect } from "../cues/timeline.js";
import type { Scene, Thing } from "../scene/scene.js";
import { between, type Point, placeOf } from "./paint.js";

const GLIDE_MS: number = 110;
/** Anything that went farther didn't walk there. */
const LONGEST_GLIDE: number = 3;
const LUNGE_CELLS: number = 0.3;
const HERO: number = -1;

/** A point on its way somewhere. */
export class Glide {
  private from: Point;
  private began: number = Number.NEGATIVE_INFINITY;

  constructor(public to: Point) {
    this.from = to;
  }

  moveTo(to: Point, now: number): void {
    if (to.x === this.to.x && to.y === this.to.y) return;
    [this.from, this.to, this.began] = [this.at(now), to, now];
  }

  at(now: number): Point {
    const part = Math.max(0, (now - this.began) / GLIDE_MS);
    return part >= 1 ? this.to : between(this.from, this.to, 1 - (1 - part) ** 2);
  }

  isMoving(now: number): boolean {
    return now - this.began < GLIDE_MS;
  }
}

/** An effect under way. `part` runs from 0 to 1. */
export type Playing = VisualEffect & { readonly part: number };

/** Where creatures are seen to be, and which effects are playing. The game never waits for it. */
export class Motion {
  private glides: Map<number, Glide> = new Map();
  private effects: readonly VisualEffect[] = [];
  private began: number = 0;
  private stage: string | undefined;

  show(scene: Scene, effects: readonly VisualEffect[], now: number, isStill: boolean): void {
    const isNewStage = scene.stage !== this.stage;
    this.stage = scene.stage;
    const before = this.glides;
    this.glides = new Map();
    for (const thing of scene.things) {
      const key = keyOf(thing);
      if (key === 0) continue;
      const place = placeOf(scene, thing.cell);
      const glide = isStill || isNewStage ? undefined : before.get(key);
      const isNear = glide && Math.hypot(glide.to.x - place.x, glide.to.y - place.y) <= LONGEST_GLIDE;
      if (isNear) glide.moveTo(place, now);
      this.glides.set(key, isNear ? glide : new Glide(place));
    }
    if (effects.length > 0 || isNewStage) {
      // What was hit and how hard is still told, but nothing moves or flashes.
      this.effects = isStill
        ? effects.filter(({ type }) => ["damage", "miss", "label"].includes(type))
        : effects;
      this.began = now;
    }
  }

  skipEffects(): void {
    this.effects = [];
  }

  playing(now: number): Playing[] {
    return this.effects
      .map((effect) => ({ ...effect, part: Math.max(now - this.began, 0) - effect.at }))
      .filter(({ part, duration }) => part >= 0 && part < duration)
      .map((effect) => ({ ...effect, part: effect.part / effect.duration }));
  }

  placeOf(scene: Scene, thing: Thing, now: number): Point {
    return this.glides.get(keyOf(thing))?.at(now) ?? placeOf(scene, thing.cell);
  }

  heroAt(scene: Scene, now: number): Point {
    return this.glides.get(HERO)?.at(now) ?? placeOf(scene, scene.hero);
  }

  isActive(now: number): boolean {
    return (
      this.effects.some(({ at, duration }) => now < this.began + at + duration) ||
      [...this.glides.values()].some((glide) => glide.isMoving(now))
    );
  }
}

/** A creature's place, thrown forward if it is striking. */
export function withLunge(scene: Scene, cell: Cell, place: Point, playing: readonly Playing[]): Point {
  const lunge = playing.find((effect) => effect.type === "lunge" && effect.from === cell);
  if (lunge?.type !== "lunge") return place;
  return between(place, placeOf(scene, lunge.to), Math.sin(lunge.part * Math.PI) * LUNGE_CELLS);
}

function keyOf({ type, id }: Thing): number {
  return type === "hero" ? HERO : id;
}
