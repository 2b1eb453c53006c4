import { intentOfKey, keysFor } from "@amulets/renderers";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { dailySeed, memoryStore } from "../index.js";
import { type Sitting, sit, sitAt, textOf } from "../testing/sitting.js";

const data = testContent(["class.plain.kit=club bane", "rules.poison_damage=99", "rules.monsters_base=0"]);

async function begin(files = new Map<string, string>()) {
  const me = await sit({ data, store: memoryStore(files) });
  await me.send({ type: "start", seed: 7, classId: "plain" });
  return me;
}

async function bind(me: Sitting, command: string, key: string) {
  await me.choose(command);
  await me.press(key);
  return me.page.notice?.text;
}

describe("keys", () => {
  it("work on a terminal with Caps Lock on, where capitals can still be typed", async () => {
    const me = await sit({ data });
    await me.press("E", "A");
    expect(me.page.field?.text).toBe("A");
    await me.press("Escape", "N", "1", "S", "I");
    expect([me.play.status.turn, me.page.id]).toEqual([1, "pack"]);
  });

  it("leave the arrows alone when WASD is bound, and say what moved", async () => {
    const me = await sit();
    await me.press("o");
    await me.choose("Keys");
    await bind(me, "North", "w");
    expect(await bind(me, "West", "a")).toBe("a now means: West. Known potions and scrolls is now on \\.");
    expect(await bind(me, "South", "s")).toBe("s now means: South. Search for traps and doors is now on S.");
    await bind(me, "East", "d");
    const { keys } = me.session.state.options;
    expect(["ArrowDown", "ArrowRight", "j", "l"].map((key) => intentOfKey(key, keys))).toEqual([
      "south",
      "east",
      "south",
      "east",
    ]);
    expect(keysFor("drop", keys)).toEqual(["D"]);
  });

  it.each(["F1", "F3", "F4"])("ask before %s costs the score", async (key) => {
    const me = await begin();
    await me.press(key, key, "Enter");
    expect([me.play.status.unscored, me.session.state.page]).toEqual([undefined, undefined]);
    await me.press(key, "y");
    expect([me.play.status.unscored, me.session.state.page]).toEqual([expect.any(String), undefined]);
  });

  it("choose nothing at a death until the player moves to a choice", async () => {
    const me = await begin();
    await me.press("i", "a", "Enter", "Enter", " ");
    expect(me.page.id).toBe("death");
    await me.press("ArrowDown", "Enter");
    expect(me.page.id).toBe("classes");
  });
});

it("keeps each button of the pad in its place, whatever happens", async () => {
  const places = ({ play }: Sitting) => play.pad.map(({ id }) => id);
  const [calm, fight, stairs] = [await sitAt("@..."), await sitAt("@..m"), await sitAt("@>")];
  await stairs.press("l");
  expect([places(fight), places(stairs)]).toEqual([places(calm), places(calm)]);
  expect(fight.play.pad[0]).toMatchObject({ label: "Explore", disabled: true });

  const walking = await begin();
  await walking.press("o");
  expect(walking.play.pad.map(({ label, disabled }) => !disabled && label)).toEqual([
    "Stop",
    ...Array(walking.play.pad.length - 1).fill(false),
  ]);
});

it("leaves what was dropped, also after a restart", async () => {
  const files = new Map<string, string>();
  const first = await begin(files);
  await first.press("d", "a");
  const me = await begin(files);
  await me.press("o");
  await me.tick();
  expect(me.play.view.turn).toBeGreaterThan(5);
  expect(me.play.view.piles.map(({ cell }) => cell)).toContain(first.play.view.hero.cell);
});

it("hints at diagonals and at the help", async () => {
  const me = await begin();
  const hints = new Set<string | undefined>();
  for (let turn = 0; turn < 40; turn++) {
    hints.add(me.play.hint);
    await me.press(".");
  }
  expect([...hints].join()).toMatch(/diagonal.*\(\?\)/);
});

describe("watching", () => {
  it("takes a class in any case, and offers the pack", async () => {
    const me = await sit();
    await me.send({ type: "watch_player", player: "classic", start: { seed: 7, classId: "Plain" } });
    await me.send(me.play.buttons.find(({ label }) => label === "Pack")!.command);
    expect(me.page.id).toBe("pack");
  });

  it("doesn't offer to give away the daily seed", async () => {
    const me = await sit();
    await me.press("w");
    expect(me.page.field?.text).toMatch(/^\d+$/);
    expect(me.page.field?.text).not.toBe(`${dailySeed(new Date(2030, 0, 2, 12))}`);
  });
});

it("continues a link's run whatever the case of its class", async () => {
  const me = await begin();
  await me.press(".", "Escape", "q");
  await me.send({ type: "start", seed: 7, classId: "PLAIN" });
  expect(me.session.state.page && textOf(me.page)).toBeUndefined();
  expect(me.play.status.turn).toBe(1);
});
