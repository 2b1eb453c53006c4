import type { Action } from "../actions.js";
import type { GameEvent } from "../events.js";
import type { Cell } from "../grid/index.js";
import type { Running } from "../state.js";
import type { GameView, ItemView } from "../view/view.js";
import { statusBehind } from "./hindrances.js";

/** Something that takes many ordinary turns. */
export type Errand = Task & {
  /** The ids of monsters that don't stop it while they sleep. */
  readonly despite?: readonly number[];
};

type Task =
  | { readonly type: "rest" }
  | { readonly type: "search"; readonly turns: number }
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
  /** The hero would stay in harmful terrain, or in a harmful field. */
  | "in_harm"
  | "already_rested"
  | "no_route"
  | "nothing_to_explore"
  | "hurt"
  | "interrupted";

/** An errand in progress, which gives one ordinary action at a time. */
export interface Activity {
  /** The next action, given the events of the last, or the reason to stop. */
  next(events: readonly GameEvent[]): Action | Halt;
}

const INTERRUPTIONS: ReadonlySet<GameEvent["type"]> = new Set([
  "floor_entered",
  "trap_found",
  "trap_sprung",
  "secret_door_found",
  "secret_passage_found",
  "refused",
  "asked",
  "hindered",
  "pushed",
  "teleported",
  "stolen",
  "blow_missed",
  "windup_began",
  "level_reached",
  "barred",
  "washed_up",
  "field_exploded",
  "run_ended",
] as const);

/** Rests, searches, travels or explores, using only what the view shows. */
export function startActivity(view: GameView, errand: Errand): Activity {
  const passedOver = new Set<Cell>(errand.type === "explore" ? errand.leave : []);
  let steps = 0;
  let { health, statuses } = view.hero;

  function interruption(events: readonly GameEvent[]): Halt | undefined {
    if (isWatched(view, errand)) return "monster_in_sight";
    if (view.hero.health < health) return "hurt";
    const isNewTrouble = ({ kind }: Running): boolean =>
      kind.tone !== "good" && !statuses.some((running) => running.kind === kind);
    if (view.hero.statuses.some(isNewTrouble)) return "interrupted";
    const fetches = errand.type === "explore" && errand.fetchLoot;
    const interrupts = (event: GameEvent): boolean =>
      event.type === "item_seen" ? !fetches || needsDeciding(view, event) : INTERRUPTIONS.has(event.type);
    return events.some(interrupts) ? "interrupted" : undefined;
  }

  function proceed(): Action | Halt {
    if (staysPut(errand) && view.map.footingAt(view.hero.cell) === "harmful") return "in_harm";
    if (errand.type === "search") return steps < errand.turns ? { type: "search" } : "finished";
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
      return errand.despite !== undefined && wouldAttack(view, next) ? "monster_in_sight" : next;
    },
  };
}

function staysPut({ type }: Errand): boolean {
  return type === "rest" || type === "search";
}

function isWatched({ monsters }: GameView, { despite }: Errand): boolean {
  return despite === undefined
    ? monsters.length > 0
    : monsters.some(({ id, asleep }) => !asleep || !despite.includes(id));
}

function wouldAttack({ map, hero, monsters }: GameView, next: Action | Halt): boolean {
  if (typeof next === "string" || next.type !== "step") return false;
  return monsters.some(({ cell }) => cell === map.neighbor(hero.cell, next.direction));
}

function refusal(view: GameView, errand: Errand): Halt | undefined {
  const { hero } = view;
  if (isWatched(view, errand)) return "monster_in_sight";
  if (statusBehind("poisoned", view)) return "poisoned";
  if (hero.is("staggering") && !staysPut(errand)) return "confused";
  if (hero.is("rooted") && !staysPut(errand)) return "rooted";
  return hero.is("sightless") && errand.type === "explore" ? "blind" : undefined;
}

interface Loot {
  readonly item: ItemView;
  readonly cell: Cell;
}

/** It costs gold, or whatever else is offered with it. */
function needsDeciding({ pileChoices }: GameView, { item, cell }: Loot): boolean {
  return item.price !== undefined || pileChoices.some((cells) => cells.includes(cell));
}

function isFreeLoot(view: GameView, loot: Loot): boolean {
  return !loot.item.wasDropped && !needsDeciding(view, loot);
}

function fetchLoot(view: GameView, passedOver: Set<Cell>): Action | undefined {
  const { hero, map } = view;
  if (hero.is("aloft")) return undefined;
  const isFreeHere = view.canPickUp && isFreeLoot(view, { item: view.itemHere!, cell: hero.cell });
  if (isFreeHere && !passedOver.has(hero.cell)) return { type: "pick_up" };
  if (view.itemHere !== undefined) passedOver.add(hero.cell);
  const isFull = hero.packLoad >= view.rules.packSlots;
  const [nearest] = view.piles
    .filter(
      ({ item, cell }) =>
        !passedOver.has(cell) &&
        isFreeLoot(view, { item, cell }) &&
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
