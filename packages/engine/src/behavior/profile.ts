import {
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
import { AFRAID, bitsOf, FEARLESS, NEARSIGHTED, PACKS } from "./qualities.js";

/** A trigger of one bundle. */
export interface Reflex extends ChanceEffect {
  readonly trigger: Trigger;
  /** It draws its die even at 100%. */
  readonly alwaysDraws: boolean;
  readonly given: number;
  readonly status: StatusKind | undefined;
}

/** All that a creature's kind, traits and statuses add up to. It is made anew only when one of them changes. */
export interface Profile extends Readonly<Record<Exclude<Trigger, "onEnd">, readonly Reflex[]>> {
  readonly program: Program;
  readonly kind: MonsterKind | ClassKind;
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
}

interface Part {
  readonly bundle: Bundle & { readonly id: string };
  readonly given: number;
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
): Profile {
  const { behavior, rules } = program;
  const isHero = "gifts" in kind;
  const borne: Part[] = [
    ...statuses.map((running) => ({ bundle: running.kind, given: 0, status: running.kind })),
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
  const reflexes = (trigger: Exclude<Trigger, "onEnd">, among: readonly Part[] = parts): Reflex[] =>
    among.flatMap(({ bundle, given, status }) => {
      const alwaysDraws = bundle === kind && !isHero && (trigger === "onHit" || trigger === "onDeath");
      const action = bundle[trigger];
      return action
        ? { effect: action.effect, chance: action.chance, trigger, alwaysDraws, given, status }
        : [];
    });

  const sight = isHero ? Math.min(FARTHEST_SIGHT, total("sight")) : total("sight");
  const qualities = bundles.reduce((bits, { is }) => bits | bitsOf(is), 0);
  const actsEvery = bundles.reduce((most, bundle) => Math.max(most, bundle.actsEvery ?? 1), 1);
  const caster = bundles.find(({ casts }) => casts !== undefined);
  return {
    program,
    kind,
    is:
      (qualities & FEARLESS ? qualities & ~AFRAID : qualities) |
      (isHero && sight < rules.sightRadius ? NEARSIGHTED : 0),
    names: new Set(borne.map(({ bundle }) => bundle.id)),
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
    // A status runs its own as it ticks.
    onTurn: reflexes("onTurn", parts.slice(statuses.length)),
    onStep: reflexes("onStep"),
    onHit: reflexes("onHit"),
    onHurt: reflexes("onHurt"),
    onKill: reflexes("onKill"),
    onDeath: reflexes("onDeath"),
    onSee: reflexes("onSee"),
  };
}

export function held({ least, most }: StatKind, value: number): number {
  return Math.max(least, Math.min(most, value));
}

function summed(entries: readonly { readonly id: string; readonly amount: number }[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { id, amount } of entries) sums.set(id, (sums.get(id) ?? 0) + amount);
  return sums;
}
