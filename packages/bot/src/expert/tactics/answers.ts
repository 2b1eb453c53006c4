import { theName } from "@amulets/content";
import type { AimedEffect } from "@amulets/engine";
import { flightOf } from "../../appraisal/lore.js";
import type { Decision } from "../../player.js";
import { isBoobyTrap } from "../knowledge/foe.js";
import type { Situation } from "../situation.js";
import { slotToIdentify } from "./learning.js";

const CANCEL: Decision = { action: { type: "cancel" }, reason: "has no use for it now" };

/** Answers the game's question, and wastes no scroll that could be of use. */
export function answerQuestion(situation: Situation): Decision | undefined {
  const { view, appraisal, events } = situation;
  const { question } = view;
  if (question === undefined) return undefined;
  if (events.some(({ type }) => type === "refused")) return CANCEL;
  switch (question.type) {
    case "enter_trap":
      return { action: { type: "confirm" }, reason: "crosses a trap, having no better way" };
    case "enter_terrain":
      return { action: { type: "confirm" }, reason: "braves bad ground, having no better way" };
    case "leave_amulet":
      return situation.quest.needsAmulet
        ? CANCEL
        : { action: { type: "confirm" }, reason: "has no need of the Amulet" };
    case "identify":
      return choosing(slotToIdentify(situation, question.families), "learns what it carries");
    case "choose_item": {
      const { choice, edge } = appraisal.bestChoice(view.hero, question);
      return choosing(edge > 0 ? choice : undefined, "chooses what would gain most");
    }
    case "aim":
      return aimSurprise(situation, question.effect) ?? CANCEL;
  }
}

function choosing(slot: number | undefined, reason: string): Decision {
  return slot === undefined ? CANCEL : { action: { type: "choose", slot }, reason };
}

/** An unknown scroll has turned out to be an attack. */
function aimSurprise({ view, chart, sightings }: Situation, effect: AimedEffect): Decision | undefined {
  const { hero, behavior, rules } = view;
  const { nearest = 1, range: farthest = rules.throwRange } = flightOf(effect, behavior) ?? {};
  for (const foe of sightings.foes) {
    const steps = chart.steps(hero.cell, foe.cell);
    if (foe.unseenFor > 0 || isBoobyTrap(foe) || steps < nearest || steps > farthest) continue;
    const ray = chart.from(hero.cell).rayThrough(foe.cell);
    if (ray === null) continue;
    const tooNear = ray.cells.slice(0, nearest - 1);
    if (view.monsters.some(({ cell }) => tooNear.includes(cell))) continue;
    return { action: { type: "aim", target: ray.aim }, reason: `aims it at ${theName(foe.kind)}` };
  }
  return undefined;
}
