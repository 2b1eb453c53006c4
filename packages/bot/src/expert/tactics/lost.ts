import { type Cell, NO_CELL } from "@amulets/engine";
import type { Decision } from "../../player.js";
import type { Chart } from "../knowledge/chart.js";
import type { Situation, Tactic } from "../situation.js";

// What each sign of a secret door is worth, in steps of walking.
const SEARCHED_BEFORE: number = 150;
const NO_DEAD_END: number = 60;
const EACH_WALL: number = 3;
const LITTLE_BEHIND: number = 100;

/** The turns that a dead end may take to yield a room, for it to be searched in passing. */
const IN_PASSING: number = 50;
/** No way this long leads over a sleeper or a bad trap. */
const DETOUR: number = 140;

/** Where rooms are on a grid, it looks for those that are missing: all that are worth it, or any if it is lost. */
export function searchingForRooms({ ways, secrets }: Situation, need: "if_worth_it" | "lost"): Tactic {
  if (secrets === undefined) return () => undefined;
  const guide = ways.newGuide();
  let lastDecision = -1;
  let places: Cell[] = [];
  let searchesLeft = 0;
  let gaveUpAt = -1;

  return (situation: Situation): Decision | undefined => {
    const { view, options, chart } = situation;
    const { cell } = view.hero;
    if (need === "if_worth_it" && gaveUpAt === chart.version) return undefined;
    if (situation.decisions !== lastDecision + 1) searchesLeft = 0;
    lastDecision = situation.decisions;
    if (searchesLeft === 0) {
      const lead = secrets.bestLead(cell, options.searches);
      if (lead === undefined || (need === "if_worth_it" && lead.turns > situation.larder.turnsForARoom)) {
        gaveUpAt = chart.version;
        return undefined;
      }
      [places, searchesLeft] = [[lead.place], options.searches];
    }
    const reason = need === "lost" ? "is lost, and searches the wall" : "looks for a hidden room";
    if (cell !== places[0]) {
      const step = situation.stepTo(
        guide.aimAt(places).next(cell, need === "lost" ? undefined : DETOUR),
        reason,
      );
      if (step === undefined) [gaveUpAt, searchesLeft] = [chart.version, 0];
      return step;
    }
    searchesLeft--;
    return { action: { type: "search" }, reason };
  };
}

/** Searches the walls that could hide a door, likeliest first, and remembers how often it has tried each. */
export function searchingWalls({ ways, chart }: Situation): Tactic {
  const guide = ways.newGuide();
  const rounds = new Uint16Array(chart.grid.size);
  let depth = 0;
  let lastDecision = -1;
  let places: Cell[] = [];
  let searchesLeft = 0;

  const handicapOf = (place: Cell): number => {
    const walls = chart.around(place).filter((wall) => couldHideDoor(chart, wall));
    const ranks = walls.map(
      (wall) => rounds[wall]! * SEARCHED_BEFORE + (hasRoomBehind(chart, wall) ? 0 : LITTLE_BEHIND),
    );
    const best = Math.min(...ranks);
    const isDeadEnd = chart.openSides(place) === 1;
    return best + (isDeadEnd ? 0 : NO_DEAD_END) - ranks.filter((rank) => rank === best).length * EACH_WALL;
  };

  return (situation: Situation): Decision | undefined => {
    const { view, options } = situation;
    const { cell } = view.hero;
    if (view.depth !== depth) rounds.fill(0);
    depth = view.depth;
    if (situation.decisions !== lastDecision + 1) [places, searchesLeft] = [[], 0];
    lastDecision = situation.decisions;

    if (searchesLeft === 0) {
      if (places.length === 0) places = placesToSearch(chart);
      const next = guide.aimAt(places, handicapOf).next(cell);
      if (next !== undefined) return situation.stepTo(next, "is lost, and goes to a likely wall");
      searchesLeft = options.searches;
    }
    if (--searchesLeft === 0) {
      for (const wall of chart.around(cell)) rounds[wall]!++;
      places = [];
    }
    return { action: { type: "search" }, reason: "is lost, and searches the wall" };
  };
}

/** Where secrets may bar the only way, a corridor that ends in nothing is searched while the hero is there. */
export function searchingDeadEnds({ chart, secrets, view: { behavior } }: Situation): Tactic {
  const searches = new Map<Cell, number>();
  let depth = 0;
  return ({ view, options, quest }: Situation): Decision | undefined => {
    if (!behavior.mechanics.mayBarTheWay?.includes("secrets")) return undefined;
    if (view.depth !== depth) searches.clear();
    depth = view.depth;
    const { cell } = view.hero;
    const done = searches.get(cell) ?? 0;
    if (
      done >= 2 * options.searches ||
      chart.openSides(cell) !== 1 ||
      (quest.heading === "up" && quest.wayOn)
    )
      return undefined;
    if (secrets !== undefined && secrets.turnsAtEnd(cell) > IN_PASSING) return undefined;
    searches.set(cell, done + 1);
    return { action: { type: "search" }, reason: "searches a dead end" };
  };
}

function placesToSearch(chart: Chart): Cell[] {
  const places: Cell[] = [];
  for (let cell = 0; cell < chart.grid.size; cell++) {
    if (!chart.isGround(cell) || chart.perils.has(cell)) continue;
    if (chart.around(cell).some((wall) => couldHideDoor(chart, wall))) places.push(cell);
  }
  return places;
}

/** The cell straight through a wall from known ground, unless that is wall too. */
function wayThrough(chart: Chart, wall: Cell): number | undefined {
  for (let direction = 0; direction < 8; direction += 2) {
    const behind = chart.grid.neighbor(wall, direction);
    if (
      behind !== NO_CELL &&
      !chart.isWall(behind) &&
      chart.isPassable(chart.grid.neighbor(wall, direction ^ 4))
    )
      return direction;
  }
  return undefined;
}

function couldHideDoor(chart: Chart, wall: Cell): boolean {
  return chart.isWall(wall) && wayThrough(chart, wall) !== undefined;
}

/** Whether there is known ground just behind a wall, as a map shows it, or unexplored space enough for a room. */
function hasRoomBehind(chart: Chart, wall: Cell): boolean {
  const direction = wayThrough(chart, wall)!;
  let cell = wall;
  for (let steps = 0; steps < 3; steps++) {
    cell = chart.grid.neighbor(cell, direction);
    if (cell === NO_CELL) return false;
    if (!chart.isUnexplored(cell)) return steps === 0;
  }
  return true;
}
