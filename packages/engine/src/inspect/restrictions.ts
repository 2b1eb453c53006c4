// Restricted play. None of these draws a die, so a run is the same until the restriction is felt.
import { refreshProfile } from "../creatures/creature.js";
import { backstageOf, type Game } from "../game.js";
import { redress } from "../items/wearing.js";
import { HARMLESS, isHarmless } from "../monsters/harmless.js";
import type { Creature, EquipmentSlot, Item, Monster } from "../state.js";
import { snapshotOf } from "../storage/snapshot.js";
import { LiveView } from "../view/live-view.js";

const NEVER: number = 1_000_000_000;

/** @internal Takes every item of a kind from the hero, worn or carried. */
export function confiscate(game: Game, kindId: string): void {
  const { state } = backstageOf(game);
  const { hero } = state;
  const isKept = (item: Item | undefined): boolean => item?.kind.id !== kindId;
  hero.pack.splice(0, hero.pack.length, ...hero.pack.filter(isKept));
  hero.gear = hero.gear.filter(isKept);
  for (const slot of Object.keys(hero.equipment) as EquipmentSlot[])
    if (!isKept(hero.equipment[slot])) hero.equipment[slot] = undefined;
  redress(state);
  if (game.view instanceof LiveView) game.view.hero.refreshBelongings();
}

/**
 * It still hunts, blocks the way and must be killed, but never attacks, and its powers don't work. The view doesn't tell.
 * @internal
 */
export function makeHarmless(monster: Monster): void {
  if (isHarmless(monster)) return;
  const { key, parts } = monster.profile.outfit;
  refreshProfile(monster, { key: `${key},${HARMLESS.bundle.id}`, parts: [...parts, HARMLESS] });
}

/** @internal The ability is never ready again. */
export function withhold(creature: Creature, abilityId: string): void {
  creature.readyAt = new Map(creature.readyAt).set(abilityId, NEVER);
}

/**
 * All of the state that using an item of this kind could change, but for the dice and the knowledge of its kind.
 * @internal
 */
export function imprintOf(game: Game, kindId: string): string {
  const snapshot = snapshotOf(backstageOf(game).state);
  const identified = snapshot.identified.filter((id) => id !== kindId);
  return JSON.stringify({ ...snapshot, identified, dice: undefined });
}
