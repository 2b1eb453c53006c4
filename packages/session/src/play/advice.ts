import type { Cell, GameView } from "@amulets/engine";
import { type Intent, nameOfRecord } from "@amulets/renderers";
import { isDevice, whyNotCast, whyNotFire } from "./abilities.js";
import { abilityLabel, castLabel } from "./buttons.js";
import { hasStairsUp } from "./stairs.js";

export interface Hint {
  readonly id: string;
  readonly applies: (view: GameView) => boolean;
  /** `control` names a button and its key, or only the key where there are no buttons. */
  readonly text: (
    control: (intent: Intent, label: string) => string,
    isGraphical: boolean,
    keyFor: (intent: Intent) => string | undefined,
    view: GameView,
  ) => string;
  /** The place that it speaks of, to be pointed out on the map. */
  readonly cell?: (view: GameView) => Cell | undefined;
}

const DIAGONALS: readonly Intent[] = ["northwest", "northeast", "southwest", "southeast"];

const inFight = ({ monsters }: GameView): boolean => monsters.length > 0;
const hasSetOut = (view: GameView): boolean => view.turn >= 3 && !inFight(view);
const choiceInSight = ({ pileChoices, map }: GameView): Cell | undefined =>
  pileChoices.find((cells) => cells.length > 1 && cells.some((cell) => map.isVisible(cell)))?.[0];
const wareInSight = ({ piles, map }: GameView): Cell | undefined =>
  piles.find(({ item, cell }) => item.price !== undefined && map.isVisible(cell))?.cell;

/** The most pressing first. */
export const ADVICE: readonly Hint[] = [
  {
    id: "move",
    applies: ({ turn }) => turn < 3,
    text: (control, isGraphical) =>
      `${isGraphical ? "Tap the map or use the arrow keys" : "Use the arrow keys"} to move. ${control("explore", "Explore")} finds the way for you.`,
  },
  {
    id: "marks",
    applies: ({ marks }) => marks.length > 0,
    text: () =>
      "A blow is coming. Leave the marked ground before its count runs out, or move whoever is winding up.",
  },
  {
    id: "danger",
    applies: (view) => inFight(view) && view.hero.health * 3 < view.hero.maxHealth,
    text: (control) => `You are close to death. ${control("pack", "Pack")} may hold a potion or a way out.`,
  },
  {
    id: "fight",
    applies: inFight,
    text: (control) =>
      `Move into a monster to attack it. ${control("look", "Look")} tells you what it can do.`,
  },
  {
    id: "cast",
    applies: (view) => inFight(view) && whyNotCast(view) === undefined,
    text: (control, _isGraphical, _keyFor, { hero }) =>
      `${control("cast", "Cast")} uses your ${nameOfRecord({ id: hero.spell ?? "spell" })}. It needs time to come back.`,
  },
  {
    id: "ability",
    applies: (view) => inFight(view) && view.hero.abilities.some(({ wait }) => wait === 0),
    text: (control, _isGraphical, _keyFor, view) =>
      `${control("ability", abilityLabel(view))} does more than a blow can. The menu tells what.`,
  },
  {
    id: "zap",
    applies: (view) => inFight(view) && view.hero.spell === undefined && view.hero.pack.some(isDevice),
    text: (control, _isGraphical, _keyFor, view) =>
      `${control("cast", castLabel(view))} spends a charge of something in your pack.`,
  },
  {
    id: "bow_in_hand",
    applies: ({ hero, monsters, map }) =>
      hero.equipment.weapon?.type === "bow" && monsters.some(({ cell }) => map.steps(hero.cell, cell) === 1),
    text: (control) => `A bow makes a poor club. ${control("pack", "Pack")} holds what you wielded before.`,
  },
  {
    id: "status",
    applies: ({ hero }) => hero.statuses.length > 0,
    text: (control) => `${control("look", "Look")} at yourself to learn what a status does.`,
  },
  {
    id: "fire",
    applies: (view) => inFight(view) && whyNotFire(view) === undefined,
    text: (control) => `${control("fire", "Fire")} aims your bow. Do it again to shoot.`,
  },
  {
    id: "choice",
    applies: (view) => !inFight(view) && choiceInSight(view) !== undefined,
    text: (control) =>
      `Take one of these, and the others are gone. ${control("look", "Look")} at each first.`,
    cell: choiceInSight,
  },
  {
    id: "price",
    applies: (view) => !inFight(view) && wareInSight(view) !== undefined,
    text: (control) => `This is for sale: ${control("pick_up", "Pick up")} pays for it with your gold.`,
    cell: wareInSight,
  },
  {
    id: "pick_up",
    applies: ({ canPickUp }) => canPickUp,
    text: (control) => `${control("pick_up", "Pick up")} takes what is at your feet.`,
  },
  {
    id: "rest",
    applies: (view) => !inFight(view) && view.hero.health * 3 < view.hero.maxHealth * 2,
    text: (control) => `${control("rest", "Rest")} heals you while nothing is in sight.`,
  },
  {
    id: "unknown",
    applies: (view) => !inFight(view) && view.hero.pack.some(({ kind }) => kind === undefined),
    text: (control) => `Try what you don't know yet when you are safe: ${control("pack", "Pack")} lists it.`,
  },
  {
    id: "stairs",
    applies: (view) => !inFight(view) && view.stairs !== undefined,
    text: (control, _isGraphical, _keyFor, { behavior }) =>
      `${control("stairs", "Stairs")} walks to the stairs, and then goes down.${hasStairsUp(behavior) ? "" : " There is no way back up."}`,
  },
  {
    id: "climb",
    applies: (view) => !inFight(view) && view.heading === "up",
    text: (control) => `${control("stairs_up", "Climb")} walks to the stairs up, and then takes them.`,
  },
  {
    id: "diagonals",
    applies: hasSetOut,
    text: (_control, isGraphical, keyFor) =>
      `You can move diagonally, as monsters do: ${isGraphical ? "tap, or " : ""}press ${DIAGONALS.map(keyFor).join(" ")}.`,
  },
  {
    id: "help",
    applies: hasSetOut,
    text: (control) => `${control("help", "How to play")} lists every key.`,
  },
];
