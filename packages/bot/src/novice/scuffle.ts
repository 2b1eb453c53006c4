import { type Behavior, bundlesOf, type MonsterKind } from "@amulets/content";
import type { GameView, MonsterView } from "@amulets/engine";
import { readOnce } from "../appraisal/lore.js";
import { natureOf } from "../expert/knowledge/nature.js";
import type { Odds } from "../expert/knowledge/odds.js";
import type { Aids } from "../expert/knowledge/supplies.js";
import type { Situation } from "../expert/situation.js";

/** The turns that it takes to corner a monster that keeps its distance. */
const CHASE_TURNS: number = 3;
/** A monster this near will be at the hero's side after one more turn. */
export const NEAR: number = 2;

const canAttack: (kind: MonsterKind, behavior: Behavior) => boolean = readOnce(
  (kind, behavior) =>
    !natureOf(kind, behavior).isStationary ||
    bundlesOf(kind, behavior).some(({ abilities }) => abilities?.length),
);

/** One turn of a fight, as it looks at a glance. What is dear to work out waits until it is asked for. */
export class Scuffle {
  readonly view: GameView;
  /** Those in sight that are awake, the nearest first. */
  readonly foes: readonly MonsterView[];
  /** Those of them that aren't running away. */
  readonly threats: readonly MonsterView[];
  #aids: Aids | undefined;
  #isSizedUp: boolean = false;
  #stakes: number | undefined;

  constructor(
    readonly situation: Situation,
    readonly monsters: readonly MonsterView[] = situation.view.monsters,
  ) {
    const { view } = situation;
    this.view = view;
    const foes = monsters.filter((monster) => !monster.asleep && canAttack(monster.kind, view.behavior));
    this.foes =
      foes.length > 1 ? foes.sort((a, b) => this.stepsTo(a) - this.stepsTo(b) || a.health - b.health) : foes;
    this.threats = this.foes.filter(({ fleeing }) => !fleeing);
  }

  get aids(): Aids {
    this.#aids ??= this.situation.quartermaster.withAbilities(this.situation.belongings.aids);
    return this.#aids;
  }

  stepsTo({ cell }: MonsterView): number {
    return this.view.map.steps(this.view.hero.cell, cell);
  }

  oddsAgainst(monster: MonsterView): Odds {
    const { bookmaker } = this.situation;
    if (!this.#isSizedUp) bookmaker.sizeUp(this.view);
    this.#isSizedUp = true;
    return bookmaker.against(monster, this.view);
  }

  /** The health that it should cost to beat a monster alone. */
  costOf(monster: MonsterView): number {
    const { harm, dealt, spellRate, regrowth } = this.oddsAgainst(monster);
    const chase = natureOf(monster.kind, this.view.behavior).keepsDistance ? CHASE_TURNS : 0;
    return harm * (monster.health / Math.max(0.5, dealt + spellRate - regrowth) + chase);
  }

  /** The same for several at once, whose blows go on while it deals with the others. */
  costOfAll(monsters: readonly MonsterView[]): number {
    return monsters.reduce((sum, foe) => sum + this.costOf(foe), 0) * (1 + (monsters.length - 1) / 4);
  }

  /** The part of the health that is left which beating the threats should cost. */
  get stakes(): number {
    this.#stakes ??= this.costOfAll(this.threats) / this.view.hero.health;
    return this.#stakes;
  }

  get isAnyNear(): boolean {
    return this.threats.length > 0 && this.stepsTo(this.threats[0]!) <= NEAR;
  }

  /** Something that it can't see has just hurt it. */
  get isBesetInTheDark(): boolean {
    return this.situation.events.some(
      (event) => event.type === "hero_hurt" && "monster" in event.harm && event.harm.monster === undefined,
    );
  }

  /** What the monsters that can reach it do in a turn, on average. */
  get usualTurn(): number {
    return this.threats.reduce(
      (sum, foe) =>
        sum + (this.stepsTo(foe) <= (foe.kind.ranged?.range ?? 1) ? this.oddsAgainst(foe).harm : 0),
      0,
    );
  }

  /** The most that the monsters could do in the coming turn. */
  get worstTurn(): number {
    let worst = 0;
    for (const foe of this.threats) {
      const steps = this.stepsTo(foe);
      const { worstBlow, worstShot } = this.oddsAgainst(foe);
      worst += Math.max(steps === 1 ? worstBlow : 0, steps <= (foe.kind.ranged?.range ?? 0) ? worstShot : 0);
    }
    return worst;
  }
}
