import { theName } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import type { Decision } from "../../player.js";
import { type Foe, isBoobyTrap } from "../knowledge/foe.js";
import type { Situation, Tactic } from "../situation.js";
import { assail } from "./sleepers.js";

/** A monster is worth waking for its experience if it should cost no more than this part of the hero's health. */
const FAIR_GAME: number = 0.3;
const FARTHEST_GAME: number = 30;
const LONGEST_PATROL: number = 150;

/** Goes after what has to die for the run to go on. */
export function huntingQuarry(situation: Situation): Tactic {
  const guide = situation.ways.newGuide();
  return ({ quest, sightings, view }: Situation): Decision | undefined => {
    const foe = quest.quarry && sightings.foes.find(({ kind }) => kind === quest.quarry);
    if (foe === undefined) return undefined;
    const reason = `hunts ${theName(foe.kind)}`;
    return (
      (foe.unseenFor === 0 ? assail(situation, foe, reason) : undefined) ??
      situation.stepTo(guide.aimAt([foe.cell]).next(view.hero.cell), reason)
    );
  };
}

/** In a game with levels, it kills the sleepers that it safely can. */
export function huntingForExperience(situation: Situation): Tactic {
  const guide = situation.ways.newGuide();
  return ({ view, sightings, appraisal, larder }: Situation): Decision | undefined => {
    if (view.behavior.levels.size === 0 || view.hero.nextLevelXp === undefined || larder.isShort)
      return undefined;
    if (situation.quest.heading === "up" || situation.isRestless || view.hero.is("hallucinating"))
      return undefined;
    const isGame = (foe: Foe): boolean =>
      foe.mood === "asleep" &&
      foe.kind.reward !== undefined &&
      !isBoobyTrap(foe) &&
      situation.isEasy(foe, FAIR_GAME) &&
      situation.bookmaker.against(foe, view).worstBlow * 2 < view.hero.health &&
      !appraisal.temper(foe.kind).spoils;
    const game = sightings.foes.filter(isGame).map(({ cell }) => cell);
    if (game.length === 0) return undefined;
    return situation.stepTo(
      guide.aimAt(game).next(view.hero.cell, FARTHEST_GAME),
      "hunts, for the experience",
    );
  };
}

/** With all explored and the quarry still alive, it walks the floor from place to place. It searches between walks. */
export function patrolling({ ways, chart, dice }: Situation): Tactic {
  const guide = ways.newGuide();
  let goal: readonly Cell[] = [];
  return (situation: Situation): Decision | undefined => {
    const { view, quest } = situation;
    if (quest.quarry === undefined || Math.floor(view.turn / LONGEST_PATROL) % 3 === 2) return undefined;
    let next = guide.aimAt(goal).next(view.hero.cell);
    if (next === undefined) {
      const places = chart
        .from(view.hero.cell)
        .distances.cellsWithin()
        .filter((cell) => !chart.perils.has(cell));
      goal = places.length === 0 ? [] : [places[dice.draw(places.length)]!];
      next = guide.aimAt(goal).next(view.hero.cell);
    }
    return situation.stepTo(next, `looks for ${theName(quest.quarry)}`);
  };
}
