import type { ClassKind, Effect, Range, Rules } from "@amulets/content";
import type { Cell } from "@amulets/engine";
import type { ImaginedWorld } from "@amulets/engine/imagine";
import type { Aids, Belongings, Disguised, Missile } from "../knowledge/belongings.js";
import type { Chart } from "../knowledge/chart.js";
import type { Foe } from "../knowledge/foe.js";
import type { Vantage } from "../knowledge/vantage.js";
import type { Situation } from "../situation.js";
import { damageRate, type Odds, oddsAgainst } from "./odds.js";

/** Above this part of its health, the hero cuts its way through monsters that have fled. */
const WEAK: number = 0.45;

export interface Fighter extends Foe {
  odds: Odds;
}

/** A potion or scroll by what it does, or one that is yet unknown. */
export type Supply = Effect | "potion" | "scroll";

/** A fight in the expert's head: the hero and the monsters that it knows of, on its own chart. */
export class Skirmish {
  readonly rules: Rules;
  readonly chart: Chart;
  readonly belongings: Belongings;
  readonly aids: Aids;
  readonly classKind: ClassKind;
  readonly maxHealth: number;
  readonly defense: number;
  readonly damage: Range;
  /** What the hero adds to its blows in a turn by magic, on average. */
  readonly spellRate: number;
  readonly foes: Fighter[];
  /** Arrows kept for the deep floors. */
  readonly arrowsReserved: number;
  /** The most that all of them could do in one turn. */
  readonly worstTurn: number;
  /** Where its forecasts are played out, once there has been one. */
  stage: ImaginedWorld | undefined;
  /** A forecast is under way. */
  isImagined: boolean = false;
  turn: number = 0;
  cell: Cell = 0;
  health: number = 0;
  spellTimer: number = 0;
  poisoned: number = 0;
  regenerating: number = 0;
  confused: number = 0;
  blind: number = 0;
  /** All that has been used up, shot or thrown so far. */
  used: (Supply | Missile)[] = [];
  /** How the hero got out of the fight, if it has. */
  exit: "teleport" | "stairs" | "door" | "victory" | undefined;
  readonly #situation: Situation;
  /** The monsters as they are now, before anything is imagined. */
  readonly known: readonly Foe[];

  constructor(situation: Situation, foes: readonly Foe[]) {
    const { hero, rules } = situation.view;
    this.#situation = situation;
    this.known = foes;
    this.rules = rules;
    this.arrowsReserved = situation.isDiving ? 0 : situation.options.arrows_kept;
    this.chart = situation.chart;
    this.belongings = situation.belongings;
    this.aids = situation.belongings.aids;
    this.classKind = hero.classKind;
    this.maxHealth = hero.maxHealth;
    this.defense = hero.defense;
    this.damage = hero.damage;
    this.spellRate = damageRate(rules, hero, 0);
    this.foes = foes.map((foe) => fighterOf(foe, oddsAgainst(rules, hero, foe.kind)));
    this.worstTurn = this.foes.reduce(
      (sum, { odds }) => sum + Math.max(odds.worstBlow, odds.worstShot),
      rules.poisonDamage,
    );
    this.rewind();
  }

  /** Goes back to the present. */
  rewind(): void {
    const { hero, turn } = this.#situation.view;
    const { conditions } = hero;
    this.turn = turn;
    this.cell = hero.cell;
    this.isImagined = false;
    this.health = hero.health;
    this.spellTimer = hero.spellTimer;
    this.poisoned = conditions.poisoned;
    this.regenerating = conditions.regenerating;
    this.confused = conditions.confused;
    this.blind = conditions.blind;
    this.exit = undefined;
    if (this.used.length > 0) this.used = [];
    if (this.foes.length > this.known.length) this.foes.length = this.known.length;
    for (let index = 0; index < this.foes.length; index++) {
      const foe = this.foes[index]!;
      const known = this.known[index]!;
      foe.cell = known.cell;
      foe.health = known.health;
      foe.mood = known.mood;
      foe.trail = known.trail;
      foe.cooldown = known.cooldown;
      foe.fear = known.fear;
      foe.stoodStill = known.stoodStill;
      foe.isRallied = known.isRallied;
    }
  }

  get here(): Vantage {
    return this.chart.from(this.cell);
  }

  get canCast(): boolean {
    return this.spellTimer === 0 && this.classKind.gifts.lightningByHeart;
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
    let count: number;
    if (typeof thing !== "string") count = thing.count;
    else if (thing === "potion" || thing === "scroll")
      count = this.belongings.unknownSlot(thing as Disguised) === undefined ? 0 : 1;
    else count = this.belongings.countOf(thing);
    for (const used of this.used) if (used === thing) count--;
    return count;
  }

  leftOf(supplies: readonly { readonly effect: Effect }[]): number {
    let count = 0;
    for (const { effect } of supplies) count += this.left(effect);
    return count;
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
    return this.chart.isWithinSight(this.cell, foe.cell, foe.kind.sight) && this.isInView(foe);
  }

  /** Whether the hero could step onto a cell and come to no harm by it. */
  isFree(cell: Cell): boolean {
    return this.chart.isGround(cell) && !this.chart.traps.has(cell) && this.foeAt(cell) === undefined;
  }

  /** Whether a monster acts in the coming turn. */
  acts({ kind }: Foe): boolean {
    return !kind.traits.slow || this.turn % this.rules.slowEvery === 0;
  }

  /** The health that a monster must lose before it dies or runs. */
  fightLeftIn({ kind, health, isRallied }: Foe): number {
    if (kind.traits.neverFlees || isRallied) return health;
    return health - Math.max(0, Math.ceil((this.rules.fleeBelowThirds * kind.hp) / 3) - 1);
  }
}

export function fighterOf(foe: Foe, odds: Odds): Fighter {
  const { id, kind, cell, health, mood, trail, cooldown, fear, confusion, isRallied, stoodStill, unseenFor } =
    foe;
  return {
    id,
    kind,
    cell,
    health,
    mood,
    trail,
    cooldown,
    fear,
    confusion,
    isRallied,
    stoodStill,
    unseenFor,
    odds,
  };
}
