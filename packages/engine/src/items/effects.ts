import type { Effect, ItemKind } from "@amulets/content";
import type { AimedEffect } from "../actions.js";
import { hurtHero } from "../combat/harm.js";
import { burn } from "../combat/magic.js";
import { isGround } from "../dungeon/terrain.js";
import type { Harm } from "../events.js";
import { type Cell, line } from "../grid/index.js";
import { endCondition, giveCondition } from "../hero/conditions.js";
import { heal } from "../hero/hero.js";
import { teleport } from "../hero/movement.js";
import { refTo, revealPile } from "../hero/perception.js";
import { aggravateMonsters, frightenMonsters } from "../monsters/alertness.js";
import { createMonster } from "../monsters/newcomers.js";
import { makeNoise } from "../monsters/noise.js";
import type { GameState, Item, Monster, Trap } from "../state.js";
import { ask } from "../turn/outcome.js";
import { isKnown } from "./looks.js";

/** What set off an effect that the hero didn't choose. */
export type Culprit =
  | { readonly trap: Trap; readonly monster?: undefined }
  | { readonly monster: Monster; readonly trap?: undefined };

type UnaimedEffect = Exclude<Effect, AimedEffect>;

/** Does an effect's work. Returns false if it found nothing to act on. */
type Handler = (state: GameState, culprit: Culprit | undefined) => boolean | undefined;

const HANDLERS: Readonly<Record<UnaimedEffect, Handler>> = {
  heal: (state) => mend(state, state.rules.healAmount),
  heal_fully: (state) => {
    endCondition(state, "poisoned");
    return mend(state, state.hero.maxHealth);
  },
  strengthen: ({ hero, rules }) => {
    hero.strength += rules.strengthGain;
  },
  poison: (state) => giveCondition(state, "poisoned", state.rules.poisonTurns),
  regenerate: (state) => giveCondition(state, "regenerating", state.rules.regenerationTurns),
  confuse: (state) => giveCondition(state, "confused", state.rules.confusionTurns),
  blind: (state) => giveCondition(state, "blind", state.rules.blindTurns),
  sleep: (state) => giveCondition(state, "asleep", state.dice.within(state.rules.sleepTurns)),
  confuse_monster: (state) => giveCondition(state, "glowing", state.dice.within(state.rules.glowTurns)),
  teleport: (state) => teleport(state),
  dizzy_teleport: (state) => {
    if (!teleport(state)) return false;
    giveCondition(state, "confused", state.dice.within(state.rules.teleportConfusionTurns));
    return true;
  },
  map_floor: (state) => mapFloor(state),
  detect_gold: (state) => detect(state, "gold"),
  detect_amulet: (state) => detect(state, "amulet"),
  identify: (state) => {
    const hasUnknown = state.hero.pack.some(({ kind }) => !isKnown(state, kind));
    if (hasUnknown) ask(state, { type: "identify" });
    return hasUnknown;
  },
  frighten: (state) => frightenMonsters(state),
  aggravate: (state) => {
    aggravateMonsters(state);
  },
  create_monster: (state, culprit) =>
    createMonster(state, placeOf(state, culprit), culprit?.monster?.kind.summons),
  enchant_weapon: (state) => enchant(state, state.hero.equipment.weapon),
  enchant_armor: (state) => enchant(state, state.hero.equipment.armor),
  remove_curse: (state) => {
    const cursed = wornItems(state).filter((item) => item.cursed);
    for (const item of cursed) item.cursed = false;
    return cursed.length > 0;
  },
  curse: (state) => {
    const victim = state.dice.pick(wornItems(state).filter((item) => !item.cursed));
    if (victim !== undefined) victim.cursed = true;
    return victim !== undefined;
  },
};

/** Whether the hero chooses where an effect goes. */
export function isAimed(effect: Effect): effect is AimedEffect {
  return effect === "lightning" || effect === "fireball";
}

export function applyEffect(state: GameState, effect: UnaimedEffect, culprit?: Culprit): void {
  const worked = HANDLERS[effect](state, culprit) ?? true;
  // Only the hero's own magic is felt to fail.
  if (worked || culprit === undefined) state.emit({ type: "effect_applied", effect, worked });
}

/** An effect from a trap, a monster's blow or its death. It works as if the hero had used it, on themself. */
export function inflictEffect(state: GameState, effect: Effect, culprit: Culprit): void {
  const { floor, hero, rules, dice } = state;
  const place = placeOf(state, culprit);
  const harmBy = (by: "lightning" | "fire"): Harm =>
    culprit.trap ? { by: "trap", trap: culprit.trap.kind } : { by, monster: refTo(state, culprit.monster) };

  if (effect === "fireball") {
    const center = culprit.monster?.health ? hero.cell : place;
    const { fireballRadius: radius, fireballDamage: damage } = rules;
    burn(state, { center, radius, damage, harm: harmBy("fire"), spares: culprit.monster });
    makeNoise(state, center, rules.fireballLoudness);
    return;
  }
  if (effect === "create_monster") {
    HANDLERS[effect](state, culprit);
    return;
  }
  if (culprit.monster?.health === 0 && floor.maps.grid.steps(place, hero.cell) > rules.deathEffectReach)
    return;
  if (effect === "lightning") {
    const cells = place === hero.cell ? [place] : line(floor.maps.grid, place, hero.cell);
    state.emit({ type: "lightning_struck", cells, byHero: false });
    hurtHero(state, dice.within(rules.lightningDamage), harmBy("lightning"));
  } else {
    applyEffect(state, effect, culprit);
  }
}

function placeOf({ hero }: GameState, culprit: Culprit | undefined): Cell {
  return (culprit?.trap ?? culprit?.monster ?? hero).cell;
}

function mend(state: GameState, amount: number): true {
  heal(state.hero, amount);
  if (state.rules.healingCures) {
    endCondition(state, "confused");
    endCondition(state, "blind");
  }
  return true;
}

function mapFloor(state: GameState): true {
  const { terrain, known, maps, piles } = state.floor;
  for (let cell = 0; cell < terrain.length; cell++) {
    if (!isGround(terrain[cell])) continue;
    for (const near of [cell, ...maps.around(cell)]) known.remember(near, terrain[near]!);
  }
  for (const pile of piles) revealPile(state, pile);
  return true;
}

/** Shows every item of a type that lies on the floor, for good. */
function detect(state: GameState, type: ItemKind["type"]): boolean {
  const found = state.floor.piles.filter((pile) => pile.item.kind.type === type);
  for (const pile of found) revealPile(state, pile);
  return found.length > 0;
}

function enchant({ rules }: GameState, item: Item | undefined): boolean {
  if (item === undefined) return false;
  item.bonus += rules.enchantAmount;
  item.cursed = false;
  return true;
}

function wornItems({ hero: { equipment } }: GameState): Item[] {
  return [equipment.weapon, equipment.armor].filter((item) => item !== undefined);
}
