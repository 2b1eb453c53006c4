import type { Behavior, Effect, Rules } from "@amulets/content";
import type { Cell, ItemView, MonsterView, Running } from "@amulets/engine";
import type { ImaginedWorld } from "@amulets/engine/imagine";
import { type Flight, flightOf, reachOf } from "../../appraisal/lore.js";
import type { Belongings, Missile } from "../knowledge/belongings.js";
import type { Chart } from "../knowledge/chart.js";
import { type Condition, conditionOf } from "../knowledge/condition.js";
import type { Foe, Marks } from "../knowledge/foe.js";
import type { Odds } from "../knowledge/odds.js";
import type { Aids, Supply } from "../knowledge/supplies.js";
import type { Vantage } from "../knowledge/vantage.js";
import type { Situation } from "../situation.js";

/** Above this part of its health, the hero cuts its way through monsters that have fled. */
const WEAK: number = 0.45;

export interface Fighter extends Foe {
  odds: Odds;
}

/** A fight in the expert's head: the hero and the monsters that it knows of, on its own chart. */
export class Skirmish {
  readonly rules: Rules;
  readonly chart: Chart;
  readonly belongings: Belongings;
  readonly aids: Aids;
  readonly behavior: Behavior;
  readonly maxHealth: number;
  readonly reach: number;
  /** What the hero can cast by heart. */
  readonly spell: { readonly effect: Effect; readonly flight: Flight | undefined } | undefined;
  readonly foes: Fighter[];
  readonly allies: readonly MonsterView[];
  marks: Marks;
  /** A bow is in the place of its weapon. */
  holdsBow: boolean = false;
  /** Arrows kept for the deep floors. */
  readonly arrowsReserved: number;
  /** The most that all of them could do in one turn. */
  readonly worstTurn: number;
  /** Where its forecasts are played out, once there has been one. */
  stage: ImaginedWorld | undefined;
  /** A forecast is under way. */
  isImagined: boolean = false;
  /** In the last turn that was imagined, some monster did something, or was about to. */
  isLively: boolean = false;
  turn: number = 0;
  cell: Cell = 0;
  health: number = 0;
  spellTimer: number = 0;
  /** The statuses that `condition` was read from. */
  statuses: readonly Running[];
  condition: Condition;
  /** All that has been used up, shot or thrown so far. */
  used: (Supply | Missile)[] = [];
  /** How the hero got out of the fight, if it has. */
  exit: "teleport" | "stairs" | "door" | "victory" | undefined;
  readonly #situation: Situation;
  readonly #fighters: readonly Fighter[];
  readonly #condition: Condition;
  /** The monsters as they are now, before anything is imagined. */
  readonly known: readonly Foe[];

  constructor(situation: Situation, foes: readonly Foe[]) {
    const { view, bookmaker } = situation;
    const { hero, rules, behavior } = view;
    this.#situation = situation;
    this.known = foes;
    this.rules = rules;
    this.behavior = behavior;
    this.arrowsReserved = situation.isDiving ? 0 : situation.options.arrows_kept;
    this.chart = situation.chart;
    this.belongings = situation.belongings;
    this.aids = aidsOf(situation);
    this.allies = view.allies;
    this.marks = situation.marks;
    this.maxHealth = hero.maxHealth;
    this.reach = reachOf(hero);
    this.spell =
      hero.spell === undefined ? undefined : { effect: hero.spell, flight: flightOf(hero.spell, behavior) };
    this.statuses = hero.statuses;
    this.condition = this.#condition = conditionOf(hero, behavior);
    bookmaker.sizeUp(view);
    this.#fighters = foes.map((foe) => this.fighterOf(foe));
    this.foes = [...this.#fighters];
    this.worstTurn = this.foes.reduce((sum, { odds }) => sum + Math.max(odds.worstBlow, odds.worstShot), 0);
    this.rewind();
  }

  /** Goes back to the present. */
  rewind(): void {
    const { hero, turn } = this.#situation.view;
    this.turn = turn;
    this.cell = hero.cell;
    this.isImagined = false;
    this.health = hero.health;
    this.spellTimer = hero.spellTimer;
    this.statuses = hero.statuses;
    this.condition = this.#condition;
    this.exit = undefined;
    this.marks = this.#situation.marks;
    this.holdsBow = this.belongings.handBow !== undefined && hero.equipment.weapon?.type === "bow";
    if (this.used.length > 0) this.used = [];
    if (this.foes.length > this.known.length) this.foes.length = this.known.length;
    for (let index = 0; index < this.foes.length; index++) {
      const foe = this.#fighters[index]!;
      const known = this.known[index]!;
      this.foes[index] = foe;
      foe.cell = known.cell;
      foe.health = known.health;
      foe.mood = known.mood;
      foe.windup = known.windup;
      foe.cooldown = known.cooldown;
      foe.fear = known.fear;
      foe.stoodStill = known.stoodStill;
      foe.isRallied = known.isRallied;
    }
  }

  fighterOf(foe: Foe): Fighter {
    const { bookmaker, view } = this.#situation;
    const { id, kind, nature, cell, health, maxHealth, statuses, raised, windup } = foe;
    const { mood, trail, cooldown, fear, isRallied, stoodStill, unseenFor } = foe;
    const odds = bookmaker.against(foe, view);
    // Spelt out, since the objects that a spread makes are slow to read.
    return {
      id,
      kind,
      nature,
      cell,
      health,
      maxHealth,
      statuses,
      raised,
      windup,
      mood,
      trail,
      cooldown,
      fear,
      isRallied,
      stoodStill,
      unseenFor,
      odds,
    };
  }

  get here(): Vantage {
    return this.chart.from(this.cell);
  }

  get losesMissiles(): boolean {
    return (this.behavior.combat?.missilesLost ?? 0) > 0;
  }

  get isClimbing(): boolean {
    return this.#situation.quest.heading === "up";
  }

  /** The weapon to take up again after a bow. */
  get blade(): ItemView | undefined {
    const { view, wardrobe } = this.#situation;
    const { weapon } = view.hero.equipment;
    if (weapon?.type !== "bow") return weapon;
    const gainOf = (item: ItemView): number => wardrobe.changeFor(item, view.hero)?.gain ?? 0;
    const blades = this.belongings.pack.filter((item) => item.type === "weapon" && gainOf(item) > 0);
    return weapon.cursed ? undefined : blades.sort((a, b) => gainOf(b) - gainOf(a))[0];
  }

  get canCast(): boolean {
    return this.spellTimer === 0 && this.spell !== undefined;
  }

  /** Those that are after the hero, will be when their fear wears off, or could lash out at it while it is weak. */
  get threats(): Fighter[] {
    const isWeak = this.health < this.maxHealth * WEAK;
    return this.foes.filter(
      (foe) =>
        foe.mood === "hunting" ||
        foe.fear > 0 ||
        (isWeak && foe.mood === "fleeing" && this.stepsTo(foe) === 1),
    );
  }

  /** How many of a supply or missile are left. */
  left(thing: Supply | Missile): number {
    let count = thing.count;
    for (const used of this.used) if (used === thing) count--;
    return count;
  }

  /** It has long been carried and never needed. */
  isSpare({ how, slot, escapes, healing }: Supply): boolean {
    // The only kind that heals is never to spare.
    if (healing > 0 && this.aids.healers.length === 1) return false;
    return how !== "ability" && !escapes && this.#situation.hoard.isSpare(this.belongings.pack[slot]!.kind);
  }

  leftOf(supplies: readonly Supply[]): number {
    let count = 0;
    for (const supply of supplies) count += this.left(supply);
    return count;
  }

  healsFully({ healing }: Supply): boolean {
    return healing >= 0.9 * this.maxHealth;
  }

  foeAt(cell: Cell): Fighter | undefined {
    for (const foe of this.foes) if (foe.cell === cell && foe.health > 0) return foe;
    return undefined;
  }

  stepsTo(foe: Foe): number {
    return this.chart.steps(this.cell, foe.cell);
  }

  isInView(foe: Foe): boolean {
    return (
      this.stepsTo(foe) === 1 ||
      (this.isImagined ? this.stage!.isInSight(foe.cell) : this.here.sees(foe.cell))
    );
  }

  isSeenBy(foe: Foe): boolean {
    return this.chart.isWithinSight(this.cell, foe.cell, foe.nature.sight) && this.isInView(foe);
  }

  /** Whether the hero could step onto a cell and come to no harm by it. */
  isFree(cell: Cell): boolean {
    return this.chart.isGround(cell) && !this.chart.perils.has(cell) && this.foeAt(cell) === undefined;
  }

  /** Whether a monster acts in the coming turn. */
  acts({ nature, odds }: Fighter): boolean {
    return !odds.isSlower || this.turn % nature.actsEvery === 0;
  }

  /** The health that a monster must lose before it dies or runs. */
  fightLeftIn({ nature, health, maxHealth, isRallied }: Foe): number {
    if (nature.isFearless || isRallied) return health;
    return health - Math.max(0, Math.ceil((this.rules.fleeBelowThirds * maxHealth) / 3) - 1);
  }
}

/** Without what the game has just refused. */
function aidsOf({ belongings, quartermaster, refusals }: Situation): Aids {
  const aids = quartermaster.withAbilities(belongings.aids);
  if (refusals.isEmpty) return aids;
  const allowed = (supplies: readonly Supply[]): Supply[] =>
    supplies.filter(({ how, slot }) => !refusals.bars({ type: how, slot, target: 0 }));
  const { healers, escapes, others, longShots, gambles } = aids;
  return {
    healers: allowed(healers),
    escapes: allowed(escapes),
    others: allowed(others),
    longShots: allowed(longShots),
    gambles: allowed(gambles),
  };
}
