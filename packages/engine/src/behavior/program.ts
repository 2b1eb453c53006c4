import {
  type Amount,
  type Behavior,
  type Bundle,
  behaviorOf,
  type ClassKind,
  type GameData,
  type ItemKind,
  type Level,
  type MonsterKind,
  parseFormula,
  type Rules,
  wornBundleOf,
} from "@amulets/content";
import { NO_STATUSES, NOTHING_RAISED } from "../creatures/creature.js";
import type { Raised, Running } from "../state.js";
import type { Step } from "./effects.js";
import { type Compute, compile } from "./formulas.js";
import { makeProfile, NO_OUTFIT, type Outfit, PROFILED_STATS, type Profile } from "./profile.js";
import { ALLY, bitsOf, DISGUISED, WILD } from "./qualities.js";
import type { Scope } from "./scope.js";

/** Mixtures of statuses whose profiles are kept for one kind. */
const MOST_PROFILES: number = 256;

const programs: WeakMap<Behavior, Program> = new WeakMap();

/**
 * A game's behaviour, made ready to run once and shared by all its runs.
 * @internal
 */
export class Program {
  readonly rules: Rules;
  readonly behavior: Behavior;
  /** Each status's place in the order of ticking, by id. */
  readonly statusOrder: ReadonlyMap<string, number>;
  /** The effects that have run so far, by id. */
  readonly steps: Map<string, Step> = new Map();
  /** In rising order. */
  readonly levels: readonly Level[];
  /** A game without these pays nothing for them. */
  readonly hasTeams: boolean;
  readonly hasWards: boolean;
  readonly hasDisguises: boolean;
  readonly hasTimedItems: boolean;
  readonly #formulas: Map<string, Compute> = new Map();
  readonly #worn: Map<ItemKind, Map<number, Bundle | undefined>> = new Map();
  readonly #plainProfiles: Map<MonsterKind | ClassKind, Profile> = new Map();
  readonly #profiles: Map<MonsterKind | ClassKind, Map<string, Profile>> = new Map();

  constructor(behavior: Behavior) {
    this.rules = behavior.rules;
    this.behavior = behavior;
    this.statusOrder = new Map([...this.behavior.statuses.keys()].map((id, index) => [id, index]));
    const { monsters, items, statuses, traits, families, levels } = behavior;
    const given = [...monsters, ...statuses.values(), ...traits.values()].reduce(
      (bits, { is }) => bits | bitsOf(is),
      0,
    );
    this.levels = [...levels.values()].sort((a, b) => Number(a.id) - Number(b.id));
    this.hasTeams = (given & (ALLY | WILD)) !== 0;
    this.hasDisguises = (given & DISGUISED) !== 0;
    this.hasWards = items.some(({ wards }) => wards);
    this.hasTimedItems =
      items.some((kind) => kind.type === "device" && kind.recharge !== undefined) ||
      [...families.values()].some(({ knownAfter }) => knownAfter !== undefined);
  }

  formula(text: string): Compute {
    let compute = this.#formulas.get(text);
    if (compute === undefined) {
      compute = compile(parseFormula(text), this.behavior);
      this.#formulas.set(text, compute);
    }
    return compute;
  }

  /** What an item does for its wearer. Every estimate of a fight dresses a hero. */
  worn(kind: ItemKind, plus: number): Bundle | undefined {
    const byPlus = this.#worn.get(kind) ?? new Map<number, Bundle | undefined>();
    if (!byPlus.has(plus)) this.#worn.set(kind, byPlus.set(plus, wornBundleOf(kind, plus)));
    return byPlus.get(plus);
  }

  /** Of one with no status, no gear and nothing raised. */
  plainProfile(kind: MonsterKind | ClassKind): Profile {
    let profile = this.#plainProfiles.get(kind);
    if (profile === undefined) {
      profile = makeProfile(this, kind, NO_STATUSES, NOTHING_RAISED, NO_OUTFIT);
      this.#plainProfiles.set(kind, profile);
    }
    return profile;
  }

  profile(
    kind: MonsterKind | ClassKind,
    statuses: readonly Running[],
    raised: Raised,
    outfit: Outfit = NO_OUTFIT,
  ): Profile {
    if (statuses.length + raised.size === 0 && outfit === NO_OUTFIT) return this.plainProfile(kind);
    let ofKind = this.#profiles.get(kind);
    if (ofKind === undefined || ofKind.size > MOST_PROFILES) {
      ofKind = new Map();
      this.#profiles.set(kind, ofKind);
    }
    let key = statuses.map((running) => running.kind.id).join();
    if (raised.size > 0 || outfit !== NO_OUTFIT)
      key += `|${PROFILED_STATS.map((id) => raised.get(id))}|${outfit.key}`;
    const profile = ofKind.get(key) ?? makeProfile(this, kind, statuses, raised, outfit);
    ofKind.set(key, profile);
    return profile;
  }
}

export function programOf(data: GameData): Program {
  return programFor(behaviorOf(data));
}

export function programFor(behavior: Behavior): Program {
  let program = programs.get(behavior);
  if (program === undefined) {
    program = new Program(behavior);
    programs.set(behavior, program);
  }
  return program;
}

/** Rolls an amount, which is never below `least`. */
export function rollAmount(amount: Amount, scope: Scope, least: number = 0): number {
  const { formula } = amount;
  if (formula === undefined) return scope.state.dice.within(amount);
  return Math.max(least, scope.self.profile.program.formula(formula)(scope));
}
