import { newGame } from "@amulets/engine";
import { testContent } from "@amulets/testing/game";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sceneOf } from "../index.js";
import { decodeInput, holdDetector, rgb, Surface, TerminalRenderer, widthOf, wrap } from "./index.js";

describe("a surface", () => {
  it("spells out control characters", () => {
    const surface = new Surface(30, 1);
    surface.write(0, 0, "a\x1b[2J\x9bb\u202e");
    expect(surface.lines).toEqual(["a\\x1b[2J\\x9bb\\u202e"]);
  });

  it("keeps every row as wide as the screen, whatever is written over what", () => {
    const text = fc.string({ unit: fc.constantFrom("a", "竜", "🐉", "e\u0301", "\x1b", "\u200d", " ") });
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(11), text)), (writes) => {
        const surface = new Surface(12, 1);
        for (const [x, written] of writes) surface.write(x, 0, written);
        expect(widthOf(surface.encode(1)[0]!.slice("\x1b[1;1H\x1b[0m".length))).toBe(12);
      }),
    );
  });

  it.each([
    [24, "0;38;2;255;0;0"],
    [8, "0;38;5;196"],
    [4, "0;7;31"],
    [1, "0;7"],
  ])("uses only the colours of a terminal of %i bits", (depth, codes) => {
    const surface = new Surface(1, 1);
    surface.write(0, 0, "x", { color: rgb(0xff0000), fallback: "inverse" });
    expect(surface.encode(depth)).toEqual([`\x1b[1;1H\x1b[${codes}mx`]);
  });
});

it("wraps between words, and within one that is too long", () => {
  expect(wrap("one two three abcdefghij", 7)).toEqual(["one two", "three", "abcdefg", "hij"]);
});

describe("input", () => {
  it("reads keys, sequences and clicks, and skips what it doesn't know", () => {
    expect(decodeInput("é\r\x1b[1;2A\x1bOP\x1b[99~\x03\x1b[<0;5;3M\x1b[<0;5;3m\x1bq").inputs).toMatchObject([
      { key: "é" },
      { key: "Enter" },
      { key: "ArrowUp", shiftKey: true },
      { key: "F1" },
      { key: "c", ctrlKey: true },
      { button: "left", x: 4, y: 2 },
      { key: "Escape" },
      { key: "q" },
    ]);
  });

  it("waits for the rest of a sequence that is cut in two", () => {
    const { inputs, rest } = decodeInput("a\x1b[1;");
    expect([...inputs, ...decodeInput(`${rest}2B`).inputs]).toMatchObject([
      { key: "a" },
      { key: "ArrowDown" },
    ]);
  });

  it("tells a held key from taps and from a paste", () => {
    const heldAt = (times: number[]) => {
      const isHeld = holdDetector();
      return times.filter((time) => isHeld("l", time));
    };
    expect(heldAt([0, 400, 430, 460, 900])).toEqual([430, 460]);
    expect(heldAt([0, 200, 400, 600])).toEqual([]);
    expect(heldAt([0, 0, 0, 1, 30, 60])).toEqual([]);
  });
});

it.each([
  [20, 9],
  [64, 36],
  [140, 40],
])("shows the hero in %i × %i, and finds the cell under a click", (width, height) => {
  const { view } = newGame(testContent(), { seed: 5, classId: "plain" });
  const renderer = new TerminalRenderer(() => 0);
  const surface = new Surface(width + 2, height + 1);
  renderer.draw(sceneOf(view));
  renderer.paint(surface, { x: 2, y: 1, width, height });
  const row = surface.lines.findIndex((line) => line.includes("@"));
  expect(renderer.cellAt(surface.lines[row]!.indexOf("@"), row)).toBe(view.hero.cell);
  expect(renderer.cellAt(0, 0)).toBeUndefined();
});
