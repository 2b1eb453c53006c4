import type { Report } from "@amulets/records";
import { type Adventure, CARRIED, type Dialect, EXIT, type Item, type Passage } from "../adventure.js";
import {
  type ItemDraft,
  type PassageDraft,
  type RoomDraft,
  type Span,
  type SynonymDraft,
  wordOf,
} from "./drafts.js";

export interface Drafts {
  readonly dialect: Dialect;
  readonly rooms: readonly RoomDraft[];
  readonly items: readonly ItemDraft[];
  readonly synonyms: readonly SynonymDraft[];
}

/** Names match exactly, however an accent is encoded, but 08 is room 8. */
export function roomKey(name: string, dialect: Dialect): string {
  return dialect === "named" ? name.normalize() : name.replace(/^0+(?=\d)/, "");
}

/**
 * Looks up every name. After a mistake it goes on with the likeliest meaning, so that one slip brings no
 * warnings in its wake: an unknown key becomes an item that the player starts with.
 */
export function resolve(drafts: Drafts, report: Report): Adventure {
  const { dialect } = drafts;
  const [rooms, roomIndex] = unique(drafts.rooms, "room", ({ text }) => roomKey(text, dialect), report);
  const [itemDrafts, itemIndex] = unique(drafts.items, "item", wordOf, report);

  const withAlias = (word: string, index: number): Map<string, number> =>
    new Map([...(dialect === "named" ? [] : [["0", index] as const]), ...roomIndex, [word, index]]);
  const destinations = withAlias("EXIT", EXIT);
  const startingPlaces = withAlias("PLAYER", CARRIED);
  const find = (
    names: ReadonlyMap<string, number>,
    name: string,
    span: Span,
    noun: string,
  ): number | undefined => {
    if (names.has(name)) return names.get(name);
    const advice = /^\d+$/.test(name) ? undefined : report.suggest(span.text, names);
    report.error(span.place, `unknown-${noun}`, `no ${noun} is called '${span.text}'`, advice);
    return names.get(advice?.replacement ?? "");
  };

  const items: Item[] = itemDrafts.map(({ name, description, start }) => ({
    name: wordOf(name),
    description,
    start: find(startingPlaces, roomKey(start.text, dialect), start, "room") ?? CARRIED,
    place: name.place,
  }));
  const standIn = (key: Span): number =>
    items.push({ name: wordOf(key), description: "", start: CARRIED, place: key.place }) - 1;
  const passageOf = ({ verb, to, key }: PassageDraft): Passage => ({
    verb: wordOf(verb),
    to: find(destinations, roomKey(to.text, dialect), to, "room") ?? EXIT,
    key: key && (find(itemIndex, wordOf(key), key, "item") ?? standIn(key)),
    place: verb.place,
  });

  checkNames(rooms, dialect, report);
  const adventure: Adventure = {
    dialect,
    rooms: rooms.map((room) => ({
      ...room,
      name: roomKey(room.name.text, dialect),
      passages: room.passages.map(passageOf),
      place: room.name.place,
    })),
    start: (dialect === "named" ? undefined : roomIndex.get("1")) ?? 0,
    items,
    synonyms: new Map(drafts.synonyms.map(({ word, meaning }) => [wordOf(word), wordOf(meaning)])),
  };
  // A room that was defined twice is left out, but its own mistakes still count.
  const kept = new Set(rooms);
  for (const room of drafts.rooms) if (!kept.has(room)) room.passages.forEach(passageOf);
  return adventure;
}

function unique<Draft extends { readonly name: Span }>(
  drafts: readonly Draft[],
  noun: string,
  keyOf: (name: Span) => string,
  report: Report,
): [Draft[], Map<string, number>] {
  const kept: Draft[] = [];
  const indices = new Map<string, number>();
  for (const draft of drafts) {
    const { name } = draft;
    const first = kept[indices.get(keyOf(name)) ?? -1];
    if (first === undefined) indices.set(keyOf(name), kept.push(draft) - 1);
    else
      report.error(
        name.place,
        `duplicate-${noun}`,
        `the ${noun} '${name.text}' is already defined, on line ${first.name.place.line}`,
      );
  }
  return [kept, indices];
}

function checkNames(rooms: readonly RoomDraft[], dialect: Dialect, report: Report): void {
  for (const { name } of rooms) {
    if (name.text === "EXIT") {
      report.error(
        name.place,
        "bad-room-name",
        "a room can't be called EXIT, which is the destination that ends the game",
      );
    } else if (dialect !== "named" && !/^\d+$/.test(name.text)) {
      report.error(
        name.place,
        "bad-room-name",
        `'${name.text}' should be a number, like the destinations in this file`,
      );
    }
  }
  if (dialect !== "named" && !rooms.some(({ name }) => roomKey(name.text, dialect) === "1")) {
    report.error(rooms[0]!.name.place, "no-start", "there is no room 1, where play starts");
  }
}
