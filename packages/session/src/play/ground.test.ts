import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { TerminalScreen } from "../terminal/index.js";
import { sitWith } from "../testing/hoard.js";
import { cellAt, lookAt, news, records, type Sitting, sit, textOf } from "../testing/sitting.js";

const FILES = {
  "terrain.txt": records(
    "[terrain]; id = embers; symbol = ,; on_enter = prick; description = Still warm.",
    "[terrain]; id = deep_water; symbol = ~; passes = sight shots swimmers",
    "[terrain]; id = shoal; symbol = _; becomes = deep_water; cycle = 8; turns_at = 4; message = The sea comes in.",
    "[terrain]; id = gate; symbol = &; over = door; key = brass_key",
    "[field]; id = marsh_gas; on_turn = prick; fades = 1",
  ),
  "effects.txt": records("[spill]; id = belch; field = marsh_gas; strength = 20"),
};
const start = (rows: string | string[], kit = "club", ...sets: string[]) => sitWith(rows, kit, sets, FILES);
const around = (me: Sitting) => me.play.status.surroundings?.map(({ text }) => text);

describe("terrain", () => {
  it("is explained by look, and again before a step into harm", async () => {
    const me = await start("@,");
    expect(await lookAt(me, 1)).toEqual(["Still warm.", expect.stringContaining("hurts you for 2")]);
    await me.press("l");
    expect(textOf(me.page)).toMatch(/^Step into the embers\?\nStill warm/);
    await me.press("Escape", "l", "y");
    expect(me.play.status).toMatchObject({ turn: 1, health: 38, surroundings: [{ text: "Embers" }] });
  });

  it("says why it can't be crossed", async () => {
    const me = await start("@~");
    await me.press("l");
    expect(me.lastLine).toBe("You can't get past the deep water.");
  });

  it("counts down to a tide, in the terminal too", async () => {
    const me = await start("@._");
    const turns = Number(/^Deep water in (\d)$/.exec(around(me)![0]!)![1]);
    expect(new TerminalScreen(me.session, () => 0).paint(80, 24).lines.join()).toContain(around(me)![0]);
    await me.press(...".".repeat(turns - 1));
    expect(await lookAt(me, 2)).toContain("It next turns in 1 turn.");
    await me.press(".");
    expect(news(me)).toEqual(["The sea comes in."]);
  });

  it("names the key that a lock needs, and the lock that a key opens", async () => {
    const without = await start("@&.");
    await without.press("l");
    expect(without.lastLine).toBe("You need a brass key to open the gate.");
    await without.press("o");
    expect(without.lastLine).toBe("The way on may be past the gate: find its key.");

    const me = await start("@&.", "brass_key");
    await me.press("i", "Enter");
    expect(textOf(me.page)).toContain("step into a gate");
    expect(me.page.choices.map(({ label }) => label)).toEqual(["Drop"]);
    await me.press("Escape", "Escape", "l");
    expect(news(me)).toContain("You open the gate with a brass key.");
  });
});

it("tells of a field that the hero stands in, and won't rest there", async () => {
  const me = await start("@.", "tonic", "item.tonic.effect=belch");
  await me.press("i", "a", "r");
  expect(me.lastLine).toBe("Not while you stand in this.");
  expect(me.play.status.surroundings).toEqual([{ text: "Marsh gas", tone: "bad" }]);
  await me.press("x");
  expect(me.play.look?.map(({ title }) => title)).toEqual([
    "You, the plain",
    expect.stringMatching(/^Marsh gas, strength \d+$/),
  ]);
});

describe("a long search", () => {
  it("lasts ten turns, or until something is found", async () => {
    const [empty, walled] = [await start("@."), await start("@S.", "club", "rules.find_one_in=1")];
    for (const me of [empty, walled]) {
      await me.press("e");
      await me.tick();
    }
    expect([empty.play.status.turn, walled.play.status.turn]).toEqual([10, 1]);
  });

  it("has a button only where searching is slow", async () => {
    const has = (me: Sitting) => me.play.pad.some(({ id }) => id === "long_search");
    expect([has(await start("@")), has(await start("@", "club", "rules.find_one_in=5"))]).toEqual([
      false,
      true,
    ]);
  });
});

it("asks once before passing a sleeper that may never wake", async () => {
  const me = await sitWith(["@....>", "..z..."], "club", [], {
    "rules.txt": records("[mechanics]; wakes = 0"),
  });
  await me.send(me.play.pad.find(({ id, disabled }) => id === "stairs" && !disabled)!.command);
  expect(me.page.title).toBe("Go on while the imp sleeps?");
  await me.press("y");
  await me.tick();
  await me.send({ type: "tap", cell: cellAt(0), by: "touch" });
  await me.tick();
  expect(me.play).toMatchObject({ scene: { hero: cellAt(0) }, status: { turn: 10 } });
});

it("says why a corner stops a key, and walks a tap round it", async () => {
  const me = await sitWith(["@.", "#."], "club", [], {
    "rules.txt": records("[mechanics]; corners = block"),
  });
  await me.press("n");
  expect(me.lastLine).toBe("You can't cut that corner.");
  await me.send({ type: "tap", cell: cellAt(1, 1), by: "touch" });
  await me.tick();
  expect(me.play).toMatchObject({ scene: { hero: cellAt(1, 1) }, status: { turn: 2 } });
});

describe("stairs up", () => {
  const ESCAPE = {
    "game.txt": records("[game]; title = Deep Pit; win = escape; win_depth = 2; won = {hero} is out."),
  };
  const data = testContent(
    [
      "rules.amulet_floors=none",
      "rules.monsters_base=0",
      "rules.monsters_per_floor=0",
      "vault.hoard.floors=9 9",
    ],
    ESCAPE,
  );

  it("take a hero who has been deep enough back out, by key and by tap", async () => {
    const me = await sit({ data });
    await me.send({ type: "practice", start: { seed: 1, classId: "plain", depth: 2 } });
    expect(me.play.status).toMatchObject({ lastFloor: 2, amuletsToWin: 0 });
    await me.send({ type: "tap", cell: me.play.scene.hero, by: "touch" });
    expect(me.play.status.depth).toBe(1);
    for (let tries = 0; tries < 60 && me.session.state.page === undefined; tries++) {
      await me.press(me.play.view.stairsUp === undefined ? "o" : "<");
      await me.tick();
    }
    expect(textOf(me.page)).toMatch(/^You have won\nThe plain is out\.[\s\S]*Deepest 2 of 2/);
    expect(textOf(me.page)).not.toMatch(/amulet/i);
    await me.choose("morgue");
    expect(textOf(me.page)).toMatch(/deepest floor 2[\s\S]*Game: Deep Pit/);
  });

  it("leave their key meaning down in a game that has none", async () => {
    const me = await start("@>");
    await me.press("l", "<");
    expect(me.play.status.depth).toBe(2);
  });
});
