import { type Named, theName } from "../kinds/articles.js";
import type { ItemKind } from "../kinds/items.js";
import type { Rules } from "../rules/rules.js";
import { BLANK, type Blank } from "./fields.js";
import type { GameIdentity } from "./game.js";

/** A `GameData`, or a view's `behavior`. */
interface Told {
  readonly game?: GameIdentity | undefined;
  readonly rules: Rules;
  readonly items: readonly ItemKind[];
}

/** The words around a game: those of its `[game]`, and plain ones for what that leaves out. */
export interface Story {
  readonly title: string;
  readonly tagline: string | undefined;
  readonly premise: string;
  /** For `aName` and `theName`. */
  readonly prize: Named;
  /** What a count of them is headed with: "Amulets", or "Amulet" in a game that has one. */
  readonly prizeLabel: string;
  readonly prizes: string;
  readonly classPrompt: string;
  /** "Find the 3 Amulets, on floors 3, 6 and 9." */
  readonly goal: string;
}

/** How a run ended: it was won, unless there is a `cause`. */
export interface Outcome {
  readonly hero: Named;
  readonly floor: number;
  readonly cause?: string | undefined;
}

export function storyOf({ game, rules: { amuletFloors, lastFloor }, items }: Told): Story {
  const prize = { name: game?.prize ?? items.find(({ id }) => id === "amulet")?.name ?? "Amulet" };
  const prizes = game?.prizes ?? `${prize.name}s`;
  const count = amuletFloors.length;
  const isOne = count === 1;
  return {
    title: game?.title ?? "Amulets",
    tagline: game?.tagline,
    premise:
      game?.premise ??
      `${lastFloor} floor${lastFloor === 1 ? "" : "s"}. ${isOne ? `One ${prize.name}` : `${count} ${prizes}`}. One life.`,
    prize,
    prizeLabel: capitalized(isOne ? prize.name : prizes),
    prizes,
    classPrompt: game?.classPrompt ?? "Who goes down?",
    goal:
      game?.goal ??
      (isOne
        ? `Find ${theName(prize)} on floor ${amuletFloors[0]}.`
        : `Find the ${count} ${prizes}, on floors ${amuletFloors.slice(0, -1).join(", ")} and ${amuletFloors.at(-1)}.`),
  };
}

/** What a floor is called, if the game names it. */
export function floorNameOf({ game }: Pick<Told, "game">, depth: number): string | undefined {
  return game?.floorNames?.findLast(({ from }) => from <= depth)?.name;
}

/** The heading and the sentence that end a run. */
export function endingOf(told: Told, { hero, floor, cause }: Outcome): { title: string; text: string } {
  const { game, rules } = told;
  const { prize } = storyOf(told);
  const held = rules.amuletFloors.length === 1 ? theName(prize) : `every ${prize.name}`;
  const blanks: Record<Blank, string> = { hero: theName(hero), floor: `${floor}`, cause: cause ?? "" };
  const filled = (words: string | undefined): string | undefined =>
    words?.replace(BLANK, (_, blank: Blank, at: number) =>
      /(^|[.!?] )$/.test(words.slice(0, at)) ? capitalized(blanks[blank]) : blanks[blank],
    );
  return cause === undefined
    ? {
        title: game?.wonTitle ?? "You have won",
        text: filled(game?.won) ?? `${capitalized(blanks.hero)} holds ${held}.`,
      }
    : {
        title: game?.diedTitle ?? "You have died",
        text: filled(game?.died) ?? `Killed by ${cause} on floor ${floor}.`,
      };
}

function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
