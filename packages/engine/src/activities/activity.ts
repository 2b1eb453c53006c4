import type { Action } from "../actions.js";
import type { GameEvent } from "../events.js";
import type { Cell } from "../grid/index.js";
import type { Running } from "../state.js";
import type { GameView } from "../view/view.js";
import { statusBehind } from "./hindrances.js";

/** Something that takes many ordinary turns. */
export type Errand =
  | { readonly type: "rest" }
  | { readonly type: "travel"; readonly to: Cell }
  /** With `fetchLoot`, it picks up what it has seen before it goes on, but for what lies on `leave`. */
  | { readonly type: "explore"; readonly fetchLoot?: boolean; readonly leave?: readonly Cell[] };

/** Why an errand didn't start, or has stopped. */
export type Halt =
  | "finished"
  | "monster_in_sight"
  /** These four stand for any status that hurts each turn, or makes the hero stagger, sightless or rooted. */
  | "poisoned"
  | "confused"
  | "blind"
  | "rooted"
  | "already_rested"
  | "no_route"
  | "nothing_to_explore"
  | "hurt"
  | "interrupted";

export interface Activity {
  /** The next action, given the events of the last, or the reason to stop. */
  next(events: readonly GameEvent[]): Action | Halt;
}

const INTERRUPTIONS: ReadonlySet<GameEvent["type"]> = new Set([
  "floor_entered",
  "trap_found",
  "trap_sprung",
  "secret_door_found",
  "refused",
  "asked",
  "hindered",
  "pushed",
  "teleported",
  "stolen",
  "blow_missed",
  "windup_began",
  "level_reached",
  "run_ended",
] as const);

/** Rests, travels or explores, using only what the view shows. */
export function startActivity(view: GameView, errand: Errand): Activity {
  const passedOver = new Set<Cell>(errand.type === "explore" ? errand.leave : []);
  let steps = 0;
  let { health, statuses } = view.hero;

  function interruption(events: readonly GameEvent[]): Halt | undefined {
    if (view.monsters.length > 0) return "monster_in_sight";
    if (view.hero.health < health) return "hurt";
    const isNewTrouble = ({ kind }: Running): boolean =>
      kind.tone !== "good" && !statuses.some((running) => running.kind === kind);
    if (view.hero.statuses.some(isNewTrouble)) return "interrupted";
    const stopsForItems = !(errand.type === "explore" && errand.fetchLoot);
    const interrupts = ({ type }: GameEvent): boolean =>
      INTERRUPTIONS.has(type) || (type === "item_seen" && stopsForItems);
    return events.some(interrupts) ? "interrupted" : undefined;
  }

  function proceed(): Action | Halt {
    if (errand.type === "rest") {
      if (view.hero.health < view.hero.maxHealth)
        return steps < view.rules.restTurns ? { type: "wait" } : "finished";
      return steps === 0 ? "already_rested" : "finished";
    }
    if (errand.type === "travel") {
      if (view.hero.cell === errand.to) return "finished";
      const direction = view.map.stepToward(errand.to);
      return direction === undefined ? "no_route" : { type: "step", direction };
    }
    const fetching = errand.fetchLoot ? fetchLoot(view, passedOver) : undefined;
    if (fetching !== undefined) return fetching;
    const direction = view.map.stepToExplore();
    return direction === undefined ? "nothing_to_explore" : { type: "step", direction };
  }

  return {
    next(events: readonly GameEvent[]): Action | Halt {
      const next = (steps === 0 ? refusal(view, errand) : interruption(events)) ?? proceed();
      ({ health, statuses } = view.hero);
      steps++;
      return next;
    },
  };
}

function refusal(view: GameView, errand: Errand): Halt | undefined {
  const { hero } = view;
  if (view.monsters.length > 0) return "monster_in_sight";
  if (statusBehind("poisoned", view)) return "poisoned";
  if (hero.is("staggering") && errand.type !== "rest") return "confused";
  if (hero.is("rooted") && errand.type !== "rest") return "rooted";
  return hero.is("sightless") && errand.type === "explore" ? "blind" : undefined;
}

function fetchLoot(view: GameView, passedOver: Set<Cell>): Action | undefined {
  const { hero, map } = view;
  if (hero.is("aloft")) return undefined;
  if (view.canPickUp && !view.itemHere?.wasDropped && !passedOver.has(hero.cell)) return { type: "pick_up" };
  if (view.itemHere !== undefined) passedOver.add(hero.cell);
  const isFull = hero.packLoad >= view.rules.packSlots;
  const [nearest] = view.piles
    .filter(
      ({ item, cell }) =>
        !passedOver.has(cell) &&
        !item.wasDropped &&
        (!isFull || item.type === "gold" || item.type === "amulet"),
    )
    .flatMap(({ cell }) => {
      const distance = map.distanceTo(cell);
      return distance === undefined ? [] : { cell, distance };
    })
    .sort((a, b) => a.distance - b.distance);
  const direction = nearest && map.stepToward(nearest.cell);
  return direction && { type: "step", direction };
}
