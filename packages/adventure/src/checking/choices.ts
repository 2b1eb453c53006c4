import type { Passage, Room } from "../adventure.js";

/** A room's passages by verb, in file order, less those that an earlier one shadows. */
export function choicesIn(
  room: Room,
  onShadowed?: (passage: Passage, by: Passage) => void,
): Map<string, Passage[]> {
  const choices = new Map<string, Passage[]>();
  const seen = new Map<string, Passage>();
  for (const passage of room.passages) {
    const { verb, key } = passage;
    const earlier = seen.get(`${verb} ${undefined}`) ?? seen.get(`${verb} ${key}`);
    if (earlier !== undefined) {
      onShadowed?.(passage, earlier);
      continue;
    }
    seen.set(`${verb} ${key}`, passage);
    if (!choices.get(verb)?.push(passage)) choices.set(verb, [passage]);
  }
  return choices;
}

/** Whether one of a verb's passages is open whatever is carried. */
export function hasFallback(passages: readonly Passage[] | undefined): boolean {
  return passages !== undefined && passages.at(-1)?.key === undefined;
}
