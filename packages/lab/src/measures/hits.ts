import { hitsTable } from "@amulets/bot";
import type { GameData } from "@amulets/content";

/** A figure takes 10,000 fights, and a search asks for the same ones in every round. */
const known: WeakMap<GameData, Map<string, number>> = new WeakMap();

/** The mean hits to kill a monster with the class's best starting attack. It is infinite if none can. */
export function fewestHits(data: GameData, monsterId: string | undefined, classId: string): number {
  const figures = known.get(data) ?? new Map<string, number>();
  known.set(data, figures);
  const key = `${monsterId} ${classId}`;
  const hits = figures.get(key) ?? fight(data, monsterId, classId);
  figures.set(key, hits);
  return hits;
}

function fight(data: GameData, monsterId: string | undefined, classId: string): number {
  const { rows } = hitsTable({
    ...data,
    monsters: data.monsters.filter(({ id }) => id === monsterId),
    classes: data.classes.filter(({ id }) => id === classId),
  });
  return Math.min(...rows.flatMap((row) => row.hits.map((hits) => hits ?? Number.POSITIVE_INFINITY)));
}
