import type { Cell } from "@amulets/engine";
import { isMoving } from "../knowledge/foe.js";
import { leastOf } from "../knowledge/odds.js";
import type { Move } from "./moves.js";
import { type Fighter, GAMBLES, type Skirmish, type Supply } from "./skirmish.js";

/** A potion or scroll in place of a move that might be the hero's last. */
export function rescueFrom(fight: Skirmish, move: Move): Move | undefined {
  if (move.type === "descend" || move.type === "take_amulet") return undefined;
  const cell = move.type !== "shut" && "cell" in move && !fight.condition.isConfused ? move.cell : fight.cell;
  if (
    fight.health > fight.worstTurn + fight.condition.bleeding ||
    fight.health > worstAt(fight, cell, surelyKilledBy(fight, move))
  )
    return undefined;
  const supply = healerFor(fight) ?? lastResort(fight);
  return supply === undefined ? undefined : { type: "use", supply };
}

/** The weakest that would see the hero through the turn, or else the strongest. */
function healerFor(fight: Skirmish): Supply | undefined {
  if (fight.health * 3 >= fight.maxHealth * 2) return undefined;
  const healers = fight.aids.healers.filter(({ effect }) => fight.left(effect) > 0);
  const worst = worstAt(fight, fight.cell);
  return (healers.find(({ healing }) => fight.health + healing > worst) ?? healers.at(-1))?.effect;
}

function lastResort(fight: Skirmish): Supply | undefined {
  const canBeFrightened = (foe: Fighter): boolean =>
    foe.health > 0 && foe.mood === "hunting" && !foe.nature.isFearless;
  if (fight.left("frighten") > 0 && fight.foes.some(canBeFrightened)) return "frighten";
  const wayOut = fight.aids.escapes.find(({ effect }) => fight.left(effect) > 0);
  return wayOut?.effect ?? [...GAMBLES.keys()].find((gamble) => fight.left(gamble) > 0);
}

/** The most that the hero could lose in the coming turn, on a cell. */
export function worstAt(fight: Skirmish, cell: Cell, slain?: Fighter): number {
  let worst = fight.condition.bleeding;
  for (const foe of fight.foes) {
    if (foe.health <= 0 || foe === slain || !isMoving(foe) || !fight.acts(foe)) continue;
    const steps = fight.chart.steps(cell, foe.cell);
    const canShoot = foe.mood === "hunting" && foe.cooldown <= 1 && steps <= (foe.kind.ranged?.range ?? 0);
    const shot = canShoot && fight.chart.from(cell).sees(foe.cell) ? foe.odds.worstShot : 0;
    worst += Math.max(shot, steps === 1 ? foe.odds.worstBlow : 0);
  }
  return worst;
}

function surelyKilledBy(fight: Skirmish, move: Move): Fighter | undefined {
  if (move.type === "cast") {
    const damage = move.foe?.odds.magic(fight.spell!.effect);
    return damage !== undefined && leastOf(damage) >= move.foe!.health ? move.foe : undefined;
  }
  if (move.type !== "strike" || fight.condition.isConfused) return undefined;
  return move.foe.odds.surelyDealt >= move.foe.health ? move.foe : undefined;
}
