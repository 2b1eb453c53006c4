import type { ClassKind, GameData, MonsterKind } from "@amulets/content";
import { type Gamble, matchupOf, type Outcomes } from "@amulets/engine";
import { MOST_ERROR, swingsByDuels, swingsByOdds } from "./swings.js";

const FIRST_TRIES: number = 20_000;
const MOST_TRIES: number = 4_000_000;

/** A new, awake monster beside a new hero, with triggers left out. Each list has a figure for each class, in order. */
export interface MeleeFigures {
  readonly meanHealth: number;
  /** The mean experience for killing it. */
  readonly meanXp: number;
  /** The mean melee actions to kill it, misses included. One action strikes all its blows. Undefined means never. */
  readonly swings: readonly (number | undefined)[];
  /** Its mean melee damage in one turn of the game: all its blows, as often as its speed allows. */
  readonly damagePerRound: readonly number[];
}

/** Exact where the dice can fall few enough ways, and otherwise within 1%, from fixed dice. */
export function meleeFigures(data: GameData, monster: MonsterKind): MeleeFigures {
  const matchups = data.classes.map((hero) => matchupOf(data, hero, monster));
  const health = closely(matchups[0]!.monsterHealth);
  const damagePerRound = matchups.map(({ monsterBlows, monsterPace }) =>
    tidy(monsterPace * monsterBlows.reduce((sum, blow) => sum + closely(blow).mean, 0)),
  );
  const swings = matchups.map((matchup, at) => {
    const mean = dependsOnHealth(data, data.classes[at]!)
      ? swingsByDuels(matchup)
      : swingsByOdds(health, matchup.heroBlows.map(closely), () => swingsByDuels(matchup));
    return mean && tidy(mean);
  });
  const meanXp = tidy(closely(matchups[0]!.reward).mean);
  return { meanHealth: tidy(health.mean), meanXp, swings, damagePerRound };
}

/** If so, the odds change as a fight goes on. */
export function dependsOnHealth({ combat, items, rules }: GameData, { kit }: ClassKind): boolean {
  const weapons = items.filter(
    (item) => /^(weapon|bow)$/.test(item.type) && kit.some(({ id }) => id === item.id),
  );
  const damages = weapons.map((item) => ("damage" in item ? item.damage : undefined));
  return /other\.(max_)?health\b/.test(JSON.stringify([combat, rules.fistDamage, damages]));
}

export function closely(gamble: Gamble): Outcomes {
  const first = gamble.outcomes(FIRST_TRIES);
  const { isExact, chances, mean, high } = first;
  if (isExact || high === 0) return first;
  const square = [...chances].reduce((sum, [damage, chance]) => sum + damage * damage * chance, 0);
  const needed = mean === 0 ? MOST_TRIES : Math.ceil((square / mean ** 2 - 1) / MOST_ERROR ** 2);
  return needed > FIRST_TRIES ? gamble.outcomes(Math.min(MOST_TRIES, needed)) : first;
}

/** Without the dust of adding many fractions. */
export function tidy(figure: number): number {
  return Number(figure.toPrecision(10));
}
