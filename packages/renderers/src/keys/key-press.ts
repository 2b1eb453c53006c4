import type { Rebindings } from "./bindings.js";

/** A key going down. The names are those of a browser's KeyboardEvent, which can be passed as it is. */
export interface KeyPress {
  /** What the key types on the player's layout, or its name: "a", ">", "ArrowUp", "F2". */
  readonly key: string;
  /** Where the key is. It tells the numpad, and the letters of other alphabets. */
  readonly code?: string;
  readonly shiftKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly altKey?: boolean;
  readonly metaKey?: boolean;
  /** The key is being held down. */
  readonly repeat?: boolean;
  getModifierState?(modifier: "AltGraph"): boolean;
}

const MODIFIERS: RegExp =
  /^(Shift|Control|Alt|AltGraph|Meta|OS|CapsLock|NumLock|Dead|Process|Unidentified|)$/;

const OTHER_ALPHABET: RegExp = /[^\p{Script=Latin}\p{Script=Common}]/u;
/** What QWERTY types there, alone and with Shift. */
const MARKS: Readonly<Record<string, string>> = { Comma: ",<", Period: ".>", Slash: "/?", Backslash: "\\|" };

/**
 * The name that a key is bound by: "g", ">", "Numpad7", "Shift+ArrowUp", "Alt+Enter".
 * Undefined for a modifier by itself, and for a shortcut that belongs to the browser or the system.
 * A letter of another alphabet goes by its place on the keyboard, unless it is one of the `bound` keys.
 */
export function nameOfKey(press: KeyPress, bound: Rebindings = {}): string | undefined {
  const typed = nameAsTyped(press);
  if (typed === undefined || !OTHER_ALPHABET.test(typed) || Object.hasOwn(bound, typed)) return typed;
  const { code = "", shiftKey } = press;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  const pair = letter ? letter.toLowerCase() + letter : MARKS[code];
  return pair?.[shiftKey ? 1 : 0] ?? typed;
}

function nameAsTyped(press: KeyPress): string | undefined {
  const { key, code = "", shiftKey, ctrlKey, altKey, metaKey } = press;
  if (MODIFIERS.test(key) || metaKey) return undefined;
  const isCharacter = [...key].length === 1;
  if (ctrlKey || altKey) {
    if (key === "Enter" && !ctrlKey) return "Alt+Enter";
    // Windows reports AltGr as Ctrl+Alt, and a Mac types symbols with Option alone.
    const isAltGr = press.getModifierState?.("AltGraph") === true;
    const typesSymbol = altKey === true && !/^[a-z0-9 ]$/i.test(key);
    return isCharacter && (isAltGr || typesSymbol) ? key : undefined;
  }
  if (/^Numpad\d$/.test(code)) return code;
  if (key === " ") return "Space";
  if (!isCharacter) return shiftKey ? `Shift+${key}` : key;
  // With Caps Lock on, a letter still means what it did.
  if (shiftKey === false && key !== key.toLowerCase()) return key.toLowerCase();
  return key;
}

const SHORT_NAMES: ReadonlyMap<string, string> = new Map([
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["Escape", "Esc"],
  ["PageUp", "PgUp"],
  ["PageDown", "PgDn"],
]);

/** A key's name as it is shown: "Esc", "Shift+↑", "Num7". */
export function labelOfKey(name: string): string {
  return name.replace(/[A-Za-z]{2,}/g, (word) => SHORT_NAMES.get(word) ?? word).replace("Numpad", "Num");
}
