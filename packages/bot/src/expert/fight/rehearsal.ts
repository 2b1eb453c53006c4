import { type Action, type Cell, type GameEvent, NO_CELL, type Question } from "@amulets/engine";
import type { Belief, ImaginedMonster, ImaginedWorld } from "@amulets/engine/imagine";
import { strainOf } from "../../appraisal/strain.js";
import { conditionOf, turnsOf } from "../knowledge/condition.js";
import { type Foe, type Mood, marksOf, newFoe } from "../knowledge/foe.js";
import type { Imagination } from "../knowledge/imagination.js";
import type { Situation } from "../situation.js";
import { actionFor, aimAt, type Move } from "./moves.js";
import type { Skirmish } from "./skirmish.js";

const WAIT: Action = { type: "wait" };
const STATES: Readonly<Record<Mood, Belief["state"]>> = {
  asleep: "asleep",
  rooted: "wandering",
  unaware: "wandering",
  hunting: "hunting",
  fleeing: "fleeing",
};

/** The world in which a skirmish's plans are played out, by the engine's own rules. */
export function stageFor(fight: Skirmish, { imagination, view, deductions }: Situation): ImaginedWorld {
  const beliefs = fight.known.map(beliefOf);
  for (const ally of fight.allies)
    if (!fight.foeAt(ally.cell)) beliefs.push({ ...ally, state: ally.asleep ? "asleep" : "hunting" });
  return imagination.worldOf(deductions.believedView(view), beliefs);
}

/** Plays a move, and tells the skirmish what came of it. */
export function rehearse(
  fight: Skirmish,
  move: Move,
  world: ImaginedWorld,
  imagination: Imagination,
): readonly GameEvent[] {
  if (move.type === "shut") {
    // What comes of the rest behind the door is too far off to play out.
    fight.exit = "door";
    return [];
  }
  if (move.type === "use") fight.used.push(move.supply);
  if (move.type === "shoot") fight.used.push(move.missile);
  let events = world.act(actionFor(move, fight, world.hero) ?? WAIT);
  if (world.question !== undefined) events = world.act(answerTo(world.question, move, fight));
  imagination.bear(strainOf(events));
  if (isRefusal(events)) world.act(world.question === undefined ? WAIT : { type: "cancel" });
  readHero(fight, world);
  fight.isLively = readFoes(fight, world);
  return events;
}

function beliefOf(foe: Foe): Belief {
  const { id, kind, cell, health, maxHealth, raised, mood, cooldown, unseenFor } = foe;
  const statuses =
    unseenFor === 0
      ? foe.statuses
      : foe.statuses
          .map(({ kind, turns }) => ({ kind, turns: turns - unseenFor }))
          .filter(({ turns }) => turns > 0);
  return {
    id,
    kind,
    cell,
    health,
    maxHealth,
    statuses,
    raised,
    cooldown,
    windup: unseenFor === 0 ? foe.windup : undefined,
    state: STATES[mood],
    lastKnown: foe.trail,
    rallied: foe.isRallied,
    cornered: mood === "fleeing" && foe.stoodStill && (foe.fear === 0 || foe.nature.actsEvery === 1),
  };
}

function answerTo(question: Question, move: Move, fight: Skirmish): Action {
  if (question.type === "enter_trap" || question.type === "enter_terrain") return { type: "confirm" };
  const foe = question.type === "aim" && move.type === "use" ? move.foe : undefined;
  return foe === undefined ? { type: "cancel" } : { type: "aim", target: aimAt(fight, foe) };
}

function isRefusal(events: readonly GameEvent[]): boolean {
  return events.length === 1 && events[0]!.type === "refused";
}

function readHero(fight: Skirmish, { hero, turn, exit, ending }: ImaginedWorld): void {
  fight.cell = hero.cell;
  fight.turn = turn;
  fight.health = hero.health;
  fight.spellTimer = hero.spellTimer;
  if (hero.statuses !== fight.statuses) fight.condition = conditionOf(hero, fight.behavior);
  fight.statuses = hero.statuses;
  if (fight.belongings.handBow !== undefined) fight.holdsBow = hero.equipment.weapon?.type === "bow";
  fight.exit = ending?.type === "won" ? "victory" : exit === "fall" ? "stairs" : exit;
}

function readFoes(fight: Skirmish, world: ImaginedWorld): boolean {
  const { monsters } = world;
  let isLively = false;
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index]!;
    if (fight.foes[index]?.kind !== monster.kind)
      fight.foes[index] = fight.fighterOf(newFoe(monster, monster.health, fight.behavior));
    const foe = fight.foes[index]!;
    foe.health = isOnHerosSide(foe, monster) ? 0 : monster.health;
    if (foe.health <= 0) continue;
    const { mood } = foe;
    foe.stoodStill = foe.cell === monster.cell;
    foe.cell = monster.cell;
    foe.cooldown = monster.cooldown;
    foe.windup = monster.windup;
    foe.fear = turnsOf("afraid", monster.statuses);
    foe.isRallied = monster.rallied;
    foe.mood = foe.nature.isStationary ? "rooted" : moodOf(fight, monster, mood);
    if (foe.mood === "hunting")
      isLively ||=
        (!foe.stoodStill && monster.searchCount === 0) ||
        mood !== "hunting" ||
        foe.odds.isSlower ||
        fight.isSeenBy(foe);
    else if (foe.mood === "fleeing") isLively ||= foe.fear > 0 || fight.stepsTo(foe) === 1;
  }
  if (fight.behavior.abilities.size > 0) fight.marks = marksOf(fight.foes.flatMap(marksBy));
  return isLively || fight.marks.size > 0;
}

function marksBy({ windup, health }: Foe): { cell: Cell; actionsLeft: number }[] {
  return health > 0 && windup ? windup.cells.map((cell) => ({ cell, actionsLeft: windup.actionsLeft })) : [];
}

function isOnHerosSide({ nature }: Foe, { statuses }: ImaginedMonster): boolean {
  return nature.isAlly || (statuses.length > 0 && turnsOf("ally", statuses) > 0);
}

/** One that comes to see about a noise is as good as hunting. */
function moodOf({ chart, cell }: Skirmish, { state, destination }: ImaginedMonster, was: Mood): Mood {
  if (state !== "wandering") return state;
  if (destination === NO_CELL) return "unaware";
  return was !== "unaware" || chart.steps(destination, cell) <= 1 ? "hunting" : "unaware";
}
