import type { GameData } from "@amulets/content";
import type { Cell, GameEvent, GameView, MonsterView } from "@amulets/engine";
import { type Appraisal, appraisalOf } from "../appraisal/appraisal.js";
import type { Recovery } from "../appraisal/idling.js";
import { Memo } from "../appraisal/memo.js";
import type { Decision, PlayerContext } from "../player.js";
import type { SideDice } from "../side-dice.js";
import { Belongings } from "./knowledge/belongings.js";
import { Chart } from "./knowledge/chart.js";
import { Deductions, type Findings } from "./knowledge/deductions.js";
import { type Foe, isHunting, type Marks, marksOf, NO_MARKS } from "./knowledge/foe.js";
import { Hoard, type Tally } from "./knowledge/hoard.js";
import { Imagination } from "./knowledge/imagination.js";
import { Larder } from "./knowledge/larder.js";
import { natureOf } from "./knowledge/nature.js";
import { Bookmaker } from "./knowledge/odds.js";
import { Perils } from "./knowledge/perils.js";
import { Quest } from "./knowledge/quest.js";
import { Refusals } from "./knowledge/refusals.js";
import { Secrets } from "./knowledge/secrets.js";
import { Sightings } from "./knowledge/sightings.js";
import { Quartermaster } from "./knowledge/supplies.js";
import { Surveyor } from "./knowledge/surveyor.js";
import { Wardrobe } from "./knowledge/wardrobe.js";
import { Ways } from "./knowledge/ways.js";
import type { ExpertOptionName, ExpertOptions } from "./options.js";

/** How long it waits for gas or fire in its way to clear. */
const LONGEST_HALT: number = 60;
const GLANCE_EVERY: number = 16;
/** Below this percentage of its health, care comes before progress. The longer it lasts, the lower that is. */
const RESTLESS_ABOVE: number = 75;
// In turns.
const LONGEST_STAY: number = 2000;
const LONGEST_LULL: number = 220;
const FOOD_KEPT = { atTheTop: 6500, atTheBottom: 700 } as const;
/** On the way back, only the monsters below this part of the dungeon are worth waiting for. */
const WORTH_A_STAY: number = 0.8;

/** One thing that the expert knows how to do. It gives no decision when it doesn't apply. */
export type Tactic = (situation: Situation) => Decision | undefined;

/** What it takes down the stairs. */
export interface Memories {
  readonly findings: Findings;
  readonly tainted: readonly string[];
  readonly tally: Tally;
}

/** What the expert sees and remembers: all that its tactics decide by. */
export class Situation {
  readonly data: GameData;
  readonly options: ExpertOptions;
  readonly dice: SideDice;
  readonly chart: Chart;
  readonly surveyor: Surveyor;
  /** Only in a game whose rooms are on a grid. */
  readonly secrets: Secrets | undefined;
  readonly sightings: Sightings;
  readonly ways: Ways;
  readonly imagination: Imagination;
  readonly appraisal: Appraisal;
  readonly quest: Quest;
  readonly deductions: Deductions;
  readonly quartermaster: Quartermaster;
  readonly larder: Larder;
  readonly wardrobe: Wardrobe;
  readonly hoard: Hoard;
  readonly bookmaker: Bookmaker;
  readonly refusals: Refusals = new Refusals();
  /** The cells of this floor whose items it has dropped or turned down. */
  readonly discarded: Set<Cell> = new Set();
  /** How often on this floor it has set out from one cell for one monster, and left it unhurt. */
  readonly approaches: Map<string, number> = new Map();
  readonly view: GameView;
  /** The monsters of this game can't be hidden from. */
  readonly isHounded: boolean;
  /** How often it has been asked to decide. With speed, that isn't once a turn. */
  decisions: number = 0;
  events: readonly GameEvent[] = [];
  belongings: Belongings;
  marks: Marks = NO_MARKS;
  /** It has stepped onto harmful ground on purpose. */
  isBraving: boolean = false;
  /** The game has effects or devices of its own, which may change an item unannounced. */
  readonly #isFickle: boolean;
  readonly #recoveries: Memo<string, Recovery> = new Memo();
  #arrivedOn: number = 0;
  /** When it last saw a monster that was awake. */
  #metOn: number = 0;
  #halted: number = 0;
  /** The turns spent hurt, hunted or among monsters since it last killed, found or learned anything. */
  #fruitlessTurns: number = 0;
  #depth: number = 0;

  constructor({ data, options, dice, memories }: PlayerContext<ExpertOptionName>, view: GameView) {
    const past = memories as Memories | undefined;
    this.data = data;
    this.options = options;
    this.dice = dice;
    this.view = view;
    this.#isFickle = (data.effects ?? data.families) !== undefined;
    this.isHounded = data.monsters.every((kind) => natureOf(kind, view.behavior).isDogged);
    this.appraisal = appraisalOf(data, view.hero.classKind);
    this.bookmaker = new Bookmaker(this.appraisal);
    this.chart = new Chart(view.behavior, new Perils(this.appraisal));
    this.surveyor = new Surveyor(this.chart, view.behavior);
    this.secrets = Secrets.of(this.chart, view.behavior);
    this.sightings = new Sightings(this.chart);
    this.ways = new Ways(this.chart, this.appraisal);
    this.imagination = new Imagination(data);
    this.quest = new Quest(view);
    this.deductions = new Deductions(view, past?.findings);
    this.quartermaster = new Quartermaster(this.appraisal, view);
    this.larder = new Larder(this.appraisal);
    this.wardrobe = new Wardrobe(this.appraisal, this.deductions, this.larder, view, past?.tainted);
    this.hoard = new Hoard(view, past?.tally);
    this.belongings = new Belongings(view, this.quartermaster, this.deductions);
  }

  memories(): Memories {
    return {
      findings: this.deductions.findings,
      tainted: [...this.wardrobe.tainted],
      tally: this.hoard.tally,
    };
  }

  /** Takes in what the last action led to. */
  update(events: readonly GameEvent[]): void {
    const { view } = this;
    this.surveyor.update(view, events, this.takeStock(events, true));
    if (this.secrets !== undefined && events[0]?.type === "searched") this.secrets.noteSearch(view.hero.cell);
    this.imagination.update(this.chart.changed);
    if (view.question === undefined) this.isBraving &&= this.chart.perils.lingersAt(view.hero.cell);
    if (this.chart.hasGrown) this.#fruitlessTurns = 0;
    else if (view.monsters.length > 0 || this.isBelow(100) || this.sightings.foes.some(isHunting))
      this.#fruitlessTurns++;
    this.sightings.update(view, events);
    if (this.isHounded && this.sightings.foes.some(isHunting)) this.#metOn = view.turn;
    this.ways.update(view, this.sightings.foes);
  }

  /** The part of `update` that needs no chart: the pack, the quest and the marks. False if the hero only stepped or searched. */
  takeStock(events: readonly GameEvent[], countsArrows: boolean = false): boolean {
    const { view } = this;
    this.events = events;
    let isEventful = this.decisions++ === 0;
    let hasPackChanged = isEventful;
    let isInDoubt = false;
    for (const event of events) {
      if (event.type === "moved" || event.type === "searched") continue;
      if (isProgress(event)) this.#fruitlessTurns = 0;
      isEventful = true;
      if (!countsArrows && mayBeOnlyArrowsOrGold(event)) isInDoubt = true;
      else hasPackChanged ||= changesBelongings(event);
    }
    if (view.depth !== this.#depth) {
      this.#enterFloor();
      hasPackChanged = true;
    }
    if (isEventful) this.quest.update();
    isInDoubt ||= this.#isFickle && (isEventful || this.decisions % GLANCE_EVERY === 0);
    hasPackChanged ||= isInDoubt && this.belongings.isOutOfDate(view.hero);
    if (this.#isFickle && isEventful && this.deductions.blameGear(events)) hasPackChanged = true;
    if (hasPackChanged) {
      this.deductions.update(events);
      this.hoard.update(events, this.belongings.pack);
      this.belongings = new Belongings(view, this.quartermaster, this.deductions);
      this.wardrobe.update(this.belongings.pack);
    }
    this.refusals.update(view.turn, events);
    this.larder.update(view.hero, this.belongings.pack, view.turn, hasPackChanged);
    if (view.behavior.abilities.size > 0) this.marks = marksOf(view.marks);
    return isEventful;
  }

  /** Deep down, the monsters cost more than the items are worth. */
  get isDiving(): boolean {
    const { depth, rules } = this.view;
    return depth * 100 > rules.lastFloor * this.options.thorough_percent || this.quest.heading === "up";
  }

  /** It is tried anew when the hero has grown, or wears more or less. */
  get recovery(): Recovery {
    const { hero } = this.view;
    return this.#recoveries.of(`${hero.maxHealth} ${hero.gear.length}`, () => this.appraisal.recovery(hero));
  }

  /** Food that the rest of the journey won't need is better turned into levels, by waiting for monsters to come. */
  get isLingering(): boolean {
    const { view, larder, quest } = this;
    const { depth, rules, turn, hero } = view;
    if (!this.isHounded || hero.nextLevelXp === undefined || larder.reserve === Infinity) return false;
    if (turn - this.#arrivedOn > LONGEST_STAY || turn - this.#metOn > LONGEST_LULL) return false;
    const deep = depth / rules.lastFloor;
    if (quest.heading === "up") return deep > WORTH_A_STAY && larder.turnsToSpare === Infinity;
    return larder.reserve > FOOD_KEPT.atTheTop + (FOOD_KEPT.atTheBottom - FOOD_KEPT.atTheTop) * deep;
  }

  /** It has been going round in circles, so for now it gets on with its errands whatever is about. */
  get isRestless(): boolean {
    const spells = Math.floor(this.#fruitlessTurns / this.options.give_up_after);
    return spells > 0 && !this.isHounded && !this.isBelow(RESTLESS_ABOVE / spells);
  }

  /** Whether beating a monster alone should cost no more than a part of the health that the hero has. */
  isEasy(foe: Foe | MonsterView, part: number): boolean {
    this.bookmaker.sizeUp(this.view);
    const { harm, dealt, worstBlow } = this.bookmaker.against(foe, this.view);
    const { health } = this.view.hero;
    return dealt > 0 && (harm * foe.health) / dealt <= health * part && worstBlow < health;
  }

  isBelow(percent: number): boolean {
    const { health, maxHealth } = this.view.hero;
    return health * 100 < maxHealth * percent;
  }

  /** A step onto, or a blow at, a neighbouring cell. */
  stepTo(cell: Cell | undefined, reason: string): Decision | undefined {
    const direction = cell === undefined ? undefined : this.view.map.directionTo(cell);
    if (direction === undefined) return undefined;
    const { perils } = this.chart;
    const isFleeting =
      (perils.passesAt(cell!) && !this.isBraving) ||
      (this.marks.has(cell!) && !this.marks.has(this.view.hero.cell));
    if (isFleeting && this.#halted++ < LONGEST_HALT)
      return { action: { type: "wait" }, reason: "waits for the way to clear" };
    this.isBraving = perils.lingersAt(cell!);
    if (this.chart.hasGrown) this.#halted = 0;
    return { action: { type: "step", direction }, reason };
  }

  #enterFloor(): void {
    this.#depth = this.view.depth;
    this.#arrivedOn = this.#metOn = this.view.turn;
    this.discarded.clear();
    this.approaches.clear();
    this.hoard.enterFloor(this.belongings.pack);
    this.surveyor.enterFloor();
    this.secrets?.clear();
    this.sightings.clear();
    this.ways.clear();
  }
}

function mayBeOnlyArrowsOrGold({ type }: GameEvent): boolean {
  return type === "missile_flew" || type === "item_picked_up";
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
    case "gear_worn":
    case "item_removed":
    case "item_lobbed":
    case "device_failed":
    case "unlocked":
      return true;
    default:
      return false;
  }
}

function isProgress(event: GameEvent): boolean {
  if (event.type === "item_picked_up") return event.item.type !== "missile" && event.item.type !== "weapon";
  return event.type === "floor_entered" || (event.type === "monster_hurt" && event.killed);
}
