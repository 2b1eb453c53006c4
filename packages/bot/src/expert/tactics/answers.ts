import { theName } from "@amulets/content";
import type { AimedEffect } from "@amulets/engine";
import type { Decision } from "../../player.js";
import { isBoobyTrap } from "../knowledge/foe.js";
import { flightOf } from "../knowledge/lore.js";
import type { Situation } from "../situation.js";

const CANCEL: Decision = { action: { type: "cancel" }, reason: "has no use for it now" };

/** Answers the game's question, and wastes no scroll that could be of use. */
export function answerQuestion(situation: Situation): Decision | undefined {
  const { view, belongings } = situation;
  switch (view.question?.type) {
    case undefined:
      return undefined;
    case "enter_trap":
      return { action: { type: "confirm" }, reason: "crosses a trap, having no better way" };
    case "enter_terrain":
    case "choose_item":
    case "leave_amulet":
      return CANCEL;
    case "identify": {
      const slot = belongings.unknownSlot("potion") ?? belongings.unknownSlot("scroll");
      return slot === undefined
        ? CANCEL
        : { action: { type: "choose", slot }, reason: "learns what it carries" };
    }
    case "aim":
      return aimSurprise(situation, view.question.effect) ?? CANCEL;
  }
}

/** An unknown scroll has turned out to be an attack. */
function aimSurprise(
  { view, chart, sightings, events }: Situation,
  effect: AimedEffect,
): Decision | undefined {
  if (events.some(({ type }) => type === "refused")) return undefined;
  const { hero, behavior } = view;
  const { nearest, range: farthest } = flightOf(effect, behavior)!;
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
