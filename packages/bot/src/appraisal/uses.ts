import type { Ability, EffectKind, ItemKind } from "@amulets/content";
import type { Action, GameEvent } from "@amulets/engine";
import { type Arena, WAIT } from "./arena.js";
import { type Bouts, type Card, type Duel, savingOf } from "./bouts.js";
import type { Counting } from "./counting.js";
import { bared, type Figure, figureOf, specimenOf, withStat } from "./figure.js";
import { idle } from "./idling.js";
import { effectOf, recruits, stepsOf } from "./lore.js";
import { Memo, spreadOver } from "./memo.js";
import { type Need, turnsLeft } from "./needs.js";
import { Study } from "./studies.js";

const CARD = { bouts: 10, trials: 6 } as const;
const DUEL_TRIALS: number = 12;
/** What these do for a whole hero shows as well with no monster about, so no fights are drawn for them. */
const QUIET_VERBS: readonly EffectKind["type"][] = [
  "heal",
  "cure",
  "raise",
  "enchant",
  "curse",
  "uncurse",
  "identify",
  "reveal",
  "search",
  "say",
  "all",
  "one_of",
];
const TRIALS: number = 4;
const AFTERMATH: number = 30;
/** Less than this may be only the healing of time. */
const LEAST_HEALING: number = 2;
/** The part of the usual blows that get through to a hero who is shielded, at most. */
const SHIELDED: number = 0.65;
/** The least that a shield saves, though it be of no use at the start of a fight. */
const A_RESPITE: number = 0.2;
/** Who answers a call goes by the floor, and the arena is on the first, so it is taken on trust. */
const AN_ALLY: number = 0.1;
const LEAST_SAVING: number = 0.01;

/** The ways that an item can be spent. One that wards does its work by lying on the floor. */
export type Handling = "use" | "throw" | "drop";

/** What spending an item does for a hard fight. */
export interface FightWorth {
  /** As a part of the hero's health. It is 0 unless it stands out from the luck of the dice. */
  readonly saving: number;
  /** It stops the blow of a monster that is already beside the hero. */
  readonly shields: boolean;
}

/** What using an item does for a hero who is alone and nearly dead. */
export interface Relief {
  /** The health that it restores at once, on average. 0 if that is too little to save a life. */
  readonly healing: number;
  readonly escapes: boolean;
}

/** What using an item does to a hero who is alone and well. */
export interface Aftermath {
  /** The most health that it took. */
  readonly harm: number;
  /** The edge that it gave for good. */
  readonly gain: number;
  /** For each of the needs, the turns that it puts off the trouble. */
  readonly nourishment: readonly number[];
}

/** What it is worth to spend a potion, a scroll, a meal or a charge. */
export class UseTrials {
  readonly #inFights: Study<FightWorth>;
  readonly #aftermaths: Memo<ItemKind, Aftermath> = new Memo();
  readonly #inDuels: Study<boolean>;
  readonly #duels: Memo<string, number[]> = new Memo();
  #unaided: number[] | undefined;
  #unshielded: number | undefined;

  constructor(
    private readonly arena: Arena,
    private readonly counting: Counting,
    private readonly bouts: Bouts,
    private readonly needs: readonly Need[],
  ) {
    this.#inFights = new Study(arena, "in a fight");
    this.#inDuels = new Study(arena, "in a duel");
  }

  inFight(kind: ItemKind, how: Handling, bonus: number): FightWorth {
    return this.#inFights.of(`${kind.id} ${how} ${bonus}`, () => {
      const { arena } = this;
      const effect = how === "throw" ? kind.onThrown : effectOf(kind);
      if (how !== "drop" && stepsOf(effect, arena.behavior).every(({ type }) => QUIET_VERBS.includes(type)))
        return { saving: 0, shields: false };
      const worth = this.#worthOf({ ...arena.newcomer, pack: [specimenOf(kind, bonus)] }, how, 0);
      return worth.saving === 0 && recruits(effect, arena.behavior) ? { ...worth, saving: AN_ALLY } : worth;
    });
  }

  ofAbility(kind: Ability): FightWorth {
    return this.#inFights.of(`ability ${kind.id}`, () => {
      const { newcomer } = this.arena;
      const slot = newcomer.abilities.findIndex((ability) => ability.kind === kind);
      return slot < 0 ? { saving: LEAST_SAVING, shields: false } : this.#worthOf(newcomer, "ability", slot);
    });
  }

  /** Whether to aim something at a monster is worth the turn that it takes. Rooting a shooter isn't. */
  helpsIn(duel: Duel, what: ItemKind | Ability): boolean {
    const against = `${duel.kind.id} ${duel.maxHealth} ${duel.steps}`;
    const isItem = "type" in what;
    return this.#inDuels.of(`${isItem ? "" : "ability "}${what.id} ${against}`, () => {
      const { arena, bouts } = this;
      const { newcomer } = arena;
      const slot = isItem ? 0 : newcomer.abilities.findIndex(({ kind }) => kind === what);
      if (slot < 0) return true;
      const card: Card = { bouts: 1, trials: DUEL_TRIALS, isAllOut: true, duel };
      const without = this.#duels.of(against, () => bouts.costs(newcomer, card));
      const opening: Action = { type: isItem ? "use" : "ability", slot, target: arena.cellAt(duel.steps) };
      const hero = { ...newcomer, pack: isItem ? [specimenOf(what)] : [] };
      const { mean, error } = savingOf(without, bouts.costs(hero, { ...card, opening }));
      return mean > Math.max(LEAST_SAVING, error);
    });
  }

  #worthOf(hero: Figure, type: Handling | "ability", slot: number): FightWorth {
    const { arena, bouts } = this;
    this.#unaided ??= bouts.costs(arena.newcomer, CARD);
    this.#unshielded ??= this.#blowsTaken(hero, WAIT);
    const opening: Action = { type, slot, target: arena.cellAt(4) };
    const { mean, error } = savingOf(this.#unaided, bouts.costs(hero, { ...CARD, opening }));
    // What is made to be thrown has the benefit of the doubt.
    const isPlain =
      Math.abs(mean) > Math.max(LEAST_SAVING, 2 * error) || (type === "throw" && mean > LEAST_SAVING);
    const saving = isPlain ? mean : 0;
    const shields =
      saving >= 0 &&
      this.#blowsTaken(hero, { type, slot, target: arena.cellAt(1) }) < this.#unshielded * SHIELDED;
    return { saving: shields ? Math.max(saving, A_RESPITE) : saving, shields };
  }

  /** It isn't kept, since it depends on the hero. */
  relief(hero: Figure, action: Action): Relief {
    const { arena } = this;
    const world = arena.pose({ ...bared(hero, arena.behavior), statuses: [], health: 1 });
    let [healed, escapes] = [0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      world.rewind(trial);
      arena.play(action);
      if (world.exit !== undefined) escapes++;
      const { health } = world.hero;
      // What the next turn also brings, such as regeneration, is no rescue.
      arena.play({ type: "wait" });
      healed += health - 1 - Math.max(0, world.hero.health - health);
    }
    return {
      healing: healed >= LEAST_HEALING * TRIALS ? healed / TRIALS : 0,
      escapes: 2 * escapes >= TRIALS,
    };
  }

  aftermath(kind: ItemKind): Aftermath {
    return this.#aftermaths.of(kind, () => {
      const { arena } = this;
      const hero = { ...arena.newcomer, pack: [specimenOf(kind)] };
      const nourishment = this.needs.map((need) => this.#nourishment(hero, need));
      const world = arena.pose(hero);
      const before = figureOf(world.hero);
      const ends = Array.from({ length: TRIALS }, (_, trial) => {
        world.rewind(trial);
        return idle(arena, AFTERMATH, { type: "use", slot: 0, target: arena.cellAt(4) });
      });
      const gain = ends.reduce((sum, { after }) => sum + this.counting.gain(before, after), 0) / TRIALS;
      return { harm: Math.max(...ends.map(({ hurt }) => hurt)), gain, nourishment };
    });
  }

  #nourishment(hero: Figure, need: Need): number {
    const hungry = withStat(hero, need.stat, Math.trunc(turnsLeft(need, hero) * need.rate * 0.9));
    const world = this.arena.pose(hungry);
    const before = turnsLeft(need, figureOf(world.hero));
    let gained = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      world.rewind(trial);
      this.arena.play({ type: "use", slot: 0 });
      gained += turnsLeft(need, world.hero) - before;
    }
    return gained > AFTERMATH * TRIALS ? gained / TRIALS : 0;
  }

  /** In one turn, with a monster at the hero's side. */
  #blowsTaken(hero: Figure, action: Action): number {
    const { arena } = this;
    const target = arena.cellAt(1);
    let blows = 0;
    for (const [bout, { foes }] of spreadOver(this.bouts.all, CARD.bouts).entries()) {
      const world = arena.pose(hero, { foes: [{ ...foes[0]!, cell: target }] });
      for (let trial = 0; trial < TRIALS; trial++) {
        world.rewind(bout * TRIALS + trial);
        if (arena.play(action).some(isBlowAtHero)) blows++;
      }
    }
    return blows;
  }
}

function isBlowAtHero(event: GameEvent): boolean {
  return event.type === "hero_hurt" || (event.type === "blow_missed" && !event.byHero);
}
