import { theName } from "@amulets/content";
import type { Action } from "@amulets/engine";
import type { Decision } from "../../player.js";
import type { Situation } from "../situation.js";
import { actionFor, type Move } from "./moves.js";
import { type Plan, STAND } from "./plan.js";
import type { Skirmish, Supply } from "./skirmish.js";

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
  { view }: Situation,
): Decision | undefined {
  // Searching passes a turn as well as waiting does.
  const action: Action | undefined =
    move.type === "wait" ? { type: "search" } : actionFor(move, fight, view.hero);
  return action && { action, reason: reasonFor(move, plan) };
}

function reasonFor(move: Move, plan: Plan): string {
  switch (move.type) {
    case "wait":
      return STAND.reason;
    case "walk":
    case "shut":
    case "descend":
    case "take_amulet":
      return plan.reason;
    case "sidestep":
      return "steps back before a slow monster can strike";
    case "close_in":
      return "closes on a shooter";
    case "strike":
      return `attacks ${theName(move.foe.kind)}`;
    case "cast":
      return `casts lightning at ${theName(move.foe.kind)}`;
    case "shoot":
      return `${move.missile.slot === undefined ? "shoots" : "throws"} at ${theName(move.foe.kind)}`;
    case "use":
      return SUPPLY_REASONS[move.supply]!;
  }
}
