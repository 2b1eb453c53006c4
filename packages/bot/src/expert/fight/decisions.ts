import { theName } from "@amulets/content";
import type { Action } from "@amulets/engine";
import type { Decision } from "../../player.js";
import type { Situation } from "../situation.js";
import { actionFor, type Move } from "./moves.js";
import { type Plan, STAND } from "./plan.js";
import { GAMBLES, type Skirmish, type Supply } from "./skirmish.js";

const REASONS_FOR_BUILT_INS: ReadonlyMap<Supply, string> = new Map([
  ["regenerate", "starts regenerating, for a long fight"],
  ["frighten", "frightens them off"],
  ["confuse_monster", "readies a confusing blow"],
  ["lightning", "spends its lightning on a hard fight"],
  ["fireball", "spends a fireball on a hard fight"],
]);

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
  if (GAMBLES.has(supply)) return `gambles on an ${supply}`;
  const { aids, belongings } = fight;
  const healer = aids.healers.find(({ effect }) => effect === supply);
  if (healer !== undefined) return `heals${fight.healsFully(healer) ? " fully" : ""}, in danger of death`;
  if (aids.escapes.some(({ effect }) => effect === supply)) return "teleports out of danger";
  const { kind } = belongings.pack[belongings.slotOf(supply)!]!;
  return REASONS_FOR_BUILT_INS.get(supply) ?? `spends its ${kind!.name} on a hard fight`;
}
