import { type Effect, theName } from "@amulets/content";
import type { AimedEffect, GameView, MonsterView } from "@amulets/engine";
import { flightOf } from "../appraisal/lore.js";
import type { Decision } from "../player.js";

/** Whether a missile would come to a monster before it met anything else. */
export function isInLine({ map }: GameView, shot: "arrow" | "throw" | "lob", { cell }: MonsterView): boolean {
  return map.lineOfFire(shot, cell).at(-1) === cell;
}

/** Whether an aimed effect would strike a monster, and spare the hero and its allies. */
export function wouldStrike(view: GameView, effect: Effect, { cell }: MonsterView): boolean {
  const { map, hero, behavior } = view;
  const flight = flightOf(effect, behavior);
  if (flight === undefined || map.steps(hero.cell, cell) < flight.nearest) return false;
  const line = map.lineOfFire(effect, cell);
  return (
    line.includes(cell) && !line.includes(hero.cell) && !view.allies.some((ally) => line.includes(ally.cell))
  );
}

/** An unknown scroll has turned out to be an attack. */
export function aimSurprise(view: GameView, effect: AimedEffect): Decision | undefined {
  const foe = view.monsters.find((monster) => wouldStrike(view, effect, monster));
  return foe && { action: { type: "aim", target: foe.cell }, reason: `aims it at ${theName(foe.kind)}` };
}
