import {
  type Amount,
  aimedStepOf,
  type ClassKind,
  type Effect,
  type GameData,
  type MonsterKind,
  USUAL_SPEED,
} from "@amulets/content";
import { programFor, rollAmount } from "../behavior/program.js";
import { HELPLESS, STATIONARY } from "../behavior/qualities.js";
import { type Scope, scopeOf } from "../behavior/scope.js";
import { damageFrom } from "../behavior/verbs/inflict.js";
import { rollHealth } from "../creatures/health.js";
import { itemLike, resemble, resembleHero, wearLike } from "../creatures/likeness.js";
import { Dice } from "../dice.js";
import { bareHero } from "../hero/hero.js";
import { newHero } from "../hero/new-hero.js";
import { newMonster } from "../monsters/monster.js";
import type { Creature, GameState, Hero, Monster } from "../state.js";
import type { GameView, HeroView, MonsterView } from "../view/view.js";
import { blowsOf, meleeScope, rollBlow, rollShot, rollShotThatHits } from "./attack-rolls.js";
import { type Outcomes, outcomesOf } from "./outcomes.js";

/** Something that the dice decide, played by the game's own rules. */
export interface Gamble {
  /** Once, with dice of your own that give a whole number from `low` to `high`. Undefined is a miss. */
  play(roll: (low: number, high: number) => number): number | undefined;
  /** Exact if the dice can fall at most `tries` ways (by default 500), and otherwise from that many plays. */
  outcomes(tries?: number): Outcomes;
}

/** What a hero and a monster side by side can do to each other as they stand. Triggers are left out. */
export interface Matchup {
  /** Each melee blow of one action. A monster that can't attack has none. */
  readonly heroBlows: readonly Gamble[];
  readonly monsterBlows: readonly Gamble[];
  /** Its `ranged`. Without `steps`, it is taken to hit. */
  monsterShot(steps?: number): Gamble | undefined;
  /** A missile of the hero's that does `damage`. Without `steps`, it is taken to hit. */
  heroShot(damage: Amount, options?: Shooting): Gamble;
  /** The damage of an aimed effect's first step. Undefined if it isn't aimed, or does none. */
  heroMagic(effect: Effect): Gamble | undefined;
  /** The health that a new monster of its kind has. */
  readonly monsterHealth: Gamble;
  /** The experience for killing a new monster of its kind. */
  readonly reward: Gamble;
  /** What the monster's own `on_turn` heals it by in a turn, on average. */
  readonly monsterHealing: number;
  /** Attacks in a turn, on average. */
  readonly heroPace: number;
  readonly monsterPace: number;
  /** For formulas that read the monster's health: from now on it has this much, of `most`. */
  setMonsterHealth(health: number, most: number): void;
}

interface Shooting {
  readonly bonus?: number;
  readonly hitPlus?: number;
  readonly steps?: number;
}

type Seen = Pick<MonsterView, "kind" | "health" | "maxHealth" | "statuses" | "raised">;

const USUAL_TRIES: number = 500;

/** Of the hero in a run, and a monster that it sees or a new one of a kind. */
export function matchupIn(
  view: Pick<GameView, "behavior" | "depth" | "turn"> & { readonly hero: HeroView },
  opponent: Seen | MonsterKind,
): Matchup {
  return new Sparring(heroLike(view), opponent, view.depth, view.turn);
}

/**
 * What an amount, such as a weapon's damage, may come to for the hero as it stands, with nobody as `other`.
 * @internal
 */
export function amountIn(view: Parameters<typeof matchupIn>[0], amount: Amount): Outcomes {
  const hero = heroLike(view);
  const floor = { depth: view.depth, maps: { grid: { steps: (): number => 1 } } };
  const roll = (dice: Dice): number =>
    rollAmount(amount, scopeOf({ dice, turn: view.turn, floor }, hero, undefined));
  return outcomesOf(roll, USUAL_TRIES);
}

function heroLike(view: Pick<GameView, "behavior" | "hero">): Hero {
  const hero = bareHero(programFor(view.behavior), view.hero.classKind);
  wearLike(hero, view.hero, (seen) => seen.kind && itemLike(seen, seen.kind));
  resembleHero(hero, view.hero);

  return hero;
}

/** Of a new hero of a class and a new monster of a kind, by default on the first floor that the kind is found on. */
export function matchupOf(
  data: GameData,
  classKind: ClassKind,
  kind: MonsterKind,
  depth: number = kind.floors.low,
): Matchup {
  return new Sparring(newHero(data, classKind), kind, depth, 0);
}

/** The same, of one new hero against each kind in turn. */
export function matchupsOf(data: GameData, classKind: ClassKind): (kind: MonsterKind) => Matchup {
  let hero: Hero | undefined;
  return (kind) => {
    hero ??= newHero(data, classKind);
    return new Sparring(hero, kind, kind.floors.low, 0);
  };
}

/** @internal Of the hero as it truly stands, and a new monster of a kind. */
export function trueMatchup({ hero, floor, turn }: GameState, kind: MonsterKind): Matchup {
  return new Sparring(hero, kind, floor.depth, turn);
}

class BorrowedDice extends Dice {
  lender: (low: number, high: number) => number = (low) => low;

  override roll(low: number, high: number): number {
    return this.lender(low, high);
  }
}

const borrowed: BorrowedDice = new BorrowedDice(0);

class Sparring implements Matchup {
  readonly #monster: Monster;

  constructor(
    private readonly hero: Hero,
    opponent: Seen | MonsterKind,
    private readonly depth: number,
    private readonly turn: number,
  ) {
    this.#monster = this.#newMonster("kind" in opponent ? opponent.kind : opponent);
    if ("kind" in opponent) resemble(this.#monster, opponent);
    else Object.assign(this.#monster, { health: opponent.hp, maxHealth: opponent.hp });
  }

  get heroBlows(): Gamble[] {
    return blowsOf(this.hero).map((blow) => this.#gamble(this.hero, (scope) => rollBlow(blow, scope)));
  }

  get monsterBlows(): Gamble[] {
    const blows = this.#canAttack ? blowsOf(this.#monster) : [];
    return blows.map((blow) => this.#gamble(this.#monster, (scope) => rollBlow(blow, scope)));
  }

  monsterShot(steps?: number): Gamble | undefined {
    const monster = this.#monster;
    const { ranged } = monster.kind;
    if (ranged === undefined || !this.#canAttack) return undefined;
    if (ranged.kind === "arrows") return this.#shot(monster, ranged.damage, { steps });
    const magic = { type: "bolt", element: ranged.kind } as const;
    return this.#gamble(monster, (scope) =>
      damageFrom(magic, rollAmount(ranged.damage, scope), monster, this.hero),
    );
  }

  heroShot(damage: Amount, options: Shooting = {}): Gamble {
    return this.#shot(this.hero, damage, options);
  }

  heroMagic(effect: Effect): Gamble | undefined {
    const { hero } = this;
    const step = aimedStepOf(effect, hero.profile.program.behavior.effects);
    const damage = step?.damage;
    return (
      damage &&
      this.#gamble(hero, (scope) => damageFrom(step, rollAmount(damage, scope), hero, this.#monster))
    );
  }

  get monsterHealth(): Gamble {
    const newborn = this.#newMonster(this.#monster.kind);
    return this.#gamble(newborn, ({ state }) => {
      rollHealth(newborn, state);
      return newborn.health;
    });
  }

  get reward(): Gamble {
    const newborn = this.#newMonster(this.#monster.kind);
    return this.#gamble(newborn, (scope) => {
      rollHealth(newborn, scope.state);
      return newborn.kind.reward ? rollAmount(newborn.kind.reward, scope) : 0;
    });
  }

  get monsterHealing(): number {
    const monster = this.#monster;
    const { onTurn, program } = monster.profile;
    return onTurn.reduce((sum, { effect: id, chance, given }) => {
      const effect = program.behavior.effects.get(id);
      if (effect?.type !== "heal") return sum;
      const healing = this.#gamble(monster, (scope) =>
        rollAmount(effect.amount, { ...scope, other: monster, given }),
      );
      return sum + (healing.outcomes().mean * chance) / 100;
    }, 0);
  }

  get heroPace(): number {
    return paceOf(this.hero);
  }

  get monsterPace(): number {
    return paceOf(this.#monster);
  }

  setMonsterHealth(health: number, most: number): void {
    this.#monster.health = health;
    this.#monster.maxHealth = most - this.#monster.profile.extraHealth;
  }

  get #canAttack(): boolean {
    return !(this.#monster.profile.is & (STATIONARY | HELPLESS));
  }

  #newMonster(kind: MonsterKind): Monster {
    return newMonster(this.hero.profile.program, { kind, cell: 0, state: "hunting", pack: 0 });
  }

  #shot(shooter: Creature, damage: Amount, { bonus = 0, hitPlus = 0, steps }: Shooting): Gamble {
    const plusses = { plus: bonus, hitPlus };
    const attack = (scope: Scope): number | undefined =>
      steps === undefined
        ? rollShotThatHits(damage, { ...scope, ...plusses })
        : rollShot(damage, steps, { ...scope, ...plusses });
    return this.#gamble(shooter, attack, steps);
  }

  #gamble(self: Creature, attack: (scope: Scope) => number | undefined, distance: number = 1): Gamble {
    const { depth, turn, hero } = this;
    const other = self === hero ? this.#monster : hero;
    const floor = { depth, maps: { grid: { steps: (): number => distance } } };
    const withDice = (dice: Dice): number | undefined =>
      attack(meleeScope({ dice, turn, floor }, self, other));
    return {
      play(roll: BorrowedDice["lender"]): number | undefined {
        borrowed.lender = roll;
        return withDice(borrowed);
      },
      outcomes: (tries: number = USUAL_TRIES): Outcomes => outcomesOf(withDice, tries),
    };
  }
}

function paceOf({ profile }: Creature): number {
  return profile.speed / (USUAL_SPEED + profile.attackToll) / profile.actsEvery;
}
