import { afterDefense, type Cell, magicDamage } from "@amulets/engine";
import { isMoving } from "../knowledge/foe.js";
import type { Move } from "./moves.js";
import type { Fighter, Skirmish, Supply } from "./skirmish.js";

/** In the order that they are reached for. */
const RESCUES: readonly Supply[] = [
  "heal",
  "heal_fully",
  "frighten",
  "teleport",
  "dizzy_teleport",
  "potion",
  "scroll",
];

/** A potion or scroll in place of a move that might be the hero's last. */
export function rescueFrom(fight: Skirmish, move: Move): Move | undefined {
  if (move.type === "descend" || move.type === "take_amulet") return undefined;
  const cell = move.type !== "shut" && "cell" in move && fight.confused === 0 ? move.cell : fight.cell;
  if (fight.health > fight.worstTurn || fight.health > worstAt(fight, cell, surelyKilledBy(fight, move)))
    return undefined;
  const useful = RESCUES.filter((rescue) => fight.left(rescue) > 0 && helps(fight, rescue));
  const isTooLittle = fight.health + fight.rules.healAmount <= worstAt(fight, fight.cell);
  const supply = useful[0] === "heal" && isTooLittle && useful[1] === "heal_fully" ? useful[1] : useful[0];
  return supply && { type: "use", supply };
}

function helps({ health, maxHealth, foes }: Skirmish, supply: Supply): boolean {
  if (supply === "frighten")
    return foes.some((foe) => foe.health > 0 && foe.mood === "hunting" && !foe.kind.traits.neverFlees);
  return (supply !== "heal" && supply !== "heal_fully") || health * 3 < maxHealth * 2;
}

/** The most that the hero could lose in the coming turn, on a cell. */
export function worstAt(fight: Skirmish, cell: Cell, slain?: Fighter): number {
  let worst = fight.poisoned > 0 ? fight.rules.poisonDamage : 0;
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
  const { rules } = fight;
  if (move.type === "cast")
    return magicDamage(rules, fight.classKind, rules.lightningDamage.low) >= move.foe.health
      ? move.foe
      : undefined;
  if (move.type !== "strike" || fight.confused > 0) return undefined;
  return afterDefense(rules, fight.damage.low, move.foe.kind.defense) >= move.foe.health
    ? move.foe
    : undefined;
}
