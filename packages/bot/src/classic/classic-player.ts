import { type Cell, COMPASS, type GameEvent, type GameView, type PileView } from "@amulets/engine";
import type { Decision, Player, PlayerContext, PlayerKind } from "../player.js";
import type { SideDice } from "../side-dice.js";
import { Chase } from "./chase.js";
import { attack, drinkIfHurt, nearestFoe } from "./fighting.js";
import { improves } from "./novelties.js";
import { novelSlot, type Pastimes, pastimesOf, upgradeSlot } from "./pack.js";
import { place, stepping, walkTo } from "./walking.js";
import { type Misgivings, needsWariness, Wariness } from "./wariness.js";

const MOST_IDLE_DECISIONS: number = 11;
const MOST_BALKS: number = 30;

/**
 * The original game's bot, decision for decision. It fights all that it meets, takes all that it finds
 * and never retreats. Any change to what it decides there breaks the replay of the original's runs.
 * Of a game's own effects it uses those that heal, raise a stat or are aimed.
 */
export const classicPlayer: PlayerKind<"drink_below"> = {
  name: "classic",
  options: {
    drink_below: { default: 40, least: 0, most: 100, help: "It drinks below this percentage of its health." },
  },
  create: (context: PlayerContext<"drink_below">): Player => new ClassicPlayer(context),
};

interface Memories {
  readonly chasesAgainOnTurn: number;
  readonly misgivings: Misgivings | undefined;
}

class ClassicPlayer implements Player {
  readonly #drinkBelow: number;
  readonly #dice: SideDice;
  readonly #chase: Chase;
  readonly #wariness: Wariness | undefined;
  readonly #takesByStepping: boolean;
  /** Cells whose items it has given up on. */
  readonly #skipped: Set<Cell> = new Set();
  #pastimes: Pastimes | undefined;
  #hasExplored: boolean = false;
  #isLost: boolean = false;
  #justPickedUp: boolean = false;
  #depth: number = 0;
  #turn: number = -1;
  #idleDecisions: number = 0;
  /** How often it has been asked about bad ground on this floor. */
  #balks: number = 0;

  constructor({ data, options, dice, memories }: PlayerContext<"drink_below">) {
    const recalled = memories as Memories | undefined;
    this.#chase = new Chase(recalled?.chasesAgainOnTurn);
    this.#drinkBelow = options.drink_below;
    this.#dice = dice;
    this.#takesByStepping = data.mechanics?.picksUp === "on_step";
    this.#wariness = needsWariness(data) ? new Wariness(dice, recalled?.misgivings) : undefined;
  }

  memoriesForNextFloor(): Memories {
    return { chasesAgainOnTurn: this.#chase.resumeOnTurn, misgivings: this.#wariness?.misgivings };
  }

  decide(view: GameView, events: readonly GameEvent[]): Decision {
    this.#catchUp(view);
    if (this.#takesByStepping) this.#justPickedUp ||= events.some(({ type }) => type === "item_picked_up");
    const foe = nearestFoe(view);
    const urgent =
      this.#equipAfterPickup(view) ??
      this.#breakIdleness(view) ??
      this.#answer(view) ??
      drinkIfHurt(view, this.#drinkBelow) ??
      this.#makeForLastAmulet(view);
    if (urgent !== undefined) return urgent;

    const blow = foe && attack(view, foe);
    if (blow !== undefined) {
      this.#chase.attacked(blow);
      return blow;
    }
    return (
      this.#wariness?.grope(view, events) ??
      this.#chase.pursue(view, foe) ??
      this.#pickUp(view) ??
      (foe === undefined ? this.#useTheQuiet(view) : undefined) ??
      this.#fetch(view) ??
      this.#explore(view) ??
      this.#descend(view) ??
      this.#wander()
    );
  }

  /** Takes in what the last decision led to. */
  #catchUp({ turn, depth }: GameView): void {
    this.#idleDecisions = turn === this.#turn ? this.#idleDecisions + 1 : 0;
    this.#turn = turn;
    this.#chase.review(turn);
    if (depth === this.#depth) return;
    this.#depth = depth;
    this.#chase.forget();
    this.#skipped.clear();
    this.#hasExplored = false;
    this.#isLost = false;
    this.#balks = 0;
  }

  #equipAfterPickup(view: GameView): Decision | undefined {
    if (!this.#justPickedUp) return undefined;
    this.#justPickedUp = false;
    const slot = view.question === undefined ? upgradeSlot(view) : undefined;
    if (slot === undefined) return undefined;
    return { action: { type: "use", slot }, reason: "equips something better", followsOn: true };
  }

  #breakIdleness(view: GameView): Decision | undefined {
    if (this.#idleDecisions < MOST_IDLE_DECISIONS || view.question !== undefined) return undefined;
    this.#skipped.add(view.hero.cell);
    return { action: { type: "wait" }, reason: "is getting nowhere, and waits", followsOn: true };
  }

  #answer({ question, map }: GameView): Decision | undefined {
    if (question === undefined) return undefined;
    if (question.type === "aim" || question.type === "identify" || question.type === "choose_item") {
      return { action: { type: "cancel" }, reason: "puts the pack away, or stops aiming" };
    }
    // A route leads through bad ground only if there is no other, so saying no for ever would never end.
    const mustBrave =
      question.type === "enter_terrain" && ++this.#balks > MOST_BALKS && !map.featureAt(question.cell)?.drops;
    return question.type === "leave_amulet" || this.#isLost || mustBrave
      ? { action: { type: "confirm" }, reason: "says yes to the game's question" }
      : { action: { type: "cancel" }, reason: "says no to the game's question" };
  }

  #makeForLastAmulet(view: GameView): Decision | undefined {
    if (view.hero.amulets !== view.rules.amuletFloors.length - 1) return undefined;
    const amulet = view.piles.find(({ item }) => item.type === "amulet");
    if (amulet === undefined) return undefined;
    const reason = "makes for the last Amulet";
    return amulet.cell === view.hero.cell
      ? { action: { type: "pick_up" }, reason }
      : walkTo(view, amulet.cell, reason);
  }

  #pickUp(view: GameView): Decision | undefined {
    const { cell } = view.hero;
    const item = view.itemHere;
    if (item === undefined || this.#skips({ item, cell })) return undefined;
    if (!view.canPickUp) {
      this.#skipped.add(cell);
      return undefined;
    }
    this.#justPickedUp = true;
    return { action: { type: "pick_up" }, reason: "picks up what's here" };
  }

  #useTheQuiet(view: GameView): Decision | undefined {
    const { hero } = view;
    this.#pastimes = pastimesOf(hero, this.#pastimes);
    const { strength, unknown: slot } = this.#pastimes;
    if (strength !== undefined)
      return { action: { type: "use", slot: strength }, reason: "drinks a potion of strength" };
    const boon = this.#wariness && novelSlot(hero, (effect) => improves(view, effect));
    if (boon !== undefined) return { action: { type: "use", slot: boon }, reason: "takes a lasting gain" };
    const isHurt = hero.health < hero.maxHealth;
    if ((isHurt || hero.is("sightless")) && this.#wariness?.allowsRest(view) !== false)
      return { action: { type: "wait" }, reason: isHurt ? "rests" : "waits to see again" };
    if (slot === undefined) return undefined;
    return { action: { type: "use", slot }, reason: "tries something it doesn't know" };
  }

  #fetch(view: GameView): Decision | undefined {
    let nearest: Cell | undefined;
    let shortest: number | undefined;
    for (const pile of view.piles) {
      const distance = this.#skips(pile) ? undefined : view.map.distanceTo(pile.cell, shortest);
      if (distance === undefined || distance === shortest) continue;
      nearest = pile.cell;
      shortest = distance;
    }
    if (nearest === undefined) return undefined;
    const decision = walkTo(view, nearest, `goes to an item at ${place(view, nearest)}`);
    if (decision === undefined) this.#skipped.add(nearest);
    return decision;
  }

  #skips({ item, cell }: PileView): boolean {
    return item.type !== "amulet" && this.#skipped.has(cell);
  }

  #explore({ map }: GameView): Decision | undefined {
    const decision = this.#hasExplored ? undefined : stepping(map.stepToExplore(), "explores");
    this.#hasExplored = decision === undefined;
    return decision;
  }

  #descend(view: GameView): Decision | undefined {
    const { stairs, stairsUp, goal } = view;
    // The original's bot walks past an Amulet that it can't find, but never has to turn back or to hunt.
    const heading = goal.win === "amulets" ? "down" : view.heading;
    if (heading === "up" && stairsUp !== undefined) {
      const reason = "climbs the stairs";
      return stairsUp === view.hero.cell
        ? { action: { type: "ascend" }, reason }
        : walkTo(view, stairsUp, reason);
    }
    if (stairs === undefined || view.stairsSealed || heading !== "down") return undefined;
    if (stairs === view.hero.cell) return { action: { type: "descend" }, reason: "goes down the stairs" };
    return walkTo(view, stairs, "walks to the stairs");
  }

  #wander(): Decision {
    this.#isLost = true;
    this.#hasExplored = false;
    if (this.#dice.draw(2) === 0) return { action: { type: "search" }, reason: "is lost, and searches" };
    return {
      action: { type: "step", direction: COMPASS[this.#dice.draw(8)]!.name },
      reason: "is lost, and wanders",
    };
  }
}
