import type { Fighter } from "../client/scene.js";

const STRIKE: number = 0.16;

/**
 * Where an arm is: 0 at rest, -1 drawn right back, and 1 as the blow lands.
 * It follows the world's own timing, so it suits any weapon and any monster.
 */
export function armOf(swing: Fighter["swing"]): number {
  if (!swing) return 0;
  const { progress, hitAt } = swing;
  if (progress >= hitAt) return hitAt < 1 ? 1 - ((progress - hitAt) / (1 - hitAt)) ** 2 : 1;
  const drawnBack = Math.max(hitAt / 2, hitAt - STRIKE);
  if (progress < drawnBack) return -Math.sin((progress / drawnBack) * (Math.PI / 2));
  return -1 + (2 * (progress - drawnBack)) / (hitAt - drawnBack);
}
