import { type GameView, isAimed } from "@amulets/engine";
import { capitalized, type Intent, nameOfRecord, verbOf } from "@amulets/renderers";
import type { App } from "../app.js";
import type { Button } from "../state.js";
import { canThrow, isDevice, openDoorsBeside, slotToReady, whyNotFire } from "./abilities.js";
import { SEARCH_TURNS } from "./errands.js";
import { hasUseFor } from "./repertoire.js";
import { seesOnlySleepers } from "./sleepers.js";

export function button(app: App, intent: Intent, label: string, disabled: boolean = false): Button {
  return { id: intent, label, key: app.keyFor(intent), command: { type: "intent", intent }, disabled };
}

/** Every button that this hero may ever have, with only the `offered` enabled, so none moves under a finger. */
export function padOf(app: App, view: GameView, offered: readonly Button[]): Button[] {
  const pad: [Intent, string][] = [
    ["explore", "Explore"],
    ["pick_up", "Pick up"],
    ["rest", "Rest"],
    ["search", "Search"],
    ["long_search", LONG_SEARCH],
    ["close", "Close door"],
    ["stairs", "Stairs"],
    ["stairs_up", "Climb"],
    ["ability", abilityLabel(view)],
    ["cast", castLabel(view)],
    ["fire", "Fire"],
    ["throw", "Throw"],
    ["wait", "Wait"],
    ["pack", "Pack"],
    ["look", "Look"],
    ["menu", "Menu"],
  ];
  return pad
    .filter(([intent]) => hasUseFor(app.setup.data, intent, view.hero.classKind))
    .filter(([intent]) => intent !== "long_search" || isSearchingSlow(view))
    .map(([intent, label]) => offered.find(({ id }) => id === intent) ?? button(app, intent, label, true));
}

const LONG_SEARCH: string = `Search ×${SEARCH_TURNS}`;

/** A game that sets its own odds is taken to make them long. */
function isSearchingSlow({ behavior: { mechanics }, rules }: GameView): boolean {
  return (mechanics.findsDoors ?? mechanics.findsPassages) !== undefined || rules.findOneIn > 3;
}

export function abilityLabel({ hero: { abilities } }: GameView): string {
  return abilities.length === 1 ? capitalized(nameOfRecord(abilities[0]!.kind)) : "Abilities";
}

/** With no spell, the same button reaches for a device. */
export function castLabel({ hero, behavior }: GameView): string {
  const device = hero.pack.find(isDevice) ?? behavior.items.find(({ type }) => type === "device");
  return hero.spell === undefined && device ? verbOf(device, behavior) : "Cast";
}

/** Those that make sense where the hero stands. */
export function playButtons(app: App, view: GameView): Button[] {
  const { hero, monsters, stairs, stairsUp } = view;
  const canClimb = stairsUp !== undefined && view.canAscend;
  const isMet = monsters.length > 0;
  const isCalm = !isMet || seesOnlySleepers(view);
  const offers: [isOffered: boolean, intent: Intent, label: string, disabled?: boolean][] = [
    [view.itemHere !== undefined, "pick_up", "Pick up"],
    [canClimb && stairsUp === hero.cell, "stairs_up", "Climb"],
    [stairs === hero.cell, "stairs", "Descend"],
    [isCalm, "explore", "Explore"],
    [
      hero.spell !== undefined && (isMet || !isAimed(hero.spell, view.behavior)),
      "cast",
      "Cast",
      hero.spellTimer > 0,
    ],
    [hero.spell === undefined && hero.pack.some(isDevice), "cast", castLabel(view)],
    [hero.abilities.length > 0, "ability", abilityLabel(view), hero.abilities.every(({ wait }) => wait > 0)],
    [isMet && (whyNotFire(view) === undefined || slotToReady(view) >= 0), "fire", "Fire"],
    [isMet && hero.pack.some((item) => canThrow(view, item)), "throw", "Throw"],
    [isMet, "wait", "Wait"],
    [true, "pack", "Pack"],
    [isCalm && hero.health < hero.maxHealth, "rest", "Rest"],
    [isCalm && canClimb && stairsUp !== hero.cell, "stairs_up", "Climb"],
    [isCalm && stairs !== undefined && stairs !== hero.cell, "stairs", "Stairs"],
    [isCalm, "search", "Search"],
    [isCalm && isSearchingSlow(view), "long_search", LONG_SEARCH],
    [openDoorsBeside(view).length > 0, "close", "Close door"],
    [true, "look", "Look"],
    [true, "menu", "Menu"],
  ];
  return offers.flatMap(([isOffered, intent, label, disabled]) =>
    isOffered ? button(app, intent, label, disabled) : [],
  );
}
