import { hitsTable } from "@amulets/bot";
import type { GameData, MonsterKind, Range, Rules } from "@amulets/content";
import { newCustomGame } from "@amulets/engine/inspect";

interface Hits {
  /** The weapon, or the kind of attack. */
  readonly by: string;
  /** The mean. Undefined means never. */
  readonly hits: number | undefined;
}

/** A monster against a new hero of one class. */
export interface Duel {
  readonly classId: string;
  readonly toKill: readonly Hits[];
  /** From full health, by its direct damage alone: no poison, and no healing. */
  readonly toBeKilled: readonly Hits[];
}

export function duelsOf(data: GameData, monster: MonsterKind): Duel[] {
  const { attacks, rows } = hitsTable({ ...data, monsters: [monster] });
  return data.classes.map(({ id: classId }) => {
    const { hero } = newCustomGame(data, { seed: 1, classId, drawing: { rows: ["###", "#@#", "###"] } }).view;
    const toKill = attacks.flatMap((attack, index) =>
      attack.classId === classId ? { by: attack.name, hits: rows[0]!.hits[index] } : [],
    );
    const { damage, ranged, traits } = monster;
    if (traits.stationary) return { classId, toKill, toBeKilled: [{ by: "blows", hits: undefined }] };

    const toBeKilled = [{ by: "blows", hits: meanHits(hero.maxHealth, damage, hero.defense, data.rules) }];
    if (ranged) {
      const [defense, rules] = ranged.kind === "arrows" ? [hero.defense, data.rules] : [0, { minDamage: 0 }];
      toBeKilled.push({ by: ranged.kind, hits: meanHits(hero.maxHealth, ranged.damage, defense, rules) });
    }
    return { classId, toKill, toBeKilled };
  });
}

/** Exact: the mean from each health is one more than the mean over the healths that one hit can leave. */
export function meanHits(
  health: number,
  roll: Range,
  defense: number,
  { minDamage }: Pick<Rules, "minDamage">,
): number | undefined {
  const rolls = roll.high - roll.low + 1;
  const least = Math.max(roll.low - defense, minDamage + 1);
  const most = roll.high - defense;
  const fullRolls = Math.max(0, most - least + 1);
  const weakRolls = rolls - fullRolls;
  const tellingRolls = minDamage > 0 ? rolls : fullRolls;
  if (tellingRolls === 0) return undefined;

  // Running sums of the means, so that a wide roll costs no more than a narrow one.
  const sums = new Float64Array(health + 1);
  const sumOver = (low: number, high: number): number =>
    sums[Math.max(0, high)]! - sums[Math.max(0, low - 1)]!;
  for (let left = 1; left <= health; left++) {
    const afterFull = fullRolls > 0 ? sumOver(left - most, left - least) : 0;
    const afterWeak = minDamage > 0 ? weakRolls * sumOver(left - minDamage, left - minDamage) : 0;
    sums[left] = sums[left - 1]! + (rolls + afterFull + afterWeak) / tellingRolls;
  }
  return sumOver(health, health);
}
