import type { Cell } from "@amulets/engine";
import { hasVerb, isLostOn } from "../../appraisal/lore.js";
import { hasShotReady, isMoving } from "../knowledge/foe.js";
import { leastOf } from "../knowledge/odds.js";
import type { Supply } from "../knowledge/supplies.js";
import { cellAfter, type Move } from "./moves.js";
import type { Fighter, Skirmish } from "./skirmish.js";

/** A potion or scroll in place of a move that might be the hero's last. */
export function rescueFrom(fight: Skirmish, move: Move): Move | undefined {
  if (move.type === "descend" || move.type === "take_amulet") return undefined;
  const cell = fight.condition.isConfused ? fight.cell : cellAfter(move, fight.cell);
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
  const healers = fight.aids.healers.filter((healer) => fight.left(healer) > 0);
  const worst = worstAt(fight, fight.cell);
  return healers.find(({ healing }) => fight.health + healing > worst) ?? healers.at(-1);
}

function lastResort(fight: Skirmish): Supply | undefined {
  const { others, escapes, gambles } = fight.aids;
  const isAtHand = (supply: Supply): boolean => supply.flight === undefined && fight.left(supply) > 0;
  const wouldStop = ({ effect }: Supply, { health, mood, kind }: Fighter): boolean =>
    health > 0 &&
    mood === "hunting" &&
    !(hasVerb(effect, ["each"], fight.behavior) && isLostOn(effect, kind, fight.behavior));
  const shield = others.find(
    (supply) => supply.shields && isAtHand(supply) && fight.foes.some((foe) => wouldStop(supply, foe)),
  );
  // Where blows may well miss, the worst is unlikely, and whether to gamble is left to the forecasts.
  if (fight.behavior.combat?.hits === undefined)
    return shield ?? escapes.find(isAtHand) ?? gambles.find(isAtHand);
  return fight.health * 3 > fight.maxHealth ? undefined : (shield ?? escapes.find(isAtHand));
}

/** The most that the hero could lose in the coming turn, on a cell. */
export function worstAt(fight: Skirmish, cell: Cell, slain?: Fighter): number {
  let worst = fight.condition.bleeding;
  for (const foe of fight.foes) {
    if (foe.health <= 0 || foe === slain || !isMoving(foe) || !fight.acts(foe)) continue;
    // What a blind hero last saw of a hunter is out of date.
    const unseenSteps =
      fight.condition.isBlind && foe.mood === "hunting" && !fight.isImagined ? foe.unseenFor : 0;
    const steps = Math.max(1, fight.chart.steps(cell, foe.cell) - unseenSteps);
    const canShoot = foe.mood === "hunting" && hasShotReady(foe) && steps <= foe.kind.ranged!.range;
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
