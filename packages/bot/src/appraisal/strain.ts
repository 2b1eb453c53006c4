import type { GameEvent } from "@amulets/engine";

const USUAL_EVENTS: number = 30;

/** How much more than usual an imagined action took to play. It stands in for a clock, which no run could replay. */
export function strainOf(events: readonly GameEvent[]): number {
  if (events.length <= USUAL_EVENTS) return 0;
  let strain = events.length - USUAL_EVENTS;
  for (const event of events) if ("cells" in event) strain += event.cells.length >> 2;
  return strain;
}
