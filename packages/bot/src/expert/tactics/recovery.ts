import type { Quality } from "@amulets/content";
import type { Cell, GameEvent } from "@amulets/engine";
import type { Decision } from "../../player.js";
import { LONG_WHILE, turnsOf } from "../knowledge/condition.js";
import { type Foe, isLickingWounds } from "../knowledge/foe.js";
import type { Situation, Tactic } from "../situation.js";

const SHELTER_STEPS: number = 16;
// What each drawback of a place to rest is worth, in steps.
const OPEN_SIDE: number = 2;
const WATCHED: number = 30;
const NEAR_ONE_AT_LARGE: number = 4;
const BY_THE_UNEXPLORED: number = 12;
/** Where healing is this slow, the run would end before the rest did. */
const LONGEST_REST: number = 2000;
const WORTH_WAITING_OUT: readonly (readonly [Quality, string])[] = [
  ["sightless", "waits to see again"],
  ["staggering", "waits for its head to clear"],
  ["rooted", "waits to be able to move"],
];

/** Blind, and struck by something that it has lost track of: it swings at where that could be. */
export function lashOutBlind(situation: Situation): Decision | undefined {
  const { view, chart, events, dice, belongings } = situation;
  if (!events.some(isBlowFromTheDark)) return undefined;
  const healer = situation.isBelow(50) ? belongings.aids.healers[0] : undefined;
  const slot = healer && belongings.slotOf(healer.effect);
  if (slot !== undefined) return { action: { type: "use", slot }, reason: "heals, beset in the dark" };
  const cells = chart.around(view.hero.cell).filter((cell) => chart.isGround(cell) && !chart.traps.has(cell));
  return situation.stepTo(cells[dice.draw(cells.length)], "lashes out in the dark");
}

function isBlowFromTheDark(event: GameEvent): boolean {
  return event.type === "hero_hurt" && event.harm.by === "melee" && event.harm.monster === undefined;
}

export function waitOutConditions({ view }: Situation): Decision | undefined {
  const { statuses } = view.hero;
  if (statuses.length === 0) return undefined;
  for (const [quality, reason] of WORTH_WAITING_OUT) {
    const turns = turnsOf(quality, statuses);
    if (turns > 0 && turns <= LONG_WHILE) return { action: { type: "wait" }, reason };
  }
  return undefined;
}

/** Rests until health and spell are back: if badly hurt or watched by a sleeper, somewhere safer. */
export function resting({ ways, chart }: Situation): Tactic {
  const guide = ways.newGuide();
  let shelter: readonly Cell[] | undefined;
  let lastDecision = -1;

  return (situation: Situation): Decision | undefined => {
    const { view, options } = situation;
    const { hero, rules } = view;
    const isHurt =
      situation.isBelow(options.rest_below) &&
      (hero.maxHealth - hero.health) * rules.healEvery < LONGEST_REST;
    if ((!isHurt && hero.spellTimer === 0) || situation.isRestless || isUnderFire(situation))
      return undefined;
    if (
      situation.decisions !== lastDecision + 1 ||
      situation.events.some(({ type }) => type === "monster_seen")
    )
      shelter = undefined;
    lastDecision = situation.decisions;
    if (shelter === undefined) {
      const shouldMove =
        isHurt && (situation.isBelow(options.shelter_below) || isWatched(situation, hero.cell));
      shelter = [shouldMove ? findShelter(situation) : hero.cell];
    }
    const next = shelter[0] === hero.cell ? undefined : guide.aimAt(shelter).next(hero.cell);
    if (next !== undefined && !chart.traps.has(next))
      return situation.stepTo(next, "looks for a safe place to rest");
    const door = isHurt ? doorToShut(situation) : undefined;
    if (door !== undefined)
      return {
        action: { type: "close", direction: view.map.directionTo(door)! },
        reason: "shuts the door, to rest",
      };
    // Searching passes a turn as well as waiting does.
    return { action: { type: "search" }, reason: isHurt ? "rests" : "waits for its spell" };
  };
}

function isUnderFire({ events }: Situation): boolean {
  return events.some((event) => event.type === "hero_hurt" && "monster" in event.harm);
}

function isWatched({ sightings, chart }: Situation, place: Cell): boolean {
  return sightings.foes.some(
    (foe) =>
      (foe.mood === "asleep" || foe.nature.shrieks || isAtLarge(foe)) &&
      chart.isWithinSight(foe.cell, place, foe.nature.sight) &&
      chart.from(foe.cell).sees(place),
  );
}

function findShelter(situation: Situation): Cell {
  const { chart, view, sightings } = situation;
  const steps = new Map([[view.hero.cell, 0]]);
  let best = view.hero.cell;
  let bestRank = Infinity;
  const atLarge = sightings.foes.filter(isAtLarge);
  for (const [cell, taken] of steps) {
    if (taken + OPEN_SIDE >= bestRank) break;
    let rank = taken + chart.openSides(cell) * OPEN_SIDE;
    if (rank < bestRank && isWatched(situation, cell)) rank += WATCHED;
    rank += chart.strangeness(cell) * BY_THE_UNEXPLORED;
    for (const foe of atLarge)
      rank += Math.max(0, foe.nature.sight + 3 - chart.steps(foe.cell, cell)) * NEAR_ONE_AT_LARGE;
    if (rank < bestRank) [best, bestRank] = [cell, rank];
    for (const next of taken < SHELTER_STEPS ? chart.around(cell) : []) {
      if (steps.has(next) || !chart.isGround(next) || chart.traps.has(next)) continue;
      if (!sightings.foes.some((foe) => chart.steps(foe.cell, next) <= 1)) steps.set(next, taken + 1);
    }
  }
  return best;
}

function doorToShut({ chart, view }: Situation): Cell | undefined {
  return chart.doors.find(
    (door) =>
      chart.steps(door, view.hero.cell) === 1 &&
      chart.isGround(door) &&
      ![...view.monsters, ...view.piles].some(({ cell }) => cell === door),
  );
}

function isAtLarge(foe: Foe): boolean {
  return foe.mood === "unaware" || isLickingWounds(foe);
}
