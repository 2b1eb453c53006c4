import type { Report } from "@amulets/records";
import {
  ACTIONS,
  type Adventure,
  ANY_VERB,
  alwaysForces,
  endsTheGame,
  FORCED,
  spellerFor,
} from "../adventure.js";
import { type SynonymDraft, wordOf } from "../reading/drafts.js";
import { choicesIn, hasFallback } from "./choices.js";

/** Warns of passages that are valid, but can't be meant. */
export function warnOfPassages(adventure: Adventure, report: Report): void {
  for (const [index, room] of adventure.rooms.entries()) {
    const { name, place, passages } = room;
    const choices = choicesIn(room, (passage, by) => {
      const hint =
        by.key === passage.key
          ? "remove it, or give it another verb"
          : "put the passages with keys before the one without";
      const message = `this passage is shadowed: the ${by.verb} on line ${by.place.line} is always taken first`;
      report.warn(passage.place, "shadowed-passage", message, { hint });
    });

    // A player whom FORCED doesn't move on stays, which is only odd if there is no other way out.
    const canWalkOut = passages.some(({ verb, to }) => verb !== FORCED && to !== index);
    for (const [verb, options] of choices) {
      if (hasFallback(options) || (verb === FORCED ? canWalkOut : hasFallback(choices.get(ANY_VERB))))
        continue;
      const { key, place: keyed } = options.at(-1)!;
      const message = `${verb} has no fallback for a player without the ${adventure.items[key!]!.name}`;
      report.warn(keyed, "no-fallback", message, {
        hint: `add a ${verb} passage with no key, to a room that says why not`,
      });
    }
    if (alwaysForces(room)) {
      for (const passage of passages.filter(({ verb }) => verb !== FORCED)) {
        report.warn(
          passage.place,
          "verb-beside-forced",
          `${passage.verb} can never be used: a FORCED passage always moves the player on`,
        );
      }
    } else if (passages.every(({ to }) => to === index) && !endsTheGame(adventure, room)) {
      const hint = "to end the game here, add a FORCED passage to the exit";
      report.warn(place, "no-way-out", `the room '${name}' has no way out`, { hint });
    }
    if (room.shortDescription === "-" && !choices.has(FORCED)) {
      const message = `the room '${name}' has - for its short description, but no FORCED passage`;
      report.warn(place, "placeholder-without-forced", message, {
        hint: "a player who comes back will see only the -",
      });
    }
  }
}

/** Warns of words that a player can't use, and of synonyms that do nothing. */
export function warnOfWords(adventure: Adventure, synonyms: readonly SynonymDraft[], report: Report): void {
  const spell = spellerFor(adventure);
  const passages = adventure.rooms.flatMap((room) => room.passages);
  const hiddenBySynonym = (word: string): string | undefined => {
    const meaning = adventure.synonyms.get(word) ?? word;
    return meaning === word ? undefined : `is hidden by the synonym ${word}=${meaning}`;
  };

  for (const { verb, place } of passages) {
    const fault = ACTIONS.includes(verb) ? "is hidden by the action of that name" : hiddenBySynonym(verb);
    if (fault !== undefined && verb !== FORCED)
      report.warn(place, "hidden-verb", `the verb ${verb} ${fault}`);
  }
  for (const { name, place } of adventure.items) {
    if (spell(name) === undefined)
      report.warn(
        place,
        "hidden-item",
        `the item ${name} ${hiddenBySynonym(name) ?? "is hidden by a synonym"}`,
      );
  }

  const known = new Set([
    ...ACTIONS,
    ...passages.map(({ verb }) => verb),
    ...adventure.items.flatMap(({ name }) => name.split(" ")),
  ]);
  const meanings = [...known].filter((word) => word !== ANY_VERB && word !== FORCED);
  const lines = new Map<string, number | undefined>();
  for (const { word, meaning } of synonyms) {
    if (lines.has(wordOf(word))) {
      const message = `the synonym ${wordOf(word)} is repeated: this replaces the one on line ${lines.get(wordOf(word))}`;
      report.warn(word.place, "repeated-synonym", message);
    }
    lines.set(wordOf(word), word.place.line);
    if (known.has(wordOf(meaning))) continue;
    const advice = adventure.synonyms.has(wordOf(meaning))
      ? { hint: "a word goes through the synonyms only once" }
      : report.suggest(meaning.text, meanings);
    report.warn(
      meaning.place,
      "unknown-meaning",
      `${wordOf(meaning)} isn't a verb, an action or an item`,
      advice,
    );
  }
}
