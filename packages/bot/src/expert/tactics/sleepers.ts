import { theName } from "@amulets/content";
import { NO_CELL } from "@amulets/engine";
import { flightOf } from "../../appraisal/lore.js";
import type { Decision } from "../../player.js";
import { type Foe, isBoobyTrap, isLickingWounds } from "../knowledge/foe.js";
import type { Situation } from "../situation.js";

/** As a part of its health. */
const WORTH_WAKING: number = 0.25;
const MOST_APPROACHES: number = 4;
/** In percent. */
const FIT_TO_STORM: number = 40;

/** Kills a monster that would raise the alarm, or go on shooting from where it stands. */
export function silenceShrieker(situation: Situation): Decision | undefined {
  const { sightings, chart, view } = situation;
  const shrieker = sightings.foes.find(
    (foe) =>
      foe.mood === "rooted" &&
      (foe.nature.shrieks ||
        (foe.nature.isTurret && !situation.isRestless && !situation.isBelow(FIT_TO_STORM))) &&
      foe.unseenFor === 0 &&
      !isBoobyTrap(foe) &&
      chart.isWithinSight(foe.cell, view.hero.cell, foe.nature.sight + 2),
  );
  return shrieker && assail(situation, shrieker, `silences ${theName(shrieker.kind)}`);
}

/** A sleeper this near will wake soon anyway, so the hero has the first blow while it is fit. */
export function strikeSleeper(situation: Situation): Decision | undefined {
  const { sightings, chart, view, options } = situation;
  const sleeper = sightings.foes.find(
    ({ mood, cell, unseenFor }) =>
      mood === "asleep" &&
      unseenFor === 0 &&
      chart.steps(cell, view.hero.cell) <=
        (situation.isDiving ? Math.min(1, options.wake_within) : options.wake_within),
  );
  if (sleeper === undefined || situation.quest.lastAmulet !== undefined) return undefined;
  // Where sleepers have their own reasons to wake, one that would sleep on is let be.
  if (view.behavior.mechanics.wakes !== undefined) {
    const { stirs, spoils } = situation.appraisal.temper(sleeper.kind);
    if (!stirs || spoils || view.hero.is("hallucinating") || !situation.isEasy(sleeper, WORTH_WAKING))
      return undefined;
  }
  return assail(situation, sleeper, `falls on the sleeping ${sleeper.kind.name}`);
}

/** One that heals as it runs would be back again and again. Once it stops running, it is cornered. */
export function finishOffCornered(situation: Situation): Decision | undefined {
  const { sightings, chart, view, bookmaker } = situation;
  const { hero } = view;
  const foe = sightings.foes.find(
    (other) => isLickingWounds(other) && other.stoodStill && other.unseenFor === 0,
  );
  if (foe === undefined) return undefined;
  bookmaker.sizeUp(view);
  const { worstBlow, regrowth, mostDealt } = bookmaker.against(foe, view);
  const healthOnArrival = foe.health + (chart.steps(foe.cell, hero.cell) - 1) * regrowth;
  return hero.health > 2 * worstBlow && healthOnArrival <= mostDealt
    ? assail(situation, foe, `finishes off ${theName(foe.kind)}`)
    : undefined;
}

export function assail(situation: Situation, foe: Foe, reason: string): Decision | undefined {
  const { chart, view, belongings } = situation;
  const { hero, behavior } = view;
  const steps = chart.steps(hero.cell, foe.cell);
  const ray = chart.from(hero.cell).rayThrough(foe.cell);
  const others = view.monsters.filter(({ id, cell }) => id !== foe.id && ray?.cells.includes(cell));
  if (ray !== null && others.every(({ kind }) => kind === foe.kind)) {
    const target = ray.aim;
    const spell =
      hero.spell !== undefined && hero.spellTimer === 0 ? flightOf(hero.spell, behavior) : undefined;
    if (spell !== undefined && steps >= spell.nearest && steps <= spell.range)
      return { action: { type: "cast", target }, reason };
    const missile =
      steps > 1
        ? belongings.missiles.find(
            ({ range, slot }) => range >= steps && (slot !== undefined || !belongings.handBow),
          )
        : undefined;
    if (missile !== undefined) {
      const { slot } = missile;
      return {
        action: slot === undefined ? { type: "fire", target } : { type: "throw", slot, target },
        reason,
      };
    }
  }
  // Each step must keep it in sight and come nearer, or the hero would turn back and forth.
  const vantage = chart.from(foe.cell);
  if (vantage.distances.within(hero.cell, steps) > steps) return undefined;
  const next = vantage.distances.downhill(hero.cell, (cell) => !chart.perils.has(cell) && vantage.sees(cell));
  if (next === NO_CELL) return undefined;
  // The step may lose sight of it all the same, and some other errand lead the hero back.
  const attempt = `${foe.id} ${foe.health} ${hero.cell}`;
  const tries = (situation.approaches.get(attempt) ?? 0) + 1;
  situation.approaches.set(attempt, tries);
  return tries > MOST_APPROACHES ? undefined : situation.stepTo(next, reason);
}
