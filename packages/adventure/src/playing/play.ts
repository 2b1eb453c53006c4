import {
  type Adventure,
  ANY_VERB,
  CARRIED,
  EXIT,
  endsTheGame,
  FORCED,
  inCapitals,
  type Passage,
} from "../adventure.js";

/** A game in progress, as plain data. */
export interface PlayState {
  /** The index of the room that the player is in, or was in last. */
  readonly room: number;
  /** Where each item is: the index of a room, or CARRIED. */
  readonly places: readonly number[];
  /** The rooms entered so far, in order. */
  readonly visited: readonly number[];
  readonly isOver: boolean;
}

/** What the game says to a command, and its state afterwards. */
export interface Reply {
  readonly state: PlayState;
  /** What the game says, a line each. */
  readonly lines: readonly string[];
}

const HELP: readonly string[] = [
  "Type a word to move, such as NORTH, UP or IN. The descriptions hint at others.",
  "LOOK describes the room again, and INVENTORY lists what you carry.",
  "TAKE and DROP go before an item's name. QUIT ends the game.",
];

/** Enters the first room. */
export function begin(adventure: Adventure): Reply {
  const places = adventure.items.map(({ start }) => start);
  return enter(adventure, { room: adventure.start, places, visited: [], isOver: false }, adventure.start);
}

/** Plays one line of input. It changes nothing that it is given. */
export function step(adventure: Adventure, state: PlayState, input: string): Reply {
  const [verb, ...rest] = wordsOf(adventure, input);
  const say = (...lines: readonly string[]): Reply => ({ state, lines });
  if (verb === undefined || state.isOver) return say();

  switch (verb) {
    case "QUIT":
      return { state: { ...state, isOver: true }, lines: [] };
    case "HELP":
      return say(...HELP);
    case "LOOK":
      return {
        state,
        lines: [...adventure.rooms[state.room]!.longDescription, ...itemsInView(adventure, state)],
      };
    case "INVENTORY": {
      const carried = descriptionsAt(adventure, state, CARRIED).map((description) => `  ${description}`);
      return carried.length === 0
        ? say("You are empty-handed.")
        : { state, lines: ["You are carrying:", ...carried] };
    }
    case "TAKE":
      if (rest.length === 0) return say("Take what?");
      return moveItem(adventure, state, rest, state.room, CARRIED, "Taken.") ?? say("I don't see that here.");
    case "DROP":
      if (rest.length === 0) return say("Drop what?");
      return (
        moveItem(adventure, state, rest, CARRIED, state.room, "Dropped.") ?? say("You are not carrying that.")
      );
    default: {
      const passage =
        openPassage(adventure, state, state.room, verb) ??
        openPassage(adventure, state, state.room, ANY_VERB);
      return passage === undefined
        ? say("I don't understand that response.")
        : enter(adventure, state, passage.to);
    }
  }
}

/** "go north" as "north", unless the adventure has a use for GO. It is for what a person types, before `step`. */
export function withoutGo(adventure: Adventure, input: string): string {
  const rest = /^\s*go\s+(.+)$/i.exec(input)?.[1];
  if (rest === undefined || adventure.synonyms.has("GO")) return input;
  const verbs = new Set(adventure.rooms.flatMap(({ passages }) => passages.map(({ verb }) => verb)));
  return !verbs.has("GO") && verbs.has(wordsOf(adventure, rest)[0] ?? "") ? rest : input;
}

/** The words of a line in capitals, each put through the synonyms once. */
export function wordsOf({ synonyms }: Adventure, input: string): string[] {
  return (inCapitals(input).match(/\S+/g) ?? []).map((word) => synonyms.get(word) ?? word);
}

function enter(adventure: Adventure, before: PlayState, first: number): Reply {
  const lines: string[] = [];
  const visited = new Set(before.visited);
  const passed = new Set<number>();
  const stateIn = (room: number, isOver: boolean): PlayState => ({
    ...before,
    room,
    visited: [...visited],
    isOver,
  });
  let last = before.room;

  for (let index = first; index !== EXIT; ) {
    if (passed.has(index)) {
      return {
        state: stateIn(last, true),
        lines: [...lines, "You go round and round for ever. The game is over."],
      };
    }
    const room = adventure.rooms[index]!;
    const forced = openPassage(adventure, before, index, FORCED);
    const description =
      forced !== undefined || !visited.has(index) ? room.longDescription : [room.shortDescription];
    for (const line of description) lines.push(line);
    visited.add(index);
    if (forced === undefined) {
      const state = stateIn(index, endsTheGame(adventure, room));
      return { state, lines: [...lines, ...itemsInView(adventure, state)] };
    }
    passed.add(index);
    last = index;
    index = forced.to;
  }
  return { state: stateIn(last, true), lines };
}

function openPassage(
  { rooms }: Adventure,
  { places }: PlayState,
  room: number,
  wanted: string,
): Passage | undefined {
  return rooms[room]!.passages.find(
    ({ verb, key }) => verb === wanted && (key === undefined || places[key] === CARRIED),
  );
}

function moveItem(
  { items }: Adventure,
  state: PlayState,
  words: readonly string[],
  from: number,
  to: number,
  reply: string,
): Reply | undefined {
  const item = items.findIndex(({ name }) => name === words.join(" "));
  if (item < 0 || state.places[item] !== from) return undefined;
  return { state: { ...state, places: state.places.with(item, to) }, lines: [reply] };
}

function itemsInView(adventure: Adventure, state: PlayState): string[] {
  return descriptionsAt(adventure, state, state.room).map((description) => `There is ${description} here.`);
}

function descriptionsAt({ items }: Adventure, { places }: PlayState, place: number): string[] {
  return items.filter((_, item) => places[item] === place).map(({ description }) => description);
}
