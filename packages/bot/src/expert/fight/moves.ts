import type { Action, Cell, HeroView } from "@amulets/engine";
import type { Missile } from "../knowledge/belongings.js";
import { type Fighter, GAMBLES, type Skirmish, type Supply } from "./skirmish.js";

/** Something that the hero does in a skirmish. */
export type Move =
  | { readonly type: "wait" | "descend" | "take_amulet" }
  | { readonly type: "walk" | "sidestep" | "close_in" | "shut"; readonly cell: Cell }
  | { readonly type: "strike"; readonly foe: Fighter }
  | { readonly type: "cast"; readonly foe: Fighter | undefined }
  | { readonly type: "shoot"; readonly foe: Fighter; readonly missile: Missile }
  | { readonly type: "use"; readonly supply: Supply; readonly foe?: Fighter | undefined };

export const WAIT: Move = { type: "wait" };

/** The action that makes a move. Undefined if it needs something that the hero no longer has. */
export function actionFor(move: Move, fight: Skirmish, hero: HeroView): Action | undefined {
  const { chart, belongings } = fight;
  switch (move.type) {
    case "wait":
      return { type: "wait" };
    case "walk":
    case "sidestep":
    case "close_in":
      return { type: "step", direction: chart.directionOf(fight.cell, move.cell) };
    case "strike":
      return { type: "step", direction: chart.directionOf(fight.cell, move.foe.cell) };
    case "shut":
      return { type: "close", direction: chart.directionOf(fight.cell, move.cell) };
    case "descend":
      return { type: "descend" };
    case "take_amulet":
      return { type: "pick_up" };
    case "cast":
      return { type: "cast", target: move.foe === undefined ? fight.cell : aimAt(fight, move.foe) };
    case "shoot": {
      const target = aimAt(fight, move.foe);
      if (move.missile.slot === undefined) return { type: "fire", target };
      const slot = belongings.findIn(hero.pack, move.missile.slot);
      return slot === undefined ? undefined : { type: "throw", slot, target };
    }
    case "use": {
      const { supply, foe } = move;
      const type = GAMBLES.get(supply);
      const first = type === undefined ? belongings.slotOf(supply) : belongings.unknownSlot(type);
      const slot = belongings.findIn(hero.pack, first!);
      return slot === undefined
        ? undefined
        : { type: "use", slot, ...(foe && { target: aimAt(fight, foe) }) };
    }
  }
}

export function aimAt(fight: Skirmish, { cell }: Fighter): Cell {
  return fight.here.rayThrough(cell)?.aim ?? cell;
}
