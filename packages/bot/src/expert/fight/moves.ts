import type { Effect } from "@amulets/content";
import { afterDefense, type Cell, hitChance, magicDamage, NO_CELL } from "@amulets/engine";
import type { Missile } from "../knowledge/belongings.js";
import type { Fighter, Skirmish, Supply } from "./skirmish.js";

/** Something that the hero does in a skirmish. */
export type Move =
  | { readonly type: "wait" | "descend" | "take_amulet" }
  | { readonly type: "walk" | "sidestep" | "close_in" | "shut"; readonly cell: Cell }
  | { readonly type: "strike" | "cast"; readonly foe: Fighter }
  | { readonly type: "shoot"; readonly foe: Fighter; readonly missile: Missile }
  | { readonly type: "use"; readonly supply: Supply; readonly foe?: Fighter | undefined };

export const WAIT: Move = { type: "wait" };

/** Plays the hero's move as the rules would, with the skirmish's own dice. */
export function imagineMove(fight: Skirmish, move: Move): void {
  const { rules, dice } = fight;
  switch (move.type) {
    case "walk":
    case "sidestep":
    case "close_in":
      if (staggers(fight)) break;
      if (fight.isShut(move.cell)) fight.opened.push(move.cell);
      else fight.moveTo(move.cell);
      break;
    case "strike":
      if (staggers(fight)) break;
      if (fight.isGlowing) move.foe.confusion = fight.roll(rules.monsterConfusionTurns);
      fight.isGlowing = false;
      wound(fight, move.foe, afterDefense(rules, fight.roll(fight.damage), move.foe.kind.defense));
      makeNoise(fight, fight.cell, rules.fightLoudness);
      break;
    case "shoot":
      fight.used.push(move.missile);
      if (dice.draw(100) >= hitChance(rules, fight.stepsTo(move.foe))) break;
      wound(fight, move.foe, afterDefense(rules, fight.roll(move.missile.damage), move.foe.kind.defense));
      makeNoise(fight, move.foe.cell, rules.fightLoudness);
      break;
    case "cast":
      fight.spellTimer = rules.spellTurns;
      useEffect(fight, "lightning", move.foe);
      break;
    case "use":
      fight.used.push(move.supply);
      useEffect(fight, effectOf(fight, move.supply), move.foe);
      break;
    case "shut":
      fight.exit = "door";
      break;
    case "descend":
      fight.exit = "stairs";
      break;
    case "take_amulet":
      fight.exit = "victory";
      break;
  }
}

function staggers({ confused, dice, rules }: Skirmish): boolean {
  return confused > 0 && dice.draw(rules.staggerOneIn) === 0;
}

function effectOf({ belongings, dice }: Skirmish, supply: Supply): Effect | undefined {
  if (supply !== "potion" && supply !== "scroll") return supply;
  const guesses = belongings.guesses(supply);
  return guesses[dice.draw(guesses.length)];
}

function useEffect(fight: Skirmish, effect: Effect | undefined, target: Fighter | undefined): void {
  const { rules, classKind } = fight;
  if (effect !== "lightning" && effect !== "fireball") {
    undergo(fight, effect);
  } else if (target !== undefined && effect === "lightning") {
    for (const foe of inLineWith(fight, target))
      wound(fight, foe, magicDamage(rules, classKind, fight.roll(rules.lightningDamage)));
    makeNoise(fight, target.cell, rules.fightLoudness);
  } else if (target !== undefined) {
    explode(fight, target.cell, (roll) => magicDamage(rules, classKind, roll));
  }
}

/** An effect on the hero, of its own choosing or a monster's. Those that don't sway a fight are left out. */
export function undergo(fight: Skirmish, effect: Effect | undefined): void {
  const { rules } = fight;
  switch (effect) {
    case "heal":
    case "heal_fully":
      fight.heal(effect === "heal" ? rules.healAmount : fight.maxHealth);
      if (effect === "heal_fully") fight.poisoned = 0;
      if (rules.healingCures) fight.confused = fight.blind = 0;
      break;
    case "regenerate":
      fight.regenerating = rules.regenerationTurns;
      break;
    case "poison":
      fight.poisoned = Math.max(fight.poisoned, rules.poisonTurns);
      break;
    case "confuse":
      fight.confused = rules.confusionTurns;
      break;
    case "blind":
      fight.blind = rules.blindTurns;
      break;
    case "sleep":
      fight.asleep ||= fight.roll(rules.sleepTurns);
      break;
    case "confuse_monster":
      fight.isGlowing = true;
      break;
    case "teleport":
    case "dizzy_teleport":
      fight.exit = "teleport";
      break;
    case "lightning":
      fight.health -= fight.roll(rules.lightningDamage);
      break;
    case "fireball":
      fight.health -= fight.roll(rules.fireballDamage);
      break;
    case "frighten":
      for (const foe of fight.foes) {
        if (foe.mood === "rooted" || foe.kind.traits.neverFlees || !fight.here.sees(foe.cell)) continue;
        foe.mood = "fleeing";
        foe.fear = rules.fearTurns;
        foe.trail = rules.fleeingRecovers ? foe.cell : NO_CELL;
      }
      break;
  }
}

/** The monsters that lightning aimed through one of them would strike. */
export function inLineWith(fight: Skirmish, target: Fighter): Fighter[] {
  const cells = fight.here.rayThrough(target.cell)?.cells ?? [];
  const { lightningRange } = fight.rules;
  return fight.foes.filter(
    (foe) => foe.health > 0 && fight.stepsTo(foe) <= lightningRange && cells.includes(foe.cell),
  );
}

/** Wakes the sleepers near a noise, and draws the wanderers. */
export function makeNoise(fight: Skirmish, source: Cell, loudness: number): void {
  for (const foe of fight.foes) {
    if (foe.mood !== "asleep" && foe.mood !== "unaware") continue;
    const reach = foe.mood === "asleep" ? loudness - fight.rules.wakeLoudness : loudness;
    if (fight.chart.steps(source, foe.cell) > reach) continue;
    if (fight.chart.from(source).distances.within(foe.cell, reach) > reach) continue;
    alert(fight, foe, source);
  }
}

/** Sets a monster hunting, and the sleepers of its kind with it if they could be its pack. */
export function alert(fight: Skirmish, woken: Fighter, trail: Cell): void {
  for (const foe of fight.foes) {
    if (foe !== woken && !(foe.mood === "asleep" && foe.kind === woken.kind && foe.kind.traits.pack > 1))
      continue;
    foe.mood = "hunting";
    foe.trail = trail;
  }
}

function explode(fight: Skirmish, center: Cell, power: (roll: number) => number): void {
  const { chart, rules } = fight;
  if (chart.steps(center, fight.cell) <= rules.fireballRadius)
    fight.health -= power(fight.roll(rules.fireballDamage));
  for (const foe of fight.foes) {
    if (
      foe.health > 0 &&
      chart.steps(center, foe.cell) <= rules.fireballRadius &&
      chart.from(center).sees(foe.cell)
    )
      wound(fight, foe, power(fight.roll(rules.fireballDamage)));
  }
  makeNoise(fight, center, rules.fireballLoudness);
}

function wound(fight: Skirmish, foe: Fighter, damage: number): void {
  if (foe.health <= 0) return;
  foe.health -= damage;
  if (foe.mood === "asleep" || foe.mood === "unaware") alert(fight, foe, fight.cell);
  const { onDeath } = foe.kind;
  if (foe.health > 0 || onDeath === undefined || fight.dice.draw(100) >= onDeath.chance) return;
  if (onDeath.effect === "fireball") explode(fight, foe.cell, (roll) => roll);
  else if (fight.stepsTo(foe) <= fight.rules.deathEffectReach) undergo(fight, onDeath.effect);
}
