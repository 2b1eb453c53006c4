import type { Range } from "@amulets/content";
import { type GameView, type MonsterView, matchupIn, type Outcomes } from "@amulets/engine";

/** How the hero and a monster stand against each other, by the engine's own dice. */
export interface Odds {
  readonly heroBlows: readonly Outcomes[];
  readonly monsterBlows: readonly Outcomes[];
  /** If it hits. */
  readonly monsterShot: Outcomes | undefined;
  /** The most times that it can act before the hero does again. */
  readonly monsterActions: number;
}

/** The list needs only the least and the most. Look gives chances too, and is of one monster. */
const TRIES = { rough: 100, fine: 5000 } as const;

/** The view makes its monsters anew after each action, so an entry lasts for as long as it is true. */
const known: Readonly<Record<keyof typeof TRIES, WeakMap<MonsterView, Odds>>> = {
  rough: new WeakMap(),
  fine: new WeakMap(),
};

export function oddsAgainst(view: GameView, monster: MonsterView, care: keyof typeof TRIES): Odds {
  const remembered = known[care].get(monster);
  if (remembered) return remembered;
  const matchup = matchupIn(view, monster);
  const odds = {
    heroBlows: matchup.heroBlows.map((blow) => blow.outcomes(TRIES[care])),
    monsterBlows: matchup.monsterBlows.map((blow) => blow.outcomes(TRIES[care])),
    monsterShot: matchup.monsterShot()?.outcomes(TRIES[care]),
    monsterActions: Math.ceil(matchup.monsterPace / matchup.heroPace),
  };
  known[care].set(monster, odds);
  return odds;
}

/** What blows do together if they all land. */
export function totalOf(blows: readonly Range[]): Range {
  return blows.reduce((sum, { low, high }) => ({ low: sum.low + low, high: sum.high + high }), {
    low: 0,
    high: 0,
  });
}

/** "55%", or "about 55%" where the dice could only be sampled. */
export function chanceText({ landing, isExact }: Outcomes): string {
  return `${isExact ? "" : "about "}${Math.round(landing * 100)}%`;
}
