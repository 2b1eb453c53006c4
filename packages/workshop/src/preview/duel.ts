import { hitsTable, meleeFigures, swingsByOdds } from "@amulets/bot";
import type { ClassKind, GameData, MonsterKind } from "@amulets/content";
import { matchupOf, type Outcomes } from "@amulets/engine";
import { newCustomGame } from "@amulets/engine/inspect";

interface Hits {
  /** The weapon, or the kind of attack. */
  readonly by: string;
  /** The mean. Undefined means never. */
  readonly hits: number | undefined;
}

/**
 * A monster against a new hero of one class. Where misses, speed or several blows keep a turn from being one hit,
 * a list ends with the `turns` that melee takes.
 */
export interface Duel {
  readonly classId: string;
  readonly toKill: readonly Hits[];
  /** From full health, by its direct damage alone: no triggers, and no healing. */
  readonly toBeKilled: readonly Hits[];
}

const TRIES: number = 20_000;

/** A monster against a new hero of each class. */
export function duelsOf(data: GameData, monster: MonsterKind): Duel[] {
  const { attacks, rows } = hitsTable({ ...data, monsters: [monster] });
  return data.classes.map((hero) => {
    const { heroBlows, heroPace } = matchupOf(data, hero, monster);
    const toKill: Hits[] = attacks.flatMap((attack, index) =>
      attack.classId === hero.id ? { by: attack.name, hits: rows[0]!.hits[index] } : [],
    );
    if (
      !isOneHitATurn(
        heroBlows.map((blow) => blow.outcomes(TRIES)),
        heroPace,
      )
    ) {
      const [swings] = meleeFigures({ ...data, classes: [hero] }, monster).swings;
      toKill.push({ by: "turns", hits: swings && swings / heroPace });
    }
    return { classId: hero.id, toKill, toBeKilled: hitsToKillHero(data, hero, monster) };
  });
}

function hitsToKillHero(data: GameData, hero: ClassKind, monster: MonsterKind): Hits[] {
  const matchup = matchupOf(data, hero, monster);
  const health = usualHealthOf(data, hero);
  const actionsOf = (blows: readonly Outcomes[]): number | undefined =>
    swingsByOdds(health, blows, () => health.mean / blows.reduce((sum, { mean }) => sum + mean, 0));
  const blows = matchup.monsterBlows.map((blow) => blow.outcomes(TRIES));
  const shot = matchup.monsterShot()?.outcomes(TRIES);

  const by = blows.length > 1 ? `rounds of ${blows.length} blows` : "blows";
  const hits = [{ by, hits: actionsOf(blows.map(onceLanded)) }];
  if (shot && monster.ranged) hits.push({ by: monster.ranged.kind, hits: actionsOf([onceLanded(shot)]) });
  if (blows.length === 0 || isOneHitATurn(blows, matchup.monsterPace)) return hits;
  const actions = actionsOf(blows);
  return [...hits, { by: "turns", hits: actions && actions / matchup.monsterPace }];
}

/** With its gifts, and with the mean of its `hp` if that is rolled. */
function usualHealthOf(data: GameData, hero: ClassKind): Outcomes {
  const start = { seed: 1, classId: hero.id, drawing: { rows: ["###", "#@#", "###"] } };
  const classes = [{ ...hero, rolledHp: undefined }];
  const { maxHealth: mean } = newCustomGame({ ...data, classes }, start).view.hero;
  return { low: mean, high: mean, mean, landing: 1, chances: new Map([[mean, 1]]), isExact: true };
}

function isOneHitATurn(blows: readonly Outcomes[], pace: number): boolean {
  return pace === 1 && blows.length === 1 && blows[0]!.landing > 1 - 1e-9;
}

function onceLanded(blow: Outcomes): Outcomes {
  const { landing, mean, chances } = blow;
  if (landing === 0) return blow;
  const scaled = [...chances].map(([damage, chance]) => [damage, chance / landing] as const);
  return { ...blow, landing: 1, mean: mean / landing, chances: new Map(scaled) };
}
