import {
  type Behavior,
  type Bundle,
  type ClassKind,
  type Effect,
  type MonsterKind,
  type Range,
  traitsOf,
} from "@amulets/content";
import {
  type CreatureView,
  type Gamble,
  type GameView,
  hitChance,
  type Matchup,
  matchupIn,
  type Outcomes,
  type Running,
} from "@amulets/engine";
import type { Appraisal } from "../../appraisal/appraisal.js";
import { readOnce } from "../../appraisal/lore.js";
import { type Nature, natureOf } from "./nature.js";

/** Where the dice can fall more ways than this, a sample of so many is near enough. */
const TRIES: number = 100;
/** Any greater is counted as this. */
const GREATEST_BLOW: number = 2000;
const HEROES_KEPT: number = 16;
const ANY_DAMAGE: Range = { low: 1, high: 1 };

/** How the hero and a monster measure up, by the engine's estimates. A turn here is one action of the hero's. */
export class Odds {
  /** The hero's blows of a turn: on average, at the least and at the most. All but the least count what they set off. */
  readonly dealt: number;
  readonly surelyDealt: number;
  readonly mostDealt: number;
  /** What the hero adds to them by a spell known by heart, spread over its recharge. */
  readonly spellRate: number;
  readonly regrowth: number;
  /** What the monster does in a turn of fighting, on average, with its poison and tricks. */
  readonly harm: number;
  /** The most that it can do in one turn, from beside the hero and from afar. */
  readonly worstBlow: number;
  readonly worstShot: number;
  /** It acts less often than the hero. */
  readonly isSlower: boolean;
  readonly isFaster: boolean;
  readonly #blows: readonly Outcomes[];
  readonly #struck: readonly Outcomes[];
  #spread: number | undefined;
  #wounds: readonly number[] | undefined;
  #strikes: readonly number[] | undefined;
  readonly #matchup: Matchup;
  readonly #magic: Map<Effect, Outcomes | undefined> = new Map();
  readonly #hits: Map<Range, Outcomes> = new Map();
  readonly #chances: number[] = [];
  readonly #behavior: Behavior;

  constructor(matchup: Matchup, { ranged }: MonsterKind, nature: Nature, view: GameView, sting: number) {
    const { hero, rules } = view;
    const { tricks, keepsDistance, actsEvery } = nature;
    this.#matchup = matchup;
    this.#behavior = view.behavior;
    const struck = matchup.heroBlows.map(estimate);
    this.dealt = sumOf(struck, ({ mean, landing }) => mean + landing * sting);
    this.surelyDealt = sumOf(struck, leastOf);
    this.mostDealt = sumOf(struck, ({ high }) => high + sting);
    const spell = hero.spell === undefined ? undefined : this.magic(hero.spell);
    this.spellRate = spell === undefined ? 0 : spell.mean / Math.max(1, rechargeOf(view));
    this.regrowth = nature.regenerates ? matchup.monsterHealing / matchup.heroPace : 0;

    const blows = matchup.monsterBlows.map(estimate);
    const blow = sumOf(blows, ({ mean, landing }) => mean * (1 + tricks.lostTurns) + landing * tricks.damage);
    const shooting = matchup.monsterShot();
    const shot = shooting && estimate(shooting);
    const steps = rules.keepDistance.low;
    const landing = shot && ranged!.kind === "arrows" ? this.#landing(steps, matchup.monsterShot(steps)!) : 1;
    const share = shot === undefined ? 0 : 1 / Math.max(1, ranged!.interval);
    const pace = matchup.monsterPace / matchup.heroPace;
    const mostActions = Math.ceil(pace * actsEvery - 1e-9);
    this.isSlower = pace < 1;
    this.isFaster = pace > 1;
    this.#blows = blows;
    this.#struck = struck;
    this.harm =
      pace * ((shot?.mean ?? 0) * landing * share + (keepsDistance && shot ? 0 : blow * (1 - share)));
    const worst = sumOf(blows, ({ high }) => high + tricks.atOnce);
    // That many blows which may each miss should all land their hardest isn't worth fearing.
    const mayMiss = blows.length > 1 && blows.some(({ landing }) => landing < 0.999);
    this.worstBlow = mostActions * (mayMiss ? Math.min(worst, Math.ceil((worst + blow) * 0.6)) : worst);
    this.worstShot = Math.ceil(mostActions * share) * (shot?.high ?? 0);
  }

  /** The chance of each total of the monster's blows in one action. */
  get wounds(): readonly number[] {
    this.#wounds ??= totalsOf(this.#blows);
    return this.#wounds;
  }

  /** The variance of `harm`. */
  get spread(): number {
    this.#spread ??= spreadOf(this.wounds, this.harm);
    return this.#spread;
  }

  /** The chance of each total of the hero's blows. */
  get strikes(): readonly number[] {
    this.#strikes ??= totalsOf(this.#struck);
    return this.#strikes;
  }

  /** Undefined for an effect that isn't aimed, or does no damage. */
  magic(effect: Effect): Outcomes | undefined {
    if (!this.#magic.has(effect)) {
      const gamble = this.#matchup.heroMagic(effect);
      this.#magic.set(effect, gamble && estimate(gamble));
    }
    return this.#magic.get(effect);
  }

  /** A missile of the hero's that hits. */
  hit(damage: Range): Outcomes {
    if (!this.#hits.has(damage)) this.#hits.set(damage, estimate(this.#matchup.heroShot(damage)));
    return this.#hits.get(damage)!;
  }

  /** From 0 to 1. */
  chanceToHit(steps: number): number {
    this.#chances[steps] ??= this.#landing(steps, this.#matchup.heroShot(ANY_DAMAGE, { steps }));
    return this.#chances[steps];
  }

  /** Counting the ways that the dice can fall is dear, and is needed only for a formula. */
  #landing(steps: number, shot: Gamble): number {
    const { combat, rules } = this.#behavior;
    return combat?.missileHits === undefined ? hitChance(rules, steps) / 100 : estimate(shot).landing;
  }
}

/** The odds against each monster, kept for each of the last few states of the hero. */
export class Bookmaker {
  readonly #byHero: Map<string, Map<string, Odds>> = new Map();
  #odds: Map<string, Odds> = new Map();

  constructor(private readonly appraisal: Appraisal) {}

  /** To be called before asking, whenever the hero may have changed. */
  sizeUp({ hero, depth }: GameView): void {
    const { weapon } = hero.equipment;
    const { statuses, gear, raised } = hero;
    const facts = `${depth} ${hero.strength} ${hero.defense} ${weapon?.kind?.id} ${weapon?.bonus} ${weapon?.hitPlus} ${weapon?.cursed}`;
    const worn = gear.length === 0 ? "" : gear.map(({ kind, bonus }) => `${kind?.id}${bonus}`).join();
    // A stat that only keeps count, and changes every turn, has no bearing on the odds.
    const telling =
      raised.size === 0 ? raised : new Map([...raised].filter(([id]) => this.appraisal.swaysBlows(id)));
    const description = facts + worn + describe({ statuses, raised: telling });
    if (this.#byHero.size > HEROES_KEPT) this.#byHero.clear();
    this.#odds = this.#byHero.get(description) ?? new Map();
    this.#byHero.set(description, this.#odds);
  }

  against(
    monster: Pick<CreatureView, "statuses" | "raised" | "maxHealth"> & { kind: MonsterKind },
    view: GameView,
  ): Odds {
    const { kind, statuses, raised, maxHealth } = monster;
    const key = kind.id + describe(monster);
    let odds = this.#odds.get(key);
    if (odds === undefined) {
      const matchup = matchupIn(view, { kind, statuses, raised, maxHealth, health: maxHealth });
      const sting = this.appraisal.sting(view.hero, kind, maxHealth);
      odds = new Odds(matchup, kind, natureOf(kind, view.behavior), view, sting);
      this.#odds.set(key, odds);
    }
    return odds;
  }
}

export function leastOf({ low, landing }: Outcomes): number {
  return landing > 0.999 ? low : 0;
}

function describe({
  statuses,
  raised,
}: {
  statuses: readonly Running[];
  raised: CreatureView["raised"];
}): string {
  if (statuses.length === 0 && raised.size === 0) return "";
  return ` ${statuses.map(({ kind }) => kind.id)} ${[...raised]}`;
}

const giftsOf: (kind: ClassKind, behavior: Behavior) => readonly Bundle[] = readOnce((kind, behavior) =>
  traitsOf(kind, behavior).map(({ trait }) => trait),
);

function rechargeOf({ hero, behavior, rules }: GameView): number {
  const { classKind, statuses } = hero;
  const bundles = [...statuses.map(({ kind }) => kind), ...giftsOf(classKind, behavior)];
  return bundles.find(({ casts }) => casts === hero.spell)?.castEvery ?? rules.spellTurns;
}

function estimate(gamble: Gamble): Outcomes {
  return gamble.outcomes(TRIES);
}

function totalsOf(blows: readonly Outcomes[]): number[] {
  let totals = [1];
  for (const { chances, landing, high } of blows) {
    const next = new Array<number>(totals.length + Math.min(GREATEST_BLOW, Math.max(0, high))).fill(0);
    for (const [damage, chance] of [[0, 1 - landing] as const, ...chances])
      for (const [total, before] of totals.entries())
        next[total + Math.min(GREATEST_BLOW, Math.max(0, damage))]! += before * chance;
    totals = next;
  }
  return totals;
}

/** Of some totals, were they dealt often enough to come to `harm` on average. */
function spreadOf(chances: readonly number[], harm: number): number {
  const mean = chances.reduce((sum, chance, total) => sum + chance * total, 0);
  const variance = chances.reduce((sum, chance, total) => sum + chance * (total - mean) * (total - mean), 0);
  return mean === 0 ? harm : (variance * harm) / mean;
}

function sumOf(all: readonly Outcomes[], measure: (outcomes: Outcomes) => number): number {
  return all.reduce((sum, outcomes) => sum + measure(outcomes), 0);
}
