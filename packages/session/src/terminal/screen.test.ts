import { CONTROLS } from "@amulets/renderers";
import fc from "fast-check";
import { expect, it } from "vitest";
import type { Command } from "../index.js";
import { hoardContent } from "../testing/hoard.js";
import { sit, sitAt } from "../testing/sitting.js";
import { TerminalScreen } from "./index.js";

it("scrolls a long page to its last line", async () => {
  const screen = new TerminalScreen((await sitAt("@.")).session, () => 0);
  const shown = (key: string) => {
    screen.handle({ key });
    return screen.paint(80, 24).lines.join("\n");
  };
  expect(shown("?")).not.toContain("Glyphs");
  expect(shown("End")).toContain("Glyphs");
});

it("counts the monsters that it has no room to list", async () => {
  const screen = new TerminalScreen((await sitAt(["pppppp", "p.@..p", "pppppp"])).session, () => 0);
  expect(screen.paint(80, 24).lines.join("\n")).toContain("and 9 more");
});

it("always has a screen to show and never fails, whatever is pressed, tapped or resized", async () => {
  const data = hoardContent([
    "class.seer.kit+=barbs warding leaping sparks mending flask:3 blessing wand_lore",
    "class.archer.abilities=spark slam",
    "monster.imp.abilities=slam",
    "class.*.hp=12",
    "class.archer.kit+=fireball identify bane",
    "rules.map_width=40",
    "rules.cave_floors=none",
  ]);
  const keys = [
    ...Object.values(CONTROLS).map((control) => control.keys[0]!),
    ..."abwqty",
    "Enter",
    "Enter",
    "Escape",
  ];
  const cell = fc.integer({ min: -5, max: 1500 });
  const input = fc.oneof(
    { arbitrary: fc.constantFrom(...keys), weight: 8 },
    fc.record({ type: fc.constantFrom("tap", "look", "hover"), cell, by: fc.constant("touch") }),
    fc.record({ type: fc.constant("choose"), index: fc.nat(9) }),
  );
  const steps = fc.array(fc.tuple(input, fc.nat(5)), { minLength: 150, maxLength: 150 });
  const size = fc.tuple(fc.integer({ min: 55, max: 100 }), fc.integer({ min: 16, max: 30 }));
  const property = fc.asyncProperty(
    fc.constantFrom("archer", "seer"),
    steps,
    size,
    async (classId, given, [width, height]) => {
      const me = await sit({ data });
      const screen = new TerminalScreen(me.session, () => 0);
      await me.send({ type: "start", seed: width, classId });
      for (const [each, ticks] of given) {
        await (typeof each === "string" ? me.press(each) : me.send(each as Command));
        await me.tick(ticks);
        const { play, page, alert } = me.session.state;
        expect([play ?? page, alert]).toEqual([expect.anything(), undefined]);
        if (page?.id === "notice") expect(page.title).toBe("Exported");
        if (ticks === 0) expect(screen.paint(width, height).lines.join("")).not.toMatch(/undefined|NaN/);
      }
    },
  );
  await fc.assert(property, { numRuns: 12 });
});
