import type { GameEvent } from "@amulets/engine";

export function isBlowFromTheDark(event: GameEvent): boolean {
  if (event.type === "blow_missed") return !event.byHero && event.monster === undefined;
  return event.type === "hero_hurt" && event.harm.by === "melee" && event.harm.monster === undefined;
}

export function isBlowIntoTheDark(event: GameEvent): boolean {
  if (event.type === "blow_missed") return event.byHero && event.monster === undefined;
  return event.type === "monster_hurt" && event.monster === undefined && !event.killed;
}
