import { type GameView, isAimed } from "@amulets/engine";
import type { Intent } from "@amulets/renderers";
import type { App } from "../app.js";
import type { Button } from "../state.js";
import { canThrow, mayEverCast, openDoorsBeside, whyNotFire } from "./abilities.js";

export function button(app: App, intent: Intent, label: string, disabled: boolean = false): Button {
  return { id: intent, label, key: app.keyFor(intent), command: { type: "intent", intent }, disabled };
}

const PAD: readonly (readonly [Intent, string])[] = [
  ["explore", "Explore"],
  ["pick_up", "Pick up"],
  ["rest", "Rest"],
  ["search", "Search"],
  ["close", "Close door"],
  ["stairs", "Stairs"],
  ["cast", "Cast"],
  ["fire", "Fire"],
  ["throw", "Throw"],
  ["wait", "Wait"],
  ["pack", "Pack"],
  ["look", "Look"],
  ["menu", "Menu"],
];

/** Every button that this hero may ever have, with only the `offered` enabled, so none moves under a finger. */
export function padOf(app: App, view: GameView, offered: readonly Button[]): Button[] {
  return PAD.filter(([intent]) => intent !== "cast" || mayEverCast(view)).map(
    ([intent, label]) => offered.find(({ id }) => id === intent) ?? button(app, intent, label, true),
  );
}

/** Those that make sense where the hero stands. */
export function playButtons(app: App, view: GameView): Button[] {
  const { hero, monsters, stairs } = view;
  const isCalm = monsters.length === 0;
  const offers: [isOffered: boolean, intent: Intent, label: string, disabled?: boolean][] = [
    [view.itemHere !== undefined, "pick_up", "Pick up"],
    [stairs === hero.cell, "stairs", "Descend"],
    [isCalm, "explore", "Explore"],
    [
      hero.spell !== undefined && !(isCalm && isAimed(hero.spell, view.behavior)),
      "cast",
      "Cast",
      hero.spellTimer > 0,
    ],
    [!isCalm && whyNotFire(view) === undefined, "fire", "Fire"],
    [!isCalm && hero.pack.some(canThrow), "throw", "Throw"],
    [!isCalm, "wait", "Wait"],
    [true, "pack", "Pack"],
    [isCalm && hero.health < hero.maxHealth, "rest", "Rest"],
    [isCalm && stairs !== undefined && stairs !== hero.cell, "stairs", "Stairs"],
    [isCalm, "search", "Search"],
    [openDoorsBeside(view).length > 0, "close", "Close door"],
    [true, "look", "Look"],
    [true, "menu", "Menu"],
  ];
  return offers.flatMap(([isOffered, intent, label, disabled]) =>
    isOffered ? button(app, intent, label, disabled) : [],
  );
}
