import type { GameEvent } from "@amulets/engine";

const ALARMS: ReadonlySet<GameEvent["type"]> = new Set([
  "trap_found",
  "trap_sprung",
  "teleported",
  "floor_entered",
  "asked",
  "hero_missed",
  "hindered",
  "stolen",
  "condition_began",
  "windup_began",
  "secret_door_found",
  "secret_passage_found",
  "washed_up",
  "field_exploded",
  "monster_unmasked",
] as const);

/** Whether a held key must not run past an event. */
export function isAlarming(event: GameEvent): boolean {
  if (event.type === "blow_missed") return !event.byHero;
  return event.type === "pushed" ? event.monster === undefined : ALARMS.has(event.type);
}
