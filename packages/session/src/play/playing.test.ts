import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { memoryStore } from "../index.js";
import { cellAt, sit, sitAt, textOf } from "../testing/sitting.js";

describe("keys", () => {
  it("goes from the title to a first move in three keys, however fast they come", async () => {
    const me = await sit();
    await me.press("Enter", "Enter", ".");
    expect(me.play.status).toMatchObject({ className: "plain", turn: 1, unscored: undefined });
  });

  it("stops a held key when a monster comes into view, until it is pressed again", async () => {
    const me = await sitAt("@..............p");
    for (let count = 0; count < 12; count++) me.session.press({ key: "l", repeat: count > 0 });
    expect([me.play.view.hero.cell, me.play.monsters.length]).toEqual([cellAt(6), 1]);
    await me.press("l");
    expect(me.play.view.hero.cell).toBe(cellAt(7));
  });

  it("leaves Tab and unbound keys to the page", async () => {
    const { session } = await sitAt("@.");
    expect(["Tab", "F5", "q", "l"].map((key) => session.press({ key }))).toEqual([false, false, false, true]);
  });

  it("rebinds a key, for this sitting and the next", async () => {
    const store = memoryStore();
    const me = await sit({ store });
    for (const label of ["Options", "Keys", "East"]) await me.choose(label);
    await me.press("w");
    const later = await sitAt("@..", "plain", { store });
    await later.press("w");
    expect(later.play.view.hero.cell).toBe(cellAt(1));
  });

  it("asks which door to close only when there are two", async () => {
    const me = await sitAt("/@/");
    await me.press("c");
    expect(me.play.mode).toBe("direction");
    await me.press("h", "c");
    expect([0, 2].map((x) => me.play.scene.terrainAt(cellAt(x)))).toEqual(["closed_door", "closed_door"]);
  });

  it("gives no sounds while muted", async () => {
    const me = await sitAt("@p");
    await me.press("l", "m", "l");
    expect(me.cues.slice(-3).map(({ sounds }) => sounds)).toEqual([["hit"], [], []]);
  });
});

describe("what is shown", () => {
  it("lists monsters nearest first, with the hits they need and the harm they do", async () => {
    const me = await sitAt("p..@.m", "plain", {
      data: testContent(["item.club.damage=4 6", "monster.imp.damage=3 40"]),
    });
    expect(me.play.monsters).toMatchObject([
      { name: "imp", hitsNeeded: "2–3 hits", damage: "3–40", isDeadly: true },
      { name: "post", hitsNeeded: "6–10 hits", damage: undefined, isDeadly: false },
    ]);
  });

  it("says so when blows can do nothing", async () => {
    const me = await sitAt("@p", "plain", {
      data: testContent(["rules.min_damage=0", "monster.post.defense=5"]),
    });
    expect(me.play.monsters[0]?.hitsNeeded).toBe("can't be hurt");
  });

  it("looks at each thing in turn, and gives no secret away", async () => {
    const me = await sitAt("@p!^");
    await me.press("l", "x");
    expect(me.play.look?.[0]?.lines[0]?.text).toBe("Lightly wounded (26/30).");
    await me.press("Tab");
    expect(JSON.stringify(me.play.look)).toMatch(/^(?!.*tonic).*Unknown/);
    await me.press("l");
    expect(me.play.look?.map(({ title }) => title)).toEqual(["Floor"]);
  });

  it("sets an item against what is equipped, without showing its curse", async () => {
    const me = await sitAt("@)");
    await me.press("l", "g", "i");
    expect(me.page.choices).toMatchObject([
      { label: "hexblade", note: "+2 damage" },
      { label: "club", note: "Weapon", heading: "In use" },
    ]);
    expect(me.page.detail?.lines.map(({ text }) => text)).toEqual([
      "Damage 7.",
      "Against your club (5): +2 damage.",
    ]);
    await me.press("a");
    expect(me.lastLine).toBe("You wield a hexblade. It is cursed!");
  });

  it("lists a kind once it is known", async () => {
    const me = await sitAt("@!");
    await me.press("l", "g", "a");
    expect(textOf(me.page)).not.toContain("tonic");
    await me.press("Escape", "i", "a", "a");
    expect(textOf(me.page)).toMatch(/potion of tonic .* Heals 15\./);
  });

  it("gives each hint once", async () => {
    const store = memoryStore();
    expect((await sitAt("@.", "plain", { store })).play.hint).toMatch(/to move/);
    expect((await sitAt("@.", "plain", { store })).play.hint).toBeUndefined();
  });
});

describe("aiming", () => {
  it("starts on the nearest monster, cycles, and previews the line", async () => {
    const me = await sitAt("p...@..p", "archer");
    await me.press("f");
    expect(me.play.scene).toMatchObject({
      cursor: cellAt(7),
      aim: { path: [5, 6, 7].map((x) => cellAt(x)) },
    });
    expect(me.play.prompt).toBe("Fire at the post: 90% to hit.");
    await me.press("Tab", "Escape");
    expect([me.play.mode, me.play.status.turn]).toEqual(["play", 0]);
    await me.press("f", "f");
    expect(me.play.view.hero.equipment.quiver?.count).toBe(4);
  });

  it("takes a confirming touch, but one click", async () => {
    const me = await sitAt("@..p", "archer");
    const turnsAfter = async (by: "touch" | "mouse") => {
      await me.send({ type: "tap", cell: cellAt(3), by });
      return me.play.status.turn;
    };
    await me.press("f");
    expect([await turnsAfter("touch"), await turnsAfter("touch")]).toEqual([0, 1]);
    await me.press("f");
    expect(await turnsAfter("mouse")).toBe(2);
  });

  it("keeps a known scroll when the aim is cancelled, and warns of a fireball too close", async () => {
    const me = await sitAt("@F.p", "seer");
    await me.press("l", "g", "i", "a");
    expect(me.play.prompt).toBe("Hurl fire at the post: 9–15 damage. It will catch you too!");
    await me.press("Escape");
    expect(me.play.view.hero.pack).toHaveLength(1);
  });

  it("asks where an unknown scroll should go, once it is read", async () => {
    const me = await sitAt("@F.....p");
    await me.press("l", "g", "i", "a");
    expect(me.play.buttons.at(-1)?.label).toBe("Waste it");
    await me.press("Enter");
    expect(me.lastLine).toMatch(/^Your fireball hits the post/);
  });
});

describe("questions", () => {
  it("takes no held key as a yes", async () => {
    const me = await sitAt("A@>");
    await me.press("l", ">");
    me.session.press({ key: "y", repeat: true });
    expect(me.page.title).toBe("Leave this floor's amulet behind?");
    await me.press("Enter");
    expect(me.play.status.depth).toBe(1);
    await me.press(">", "y");
    expect(me.play.status.depth).toBe(2);
  });

  it("offers only what is unknown to be identified", async () => {
    const me = await sitAt("@I)!");
    await me.press("l", "g", "l", "g", "l", "g", "i", "a");
    expect(me.page.choices.map(({ key }) => key)).toEqual(["b"]);
    await me.press("b");
    expect(me.lastLine).toMatch(/is a potion of tonic\.$/);
  });
});

describe("errands", () => {
  it("walks to the stairs without going down", async () => {
    const me = await sitAt("@....>");
    await me.press(">");
    await me.tick();
    expect([me.play.view.hero.cell, me.play.status.depth, me.lastLine]).toEqual([
      cellAt(5),
      1,
      "Stairs lead down from here.",
    ]);
  });

  it("stops at any key, which does nothing else", async () => {
    const me = await sitAt("@....>");
    await me.press(">", "i");
    await me.tick();
    expect([me.play.view.hero.cell, me.session.state.page]).toEqual([cellAt(1), undefined]);
  });

  it.each([
    [true, 1],
    [false, 0],
  ])("with fetchLoot %s, explore brings back %i", async (fetchLoot, count) => {
    const me = await sitAt("!..@");
    await me.send({ type: "set_options", options: { fetchLoot } });
    await me.press("o");
    await me.tick();
    expect(me.play.view.hero.pack).toHaveLength(count);
  });

  it("leaves alone what the player dropped", async () => {
    const me = await sitAt("@!..");
    await me.press("l", "g", "d", "a", "l", "o");
    await me.tick();
    expect(me.play.view.hero.pack).toEqual([]);
  });

  it("rests until healed, but not in sight of a monster", async () => {
    const me = await sitAt("@m");
    await me.press("l", "r");
    expect(me.lastLine).toBe("Not with a monster in sight.");
    await me.press("l", "l", "r");
    await me.tick();
    expect(me.play.status).toMatchObject({ health: 40, turn: 60 });
  });
});

describe("taps", () => {
  it("travels, to the nearest ground if rock was hit", async () => {
    const me = await sitAt("@.....");
    await me.send({ type: "tap", cell: cellAt(4, 1), by: "touch" });
    await me.tick();
    expect(me.play.view.hero.cell).toBe(cellAt(4));
  });

  it("takes one step, and then attacks, with a monster in sight", async () => {
    const me = await sitAt("@..p");
    for (let count = 0; count < 3; count++) await me.send({ type: "tap", cell: cellAt(3), by: "touch" });
    expect([me.play.status.turn, me.lastLine]).toEqual([3, "You hit the post for 4."]);
  });

  it("shows an item before a finger can use it", async () => {
    const me = await sitAt("@!");
    for (const x of [1, 1]) await me.send({ type: "tap", cell: cellAt(x), by: "touch" });
    await me.send(me.play.buttons.find(({ id }) => id === "pack")!.command);
    await me.choose("potion");
    expect(me.page.choices.map(({ label }) => label)).toEqual(["Drink", "Drop"]);
  });
});
