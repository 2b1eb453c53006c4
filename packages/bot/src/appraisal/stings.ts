import { type Behavior, type ItemKind, type MonsterKind, wornTraitsOf } from "@amulets/content";
import type { Arena } from "./arena.js";
import { type Figure, specimenOf, wornBy } from "./figure.js";
import { readOnce } from "./lore.js";
import { Memo } from "./memo.js";

const TRIALS: number = 12;

const isSetOffByBlows: (kind: ItemKind, behavior: Behavior) => boolean = readOnce(
  (kind, behavior) =>
    (kind.type === "weapon" || kind.type === "gear") &&
    [kind, ...wornTraitsOf(kind).flatMap(({ id }) => behavior.traits.get(id) ?? [])].some(
      ({ onHit, onAttack }) => (onHit ?? onAttack) !== undefined,
    ),
);

/** What a hero's weapon and gear set off as it strikes, which the dice of the blow don't show. */
export class StingTrials {
  readonly #stings: Memo<string, number> = new Memo();

  constructor(private readonly arena: Arena) {}

  /** The health that a whole monster loses to a blow that lands, beyond the blow's own damage. */
  of(hero: Figure, kind: MonsterKind, health: number): number {
    const stingers = wornBy(hero).flatMap(({ kind: worn }) =>
      worn !== undefined && isSetOffByBlows(worn, this.arena.behavior) ? worn : [],
    );
    if (stingers.length === 0) return 0;
    return this.#stings.of(`${kind.id} ${health} ${stingers.map(({ id }) => id)}`, () =>
      this.#tryOut(stingers, kind, health),
    );
  }

  #tryOut(stingers: readonly ItemKind[], kind: MonsterKind, health: number): number {
    const { arena } = this;
    const { newcomer } = arena;
    const items = stingers.map((stinger) => specimenOf(stinger));
    const weapon = items.find(({ type }) => type === "weapon") ?? newcomer.equipment.weapon;
    const gear = items.filter(({ type }) => type === "gear");
    const world = arena.pose(
      { ...newcomer, equipment: { ...newcomer.equipment, weapon }, gear },
      { foes: [arena.partner(kind, arena.cellAt(1), "hunting", health)] },
    );
    let [landed, lost] = [0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      world.rewind(trial);
      const blows = arena
        .play({ type: "step", direction: "east" })
        .flatMap((event) => (event.type === "monster_hurt" && event.by === "melee" ? event.damage : []));
      if (blows.length > 0) landed++;
      const left = blows.reduce((sum, damage) => sum - damage, health);
      lost += Math.max(0, left - Math.max(0, world.monsters[0]!.health));
    }
    return lost / Math.max(1, landed);
  }
}
