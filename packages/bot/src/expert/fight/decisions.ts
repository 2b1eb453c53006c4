import { theName } from "@amulets/content";
import type { Action } from "@amulets/engine";
import type { Decision } from "../../player.js";
import type { Supply } from "../knowledge/supplies.js";
import type { Situation } from "../situation.js";
import { actionFor, type Move } from "./moves.js";
import { type Plan, STAND } from "./plan.js";
import type { Skirmish } from "./skirmish.js";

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
  return action && { action, reason: reasonFor(move, plan, fight) };
}

function reasonFor(move: Move, plan: Plan, fight: Skirmish): string {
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
    case "dodge":
      return "gets out of harm's way";
    case "wield":
      return `takes up its ${move.what}`;
    case "close_in":
      return "closes on a shooter";
    case "strike":
      return `attacks ${theName(move.foe.kind)}`;
    case "cast":
      return `casts ${fight.spell!.effect.replaceAll("_", " ")}${move.foe ? ` at ${theName(move.foe.kind)}` : ""}`;
    case "shoot":
      return `${move.missile.slot === undefined ? "shoots" : "throws"} at ${theName(move.foe.kind)}`;
    case "use":
      return reasonToUse(move.supply, fight);
  }
}

function reasonToUse(supply: Supply, fight: Skirmish): string {
  const { effect, name, how, healing, escapes } = supply;
  if (effect === undefined && how === "use") return `gambles on an ${name}`;
  if (escapes) return "teleports out of danger";
  if (healing > 0) return `heals${fight.healsFully(supply) ? " fully" : ""}, in danger of death`;
  if (how === "ability") return `uses ${name}`;
  return `${{ use: "spends", throw: "throws", drop: "drops" }[how]} its ${name} ${how === "use" ? "on" : "in"} a hard fight`;
}
