import { describe, expect, it } from "vitest";
import { TerminalScreen } from "../terminal/index.js";
import { sitWith } from "../testing/hoard.js";
import { cellAt, lookAt, news, records, type Sitting, sitAt, textOf } from "../testing/sitting.js";

const screenOf = (me: Sitting) => new TerminalScreen(me.session, () => 0).paint(80, 24).lines.join("\n");
const LEVELS = {
  "levels.txt": records("[level]; id = 2; xp = 5; name = Veteran", "[level]; id = 3; xp = 40"),
};

describe("the hero's abilities", () => {
  it("have one key and one button, named for the only one, and show their wait", async () => {
    const me = await sitWith("@..p", "club", ["class.plain.abilities=spark"]);
    await me.press("v");
    expect(me.play.prompt).toBe("Spark at the post: 4 damage.");
    await me.press("v");
    expect(me.play.pad.find(({ id }) => id === "ability")).toMatchObject({ label: "Spark", disabled: true });
    expect(screenOf(me)).toMatch(/Spark in \d turns/);
    await me.press("v");
    expect(me.lastLine).toMatch(/^Your spark is ready in \d turns\.$/);
  });

  it("are a menu when there are several, gear's among them", async () => {
    const me = await sitWith("@", "leaping", ["class.plain.abilities=spark"]);
    await me.press("v");
    await me.send({ type: "focus", index: me.page.choices.findIndex(({ label }) => label === "Shout") });
    expect(me.page.detail?.lines.map(({ text }) => text)).toEqual(["Shout: Makes you feel better."]);
    await me.press("Enter");
    expect(news(me)).toEqual(["You use your shout.", "Your voice rings out."]);
  });
});

it("warns of a wind-up in the log, the list, the prompt and look", async () => {
  const me = await sitWith(["...@.m"], "club", ["monster.imp.abilities=slam"]);
  await me.press(".");
  expect(news(me)).toContain("The imp rears up!");
  expect(me.play.monsters[0]?.conditions).toMatchObject([{ text: "Slam in 1" }]);
  expect(me.play.prompt).toBe("You stand on marked ground! Slam comes after your next action.");
  expect((await lookAt(me, 2))[0]).toBe("Slam comes after your next action.");
  expect((await lookAt(me, 5)).join(" ")).toMatch(/Slam \(winds up for 1, every 6 turns\): /);
  await me.press(".");
  expect(news(me)[0]).toBe("The imp crashes down!");
  expect(me.play.prompt).toBeUndefined();
});

it("lists an ally as one, and warns before a shot at it", async () => {
  const me = await sitWith("@m.p", "sparks", ["monster.imp.traits=tame stationary"]);
  expect(me.play.monsters).toMatchObject([{ name: "post" }, { name: "imp", isAlly: true }]);
  expect(screenOf(me)).toContain("on your side");
  expect((await lookAt(me, 1))[1]).toMatch(/^On your side/);
  await me.press("z", "a");
  expect(me.play.prompt).toContain("The imp, your ally, is in the way!");
});

it("shows a timeless status with no count, and lets look visit what is sensed", async () => {
  const me = await sitWith("@#p", "tonic", ["item.tonic.effect=sense"]);
  await me.press("i", "a", ".", ".", "x", "Tab");
  expect(me.play.status.conditions).toMatchObject([{ text: "Sensing" }]);
  expect(me.play.scene.cursor).toBe(cellAt(2));
  expect(me.play.look?.[0]).toMatchObject({ title: "Post" });
});

it("says nothing of a plain status, or of one that gives way to a worse", async () => {
  const me = await sitWith("@", "tonic bane", ["item.tonic.effect=tire", "item.bane.effect=exhaust"], {
    "statuses.txt": records(
      "[status]; id = tired; tone = plain",
      "[status]; id = sore",
      "[status]; id = spent; ends = sore",
    ),
    "effects.txt": records(
      "[give]; id = tire; status = tired; turns = 2; then = ache",
      "[give]; id = ache; status = sore; turns = 9",
      "[give]; id = exhaust; status = spent; turns = 9",
    ),
  });
  await me.press("i", "a");
  expect(news(me).slice(1)).toEqual(["You are sore!"]);
  await me.press("i", "a");
  expect(news(me).slice(1)).toEqual(["You are spent!"]);
  expect(me.play.status.conditions).toMatchObject([{ text: "Spent 8" }]);
});

describe("levels", () => {
  it("show in a game that has them", async () => {
    const me = await sitWith(
      "@p",
      "club",
      ["monster.post.hp=4", "monster.post.xp=7", "monster.post.level=3"],
      LEVELS,
    );
    expect(await lookAt(me, 1)).toContain("Level 3, worth 7 experience.");
    await me.press("l");
    expect(me.lastLine).toBe("You reach level 2: Veteran!");
    expect(me.play.status.experience).toEqual({ level: 2, title: "Veteran", xp: "7/40" });
    expect(screenOf(me)).toMatch(/Level 2 +XP 7\/40/);
  });

  it("don't in one that hasn't", async () => {
    const me = await sitAt("@p");
    expect([screenOf(me), ...(await lookAt(me, 1)), ...(await lookAt(me, 0))].join()).not.toMatch(
      /level|\bXP\b|experience/i,
    );
  });
});

it("has help for what this game has, and no more", async () => {
  const [plain, rich] = [await sitAt("@"), await sitWith("@", "club")];
  await plain.press("?");
  await rich.press("?");
  for (const words of ["Use an ability", "zap something with charges", "ring, wand"]) {
    expect(textOf(rich.page)).toContain(words);
    expect(textOf(plain.page)).not.toContain(words);
  }
  expect(textOf(rich.page)).not.toContain("stairs up");
});
