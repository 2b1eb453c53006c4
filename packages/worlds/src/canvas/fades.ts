import type { Someone } from "../client/figures.js";

interface Presence {
  /** As last seen, for one who has gone. */
  readonly someone: Someone;
  /** From 0, not there, to 1. */
  readonly alpha: number;
}

const FADE_MS: number = 300;

/** Those who join or leave the world, or take turns in a crowd too large to send, fade in and out. */
export class Fades {
  private presences: ReadonlyMap<number, Presence> = new Map();
  private last: { readonly land: string; readonly now: number } | undefined;

  /** Once a frame, with all in the scene. Gives them, and those who have just gone. */
  follow(land: string, everyone: readonly Someone[], now: number): Someone[] {
    // A new land is shown whole at once.
    const step = land === this.last?.land ? (now - this.last.now) / FADE_MS : 1;
    const presences = new Map<number, Presence>();
    for (const someone of everyone) {
      const alpha = Math.min(1, (this.presences.get(someone.id)?.alpha ?? 0) + step);
      presences.set(someone.id, { someone, alpha });
    }
    for (const [id, { someone, alpha }] of this.presences) {
      if (!presences.has(id) && alpha > step) presences.set(id, { someone, alpha: alpha - step });
    }
    this.last = { land, now };
    this.presences = presences;
    return Array.from(presences.values(), ({ someone }) => someone);
  }

  alphaOf(id: number | undefined): number {
    return this.presences.get(id ?? 0)?.alpha ?? 1;
  }
}
