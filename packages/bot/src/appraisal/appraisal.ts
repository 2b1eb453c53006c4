import type { Ability, ClassKind, GameData, ItemKind, MonsterKind, StatusKind } from "@amulets/content";
import type { Action, Question } from "@amulets/engine";
import { Arena } from "./arena.js";
import { Bouts, type Duel } from "./bouts.js";
import { Counting } from "./counting.js";
import { type Figure, isPlain } from "./figure.js";
import { Fittings } from "./fittings.js";
import { type Gain, GainTrials } from "./gains.js";
import { GearTrials, type GearWorth, type KnownItem, type Make, makesOf } from "./gear.js";
import { type Ground, type Hazard, HazardTrials } from "./hazards.js";
import { type Recovery, recoveryOf } from "./idling.js";
import { Memo } from "./memo.js";
import { type Need, needsIn } from "./needs.js";
import { StingTrials } from "./stings.js";
import { type Temper, TemperTrials } from "./tempers.js";
import { type Aftermath, type FightWorth, type Handling, type Relief, UseTrials } from "./uses.js";

const appraisals: WeakMap<GameData, Memo<ClassKind, Appraisal>> = new WeakMap();

/** There is one for each content and class, which all its runs share. */
export function appraisalOf(data: GameData, classKind: ClassKind): Appraisal {
  const byClass = appraisals.get(data) ?? new Memo<ClassKind, Appraisal>();
  appraisals.set(data, byClass);
  return byClass.of(classKind, () => new Appraisal(data, classKind));
}

/**
 * What things are worth, found by trying them out on the engine's own rules when first asked. No answer depends on
 * what was asked before. What lasts is worth an *edge*: with 0.1, fights cost a tenth less.
 */
export class Appraisal {
  readonly #arena: Arena;
  readonly #counting: Counting;
  readonly #gear: GearTrials;
  readonly #uses: UseTrials;
  readonly #gains: GainTrials;
  readonly #hazards: HazardTrials;
  readonly #tempers: TemperTrials;
  readonly #stings: StingTrials;
  readonly #fittings: Fittings;
  readonly #reliefs: Memo<string, Relief> = new Memo();
  readonly #recoveries: Memo<string, Recovery> = new Memo();
  readonly #makes: Memo<ItemKind, Make[]> = new Memo();
  /** Found first, since other trials ask for them with the arena in use. */
  readonly needs: readonly Need[];

  constructor(data: GameData, classKind: ClassKind) {
    const arena = new Arena(data, classKind);
    const counting = new Counting(arena);
    const bouts = new Bouts(arena, counting);
    this.needs = needsIn(arena);
    this.#arena = arena;
    this.#counting = counting;
    this.#tempers = new TemperTrials(arena, counting);
    this.#gear = new GearTrials(arena, counting, bouts, this.#tempers, this.needs);
    this.#uses = new UseTrials(arena, counting, bouts, this.needs);
    this.#gains = new GainTrials(arena, counting, bouts, this.#gear);
    this.#stings = new StingTrials(arena);
    this.#fittings = new Fittings(data, classKind);
    this.#hazards = new HazardTrials(arena, counting, this.#gains);
  }

  worn(item: KnownItem): GearWorth {
    return this.#gear.worthOf(item);
  }

  /** What an item of a kind may turn out to be. */
  makesOf(kind: ItemKind): readonly Make[] {
    return this.#makes.of(kind, () => makesOf(kind, this.#arena.behavior));
  }

  inFight(kind: ItemKind, how: Handling, bonus: number = 0): FightWorth {
    return this.#uses.inFight(kind, how, bonus);
  }

  helpsIn(duel: Duel, what: ItemKind | Ability): boolean {
    return this.#uses.helpsIn(duel, what);
  }

  ability(kind: Ability): FightWorth {
    return this.#uses.ofAbility(kind);
  }

  aftermath(kind: ItemKind): Aftermath {
    return this.#uses.aftermath(kind);
  }

  swaysBlows(stat: string): boolean {
    return this.#counting.stat(stat) !== 0;
  }

  status(kind: StatusKind): number {
    return this.#gains.status(kind);
  }

  hazard(ground: Ground): Hazard {
    return this.#hazards.of(ground);
  }

  temper(kind: MonsterKind): Temper {
    return this.#tempers.of(kind);
  }

  sting(hero: Figure, kind: MonsterKind, health: number): number {
    return this.#stings.of(hero, kind, health);
  }

  /** The kinds that would spoil a new hero's armour. */
  get rusters(): readonly MonsterKind[] {
    return this.#tempers.rusters;
  }

  wouldRust(hero: Pick<Figure, "equipment" | "gear">, kind: MonsterKind): boolean {
    return this.#tempers.wouldRust(hero, kind);
  }

  // These depend on the hero as it now is, so as a rule they are played anew each time.

  relief(hero: Figure, action: Action): Relief {
    const about = `${JSON.stringify(action)} ${hero.pack.map(({ kind, bonus }) => `${kind?.id} ${bonus}`)}`;
    return this.#keptIfPlain(this.#reliefs, about, hero, (figure) =>
      this.#uses.relief({ ...figure, pack: hero.pack }, action),
    );
  }

  gain(hero: Figure, action: Action): Gain {
    return this.#gains.of(hero, action);
  }

  /** The slot that it is best to answer a `choose_item` with. */
  bestChoice(hero: Figure, question: Question): Gain {
    return this.#gains.of(hero, undefined, question);
  }

  /** The edge that each of some pieces of gear would add to what it wears, on a floor. */
  fitted(hero: Figure, items: readonly KnownItem[], depth: number): number[] {
    return this.#fittings.edgesOf(hero, items, depth);
  }

  recovery(hero: Figure): Recovery {
    return this.#keptIfPlain(this.#recoveries, "", hero, (figure) =>
      recoveryOf(this.#arena, this.#counting, figure),
    );
  }

  /** A hero that is only a hardier or stronger newcomer is tried as one, so the answer serves every run. */
  #keptIfPlain<Answer>(
    answers: Memo<string, Answer>,
    about: string,
    hero: Figure,
    tryOut: (hero: Figure) => Answer,
  ): Answer {
    const { newcomer, behavior } = this.#arena;
    if (!isPlain(hero, behavior) || !isPlain(newcomer, behavior)) return tryOut(hero);
    const { maxHealth, strength } = hero;
    return answers.of(`${maxHealth} ${strength} ${about}`, () =>
      tryOut({ ...newcomer, health: maxHealth, maxHealth, strength }),
    );
  }
}
