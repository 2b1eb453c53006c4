import { type GameData, questOf } from "@amulets/content";
import type { Floor, GameState, Monster } from "../state.js";
import type { Journey } from "./journey.js";

/** As much of a run as says which Amulets are still to be found. A `GameState` is one. */
export interface Progress {
  readonly data: GameData;
  readonly journey?: Journey;
  readonly hero?: { readonly amulets: number };
}

/** The one of the `amulet_floors` whose Amulet belongs at a depth, if the hero hasn't taken it. */
export function amuletDueAt(
  { data: { rules, game }, journey, hero }: Progress,
  depth: number,
): number | undefined {
  if ((hero?.amulets ?? 0) >= rules.amuletFloors.length) return undefined;
  const follows = game?.amuletsLie === "until_taken";
  return rules.amuletFloors.find(
    (home) => (home === depth || (follows && home < depth)) && !journey?.amuletsTaken.includes(home),
  );
}

/** Whether all that the game asks has been done, but for any climb out. */
export function isQuestDone({ data, hero, journey }: GameState): boolean {
  const { amulets, depth = 1, monster } = questOf(data);
  return hero.amulets >= amulets && journey.deepest >= depth && (monster === undefined || journey.hasSlain);
}

export function holdsKind({ monsters }: Floor, id: string | undefined): boolean {
  return id !== undefined && monsters.some(({ kind, health }) => kind.id === id && health > 0);
}

export function isGuardian({ plot }: Floor, { kind, pack }: Monster): boolean {
  return kind.id === plot?.guardian && pack === (plot.guardianPack ?? pack);
}

export function isGuarded(floor: Floor): boolean {
  return (
    floor.plot?.guardian !== undefined &&
    floor.monsters.some((monster) => monster.health > 0 && isGuardian(floor, monster))
  );
}

/** Whether the monster that the game is won by slaying is here, and none has been slain. */
export function holdsQuarry({ data, journey, floor }: Progress & { readonly floor: Floor }): boolean {
  return !journey?.hasSlain && holdsKind(floor, questOf(data).monster);
}

/** A fall past what a win needs would doom the run through no choice of the player's. */
export function mayFallFrom(site: Progress & { readonly floor: Floor }): boolean {
  const { data, floor } = site;
  if (floor.depth >= data.rules.lastFloor || isGuarded(floor) || holdsQuarry(site)) return false;
  return data.game?.amuletsLie === "until_taken" || amuletDueAt(site, floor.depth) === undefined;
}

/** Whether the game can't be won without a monster's death, so that nothing else may take it away. */
export function isQuarry({ data, journey }: GameState, { kind }: Monster): boolean {
  return !journey.hasSlain && kind.id === questOf(data).monster;
}

/** One of the things that the game asks has just been done. */
export function advanceQuest(state: GameState): void {
  if (!isQuestDone(state)) return;
  if (questOf(state.data).win === "escape") state.emit({ type: "way_out_opened" });
  else state.journey.due = "win";
}
