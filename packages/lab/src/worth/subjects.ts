import {
  behaviorOf,
  type GameData,
  hasQuality,
  type Thing,
  thingsNamed,
  traitsOf,
  wordsForThings,
} from "@amulets/content";
import { closestWord } from "@amulets/records";
import { CallError } from "../batch/errors.js";
import { itemName } from "../report/item-name.js";
import { keyOf } from "../usage/usage.js";
import { TACTICS } from "./restricted-data.js";

/** What one row of a study is about: a thing, or several that are barred together. */
export interface Subject {
  readonly id: string;
  readonly type: Thing["type"] | "several";
  readonly name: string;
  /** Whom it serves. */
  readonly side: "hero" | "monsters";
  /** Those of a `Trial`. */
  readonly keys: readonly string[];
}

const EVERYTHING: readonly string[] = ["items", "gifts", "abilities", "monsters"];

/** Each thing that these words name, once. With no words, all but the tactics. */
export function subjectsOf(data: GameData, words: readonly string[] = []): Subject[] {
  const things = words.length === 0 ? EVERYTHING.flatMap((word) => thingsNamed(data, word)) : [];
  for (const word of words) things.push(...requireThings(data, word));
  const byKey = new Map(things.map((thing) => [keyOf(thing.type, thing.id), thing]));
  return [...byKey].map(([key, thing]) => ({ ...thing, ...describe(data, thing), keys: [key] }));
}

export function together(subjects: readonly Subject[]): Subject {
  if (subjects.length === 1) return subjects[0]!;
  return {
    id: subjects.map(({ id }) => id).join("+"),
    type: "several",
    name:
      subjects.length > 3
        ? `these ${subjects.length} together`
        : subjects.map(({ name }) => name).join(" and "),
    side: subjects.every(({ side }) => side === "monsters") ? "monsters" : "hero",
    keys: subjects.flatMap(({ keys }) => keys),
  };
}

/** The ids of the items that a word names. */
export function itemsNamed(data: GameData, word: string): string[] {
  const ids = requireThings(data, word).flatMap(({ type, id }) => (type === "item" ? id : []));
  if (ids.length === 0) throw new CallError(`this measure is about items, and "${word}" names none`);
  return ids;
}

function requireThings(data: GameData, word: string): Thing[] {
  const things = thingsNamed(data, word);
  if (things.length > 0) return things;
  if (EVERYTHING.includes(word)) throw new CallError(`this game has no ${word}`);
  if (data.items.some(({ id }) => id === word))
    throw new CallError(`"${word}" can't be barred: gold, keys and Amulets are always in play`);
  const meant = closestWord(word, wordsForThings(data));
  throw new CallError(
    `"${word}" names no item, family, gift, ability, monster or tactic${meant ? `; did you mean "${meant}"?` : ""}`,
  );
}

function describe(data: GameData, { type, id }: Thing): Pick<Subject, "name" | "side"> {
  const behavior = behaviorOf(data);
  const plain = id.replaceAll("_", " ");
  switch (type) {
    case "item":
      return { name: itemName(data.items.find((kind) => kind.id === id)!, data), side: "hero" };
    case "gift":
      return { name: plain, side: "hero" };
    case "tactic":
      return { name: Object.entries(TACTICS).find(([each]) => each === id)![1].name, side: "hero" };
    case "monster": {
      const kind = data.monsters.find((each) => each.id === id)!;
      return { name: kind.name, side: hasQuality(kind, "ally", behavior) ? "hero" : "monsters" };
    }
    case "ability": {
      const bundles = data.monsters.flatMap((kind) => [
        kind,
        ...traitsOf(kind, behavior).map(({ trait }) => trait),
      ]);
      const isMonsters = bundles.some(({ abilities }) => abilities?.includes(id));
      return { name: behavior.abilities.get(id)!.name ?? plain, side: isMonsters ? "monsters" : "hero" };
    }
  }
}
