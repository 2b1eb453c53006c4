import { behaviorOf, type GameData, hasQuality } from "@amulets/content";
import { type Gamble, matchupOf } from "@amulets/engine";

/** What one side's melee blows of one action come to. */
export interface BlowOdds {
  /** The share of them that land, from 0 to 1. */
  readonly landing: number;
  /** Their mean damage together, with a miss as 0. */
  readonly mean: number;
}

/** @internal A new hero beside a new monster, on its first floor. */
export interface Exchange {
  readonly monsterId: string;
  readonly hero: BlowOdds;
  readonly monster: BlowOdds;
}

const MOST_MONSTERS: number = 8;
const TRIES: number = 5000;

/** @internal How blows are settled between a class and a few monsters, from the shallowest to the deepest. */
export function exchangesOf(data: GameData, classId: string): Exchange[] {
  const heroClass = data.classes.find(({ id }) => id === classId);
  if (!heroClass) return [];
  const fighters = data.monsters
    .filter((kind) => !hasQuality(kind, "stationary", behaviorOf(data)))
    .sort((one, other) => one.floors.low - other.floors.low);
  const count = Math.min(MOST_MONSTERS, fighters.length);
  return Array.from({ length: count }, (_, index) => {
    const kind = fighters[Math.round((index * (fighters.length - 1)) / Math.max(1, count - 1))]!;
    const { heroBlows, monsterBlows } = matchupOf(data, heroClass, kind);
    return { monsterId: kind.id, hero: oddsOf(heroBlows), monster: oddsOf(monsterBlows) };
  });
}

function oddsOf(blows: readonly Gamble[]): BlowOdds {
  const outcomes = blows.map((blow) => blow.outcomes(TRIES));
  return {
    landing: outcomes.reduce((sum, { landing }) => sum + landing / blows.length, 0),
    mean: outcomes.reduce((sum, { mean }) => sum + mean, 0),
  };
}
