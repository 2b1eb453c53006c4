import { type Adventure, ANY_VERB, EXIT, FORCED } from "./adventure.js";

/** @internal */
export type Counts = Readonly<
  Record<
    "rooms" | "forcedRooms" | "passages" | "keyedPassages" | "wildcards" | "exits" | "items" | "synonyms",
    number
  >
>;

/** @internal */
export function countsOf({ rooms, items, synonyms }: Adventure): Counts {
  const passages = rooms.flatMap((room) => room.passages);
  return {
    rooms: rooms.length,
    forcedRooms: rooms.filter((room) => room.passages.some(({ verb }) => verb === FORCED)).length,
    passages: passages.length,
    keyedPassages: passages.filter(({ key }) => key !== undefined).length,
    wildcards: passages.filter(({ verb }) => verb === ANY_VERB).length,
    exits: passages.filter(({ to }) => to === EXIT).length,
    items: items.length,
    synonyms: synonyms.size,
  };
}
