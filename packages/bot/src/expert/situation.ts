import type { GameData } from "@amulets/content";
import type { Cell, GameEvent, GameView } from "@amulets/engine";
import type { Decision, PlayerContext } from "../player.js";
import type { SideDice } from "../side-dice.js";
import { Belongings } from "./knowledge/belongings.js";
import { Chart } from "./knowledge/chart.js";
import type { Foe } from "./knowledge/foe.js";
import { Imagination } from "./knowledge/imagination.js";
import { showsLayout } from "./knowledge/lore.js";
import { Bookmaker } from "./knowledge/odds.js";
import { Sightings } from "./knowledge/sightings.js";
import { Ways } from "./knowledge/ways.js";
import type { ExpertOptionName, ExpertOptions } from "./options.js";

/** Below this percentage of its health, care comes before progress. The longer it lasts, the lower that is. */
const RESTLESS_ABOVE: number = 75;

/** One thing that the expert knows how to do. It gives no decision when it doesn't apply. */
export type Tactic = (situation: Situation) => Decision | undefined;

/** What the expert sees and remembers: all that its tactics decide by. */
export class Situation {
  readonly data: GameData;
  readonly options: ExpertOptions;
  readonly dice: SideDice;
  readonly chart: Chart;
  readonly sightings: Sightings;
  readonly ways: Ways;
  readonly imagination: Imagination;
  readonly bookmaker: Bookmaker = new Bookmaker();
  view: GameView;
  /** How often it has been asked to decide. With speed, that isn't once a turn. */
  decisions: number = 0;
  events: readonly GameEvent[] = [];
  belongings: Belongings;
  /** This floor's Amulet has yet to be picked up. */
  needsAmulet: boolean = false;
  /** The whole floor has been shown by magic. */
  isMapped: boolean = false;
  /** The turns spent hurt, hunted or among monsters since it last killed, found or learned anything. */
  #fruitlessTurns: number = 0;
  #depth: number = 0;

  constructor({ data, options, dice }: PlayerContext<ExpertOptionName>, view: GameView) {
    this.data = data;
    this.options = options;
    this.dice = dice;
    this.view = view;
    this.chart = new Chart(data.rules);
    this.sightings = new Sightings(this.chart);
    this.ways = new Ways(this.chart);
    this.imagination = new Imagination(data);
    this.belongings = new Belongings(data, view, this.imagination);
  }

  /** Takes in what the last action led to. */
  update(view: GameView, events: readonly GameEvent[]): void {
    this.view = view;
    this.events = events;
    this.decisions++;
    if (view.depth !== this.#depth) this.#enterFloor();
    let mayHaveChanged = false;
    for (const event of events) {
      if (event.type === "item_picked_up" && event.item.type === "amulet") this.needsAmulet = false;
      if (event.type === "effect_applied" && showsLayout(event.effect, view.behavior)) this.isMapped = true;
      if (isProgress(event)) this.#fruitlessTurns = 0;
      mayHaveChanged ||= changesBelongings(event);
    }
    if (mayHaveChanged) this.belongings = new Belongings(this.data, view, this.imagination);
    this.chart.update(view, events);
    this.imagination.noteChanges(this.chart.changed);
    if (this.chart.hasGrown) this.#fruitlessTurns = 0;
    else if (view.monsters.length > 0 || this.isBelow(100) || this.sightings.foes.some(isHunting))
      this.#fruitlessTurns++;
    this.sightings.update(view, events);
    this.ways.update(view, this.sightings.foes);
  }

  /** Deep down, the monsters cost more than the items are worth. */
  get isDiving(): boolean {
    return this.view.depth * 100 > this.view.rules.lastFloor * this.options.thorough_percent;
  }

  /** It has been going round in circles, so for now it gets on with its errands whatever is about. */
  get isRestless(): boolean {
    const spells = Math.floor(this.#fruitlessTurns / this.options.give_up_after);
    return spells > 0 && !this.isBelow(RESTLESS_ABOVE / spells);
  }

  /** Where this floor's Amulet lies, once seen. */
  get amulet(): Cell | undefined {
    return this.needsAmulet ? this.view.piles.find(({ item }) => item.type === "amulet")?.cell : undefined;
  }

  /** Where the Amulet that would win the run lies, once seen. */
  get lastAmulet(): Cell | undefined {
    return this.view.hero.amulets === this.view.rules.amuletFloors.length - 1 ? this.amulet : undefined;
  }

  isBelow(percent: number): boolean {
    const { health, maxHealth } = this.view.hero;
    return health * 100 < maxHealth * percent;
  }

  /** A step onto, or a blow at, a neighbouring cell. */
  stepTo(cell: Cell | undefined, reason: string): Decision | undefined {
    const direction = cell === undefined ? undefined : this.view.map.directionTo(cell);
    return direction && { action: { type: "step", direction }, reason };
  }

  #enterFloor(): void {
    const { depth, rules } = this.view;
    this.#depth = depth;
    this.needsAmulet = rules.amuletFloors.includes(depth);
    this.isMapped = false;
    this.chart.clear();
    this.sightings.clear();
    this.ways.clear();
  }
}

function changesBelongings({ type }: GameEvent): boolean {
  switch (type) {
    case "item_picked_up":
    case "item_dropped":
    case "item_equipped":
    case "item_used":
    case "item_identified":
    case "effect_applied":
    case "missile_flew":
    case "stolen":
      return true;
    default:
      return false;
  }
}

function isHunting({ mood }: Foe): boolean {
  return mood === "hunting";
}

function isProgress(event: GameEvent): boolean {
  if (event.type === "item_picked_up") return event.item.type !== "missile" && event.item.type !== "weapon";
  return event.type === "floor_entered" || (event.type === "monster_hurt" && event.killed);
}
