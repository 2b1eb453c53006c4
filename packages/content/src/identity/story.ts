import { type Named, theName } from "../kinds/articles.js";
import { capitalized } from "../words.js";
import { BLANK, type Blank } from "./fields.js";
import { questWordsOf, type Told } from "./quest-words.js";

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

/** A game's title, goal and other words. It takes the game's data, or a view's `behavior`. */
export function storyOf(told: Told): Story {
  const { game, rules } = told;
  const { prize, prizes, goal, stake } = questWordsOf(told);
  const floors = rules.lastFloor === 1 ? "One floor" : `${rules.lastFloor} floors`;
  return {
    title: game?.title ?? "Amulets",
    tagline: game?.tagline,
    premise: game?.premise ?? `${floors}. ${stake}. One life.`,
    prize,
    prizeLabel: capitalized(rules.amuletFloors.length === 1 ? prize.name : prizes),
    prizes,
    classPrompt: game?.classPrompt ?? "Who goes down?",
    goal: game?.goal ?? goal,
  };
}

/** What a floor is called, if the game names it. */
export function floorNameOf({ game }: Pick<Told, "game">, depth: number): string | undefined {
  return game?.floorNames?.findLast(({ from }) => from <= depth)?.name;
}

/** The heading and the sentence that end a run. */
export function endingOf(told: Told, { hero, floor, cause }: Outcome): { title: string; text: string } {
  const { game } = told;
  const blanks: Record<Blank, string> = {
    hero: theName(hero),
    class: hero.name,
    floor: `${floor}`,
    cause: cause ?? "",
  };
  const filled = (words: string | undefined): string | undefined =>
    words?.replace(BLANK, (_, blank: Blank, at: number) =>
      /(^|[.!?] )$/.test(words.slice(0, at)) ? capitalized(blanks[blank]) : blanks[blank],
    );
  return cause === undefined
    ? {
        title: game?.wonTitle ?? "You have won",
        text: filled(game?.won) ?? `${capitalized(blanks.hero)} ${questWordsOf(told).deed}.`,
      }
    : {
        title: game?.diedTitle ?? "You have died",
        text: filled(game?.died) ?? `Killed by ${cause} on floor ${floor}.`,
      };
}
