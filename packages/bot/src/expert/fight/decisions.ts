import { theName } from "@amulets/content";
import type { Decision } from "../../player.js";
import type { Situation } from "../situation.js";
import type { Move } from "./moves.js";
import { type Plan, STAND } from "./plan.js";
import type { Fighter, Skirmish, Supply } from "./skirmish.js";

const SUPPLY_REASONS: Readonly<Partial<Record<Supply, string>>> = {
  heal: "heals, in danger of death",
  heal_fully: "heals fully, in danger of death",
  regenerate: "starts regenerating, for a long fight",
  frighten: "frightens them off",
  confuse_monster: "readies a confusing blow",
  teleport: "teleports out of danger",
  dizzy_teleport: "teleports out of danger",
  lightning: "spends its lightning on a hard fight",
  fireball: "spends a fireball on a hard fight",
  potion: "gambles on an unknown potion",
  scroll: "gambles on an unknown scroll",
};

/** The real action for a move of the skirmish. */
export function decisionFor(
  move: Move,
  plan: Plan,
  fight: Skirmish,
  situation: Situation,
): Decision | undefined {
  const { belongings, view } = situation;
  const aimAt = ({ cell }: Fighter): number => fight.here.rayThrough(cell)?.aim ?? cell;
  switch (move.type) {
    case "wait":
      return { action: { type: "search" }, reason: STAND.reason };
    case "walk":
      return situation.stepTo(move.cell, plan.reason);
    case "sidestep":
      return situation.stepTo(move.cell, "steps back before a slow monster can strike");
    case "close_in":
      return situation.stepTo(move.cell, "closes on a shooter");
    case "strike":
      return situation.stepTo(move.foe.cell, `attacks ${theName(move.foe.kind)}`);
    case "shut":
      return { action: { type: "close", direction: view.map.directionTo(move.cell)! }, reason: plan.reason };
    case "descend":
      return { action: { type: "descend" }, reason: plan.reason };
    case "take_amulet":
      return { action: { type: "pick_up" }, reason: plan.reason };
    case "cast":
      return {
        action: { type: "cast", target: aimAt(move.foe) },
        reason: `casts lightning at ${theName(move.foe.kind)}`,
      };
    case "shoot": {
      const { slot } = move.missile;
      const target = aimAt(move.foe);
      return slot === undefined
        ? { action: { type: "fire", target }, reason: `shoots at ${theName(move.foe.kind)}` }
        : { action: { type: "throw", slot, target }, reason: `throws at ${theName(move.foe.kind)}` };
    }
    case "use": {
      const { supply, foe } = move;
      const slot =
        supply === "potion" || supply === "scroll"
          ? belongings.unknownSlot(supply)
          : belongings.slotOf(supply);
      return {
        action: { type: "use", slot: slot!, ...(foe && { target: aimAt(foe) }) },
        reason: SUPPLY_REASONS[supply]!,
      };
    }
  }
}
