import { PLAY_LIMITS, type StatusKind } from "@amulets/content";
import { isHero, isMonster, setTurns, turnsOf } from "../creatures/creature.js";
import { maxHealthOf } from "../creatures/stats.js";
import { lookAround, refTo } from "../hero/perception.js";
import { fleesItsWounds, startFleeing } from "../monsters/alertness.js";
import type { Creature, GameState, Monster } from "../state.js";
import type { Profile } from "./profile.js";
import { AFRAID, bitsOf, FEARLESS, HELPLESS, SIGHTLESS } from "./qualities.js";
import { fireOfStatus } from "./triggers.js";

interface Term {
  readonly turns: number;
  readonly isRenewed?: true;
}

const MOST_STATUSES: number = PLAY_LIMITS.statuses;
const MOST_TURNS: number = 1_000_000;
/** They all pass within one action of the player's. */
const MOST_LOST_TURNS: number = PLAY_LIMITS.lostTurns;

/** On a monster these two are told by `monster_confused` and `monster_fled` alone, and even if given for no turns. */
export function hasOwnMonsterEvent(id: string): boolean {
  return id === "confused" || id === "frightened";
}

export function isHelpless({ is }: StatusKind): boolean {
  return is?.includes("helpless") ?? false;
}

/** False if it is refused. */
export function giveStatus(state: GameState, creature: Creature, kind: StatusKind, turns: number): boolean {
  const left = turnsOf(creature, kind.id);
  if (turns === 0 && (isHero(creature) || !hasOwnMonsterEvent(kind.id))) return false;
  if (left > 0 ? kind.again === "ignore" : creature.statuses.length >= MOST_STATUSES) return false;
  if (isProofAgainst(creature.profile, kind)) return false;
  const costsTurns = isHero(creature) && isHelpless(kind);
  const pilesUp = left > 0 && kind.again === "pile_up";
  // Or a monster whose blows bring sleep would never let the hero act again.
  if (costsTurns && !pilesUp && (state.lostTurns > 0 || creature.profile.is & HELPLESS)) return false;

  const before = creature.profile;
  const adds = kind.again === "add" || pilesUp;
  const wanted = adds ? left + turns : Math.max(left, turns);
  // The turn that is being lost is still among those left.
  const total = Math.min(
    costsTurns ? MOST_LOST_TURNS - state.lostTurns + Number(state.lostTurns > 0) : MOST_TURNS,
    wanted,
  );
  setTurns(creature, kind.id, total);
  const isRenewed = left > 0 && !adds && !state.program.behavior.isBuiltIn(kind);
  const term: Term = isRenewed ? { turns: total, isRenewed } : { turns: total };
  if (isMonster(creature)) tellOfMonster(state, creature, kind, term);
  else state.emit({ type: "condition_began", condition: kind.id, ...term, ...recordOf(state, kind) });
  adjustTo(state, creature, before);
  for (const id of kind.ends ?? []) if (id !== kind.id) endStatus(state, creature, id);
  return true;
}

/** False if it wasn't running. */
export function endStatus(state: GameState, creature: Creature, id: string): boolean {
  const kind = creature.statuses.find((running) => running.kind.id === id)?.kind;
  if (kind === undefined) return false;
  const before = creature.profile;
  setTurns(creature, id, 0);
  if (!isMonster(creature)) state.emit({ type: "condition_ended", condition: id, ...recordOf(state, kind) });
  else if (!hasOwnMonsterEvent(id))
    state.emit({ type: "monster_status_ended", monster: refTo(state, creature), status: kind });
  adjustTo(state, creature, before);
  fireOfStatus(state, creature, kind, "onEnd", 0);
  return true;
}

/** One turn of each status, in their order. Those that make the hero helpless count only the turns that it loses. */
export function tickStatuses(state: GameState, creature: Creature, isLostTurn: boolean = false): void {
  for (const { kind } of creature.statuses) {
    if (isHero(creature) && isHelpless(kind) !== isLostTurn) continue;
    const turns = turnsOf(creature, kind.id);
    if (turns > 0) fireOfStatus(state, creature, kind, "onTurn", turns);
    if (creature.health === 0) return;
    const left = turnsOf(creature, kind.id);
    // The hero must act again some day.
    if (kind.timeless && !isLostTurn) continue;
    if (left > 1) setTurns(creature, kind.id, left - 1);
    else endStatus(state, creature, kind.id);
    if (creature.health === 0) return;
  }
}

/** What follows from a creature's profile no longer being `before`. */
export function adjustTo(state: GameState, creature: Creature, before: Profile): void {
  const lost = before.is & ~creature.profile.is;
  creature.health = Math.min(creature.health, maxHealthOf(creature));
  if (isMonster(creature)) {
    if (lost & AFRAID && !fleesItsWounds(state, creature)) creature.state = "hunting";
  } else if (lost & SIGHTLESS || before.sight !== creature.profile.sight) {
    lookAround(state);
  }
}

function isProofAgainst({ immune, is }: Profile, kind: StatusKind): boolean {
  const isTooBrave = (is & FEARLESS) !== 0 && (bitsOf(kind.is) & AFRAID) !== 0;
  return isTooBrave || immune.has(kind.id) || (is & bitsOf(kind.preventedBy)) !== 0;
}

function tellOfMonster(state: GameState, monster: Monster, status: StatusKind, term: Term): void {
  if (status.id === "confused") state.emit({ type: "monster_confused", monster: refTo(state, monster) });
  if (!hasOwnMonsterEvent(status.id))
    state.emit({ type: "monster_status_began", monster: refTo(state, monster), status, ...term });
  if (bitsOf(status.is) & AFRAID) startFleeing(state, monster);
}

function recordOf({ program }: GameState, status: StatusKind): { status?: StatusKind } {
  return program.behavior.isBuiltIn(status) ? {} : { status };
}
