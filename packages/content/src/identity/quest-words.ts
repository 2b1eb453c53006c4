import { questOf } from "../floors/quest.js";
import { type Named, theName } from "../kinds/articles.js";
import type { ItemKind } from "../kinds/items.js";
import type { MonsterKind } from "../kinds/monsters.js";
import type { Rules } from "../rules/rules.js";
import { capitalized, listOf } from "../words.js";
import type { GameIdentity } from "./game.js";

/** A `GameData`, or a view's `behavior`. */
export interface Told {
  readonly game?: GameIdentity | undefined;
  readonly rules: Rules;
  readonly items: readonly ItemKind[];
  readonly monsters: readonly MonsterKind[];
}

/** Plain words for a game's way of winning. */
interface QuestWords {
  readonly prize: Named;
  readonly prizes: string;
  /** "Find the 3 Amulets, on floors 3, 6 and 9." */
  readonly goal: string;
  /** What stands between a game's floors and its one life: "3 Amulets". */
  readonly stake: string;
  /** What follows the winner's name: "holds every Amulet". */
  readonly deed: string;
}

export function questWordsOf(told: Told): QuestWords {
  const { game, rules, items, monsters } = told;
  const { win, amulets, depth, monster } = questOf(told);
  const item: Named = items.find(({ id }) => id === "amulet") ?? { name: "Amulet" };
  const prize = game?.prize === undefined ? item : { name: game.prize };
  const prizes = game?.prizes ?? prize.name.replace(/(?= of )|$/, "s");
  const foe = monster && theName(monsters.find(({ id }) => id === monster) ?? { name: monster });
  const floors = rules.amuletFloors;
  const isOne = amulets === 1;
  const held = isOne ? theName(prize) : `every ${prize.name}`;
  const tasks = [
    isOne && `find ${held} on floor ${floors[0]}`,
    amulets > 1 && `find the ${amulets} ${prizes}, on floors ${listOf(floors)}`,
    depth && `reach floor ${depth}`,
    foe && `slay ${foe}`,
    win === "escape" && "climb back out",
  ].filter(Boolean);
  const deeds = {
    amulets: `holds ${held}`,
    escape: amulets > 0 ? `has escaped with ${held}` : "has escaped",
    depth: `has reached floor ${depth}`,
    slay: `has slain ${foe}`,
  };
  const other = win === "escape" ? "One way out" : foe ? "One foe to slay" : "One way down";
  return {
    prize,
    prizes,
    goal: `${capitalized(tasks.join(", then "))}.`,
    stake: amulets === 0 ? other : isOne ? `One ${prize.name}` : `${amulets} ${prizes}`,
    deed: deeds[win],
  };
}
