import { lacksProgram } from "@amulets/testing";
import { expect, it } from "vitest";
import { scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";
import { inTerminal } from "./support/terminal.js";

const records = (...lines: string[]) => `${lines.join("\n").replaceAll("; ", "\n")}\n`;

const MOD = {
  "families.txt": records(
    "[family]; id = ring; glyph = =; slot = finger; looks = jade",
    "[family]; id = wand; verb = Zap; looks = oak",
  ),
  "items.txt": records(
    "[gear]; id = warding; name = warding; tile = x; frequency = 0; family = ring; abilities = mend",
    "[device]; id = sparks; name = sparks; tile = x; frequency = 0; family = wand; effect = lightning; charges = 2",
  ),
  "abilities.txt": records("[ability]; id = mend; effect = heal; cooldown = 9"),
  "classes.txt": records("[class]; id = porter; kit = warding sparks"),
  "rules.txt": records("[rules]; monsters_base = 0", "[mechanics]; aim = compass"),
  "game.txt": records("[game]; win = escape"),
};

it.skipIf(lacksProgram("tmux"))(
  "uses gear, a wand and the stairs up in a terminal",
  { timeout: 120_000 },
  async () => {
    const args = [
      "play",
      "--data",
      smallGame(),
      "--mod",
      writeFolder(MOD),
      "--seed",
      "42",
      "--class",
      "porter",
    ];
    const terminal = inTerminal(args, { AMULETS_HOME: scratchFolder() });
    await terminal.shows(/Mend ready[\s\S]*= ring of warding/);
    terminal.press("v");
    await terminal.shows(/Mend in \d turns/);
    terminal.press("z", "a");
    await terminal.shows("Zap in which direction?");
    terminal.press("l", "l");
    await terminal.shows("You zap a wand of sparks (1 charge).");
    terminal.press("w", "a", "<");
    await terminal.shows(/You take off a ring of warding[\s\S]*You can't leave the dungeon yet/);
    expect(terminal.screen()).not.toContain("Mend");
  },
);
