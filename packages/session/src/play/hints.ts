import type { GameView } from "@amulets/engine";
import { type Intent, nameOfRecord } from "@amulets/renderers";
import type { App } from "../app.js";
import { isDevice, whyNotCast, whyNotFire } from "./abilities.js";
import { abilityLabel, castLabel } from "./buttons.js";
import { hasStairsUp } from "./stairs.js";

interface Hint {
  readonly id: string;
  readonly applies: (view: GameView) => boolean;
  /** `control` names a button and its key, or only the key where there are no buttons. */
  readonly text: (
    control: (intent: Intent, label: string) => string,
    isGraphical: boolean,
    keyFor: (intent: Intent) => string | undefined,
    view: GameView,
  ) => string;
}

const DIAGONALS: readonly Intent[] = ["northwest", "northeast", "southwest", "southeast"];

const inFight = ({ monsters }: GameView): boolean => monsters.length > 0;
const hasSetOut = (view: GameView): boolean => view.turn >= 3 && !inFight(view);

/** The most pressing first. */
const HINTS: readonly Hint[] = [
  {
    id: "move",
    applies: ({ turn }) => turn < 3,
    text: (control, isGraphical) =>
      `${isGraphical ? "Tap the map or use the arrow keys" : "Use the arrow keys"} to move. ${control("explore", "Explore")} finds the way for you.`,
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

const ACTIONS_SHOWN: number = 6;

/** Gives each hint once, when it first applies, and keeps it up for a few actions. */
export class Hints {
  readonly #app: App;
  readonly #view: GameView;
  #current: Hint | undefined;
  #age: number = 0;

  constructor(app: App, view: GameView) {
    this.#view = view;
    this.#app = app;
  }

  get text(): string | undefined {
    const app = this.#app;
    const isGraphical = app.host.isGraphical === true;
    const control = (intent: Intent, label: string): string =>
      isGraphical ? `${label} (${app.keyFor(intent)})` : `[${app.keyFor(intent)}]`;
    return app.options.hints
      ? this.#current?.text(control, isGraphical, (intent) => app.keyFor(intent), this.#view)
      : undefined;
  }

  update(): void {
    const view = this.#view;
    const { options, hintsGiven } = this.#app;
    if (this.#current?.applies(view) && ++this.#age < ACTIONS_SHOWN) return;
    const isDue = ({ id, applies }: Hint): boolean => !hintsGiven.includes(id) && applies(view);
    this.#current = options.hints && view.ending === undefined ? HINTS.find(isDue) : undefined;
    this.#age = 0;
    if (this.#current === undefined) return;
    const { id } = this.#current;
    this.#app.preferences.change((old) => ({ ...old, hintsGiven: [...new Set([...old.hintsGiven, id])] }));
  }
}
