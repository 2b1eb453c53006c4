import type { Cell, GameEvent, GameView, ItemView, MapView } from "@amulets/engine";
import { kinsOf } from "../appraisal/figure.js";
import { effectOf, shows } from "../appraisal/lore.js";
import { walkTo } from "../classic/walking.js";
import type { Decision } from "../player.js";

/** A map leaves nothing unexplored, but shows no items. So it looks into each room that a map has shown it. */
export class Tour {
  isMapped: boolean = false;
  #seen: readonly Cell[] = [];
  #stops: Cell[] = [];
  #goal: Cell | undefined;

  /** Called with what it is about to use, in case that is a map. */
  prepareFor(item: ItemView, { map, behavior }: GameView): void {
    if (this.isMapped) return;
    const kinds = item.kind === undefined ? kinsOf(item, behavior) : [item.kind];
    if (kinds.some((kind) => shows(effectOf(kind), "layout", behavior))) this.#seen = spotsInRooms(map);
  }

  /** Called before each decision. */
  follow({ map, behavior }: GameView, events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type !== "effect_applied" || this.isMapped || !shows(event.effect, "layout", behavior))
        continue;
      this.isMapped = true;
      this.#stops = spotsInRooms(map).filter((spot) => !this.#seen.includes(spot));
    }
  }

  next(view: GameView): Decision | undefined {
    const { map } = view;
    while (this.#stops.length > 0) {
      const goal = this.#goal;
      const step = goal === undefined || map.isVisible(goal) ? undefined : walkTo(view, goal, "explores");
      if (step !== undefined) return step;
      this.#stops = this.#stops.filter((stop) => stop !== goal && !map.isVisible(stop));
      this.#goal = nearestOf(map, this.#stops, (stop) => stop);
      if (this.#goal === undefined) this.#stops = [];
    }
    return undefined;
  }
}

/** By the hero's routes. Undefined if none can be reached. */
export function nearestOf<Thing>(
  map: MapView,
  things: readonly Thing[],
  cellOf: (thing: Thing) => Cell,
): Thing | undefined {
  let nearest: Thing | undefined;
  let shortest: number | undefined;
  for (const thing of things) {
    const distance = map.distanceTo(cellOf(thing), shortest);
    if (distance !== undefined && distance !== shortest) [nearest, shortest] = [thing, distance];
  }
  return nearest;
}

/** Every other cell each way, where the floor is wider than a passage. */
function spotsInRooms(map: MapView): Cell[] {
  const isFloor = (x: number, y: number): boolean => map.terrainAt(map.cellAt(x, y)) === "floor";
  const spots: Cell[] = [];
  for (let y = 1; y < map.height - 1; y += 2)
    for (let x = 1; x < map.width - 1; x += 2)
      if (isFloor(x, y) && isFloor(x + 1, y) && isFloor(x, y + 1) && isFloor(x + 1, y + 1))
        spots.push(map.cellAt(x, y));
  return spots;
}
