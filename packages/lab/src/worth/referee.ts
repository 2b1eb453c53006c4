import { type ItemKind, wornBundleOf } from "@amulets/content";
import type { Game, GameEvent } from "@amulets/engine";
import {
  type Creature,
  confiscate,
  type GameState,
  type Hero,
  type Item,
  imprintOf,
  type Monster,
  makeHarmless,
  stateOf,
  withhold,
} from "@amulets/engine/inspect";
import type { ThingsMet, Trial } from "../batch/batch.js";
import { keyOf } from "../usage/usage.js";

export interface RefereeNotes {
  readonly met: Map<string, number>;
  /** For each kind of item that was used, whether that ever changed anything. */
  readonly didSomething: Map<string, boolean>;
}

/**
 * Notes when each item, ability and monster comes into play, and at that moment takes out those that a trial bars.
 * Until then a run can't depend on the bar, so whether it meets a thing doesn't either.
 */
export class Referee {
  readonly notes: RefereeNotes;
  readonly #game: Game;
  readonly #state: GameState;
  readonly #trial: Trial | undefined;
  readonly #barred: ReadonlySet<string>;
  /** What is new goes last in its list, so these tell at a glance that nothing is. */
  #lastItem: Item | undefined;
  #lastMonster: Monster | undefined;
  #profile: Hero["profile"] | undefined;
  #use: { readonly id: string; readonly effect: string; readonly before: string } | undefined;

  constructor(game: Game, trial?: Trial, notes?: RefereeNotes) {
    this.#game = game;
    this.#state = stateOf(game);
    this.#trial = trial;
    this.#barred = new Set(trial?.barred);
    this.notes = notes ?? { met: new Map(), didSomething: new Map() };
    if (notes === undefined) this.look();
  }

  hear(event: GameEvent): void {
    if (event.type === "monster_transformed") this.#lastMonster = undefined;
    else if (this.#barred.size === 0) this.#judgeUse(event);
  }

  /** Call it after each action. */
  look(): void {
    const { hero, floor, journey } = this.#state;
    if (journey.deepest < (this.#trial?.fromFloor ?? 1)) return;
    if (hero.pack.at(-1) !== this.#lastItem || hero.profile !== this.#profile) this.#lookAtHero(hero);
    if (floor.monsters.at(-1) !== this.#lastMonster) {
      for (const monster of floor.monsters) this.#lookAtMonster(monster);
      this.#lastMonster = floor.monsters.at(-1);
    }
    if (this.#use !== undefined) this.#settleUse(true);
  }

  finish(): ThingsMet {
    const { met, didSomething } = this.notes;
    const futile = [...didSomething].flatMap(([id, did]) => (did ? [] : keyOf("item", id)));
    return { met: Object.fromEntries(met), ...(futile.length > 0 && { futile }) };
  }

  #lookAtHero(hero: Hero): void {
    for (const item of [...hero.pack, ...Object.values(hero.equipment), ...hero.gear])
      if (item && this.#meets("item", item.kind.id)) confiscate(this.#game, item.kind.id);
    this.#lookAtAbilities(hero);
    this.#lastItem = hero.pack.at(-1);
    this.#profile = hero.profile;
  }

  #lookAtMonster(monster: Monster): void {
    if (this.#meets("monster", monster.kind.id)) makeHarmless(monster);
    this.#lookAtAbilities(monster);
  }

  #lookAtAbilities(creature: Creature): void {
    for (const { kind } of creature.profile.abilities)
      if (this.#meets("ability", kind.id)) withhold(creature, kind.id);
  }

  /** Notes the meeting, and says whether the thing is barred. */
  #meets(type: string, id: string): boolean {
    const key = keyOf(type, id);
    if (!this.notes.met.has(key)) this.notes.met.set(key, this.#state.journey.deepest);
    return this.#barred.has(key);
  }

  #judgeUse(event: GameEvent): void {
    switch (event.type) {
      case "item_used":
        this.#beginUse(event.item.kind!);
        break;
      case "effect_applied":
        if (event.effect === this.#use?.effect)
          this.#settleUse(imprintOf(this.#game, this.#use.id) !== this.#use.before);
        break;
      case "item_lobbed":
        this.#note(event.item.kind!.id, true);
        break;
      case "gear_worn": {
        const { kind, bonus, traits } = event.item;
        this.#note(kind!.id, kind!.type !== "gear" || (wornBundleOf(kind!, bonus) ?? traits) !== undefined);
        break;
      }
    }
  }

  #beginUse(kind: ItemKind): void {
    const { id } = kind;
    if (this.notes.didSomething.get(id) || !("effect" in kind)) return;
    this.#use = { id, effect: kind.effect, before: imprintOf(this.#game, id) };
  }

  /** A use whose end isn't told of, as when it asks for an aim, is taken to have done something. */
  #settleUse(didSomething: boolean): void {
    this.#note(this.#use!.id, didSomething);
    this.#use = undefined;
  }

  #note(id: string, didSomething: boolean): void {
    if (!this.notes.didSomething.get(id)) this.notes.didSomething.set(id, didSomething);
  }
}
