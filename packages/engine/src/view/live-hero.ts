import type { ClassKind, Effect, Quality, Range } from "@amulets/content";
import { bitOf } from "../behavior/qualities.js";
import { meleeRangeOf } from "../combat/outcomes.js";
import { waitFor } from "../creatures/cooldowns.js";
import { copyHero } from "../creatures/copies.js";
import { itemLike, wearLike } from "../creatures/likeness.js";
import { maxHealthOf, statOf } from "../creatures/stats.js";
import type { Cell } from "../grid/index.js";
import { bareHero, NO_CONDITIONS } from "../hero/hero.js";
import { nextLevelOf } from "../hero/levels.js";
import { loadOf } from "../items/handling.js";
import { describeItem, disguised } from "../items/knowledge.js";
import type { GameState, Hero, Item, Raised, Running } from "../state.js";
import type { AbilityView, HeroView, ItemView } from "./view.js";

export function viewOfItem(state: GameState, item: Item): ItemView {
  return disguised(state, describeItem(state, item));
}

export class LiveHero implements HeroView {
  readonly classKind: ClassKind;
  readonly #state: GameState;
  #equipment: HeroView["equipment"] | undefined;
  #pack: readonly ItemView[] | undefined;
  #gear: readonly ItemView[] | undefined;
  #worn: readonly ItemView[] | undefined;

  constructor(state: GameState) {
    this.#state = state;
    this.classKind = state.hero.classKind;
  }

  refreshBelongings(): void {
    this.#equipment = undefined;
    this.#pack = undefined;
    this.#gear = undefined;
    this.#worn = undefined;
  }

  get cell(): Cell {
    return this.#state.hero.cell;
  }

  get health(): number {
    return this.#state.hero.health;
  }

  get maxHealth(): number {
    return maxHealthOf(this.#state.hero);
  }

  get strength(): number {
    return statOf(this.#state.hero, "strength");
  }

  get defense(): number {
    return statOf(this.#asKnown(), "defense");
  }

  get damage(): Range {
    return meleeRangeOf(this.#asKnown(), this.#state);
  }

  get gold(): number {
    return this.#state.hero.gold;
  }

  get amulets(): number {
    return this.#state.hero.amulets;
  }

  get spellTimer(): number {
    return this.#state.hero.spellTimer;
  }

  get conditions(): HeroView["conditions"] {
    const { statuses } = this.#state.hero;
    if (statuses.length === 0) return { ...NO_CONDITIONS };
    return { ...NO_CONDITIONS, ...Object.fromEntries(statuses.map(({ kind, turns }) => [kind.id, turns])) };
  }

  get statuses(): readonly Running[] {
    return this.#state.hero.statuses;
  }

  get raised(): Raised {
    return this.#state.hero.raised;
  }

  get stats(): ReadonlyMap<string, number> {
    const hero = this.#asKnown();
    const stats = new Map<string, number>();
    for (const id of this.#state.program.behavior.stats.keys()) stats.set(id, statOf(hero, id));
    return stats;
  }

  get speed(): number {
    return this.#state.hero.profile.speed;
  }

  get energy(): number {
    return this.#state.hero.energy;
  }

  get spell(): Effect | undefined {
    return this.#state.hero.profile.spell?.effect;
  }

  is(quality: Quality): boolean {
    return (this.#state.hero.profile.is & bitOf(quality)) !== 0;
  }

  get equipment(): HeroView["equipment"] {
    const state = this.#state;
    const { weapon, armor, bow, quiver } = state.hero.equipment;
    this.#equipment ??= {
      weapon: weapon && viewOfItem(state, weapon),
      armor: armor && viewOfItem(state, armor),
      bow: bow && viewOfItem(state, bow),
      quiver: quiver && viewOfItem(state, quiver),
    };
    return this.#equipment;
  }

  get gear(): readonly ItemView[] {
    this.#gear ??= this.#state.hero.gear.map((item) => viewOfItem(this.#state, item));
    return this.#gear;
  }

  get worn(): readonly ItemView[] {
    const { weapon, armor, bow, quiver } = this.equipment;
    this.#worn ??= [weapon, armor, bow, quiver, ...this.gear].filter((item) => item !== undefined);
    return this.#worn;
  }

  get packLoad(): number {
    return loadOf(this.#state.hero);
  }

  get abilities(): readonly AbilityView[] {
    const { hero } = this.#state;
    return hero.profile.abilities.map(({ kind }) => ({ kind, wait: waitFor(this.#state, hero, kind) }));
  }

  get nextLevelXp(): number | undefined {
    return nextLevelOf(this.#state.hero)?.xp;
  }

  /** The hero, with no plus in its weapon or armour that it doesn't know of. */
  #asKnown(): Hero {
    const { hero } = this.#state;
    const { weapon, armor } = hero.equipment;
    if (!weapon?.particulars?.isHidden && !armor?.particulars?.isHidden) return hero;
    const known = bareHero(hero.profile.program, hero.classKind);
    copyHero(hero, known);
    wearLike(known, this, (seen) => seen.kind && itemLike(seen, seen.kind));
    return known;
  }

  get pack(): readonly ItemView[] {
    this.#pack ??= this.#state.hero.pack.map((item) => viewOfItem(this.#state, item));
    return this.#pack;
  }
}
