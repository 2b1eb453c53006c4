import { describe, expect, it } from "vitest";
import { hoardContent, sitWith } from "../testing/hoard.js";
import { cellAt, lookAt, news, records, type Sitting, sit, sitAt, textOf } from "../testing/sitting.js";

const labels = (me: Sitting) => me.page.choices.map(({ label }) => label);
const worn = (me: Sitting) => me.play.status.equipment.map(({ slot, name }) => `${slot}: ${name}`);
const COMPASS = { "rules.txt": records("[mechanics]; aim = compass") };

describe("names", () => {
  it("go by the family, whether or not a kind's own name has it", async () => {
    const me = await sitWith(
      "@",
      "club/fine knife/runed barbs warding/runed sparks mending biscuit:2 brass_key",
    );
    await me.press("i");
    expect(labels(me)).toEqual([
      "+1 knife (barbed)",
      "wand of sparks (2 charges)",
      "wand of mending (1/1 charges)",
      "2 biscuits",
      "brass key",
      "+1,+2 club",
      "ring of barbs",
      "+1 ring of warding (barbed)",
    ]);
  });

  it("keep a kind and its plusses back until they are learnt", async () => {
    const me = await sitWith("@=c", "knife", ["family.weapon.plus_known_by=use"]);
    await me.press("l", "g", "l", "g", "i");
    expect(me.page.choices).toMatchObject([
      { label: expect.stringMatching(/^(jade|coral|bone) ring$/), note: "unknown" },
      { label: "club", note: "+2 damage?" },
      { label: "+0 knife" },
    ]);
    const [ring] = labels(me);
    expect(me.page.detail?.lines[0]?.text).toBe("Unknown. Put it on to learn what it does.");
    await me.press("a");
    expect(news(me)).toEqual([`You put on a ${ring}.`, `The ${ring} is a ring of barbs.`]);
    await me.press("i", "a");
    expect(news(me)).toEqual(["You wield a club.", "The club is a +1,+2 club."]);
  });

  it("are listed by family on the page of discoveries", async () => {
    const me = await sitWith("@", "barbs");
    await me.press("a");
    expect(me.page.title).toBe("Discoveries");
    expect(me.page.sections.map(({ heading }) => heading).slice(2)).toEqual([
      "Rings: 1 of 3",
      "Wands: 0 of 2",
    ]);
    expect(textOf(me.page)).toMatch(/ring of barbs \w+ Barbed \(when struck, hurts it for 2 with barbs\)\./);
  });
});

describe("what is worn", () => {
  it("comes off by a key, or by taps", async () => {
    const me = await sitWith("@", "club coat barbs");
    await me.press("w", "c");
    expect(news(me)).toEqual(["You take off a ring of barbs."]);
    await me.send({ type: "intent", intent: "pack" });
    await me.choose("coat");
    await me.choose("Take off");
    expect(worn(me)).toEqual(["Weapon: club"]);
  });

  it("asks which ring to give up when every finger has one", async () => {
    const me = await sitWith("@=", "warding leaping");
    await me.press("l", "g", "i", "a");
    expect(labels(me)).toEqual(["ring of warding", "ring of leaping"]);
    await me.press("a");
    expect(worn(me)).toEqual(["Finger: ring of leaping", "Finger: ring of barbs"]);
    expect(news(me)).toContain("You take off a ring of warding.");
  });

  it("leaves both rings on if the chosen one is cursed", async () => {
    const me = await sitWith("@=", "warding/foul leaping");
    await me.press("l", "g", "i", "a", "a");
    expect(me.lastLine).toMatch(/cursed/);
    expect(worn(me)).toEqual(["Finger: ring of warding (cursed)", "Finger: ring of leaping"]);
  });

  it("counts toward the pack if the game says so", async () => {
    const me = await sitWith("@", "club tonic:3", ["family.potion.bulky=yes"], {
      "rules.txt": records("[mechanics]; worn_fills_pack = yes"),
    });
    await me.press("i");
    expect(me.page.subtitle).toBe("4 of 20 slots");
  });

  it("can be chosen for a scroll that enchants", async () => {
    const me = await sitWith("@", "club blessing tonic");
    await me.press("i", "a");
    expect(me.page.choices).toMatchObject([{ label: "club", key: "b" }]);
    await me.press("b");
    expect(worn(me)).toEqual(["Weapon: +1 club"]);
  });
});

describe("a device", () => {
  it("is aimed for nothing while unknown, with no hint of what it does", async () => {
    const me = await sitWith("@w.p", "club");
    await me.press("l", "g", "z", "a");
    expect(me.play.prompt).toBe("Zap at the post.");
    expect(me.play.buttons.at(-1)?.label).toBe("Cancel");
    await me.press("Escape");
    expect(me.play.status.turn).toBe(2);
    await me.press("z", "a", "z");
    expect(me.play.monsters[0]?.health).toBe(26);
  });

  it("has a button, tells its damage once known, and says when it is spent", async () => {
    const me = await sitWith("@..p", "sparks");
    const zap = async () => {
      await me.send(me.play.pad.find(({ label }) => label === "Zap")!.command);
      await me.choose("sparks");
    };
    for (const _ of "12") {
      await zap();
      expect(me.play.prompt).toBe("Zap at the post: 4 damage.");
      await me.send({ type: "tap", cell: cellAt(3), by: "mouse" });
    }
    await zap();
    expect(me.lastLine).toBe("It has no charges left.");
    expect(me.session.state.page).toBeUndefined();
  });

  it("is all that a scroll for its family offers to identify", async () => {
    const me = await sitWith("@w=", "wand_lore");
    await me.press("l", "g", "l", "g", "i", "a");
    expect(labels(me)).toEqual([expect.stringMatching(/^(oak|iron) wand$/)]);
    await me.press("Enter");
    expect(me.lastLine).toMatch(/wand is a wand of sparks \(2 charges\)\.$/);
  });
});

describe("aiming", () => {
  it("shows where a thrown flask will burst, and whom it will catch", async () => {
    const me = await sitWith(["@p..", "...."], "flask biscuit");
    await me.press("t");
    expect(labels(me)).toEqual(["potion of fire"]);
    await me.press("a");
    expect(me.play.scene.aim?.burst).toContain(cellAt(2, 1));
    expect(me.play.prompt).toMatch(/^Throw at the post: .* damage\. It will catch you too!$/);
    await me.press("t");
    expect(news(me)[0]).toBe("You throw a potion of fire.");
  });

  it("by the compass takes a direction, and the same one again to shoot", async () => {
    const me = await sitWith(["@...p", "..p.."], "sparks", [], COMPASS);
    await me.press("z", "a");
    expect(me.play.scene.cursor).toBe(cellAt(4));
    await me.press("Tab");
    expect(me.play.prompt).toMatch(/^Not in line/);
    await me.press("l");
    me.session.press({ key: "l", repeat: true });
    expect(me.play.prompt).toBe("Zap at the post: 4 damage.");
    await me.press("l");
    expect(me.play.status.turn).toBe(1);
  });

  it("warns of a bolt that will bounce back", async () => {
    const me = await sitWith("@.", "sparks", ["effect.spark.bounces=yes"], COMPASS);
    await me.press("z", "a", "l");
    expect(me.play.prompt).toMatch(/bounce back at you/);
  });

  it("offers to take up a bow that needs the weapon's hand", async () => {
    const me = await sitWith("@..p", "club bow arrow:3", ["family.bow.slot=weapon"]);
    await me.press("f");
    expect(textOf(me.page)).toBe("Take up the bow?\nIt takes a turn, and your club goes into the pack.");
    await me.press("y", "f");
    expect(me.play.prompt).toMatch(/^Fire at the post/);
  });
});

it("remembers what an unknown thing did, across a save", async () => {
  const data = hoardContent(["family.potion.known_by=identify", "item.tonic.effect=shout"]);
  const me = await sitAt("@!!", "plain", { data });
  await me.press("l", "g", "l", "g", "i", "a");
  await me.send({ type: "export_save" });
  const later = await sit({ data });
  await later.send({ type: "open_file", text: [...me.exported.values()][0]! });
  await later.press("i");
  expect(later.page.choices[0]?.note).toBe("tried");
  expect(later.page.detail?.lines[0]?.text).toBe("Last time: Your voice rings out.");
});

it("lets a description stand in for a formula, which is one choice away", async () => {
  const me = await sitWith("@", "riddle");
  await me.press("i", "Enter");
  expect(textOf(me.page)).toBe("Scroll of riddles\nIt hurts the strong.");
  await me.choose("The exact rules");
  expect(textOf(me.page)).toContain("self.strength / 2");
});

it("names an unknown thing on the floor by its look alone", async () => {
  const me = await sitWith("@w", "club");
  expect(await lookAt(me, 1)).toEqual([
    "Unknown. Zap it to learn what it does.",
    "Its charges are unknown until it is identified.",
  ]);
  expect(me.play.look?.[0]).toMatchObject({ title: expect.stringMatching(/ wand$/), sprite: { glyph: "/" } });
});
