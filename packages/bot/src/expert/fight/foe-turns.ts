import { afterDefense, type Cell, hitChance, NO_CELL } from "@amulets/engine";
import { alert, makeNoise, undergo } from "./moves.js";
import type { Fighter, Skirmish } from "./skirmish.js";

/** Plays the rest of a turn as the rules would. False if no monster did anything, or is about to. */
export function imagineTurnEnd(fight: Skirmish): boolean {
  const { rules } = fight;
  let isLively = false;
  if (fight.spellTimer > 0) fight.spellTimer--;
  for (const foe of fight.foes) {
    if (foe.health <= 0 || foe.mood === "rooted") continue;
    const { cell } = foe;
    if (fight.acts(foe) ? takeTurn(fight, foe) : foe.mood === "hunting") isLively = true;
    foe.stoodStill = foe.cell === cell;
    if (foe.confusion > 0) foe.confusion--;
    if (foe.fear > 0) foe.fear--;
    if (foe.kind.traits.regenerates)
      foe.health = Math.min(foe.kind.hp, foe.health + rules.monsterRegeneration);
  }
  fight.turn++;
  if (fight.confused > 0) fight.confused--;
  if (fight.blind > 0) fight.blind--;
  if (fight.poisoned > 0) {
    fight.poisoned--;
    fight.health -= rules.poisonDamage;
  }
  if (fight.health <= 0) return isLively;
  if (fight.regenerating > 0) {
    fight.regenerating--;
    fight.heal(rules.regenerationAmount);
  }
  if (fight.turn % rules.healEvery === 0) fight.heal(1);
  return isLively;
}

function takeTurn(fight: Skirmish, foe: Fighter): boolean {
  if (foe.cooldown > 0) foe.cooldown--;
  const seesHero = fight.isSeenBy(foe);
  if (foe.mood === "asleep" || foe.mood === "unaware") {
    if (!seesHero || (foe.mood === "asleep" && !wakes(fight, foe))) return false;
    alert(fight, foe, fight.cell);
    return true;
  }
  if (runsAway(fight, foe)) {
    const wasFleeing = foe.mood === "fleeing" && foe.fear === 0;
    foe.mood = "fleeing";
    // One that was seen to stop is at the end of its road, unless the hero comes right up to it.
    const staysPut = foe.stoodStill && wasFleeing && (fight.stepsTo(foe) > 1 || fight.dice.draw(4) > 0);
    if (seesHero && (staysPut || !backAway(fight, foe)) && fight.stepsTo(foe) === 1) strike(fight, foe);
    return foe.fear > 0 || (seesHero && fight.stepsTo(foe) === 1);
  }
  foe.mood = "hunting";
  if (seesHero) return attack(fight, foe);
  if (foe.trail !== NO_CELL) return approach(fight, foe, foe.trail);
  foe.mood = "unaware";
  return false;
}

function wakes(fight: Skirmish, foe: Fighter): boolean {
  const { rules, classKind, dice } = fight;
  return (
    fight.stepsTo(foe) === 1 ||
    dice.draw(rules.wakeOneIn * (classKind.gifts.stealthy ? rules.stealthFactor : 1)) === 0
  );
}

function runsAway(fight: Skirmish, foe: Fighter): boolean {
  if (foe.fear > 0 || fight.fightLeftIn(foe) <= 0) return true;
  return foe.mood === "fleeing" && 3 * foe.health <= fight.rules.rallyAboveThirds * foe.kind.hp;
}

function attack(fight: Skirmish, foe: Fighter): boolean {
  const { keepsDistance } = foe.kind.traits;
  const { keepDistance } = fight.rules;
  const steps = fight.stepsTo(foe);
  foe.trail = fight.cell;
  if (keepsDistance && steps < keepDistance.low && backAway(fight, foe)) return true;
  if (shoot(fight, foe, steps)) return true;
  if (steps === 1) strike(fight, foe);
  else if (!keepsDistance || steps > keepDistance.high) return approach(fight, foe, fight.cell);
  return true;
}

function strike(fight: Skirmish, foe: Fighter): void {
  const { rules, dice } = fight;
  const { traits, onHit, hp } = foe.kind;
  if (foe.confusion > 0 && dice.draw(rules.staggerOneIn) === 0) return;
  const damage = afterDefense(rules, fight.roll(foe.kind.damage), fight.defense);
  fight.health -= damage;
  if (fight.health <= 0) return;
  fight.poisoned = Math.max(fight.poisoned, traits.venomous);
  if (traits.drains) foe.health = Math.min(hp, foe.health + Math.floor((damage * rules.drainPercent) / 100));
  if (onHit !== undefined && dice.draw(100) < onHit.chance) undergo(fight, onHit.effect);
  makeNoise(fight, fight.cell, rules.fightLoudness);
}

function shoot(fight: Skirmish, foe: Fighter, steps: number): boolean {
  const { ranged } = foe.kind;
  if (ranged === undefined || foe.cooldown > 0 || steps > ranged.range || !isFirstInLine(fight, foe))
    return false;
  const { rules, dice } = fight;
  foe.cooldown = ranged.interval;
  if (ranged.kind !== "arrows") fight.health -= fight.roll(ranged.damage);
  else if (dice.draw(100) < hitChance(rules, steps))
    fight.health -= afterDefense(rules, fight.roll(ranged.damage), fight.defense);
  makeNoise(fight, fight.cell, rules.fightLoudness);
  return true;
}

/** Whether there is a line of fire between the hero and a monster, with no other in the way. */
export function isFirstInLine(fight: Skirmish, foe: Fighter): boolean {
  if (fight.stepsTo(foe) === 1) return true;
  const ray = fight.here.rayThrough(foe.cell);
  if (ray === null) return false;
  for (const cell of ray.cells) {
    if (cell === foe.cell) break;
    if (fight.foeAt(cell) !== undefined) return false;
  }
  return true;
}

function approach(fight: Skirmish, foe: Fighter, goal: Cell): boolean {
  const { rules, dice, chart } = fight;
  if (foe.kind.traits.erratic && dice.draw(rules.erraticOneIn) === 0) return true;
  // At the hero's heels, which is most of the time, it needs no map.
  for (const cell of chart.steps(foe.cell, goal) === 2 ? chart.around(foe.cell) : []) {
    if (chart.steps(cell, goal) === 1 && chart.isGround(cell) && canEnter(fight, foe, cell))
      return moveFoe(foe, cell);
  }
  const { distances } = goal === fight.cell ? fight.here : chart.from(goal);
  return moveFoe(
    foe,
    distances.downhill(foe.cell, (cell) => canEnter(fight, foe, cell)),
  );
}

/** Straight away from the hero: the map that monsters really flee by is too dear to make for each imagined step. */
function backAway(fight: Skirmish, foe: Fighter): boolean {
  const { chart } = fight;
  let best = NO_CELL;
  // With room about it, it slips along a wall rather than be cornered.
  let farthest = chart.openSides(foe.cell) > 3 ? 2 : chart.distanceSquared(foe.cell, fight.cell);
  for (const cell of chart.around(foe.cell)) {
    const distance = chart.distanceSquared(cell, fight.cell);
    if (distance <= farthest || !chart.isPassable(cell) || !canEnter(fight, foe, cell)) continue;
    best = cell;
    farthest = distance;
  }
  return moveFoe(foe, best);
}

function moveFoe(foe: Fighter, cell: Cell): boolean {
  if (cell !== NO_CELL) foe.cell = cell;
  return cell !== NO_CELL;
}

function canEnter(fight: Skirmish, foe: Fighter, cell: Cell): boolean {
  if (cell === fight.cell || fight.foeAt(cell) !== undefined) return false;
  return foe.kind.traits.opensDoors || !fight.isShut(cell);
}
