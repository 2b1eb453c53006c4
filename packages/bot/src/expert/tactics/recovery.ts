import type { Quality } from "@amulets/content";
import { type Cell, NO_CELL } from "@amulets/engine";
import type { Decision } from "../../player.js";
import { isBlowFromTheDark, isBlowIntoTheDark } from "../../unseen-blows.js";
import { turnsOf } from "../knowledge/condition.js";
import { type Foe, isLickingWounds } from "../knowledge/foe.js";
import type { Situation, Tactic } from "../situation.js";
import { using } from "./pack.js";

const SHELTER_STEPS: number = 16;
// What each drawback of a place to rest is worth, in steps.
const OPEN_SIDE: number = 2;
const NO_WAY_OUT: number = 8;
const WATCHED: number = 30;
const NEAR_ONE_AT_LARGE: number = 4;
const BY_THE_UNEXPLORED: number = 12;
/** Where healing is this slow, the run would end before the rest did. */
const LONGEST_REST: number = 2000;
/** The part of its food that it would spend on one whole recovery, and the most wounds that it bears to save food. */
const FOR_RESTING: number = 0.7;
const MOST_BORNE: number = 0.35;
/** Where resting has a price, it leaves this much to heal on the way, but on the floor of an Amulet. */
const BORNE_WHEN_DEAR: number = 0.2;
const TURNS_AFTER_A_SHOT: number = 12;
const STAIRS_STEPS: number = 30;
const NONE: readonly never[] = [];
const SHORT_WHILE: number = 30;
const WORTH_WAITING_OUT: readonly (readonly [Quality, string])[] = [
  ["sightless", "waits to see again"],
  ["staggering", "waits for its head to clear"],
  ["rooted", "waits to be able to move"],
  ["aloft", "waits to come down"],
];

/** Struck by something that it can't see: it swings where it last met it, or else at where that could be. */
export function lashingOut(): Tactic {
  let lastSwing: Cell | undefined;
  let [stood, cameFrom] = [NO_CELL, NO_CELL];
  return (situation: Situation): Decision | undefined => {
    const { view, chart, events, dice, belongings } = situation;
    const hasMoved = view.hero.cell !== stood;
    if (hasMoved) [stood, cameFrom] = [view.hero.cell, stood];
    const met = events.some(isBlowIntoTheDark) ? lastSwing : undefined;
    lastSwing = undefined;
    if (met === undefined && !events.some(isBlowFromTheDark)) return undefined;
    const { healers, escapes } = belongings.aids;
    const aid =
      (situation.isBelow(50) ? healers[0] : undefined) ?? (situation.isBelow(30) ? escapes[0] : undefined);
    if (aid !== undefined) return using(aid.slot, `${aid.escapes ? "flees" : "heals"}, beset in the dark`);
    const cells = chart
      .exits(view.hero.cell)
      .filter((cell) => (chart.isGround(cell) || chart.isUnexplored(cell)) && !chart.perils.has(cell));
    // What strikes just after a step has most likely followed it.
    const behind = hasMoved && cells.length <= 2 && cells.includes(cameFrom) ? cameFrom : undefined;
    lastSwing = met ?? behind ?? cells[dice.draw(cells.length)];
    return situation.stepTo(lastSwing, "lashes out in the dark");
  };
}

/** Blind for long, it waits where few can get at it. */
export function waitingOutConditions({ ways }: Situation): Tactic {
  const guide = ways.newGuide();
  let shelter: readonly Cell[] | undefined;
  return (situation: Situation): Decision | undefined => {
    const { view, larder } = situation;
    const statuses =
      view.hero.statuses.length === 0 ? NONE : view.hero.statuses.filter(({ kind }) => !kind.timeless);
    for (const [quality, reason] of statuses.length === 0 ? NONE : WORTH_WAITING_OUT) {
      const turns = turnsOf(quality, statuses);
      if (turns === 0 || turns > Math.min(LONGEST_REST, Math.max(SHORT_WHILE, larder.reserve))) continue;
      if (quality !== "sightless" || turns <= SHORT_WHILE) return { action: { type: "wait" }, reason };
      shelter ??= [findShelter(situation)];
      return (
        situation.stepTo(guide.aimAt(shelter).next(view.hero.cell), reason) ?? {
          action: { type: "wait" },
          reason,
        }
      );
    }
    shelter = undefined;
    return undefined;
  };
}

/** Rests until health and spell are back: if badly hurt or watched by a sleeper, somewhere safer. */
export function resting({ ways, chart }: Situation): Tactic {
  const guide = ways.newGuide();
  let shelter: readonly Cell[] | undefined;
  let lastDecision = -1;
  let unsafeUntil = 0;

  return (situation: Situation): Decision | undefined => {
    const { view, options, quartermaster, belongings, refusals } = situation;
    const { hero } = view;
    if (isSniped(situation)) unsafeUntil = view.turn + TURNS_AFTER_A_SHOT;
    if (view.turn < unsafeUntil) return undefined;
    if (chart.perils.lingersAt(hero.cell)) return undefined;
    const isHurt = situation.isBelow(options.rest_below) && isWorthResting(situation);
    const awaitsSpell = (hero.spellTimer > 0 || awaitsAbility(situation)) && !situation.recovery.isDear;
    if ((!isHurt && !awaitsSpell) || situation.isRestless || isUnderFire(situation)) return undefined;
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
    if (next !== undefined && !chart.perils.has(next))
      return situation.stepTo(next, "looks for a safe place to rest");
    const salve = isHurt
      ? quartermaster.withAbilities(belongings.aids).healers.find(({ how }) => how === "ability")
      : undefined;
    if (salve !== undefined && !refusals.bars({ type: "ability", slot: salve.slot }))
      return { action: { type: "ability", slot: salve.slot }, reason: `uses ${salve.name}` };
    const door = isHurt ? doorToShut(situation) : undefined;
    if (door !== undefined)
      return {
        action: { type: "close", direction: view.map.directionTo(door)! },
        reason: "shuts the door, to rest",
      };
    // Searching passes a turn as well as waiting does.
    return {
      action: { type: "search" },
      reason: isHurt ? "rests" : `waits for its ${hero.spellTimer > 0 ? "spell" : "ability"}`,
    };
  };
}

/** An Amulet's keeper is best met with all that it can do ready. */
function awaitsAbility({ view: { hero }, quest }: Situation): boolean {
  return quest.needsAmulet && hero.abilities.some(({ wait }) => wait > 0 && wait <= 2 * SHORT_WHILE);
}

/** The dearer time is, and the slower it heals, the more of its wounds it leaves to heal on the way. */
function isWorthResting({ view: { hero }, recovery, larder, quest }: Situation): boolean {
  const { atRest: healingRate, isDear } = recovery;
  if (isDear && !quest.needsAmulet && hero.health >= hero.maxHealth * (1 - BORNE_WHEN_DEAR)) return false;
  if ((hero.maxHealth - hero.health) / healingRate >= LONGEST_REST) return false;
  const { turnsToSpare } = larder;
  if (larder.isShort) return hero.health * 2 < hero.maxHealth && turnsToSpare > 0;
  const borne = Math.min(MOST_BORNE, hero.maxHealth / healingRate / (turnsToSpare * FOR_RESTING));
  return hero.health < hero.maxHealth * (1 - borne);
}

/** A shooter that it can't fight will shoot again, so it is better off walking on. */
function isSniped({ events }: Situation): boolean {
  return events.some(
    (event) => event.type === "hero_hurt" && "monster" in event.harm && event.harm.by !== "melee",
  );
}

function isUnderFire({ events }: Situation): boolean {
  return events.some((event) => event.type === "hero_hurt" && "monster" in event.harm);
}

function isWatched({ sightings, chart }: Situation, place: Cell): boolean {
  return sightings.foes.some(
    (foe) =>
      (foe.mood === "asleep" || foe.nature.shrieks || foe.nature.isTurret || isAtLarge(foe)) &&
      chart.isWithinSight(foe.cell, place, foe.nature.sight) &&
      chart.from(foe.cell).sees(place),
  );
}

function findShelter(situation: Situation): Cell {
  const { chart, view, sightings } = situation;
  // From what is sure to find the hero, a nook is a trap, and the stairs are the only safe place.
  if (situation.isHounded && !view.hero.is("sightless")) {
    const { wayOn } = situation.quest;
    const isNear =
      wayOn !== undefined && chart.from(wayOn).distances.within(view.hero.cell, STAIRS_STEPS) <= STAIRS_STEPS;
    return isNear ? wayOn : view.hero.cell;
  }
  const steps = new Map([[view.hero.cell, 0]]);
  let best = view.hero.cell;
  let bestRank = Infinity;
  const atLarge = sightings.foes.filter(isAtLarge);
  for (const [cell, taken] of steps) {
    if (taken + OPEN_SIDE >= bestRank) break;
    const sides = chart.openSides(cell);
    const isTrap = sides === 1 && !chart.doors.some((door) => chart.steps(door, cell) === 1);
    let rank = taken + sides * OPEN_SIDE + (isTrap && !situation.isHounded ? NO_WAY_OUT : 0);
    if (rank < bestRank && isWatched(situation, cell)) rank += WATCHED;
    rank += chart.strangeness(cell) * BY_THE_UNEXPLORED;
    for (const foe of atLarge)
      rank += Math.max(0, foe.nature.sight + 3 - chart.steps(foe.cell, cell)) * NEAR_ONE_AT_LARGE;
    if (rank < bestRank) [best, bestRank] = [cell, rank];
    for (const next of taken < SHELTER_STEPS ? chart.exits(cell) : []) {
      if (steps.has(next) || !chart.isGround(next) || chart.perils.has(next)) continue;
      if (!sightings.foes.some((foe) => chart.steps(foe.cell, next) <= 1)) steps.set(next, taken + 1);
    }
  }
  return best;
}

function doorToShut({ chart, view }: Situation): Cell | undefined {
  if (view.hasDoorways) return undefined;
  return chart.doors.find(
    (door) =>
      chart.steps(door, view.hero.cell) === 1 &&
      chart.isGround(door) &&
      ![...view.monsters, ...view.allies, ...view.piles].some(({ cell }) => cell === door),
  );
}

function isAtLarge(foe: Foe): boolean {
  return foe.mood === "unaware" || isLickingWounds(foe);
}
