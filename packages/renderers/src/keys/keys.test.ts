import fc from "fast-check";
import { expect, it } from "vitest";
import {
  CONTROLS,
  type Intent,
  intentOfKey,
  type KeyPress,
  keysFor,
  nameOfKey,
  type Rebindings,
  rebind,
} from "../index.js";

const meaningOf = (press: KeyPress) => intentOfKey(nameOfKey(press) ?? "");
const altGraph = { getModifierState: () => true };

it.each<[string, KeyPress, Intent]>([
  ["AZERTY's z, where QWERTY has w", { key: "z", code: "KeyW" }, "cast"],
  ["AZERTY's full stop, which needs Shift", { key: ".", code: "Comma", shiftKey: true }, "wait"],
  ["QWERTZ's y, where QWERTY has z", { key: "y", code: "KeyZ" }, "northwest"],
  ["> by AltGr", { key: ">", code: "Period", ...altGraph }, "stairs"],
  ["> by AltGr on Windows", { key: ">", ctrlKey: true, altKey: true, ...altGraph }, "stairs"],
  ["a backslash by Option on a Mac", { key: "\\", altKey: true, shiftKey: true }, "known"],
  ["a letter with Caps Lock on", { key: "G", shiftKey: false }, "pick_up"],
  ["a Cyrillic letter, by its place", { key: "щ", code: "KeyO" }, "explore"],
  ["a Greek capital from Caps Lock", { key: "Γ", code: "KeyG", shiftKey: false }, "pick_up"],
  ["a Hebrew letter", { key: "ן", code: "KeyI" }, "pack"],
  ["the Arabic key that types two letters", { key: "لا", code: "KeyB" }, "southwest"],
  ["the Cyrillic letter where > is", { key: "Ю", code: "Period", shiftKey: true }, "stairs"],
  ["the numpad with Num Lock off", { key: "Clear", code: "Numpad5" }, "wait"],
  ["a diagonal with only the arrows", { key: "ArrowUp", shiftKey: true }, "northeast"],
  ["Alt+Enter", { key: "Enter", altKey: true }, "full_screen"],
])("understands %s", (_, press, intent) => expect(meaningOf(press)).toBe(intent));

it.each<KeyPress>([
  { key: "r", ctrlKey: true },
  { key: "l", metaKey: true },
  { key: "ArrowLeft", altKey: true },
  { key: "d", altKey: true },
  { key: "t", ctrlKey: true, altKey: true },
  { key: "-", ctrlKey: true },
  { key: "F4", altKey: true },
  { key: "F5" },
  { key: "F12" },
  { key: "Shift", shiftKey: true },
  { key: "constructor" },
])("leaves %j to the browser", (press) => expect(meaningOf(press)).toBeUndefined());

it("keeps to a Cyrillic letter that the player has bound", () => {
  expect(nameOfKey({ key: "щ", code: "KeyO" }, { щ: "rest" })).toBe("щ");
});

it("gives no key two meanings by default", () => {
  const keys = Object.values(CONTROLS).flatMap((control) => control.keys);
  expect(new Set(keys).size).toBe(keys.length);
});

it("trades keys rather than leave a command with none", () => {
  const keys = rebind({}, "explore", "s");
  expect([keysFor("explore", keys), keysFor("search", keys)]).toEqual([["s"], ["o"]]);
});

it("leaves every command a key after any rebinding", () => {
  const intents = Object.keys(CONTROLS) as Intent[];
  const change = fc.tuple(fc.constantFrom(...intents), fc.constantFrom(..."soigdwq"));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const keys = changes.reduce<Rebindings>((sofar, [intent, key]) => rebind(sofar, intent, key), {});
      expect(intents.filter((intent) => keysFor(intent, keys).length === 0)).toEqual([]);
    }),
  );
});
