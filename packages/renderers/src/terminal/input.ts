import type { KeyPress } from "../keys/key-press.js";

/** A click, by column and row from 0. */
export interface Click {
  readonly button: "left" | "right";
  readonly x: number;
  readonly y: number;
}

/** The keys and clicks in what a terminal sent. */
export interface Decoded {
  readonly inputs: (KeyPress | Click)[];
  /** The start of an escape sequence, to be put before the next input. If none comes, it was the Escape key. */
  readonly rest: string;
}

const ESCAPE: string = "\x1b";

/** By what ends the sequence, with its number if it ends in ~. */
const SEQUENCES: Readonly<Record<string, string>> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  E: "5",
  H: "Home",
  F: "End",
  M: "Enter",
  P: "F1",
  Q: "F2",
  R: "F3",
  S: "F4",
  "1~": "Home",
  "7~": "Home",
  "4~": "End",
  "8~": "End",
  "3~": "Delete",
  "5~": "PageUp",
  "6~": "PageDown",
  "11~": "F1",
  "12~": "F2",
  "13~": "F3",
  "14~": "F4",
  "[A": "F1",
  "[B": "F2",
  "[C": "F3",
  "[D": "F4",
};

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\r": "Enter",
  "\n": "Enter",
  "\t": "Tab",
  "\b": "Backspace",
  "\x7f": "Backspace",
  [ESCAPE]: "Escape",
};

/** Reads what a terminal in raw mode sends. A sequence that it doesn't know is skipped whole. */
export function decodeInput(text: string): Decoded {
  const inputs: (KeyPress | Click)[] = [];
  for (let at = 0; at < text.length; ) {
    const character = String.fromCodePoint(text.codePointAt(at)!);
    const after = text.slice(at + 1, at + 32);
    if (character === ESCAPE && /^(O|\[\[|\[[<\d;?]*)?$/.test(after)) return { inputs, rest: text.slice(at) };
    const sequence = character === ESCAPE ? /^[[O]([<\d;?]*)(\[?[@-~])/.exec(after) : null;
    const input = sequence ? ofSequence(sequence[1]!, sequence[2]!) : ofCharacter(character);
    if (input !== undefined) inputs.push(input);
    at += character.length + (sequence?.[0].length ?? 0);
  }
  return { inputs, rest: "" };
}

function ofCharacter(character: string): KeyPress {
  const key = CONTROL_KEYS[character];
  if (key !== undefined) return { key };
  return character < " "
    ? { key: String.fromCharCode(character.charCodeAt(0) + 96), ctrlKey: true }
    : { key: character };
}

function ofSequence(parameters: string, end: string): KeyPress | Click | undefined {
  const [first = 0, second = 1, third = 1] = parameters.replace("<", "").split(";").map(Number);
  if (parameters.startsWith("<")) {
    const isPress = end === "M" && (first === 0 || first === 2);
    return isPress ? { button: first === 0 ? "left" : "right", x: second - 1, y: third - 1 } : undefined;
  }
  if (end === "Z") return { key: "Tab", shiftKey: true };
  const key = SEQUENCES[end === "~" ? `${first}~` : end];
  const has = (bit: number): boolean => ((second - 1) & bit) !== 0;
  return key === undefined ? undefined : { key, shiftKey: has(1), altKey: has(2), ctrlKey: has(4) };
}

/** The pause before a held key starts to repeat, and the longest between its repeats. */
const FIRST_REPEAT_MS: readonly [least: number, most: number] = [140, 1000];
const NEXT_REPEAT_MS: number = 100;

/**
 * A terminal doesn't say that a key is held, so this goes by the rhythm: a pause, and then a quick stream.
 * Keys that are pasted or sent by a script have no such pause, and all count.
 * @internal
 */
export function holdDetector(): (key: string, milliseconds: number) => boolean {
  let last = { key: "", at: 0, isArmed: false };
  return (key, at) => {
    const gap = at - last.at;
    const isSame = key === last.key;
    const isHeld = isSame && last.isArmed && gap <= NEXT_REPEAT_MS;
    last = { key, at, isArmed: isHeld || (isSame && gap >= FIRST_REPEAT_MS[0] && gap <= FIRST_REPEAT_MS[1]) };
    return isHeld;
  };
}
