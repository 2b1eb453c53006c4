import {
  type Ability,
  type Bundle,
  type ChanceEffect,
  type ClassKind,
  type MonsterKind,
  type StatKind,
  type StatusKind,
  statsIn,
  type Trigger,
  traitsOf,
} from "@amulets/content";
import type { Raised, Running } from "../state.js";
import type { Program } from "./program.js";
import {
  AFRAID,
  bitsOf,
  ERRATIC,
  FEARLESS,
  MUTED,
  NEARSIGHTED,
  PACKS,
  RELENTLESS,
  STAGGERING,
} from "./qualities.js";

/** The stats whose totals a profile holds. */
export const PROFILED_STATS: readonly string[] = ["speed", "sight"];

/** A trigger of one bundle. */
export interface Reflex extends ChanceEffect {
  readonly trigger: Trigger;
  /** It draws its die even at 100%. */
  readonly alwaysDraws: boolean;
  readonly given: number;
  readonly plus: number;
  readonly status: StatusKind | undefined;
}

/**
 * All that a creature's kind, traits, statuses and gear add up to. It is made anew only when one of them changes.
 * @internal
 */
export interface Profile extends Readonly<Record<Exclude<Trigger, "onEnd">, readonly Reflex[]>> {
  readonly program: Program;
  readonly kind: MonsterKind | ClassKind;
  readonly outfit: Outfit;
  /** A bit for each quality. */
  readonly is: number;
  /** The ids of its traits and statuses. */
  readonly names: ReadonlySet<string>;
  /** The stats that its kind sets, and what its bundles add, by id. */
  readonly own: ReadonlyMap<string, number>;
  readonly added: ReadonlyMap<string, number>;
  /** These are read too often to be summed each time. */
  readonly speed: number;
  readonly sight: number;
  readonly extraHealth: number;
  readonly actsEvery: number;
  readonly stealth: number;
  /** How many are placed together. */
  readonly pack: number;
  readonly spell: { readonly effect: string; readonly every: number } | undefined;
  /** Percentages, by element. */
  readonly resists: ReadonlyMap<string, number>;
  readonly boosts: ReadonlyMap<string, number>;
  readonly immune: ReadonlySet<string>;
  readonly abilities: readonly { readonly kind: Ability; readonly plus: number }[];
  /** In percent; or 0, for one that strays as the rules say, or not at all. */
  readonly strays: number;
  readonly strides: number;
  /** What a step and an attack cost beyond the usual, in energy. */
  readonly moveToll: number;
  readonly attackToll: number;
  readonly seeks: readonly string[];
  /** As a monster, it has more to think of than walking and fighting. */
  readonly hasWiles: boolean;
}

/** What the hero has from its gear and its levels. */
export interface Outfit {
  /** The same for any two that are alike. */
  readonly key: string;
  readonly parts: readonly Part[];
}

export const NO_OUTFIT: Outfit = { key: "", parts: [] };

export interface Part {
  readonly bundle: Bundle & { readonly id?: string };
  readonly given: number;
  readonly plus?: number;
  readonly status?: StatusKind;
}

/** The slowest hero still acts now and then. */
const MOST_TURNS_BETWEEN_ACTIONS: number = 100;
const MOST_STEALTH: number = 1000;
const FARTHEST_SIGHT: number = 256;

export function makeProfile(
  program: Program,
  kind: MonsterKind | ClassKind,
  statuses: readonly Running[],
  raised: Raised,
  outfit: Outfit,
): Profile {
  const { behavior, rules } = program;
  const isHero = "gifts" in kind;
  const acquired: Part[] = [
    ...statuses.map((running) => ({ bundle: running.kind, given: 0, status: running.kind })),
    ...outfit.parts,
  ];
  const borne: Part[] = [
    ...acquired,
    ...traitsOf(kind, behavior).map(({ trait, given }) => ({ bundle: trait, given })),
  ];
  const parts: Part[] = [...borne, { bundle: kind, given: 0 }];
  const bundles = parts.map(({ bundle }) => bundle);
  const own = new Map(statsIn(kind).map(({ id, amount }) => [id, amount]));
  const added = summed(borne.flatMap(({ bundle }) => statsIn(bundle)));
  const total = (id: string): number => {
    const stat = behavior.stats.get(id)!;
    return held(stat, (own.get(id) ?? stat.start) + (raised.get(id) ?? 0) + (added.get(id) ?? 0));
  };
  const qualities = qualitiesOf(bundles);
  const working = qualities & MUTED ? acquired : parts;
  const reflexes = (trigger: Exclude<Trigger, "onEnd">, among: readonly Part[] = working): Reflex[] =>
    among.flatMap(({ bundle, given, plus = 0, status }) => {
      const alwaysDraws = bundle === kind && !isHero && (trigger === "onHit" || trigger === "onDeath");
      const action = bundle[trigger];
      return action
        ? { effect: action.effect, chance: action.chance, trigger, alwaysDraws, given, plus, status }
        : [];
    });

  const sight = isHero ? Math.min(FARTHEST_SIGHT, total("sight")) : total("sight");

  const actsEvery = bundles.reduce((most, bundle) => Math.max(most, bundle.actsEvery ?? 1), 1);
  const tollOf = (key: "moveTime" | "attackTime"): number => {
    const time = bundles.reduce((product, bundle) => (product * (bundle[key] ?? 100)) / 100, 100);
    return Math.max(10, Math.min(1000, Math.round(time))) - 100;
  };
  const steadiness = bundles.reduce((left, { strays = 0 }) => (left * (100 - strays)) / 100, 100);
  const strays = qualities & (ERRATIC | STAGGERING) ? Math.round(100 - steadiness) : 0;
  const seeks = bundles.flatMap((bundle) => bundle.seeks ?? []);
  const plusses = new Map(
    working.flatMap(({ bundle, plus = 0 }) => bundle.abilities?.map((id) => [id, plus] as const) ?? []),
  );
  const abilities = [...plusses].map(([id, plus]) => ({ kind: behavior.abilities.get(id)!, plus }));
  const caster = bundles.find(({ casts }) => casts !== undefined);
  return {
    program,
    kind,
    outfit,
    is: qualities | (isHero && sight < rules.sightRadius ? NEARSIGHTED : 0),
    names: new Set(borne.flatMap(({ bundle }) => bundle.id ?? [])),
    own,
    added,
    speed: total("speed"),
    sight,
    extraHealth: added.get("max_health") ?? 0,
    actsEvery: isHero ? Math.min(actsEvery, MOST_TURNS_BETWEEN_ACTIONS) : actsEvery,
    stealth: bundles.reduce((product, { stealth = 1 }) => Math.min(MOST_STEALTH, product * stealth), 1),
    pack: Math.min(100, parts.find(({ bundle }) => bitsOf(bundle.is) & PACKS)?.given || 1),
    spell:
      caster?.casts === undefined
        ? undefined
        : { effect: caster.casts, every: caster.castEvery ?? rules.spellTurns },
    resists: summed(bundles.flatMap(({ resists = [] }) => resists)),
    boosts: summed(bundles.flatMap(({ boosts = [] }) => boosts)),
    immune: new Set(bundles.flatMap(({ immune = [] }) => immune)),
    abilities,
    strays,
    strides: Math.max(1, ...bundles.map(({ strides = 1 }) => strides)),
    moveToll: tollOf("moveTime"),
    attackToll: tollOf("attackTime"),
    seeks,
    hasWiles: abilities.length + seeks.length + strays > 0 || (qualities & RELENTLESS) !== 0,
    // A status runs its own as it ticks.
    onTurn: reflexes("onTurn", working.slice(statuses.length)),
    onStep: reflexes("onStep"),
    onHit: reflexes("onHit"),
    onHurt: reflexes("onHurt"),
    onKill: reflexes("onKill"),
    onDeath: reflexes("onDeath"),
    onSee: reflexes("onSee"),
    onMiss: reflexes("onMiss"),
    onAttack: reflexes("onAttack"),
    onAttacked: reflexes("onAttacked"),
    onDamaged: reflexes("onDamaged"),
    onArrive: reflexes("onArrive"),
    onTurnEnd: reflexes("onTurnEnd"),
    onThreshold: reflexes("onThreshold"),
    onHindered: reflexes("onHindered"),
    onWait: reflexes("onWait"),
  };
}

function qualitiesOf(bundles: readonly Bundle[]): number {
  const bitsIn = (key: "is" | "lacks"): number =>
    bundles.reduce((bits, bundle) => bits | bitsOf(bundle[key]), 0);
  const bits = bitsIn("is") & ~bitsIn("lacks");
  return bits & FEARLESS ? bits & ~AFRAID : bits;
}

export function held({ least, most }: StatKind, value: number): number {
  return Math.max(least, Math.min(most, value));
}

function summed(entries: readonly { readonly id: string; readonly amount: number }[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { id, amount } of entries) sums.set(id, (sums.get(id) ?? 0) + amount);
  return sums;
}
