import type { Direction } from "@amulets/engine";

/** What a key or a button asks for. The session turns it into an action, a question or a page. */
export type Intent =
  | Direction
  | "wait"
  | "search"
  | "long_search"
  | "rest"
  | "explore"
  | "stairs"
  | "stairs_up"
  | "pick_up"
  | "close"
  | "pack"
  | "drop"
  | "remove"
  | "throw"
  | "fire"
  | "cast"
  | "ability"
  | "look"
  | "next_target"
  | "confirm"
  | "messages"
  | "known"
  | "help"
  | "menu"
  | "mute"
  | "tiles"
  | "full_screen"
  | "show_map"
  | "show_distances"
  | "show_monsters";

/** An intent's name in the help, and its usual keys. */
export interface Control {
  readonly label: string;
  /** By default. */
  readonly keys: readonly string[];
}

/** Letters are bound by what they type, so the help is true on any layout. */
export const CONTROLS: Readonly<Record<Intent, Control>> = {
  north: { label: "North", keys: ["ArrowUp", "k", "Numpad8", "8"] },
  south: { label: "South", keys: ["ArrowDown", "j", "Numpad2", "2"] },
  west: { label: "West", keys: ["ArrowLeft", "h", "Numpad4", "4"] },
  east: { label: "East", keys: ["ArrowRight", "l", "Numpad6", "6"] },
  northwest: { label: "Northwest", keys: ["y", "Shift+ArrowLeft", "Home", "Numpad7", "7"] },
  northeast: { label: "Northeast", keys: ["u", "Shift+ArrowUp", "PageUp", "Numpad9", "9"] },
  southwest: { label: "Southwest", keys: ["b", "Shift+ArrowDown", "End", "Numpad1", "1"] },
  southeast: { label: "Southeast", keys: ["n", "Shift+ArrowRight", "PageDown", "Numpad3", "3"] },
  wait: { label: "Wait a turn", keys: [".", "Space", "Numpad5", "5"] },
  search: { label: "Search for traps and doors", keys: ["s"] },
  long_search: { label: "Search for ten turns", keys: ["e"] },
  rest: { label: "Rest until healed", keys: ["r"] },
  explore: { label: "Explore", keys: ["o"] },
  stairs: { label: "Go to the stairs, or down", keys: [">"] },
  stairs_up: { label: "Go to the stairs up, or up", keys: ["<"] },
  pick_up: { label: "Pick up", keys: ["g", ","] },
  close: { label: "Close a door", keys: ["c"] },
  pack: { label: "Use something in the pack", keys: ["i"] },
  drop: { label: "Drop", keys: ["d"] },
  remove: { label: "Take something off", keys: ["w"] },
  throw: { label: "Throw", keys: ["t"] },
  fire: { label: "Fire an arrow", keys: ["f"] },
  cast: { label: "Cast your spell", keys: ["z"] },
  ability: { label: "Use an ability", keys: ["v"] },
  look: { label: "Look around", keys: ["x"] },
  next_target: { label: "Next target", keys: ["Tab"] },
  confirm: { label: "Confirm", keys: ["Enter"] },
  messages: { label: "Past messages", keys: ["p"] },
  known: { label: "Discoveries", keys: ["a", "\\"] },
  help: { label: "Help", keys: ["?"] },
  menu: { label: "Menu, or cancel", keys: ["Escape"] },
  mute: { label: "Sound on or off", keys: ["m"] },
  tiles: { label: "Tiles or glyphs", keys: ["F2"] },
  full_screen: { label: "Full screen", keys: ["Alt+Enter"] },
  show_map: { label: "Whole map (unscored)", keys: ["F1"] },
  show_distances: { label: "Distances (unscored)", keys: ["F3"] },
  show_monsters: { label: "Monsters' minds (unscored)", keys: ["F4"] },
};

/** The player's own choices, from a key's name to its intent. They lie over the defaults. */
export type Rebindings = Readonly<Record<string, Intent>>;

const DEFAULTS: ReadonlyMap<string, Intent> = new Map(
  Object.entries(CONTROLS).flatMap(([intent, { keys }]) =>
    keys.map((key) => [key, intent as Intent] as const),
  ),
);

/** Keys that menus depend on, and that browsers keep for themselves. */
const RESERVED: RegExp = /^(Escape|Enter|(Shift\+)?(Tab|F5|F6|F7|F10|F11|F12))$/;

/** @internal */
export function isIntent(value: unknown): value is Intent {
  return typeof value === "string" && Object.hasOwn(CONTROLS, value);
}

/** @internal */
export function canRebind(key: string): boolean {
  return !RESERVED.test(key);
}

/** What a key means, by its `nameOfKey`: as the player bound it, or else by `CONTROLS`. */
export function intentOfKey(key: string, rebindings: Rebindings = {}): Intent | undefined {
  return Object.hasOwn(rebindings, key) ? rebindings[key] : DEFAULTS.get(key);
}

/** The keys that mean an intent, the player's own first. */
export function keysFor(intent: Intent, rebindings: Rebindings = {}): string[] {
  const keys = new Set([...Object.keys(rebindings).reverse(), ...CONTROLS[intent].keys]);
  return [...keys].filter((key) => intentOfKey(key, rebindings) === intent);
}

/**
 * Gives a key to an intent. If that leaves another intent with no key, the two trade. But an intent with
 * several keys, such as a direction, keeps them all, and the other gets the letter with Shift. If neither
 * can be done, nothing changes.
 */
export function rebind(rebindings: Rebindings, intent: Intent, key: string): Rebindings {
  const loser = intentOfKey(key, rebindings);
  const { [key]: _replaced, ...others } = rebindings;
  const changed = { ...others, [key]: intent };
  const isStranded = loser !== undefined && keysFor(loser, changed).length === 0;
  if (!isStranded) return changed;
  const held = keysFor(intent, rebindings);
  const capital = key.toUpperCase();
  const isFree = capital.length === 1 && intentOfKey(capital, changed) === undefined;
  const spare = held.length === 1 ? held.find(canRebind) : isFree ? capital : undefined;
  return spare === undefined ? rebindings : { ...changed, [spare]: loser };
}
