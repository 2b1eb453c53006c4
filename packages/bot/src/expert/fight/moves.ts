import type { Action, Cell, HeroView } from "@amulets/engine";
import type { Missile } from "../knowledge/belongings.js";
import type { Supply } from "../knowledge/supplies.js";
import type { Fighter, Skirmish } from "./skirmish.js";

/** Something that the hero does in a skirmish. */
export type Move =
  | { readonly type: "wait" | "descend" | "take_amulet" }
  | { readonly type: "walk" | "sidestep" | "dodge" | "close_in" | "shut"; readonly cell: Cell }
  | { readonly type: "wield"; readonly what: "bow" | "weapon" }
  | { readonly type: "strike"; readonly foe: Fighter }
  | { readonly type: "cast"; readonly foe: Fighter | undefined }
  | { readonly type: "shoot"; readonly foe: Fighter; readonly missile: Missile }
  | { readonly type: "use"; readonly supply: Supply; readonly foe?: Fighter | undefined };

export const WAIT: Move = { type: "wait" };

/** Where a move leaves a hero who stands on `from`. */
export function cellAfter(move: Move, from: Cell): Cell {
  return move.type !== "shut" && "cell" in move ? move.cell : from;
}

/** The action that makes a move. Undefined if it needs something that the hero no longer has. */
export function actionFor(move: Move, fight: Skirmish, hero: HeroView): Action | undefined {
  const { chart, belongings } = fight;
  switch (move.type) {
    case "wait":
      return { type: "wait" };
    case "walk":
    case "sidestep":
    case "dodge":
    case "close_in":
      return { type: "step", direction: chart.directionOf(fight.cell, move.cell) };
    case "strike":
      return { type: "step", direction: chart.directionOf(fight.cell, move.foe.cell) };
    case "shut":
      return { type: "close", direction: chart.directionOf(fight.cell, move.cell) };
    case "descend":
      return { type: fight.isClimbing ? "ascend" : "descend" };
    case "wield": {
      const wanted = move.what === "bow" ? belongings.handBow : fight.blade;
      const slot = hero.pack.findIndex(({ kind, bonus }) => kind === wanted?.kind && bonus === wanted?.bonus);
      return slot < 0 ? undefined : { type: "use", slot };
    }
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
      const slot = supply.how === "ability" ? supply.slot : belongings.findIn(hero.pack, supply.slot);
      if (slot === undefined) return undefined;
      if (supply.how === "throw") return foe && { type: "throw", slot, target: foe.cell };
      return { type: supply.how, slot, ...(foe && { target: aimAt(fight, foe) }) };
    }
  }
}

export function aimAt(fight: Skirmish, { cell }: Fighter): Cell {
  return fight.here.rayThrough(cell)?.aim ?? cell;
}
