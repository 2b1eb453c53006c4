import { newGame } from "@amulets/engine";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { morgueOf } from "../describe/morgue.js";
import { TerminalScreen } from "../terminal/index.js";
import { cellAt, lookAt, news, records, type Sitting, sit, sitAt, textOf } from "../testing/sitting.js";
import { advance, newRun } from "./run.js";

const FROST = { red: 0x9f, green: 0xd8, blue: 0xff };

const MOD = {
  "effects.txt": records(
    "[element]; id = cold; name = frost; color = #9fd8ff; sound = crackle",
    "[bolt]; id = frost_bolt; element = cold; damage = 4 4; range = 3; then = chill; description = It bites.",
    "[burst]; id = frost_nova; element = cold; damage = 5; radius = 2; spares_user = yes",
    "[give]; id = chill; status = chilled; turns = 5",
    "[give]; id = ignite; status = burning; turns = 5",
    "[give]; id = starve; status = hungry; turns = 50",
    "[give]; id = snare; status = snared; turns = 5",
    "[give]; id = inspire; status = inspired; turns = 3",
    "[hurt]; id = scorch; element = fire; damage = 1",
    "[hurt]; id = prick; cause = barbs; damage = 2",
    "[raise]; id = embolden; stat = courage; amount = 2",
    "[summon]; id = call; monster = keeper",
    "[push]; id = shove; steps = 2",
    "[push]; id = tug; steps = -2",
    "[bolt]; id = hook; then = tug",
    "[steal]; id = filch; what = item; then = flit",
    "[vanish]; id = flit; to = self",
    "[transform]; id = petrify; monster = post",
  ),
  "statuses.txt": records(
    "[stat]; id = courage; name = Courage; start = 10; shown = yes",
    "[status]; id = chilled; name = Chilled; began = Frost grips you!; color = #9fd8ff; glyph = *; sound = shiver; speed = -50; description = Cold to the bone.",
    "[status]; id = burning; tone = bad; on_turn = scorch",
    "[status]; id = hungry; on_turn = scorch 1",
    "[status]; id = snared; is = rooted",
    "[status]; id = inspired; casts = embolden; cast_every = 9",
    "[trait]; id = barbed; name = covered in barbs; resists = cold:50; on_hurt = prick; description = Mind your hands.",
    "[trait]; id = stout; max_health = 8",
    "[trait]; id = frosty; casts = frost_bolt; cast_every = 2",
  ),
  "sounds.txt": records("[sound]; event = crackle; synth = 1", "[sound]; event = shiver; synth = 1"),
};

function start(rows: string | string[], ...sets: string[]): Promise<Sitting> {
  return sitAt(rows, "plain", { data: testContent(sets, MOD) });
}

/** The hero holds a potion of `effect`, and has opened the pack. */
async function holding(effect: string, rows: string | string[], ...sets: string[]): Promise<Sitting> {
  const me = await start(rows, `item.tonic.effect=${effect}`, "class.plain.kit=club tonic:2", ...sets);
  await me.press("i");
  return me;
}

const effects = (me: Sitting) => me.cues.flatMap((cues) => cues.effects);
const sounds = (me: Sitting) => me.cues.flatMap((cues) => cues.sounds);

describe("a game's own status", () => {
  it("shows on the hero with its words, colour, mark and sound", async () => {
    const me = await holding("chill", "@.");
    await me.press("a");
    const badge = { glyph: "*", color: FROST };
    expect(news(me)).toContain("Frost grips you!");
    expect(sounds(me)).toContain("shiver");
    expect(me.play.status.conditions).toMatchObject([{ text: expect.stringMatching(/^Chilled \d$/), badge }]);
    expect(me.play.scene.things.at(-1)?.badges).toEqual([badge]);
    expect((await lookAt(me, 0)).join(" ")).toMatch(
      /Chilled, \d turns: Cold to the bone\. Speed −50\. Speed 50/,
    );
  });

  it("is marked by its initial and its tone, if it has no mark of its own", async () => {
    const me = await holding("ignite", "@.");
    await me.press("a");
    expect(me.play.status.conditions[0]?.badge).toEqual({
      glyph: "B",
      color: { red: 255, green: 139, blue: 125 },
    });
  });

  it("shows on a monster, in the terminal too", async () => {
    const me = await holding("frost_bolt", "@..p");
    await me.press("a", "Enter");
    expect(news(me)).toEqual(
      expect.arrayContaining(["The post takes 4 from the frost.", "The post is chilled."]),
    );
    expect((await lookAt(me, 3)).join(" ")).toContain("Chilled, 4 turns: Cold to the bone. Speed −50.");
    const screen = new TerminalScreen(me.session, () => 0).paint(170, 40).lines.join("\n");
    expect(screen).toContain("* Chilled 4");
    expect(screen).toContain("m*");
    expect(screen).toContain("Courage 10");
  });

  it.each([
    ["ignite", "Not while you are burning."],
    ["snare", "Not while you are snared."],
  ])("after %s forbids exploring, but lets a tap try one step", async (effect, refusal) => {
    const me = await holding(effect, "@....");
    await me.press("a", "o");
    expect([me.lastLine, me.play.status.turn]).toEqual([refusal, 1]);
    await me.send({ type: "tap", cell: cellAt(4), by: "touch" });
    expect([me.play.mode, me.play.status.turn]).toEqual(["play", 2]);
  });

  it("allows travel if it seldom hurts", async () => {
    const me = await holding("starve", "@....");
    await me.press("a");
    await me.send({ type: "tap", cell: cellAt(4), by: "touch" });
    await me.tick();
    expect(me.play.view.hero.cell).toBe(cellAt(4));
  });

  it("stops travel as it begins", async () => {
    const me = await start("@....", "class.plain.on_step=starve");
    await me.send({ type: "tap", cell: cellAt(4), by: "touch" });
    await me.tick();
    expect(me.play.view.hero.cell).toBe(cellAt(1));
  });
});

describe("look", () => {
  it("tells a monster's traits, speed and real health", async () => {
    const me = await start("@.m", "monster.imp.traits=barbed stout opens_doors", "monster.imp.speed=200");
    expect(await lookAt(me, 2)).toEqual([
      "Unhurt (20/20).",
      "You kill it in 4 hits.",
      "It hits you for 3.",
      "Speed 200, where 100 is usual.",
      "Covered in barbs: Mind your hands.",
      "−50% damage from frost; when struck, hurts you for 2 with barbs.",
      "Opens doors, most health +8.",
    ]);
    expect(me.play.scene.things[0]?.health).toBe(1);
  });

  it.each([
    ["on_death=heal", /^When it dies, heals you by \d+\.$/],
    ["on_death=lightning", /^When it dies, lightning does \d+–\d+ to you\.$/],
    ["traits=drains", /^Heals by its blows: on a hit, heals \d+% of the damage\.$/],
    ["traits=stationary", /^Never moves, fearless\.$/],
  ])("says whom a monster's %s acts on", async (key, words) => {
    expect((await lookAt(await start("@.m", `monster.imp.${key}`), 2)).at(-1)).toMatch(words);
  });

  it("takes damage and chances from the game's [combat]", async () => {
    const combat = records("[combat]; hits = 1d20 > 5; damage = roll * 2; missile_hits = 1d4 = 1");
    const data = testContent(["monster.imp.damage=1d4 then 6", "monster.imp.speed=200"], {
      "rules.txt": combat,
    });
    const me = await sitAt("@.m", "archer", { data });
    expect(me.play.monsters).toMatchObject([{ hitsNeeded: "2 hits", damage: "14–20", isDeadly: true }]);
    expect((await lookAt(me, 2)).slice(1, 4)).toEqual([
      "You kill it in 2 hits (75% to hit).",
      "It hits you for 2–8 then 12 (75% to hit).",
      "It could kill you before you act again!",
    ]);
    await me.press("f");
    expect(me.play.prompt).toBe("Fire at the imp: 25% to hit.");
  });
});

describe("descriptions", () => {
  it("explain an effect in the pack and on the known page", async () => {
    const me = await holding("frost_bolt", "@.");
    const explanation = /It bites\. Frost does 4 to the first on its line, up to 3 steps away\..*chilled/;
    expect(me.page.detail?.lines.map(({ text }) => text).join(" ")).toMatch(explanation);
    await me.press("Escape", "a");
    expect(textOf(me.page)).toMatch(explanation);
  });

  it("name what is summoned", async () => {
    const me = await holding("call", "@.", "monster.keeper.name=night porter");
    expect(me.page.detail?.lines[0]?.text).toContain("night porter");
  });

  it("weigh every blow of a weapon, with the hero's stats in its dice", async () => {
    const me = await start(
      "@",
      "item.knife.damage=(self.courage / 5)d4 then 3",
      "class.plain.kit=club knife",
    );
    await me.press("i");
    expect([me.page.choices[0]?.note, me.page.detail?.lines[0]?.text]).toEqual([
      "+3 damage",
      "Damage 2–8 then 3.",
    ]);
  });

  it("explain a trap's effect as it would fall on the hero", async () => {
    const me = await start("@^", "trap.dart.effect=frost_bolt");
    await me.press(..."s".repeat(30));
    expect((await lookAt(me, 1)).join(" ")).toMatch(/It bites\. Frost does 4 to you\. Leaves you chilled/);
  });

  it("reach the morgue file", () => {
    const data = testContent(["item.tonic.effect=starve", "class.plain.kit=tonic"], MOD);
    const game = newGame(data, { seed: 1, classId: "plain" });
    const run = newRun(game, {
      id: "a",
      origin: { game: "test", mods: [] },
      replay: undefined,
      unscored: undefined,
    });
    advance(run, { type: "use", slot: 0 });
    expect(morgueOf(run)).toContain("\nCourage 10\nHungry 49\n");
  });

  it("explain a class's gifts", async () => {
    const me = await sit({
      data: testContent(
        ["class.plain.gifts=frosty", "class.plain.stats=courage:14", "class.plain.hp=4d8"],
        MOD,
      ),
    });
    await me.send({ type: "start" });
    const text = me.page.detail?.lines.map((line) => line.text).join(" ");
    expect(text).toMatch(/Health 4d8,.*courage 14.*Casts frost bolt.*Frost does 4/);
  });
});

describe("magic", () => {
  it("aims a bolt by its own range, against the target's resistance, and shows it in its colour", async () => {
    const me = await start("@..p..", "class.plain.gifts=frosty", "monster.post.traits+=barbed");
    await me.press("z");
    expect(me.play.prompt).toBe("Cast frost at the post: 2 damage.");
    await me.press("z");
    const cells = [1, 2, 3].map((x) => cellAt(x));
    expect(effects(me)).toContainEqual(expect.objectContaining({ shape: "bolt", color: FROST, cells }));
    expect(sounds(me)).toContain("crackle");
    await me.press("z");
    expect(me.lastLine).toBe("Your frost bolt isn't ready yet.");
    await me.press(".");
    expect(news(me)).toContain("Your frost bolt is ready.");
  });

  it("previews a burst by its own radius, and knows when it spares its user", async () => {
    const me = await holding("frost_nova", "@.p...");
    await me.press("a");
    expect(me.play.scene.aim).toMatchObject({ burst: [0, 1, 2, 3, 4].map((x) => cellAt(x)), color: FROST });
    expect(me.play.prompt).toBe("Hurl frost at the post: 5 damage.");
  });

  it("casts a spell that a status grants, with no aim, for as long as it lasts", async () => {
    const me = await holding("inspire", "@.");
    const pad = () => me.play.pad.map(({ id }) => id);
    const before = pad();
    await me.press("a");
    expect(me.play.status).toMatchObject({ spellName: "Embolden", spell: "ready" });
    expect(me.play.buttons.map(({ id }) => id)).toContain("cast");
    expect(pad()).toEqual(before);
    await me.press("z");
    expect(me.play.status.stats).toEqual([{ id: "courage", name: "Courage", value: 12 }]);
    await me.press(..."..........");
    expect(me.play.status.spell).toBeUndefined();
    expect(me.play.log.filter(({ text }) => text.includes("ready"))).toEqual([]);
  });
});

describe("what triggers do", () => {
  it.each([
    ["on_hurt=prick", "You take 2 from the imp's barbs.", "hurt", "damage"],
    ["on_hit=shove", "You are swept off your feet!", "bump", "shake"],
    ["on_hit=filch", "The imp steals a potion of tonic!", "pick_up", "missile"],
    ["on_hit=flit", "The imp vanishes.", "teleport", "linger"],
  ])("%s is told, heard and seen", async (key, words, sound, effect) => {
    const me = await start("..@m", `monster.imp.${key}`, "class.plain.kit=club tonic");
    await me.press("l");
    expect(news(me)).toContain(words);
    expect(sounds(me)).toContain(sound);
    expect(effects(me).map(({ type }) => type)).toContain(effect);
  });

  it("tells a push from a pull, and shows a change of kind", async () => {
    const pushing = await start("@m...", "class.plain.on_hit=shove");
    await pushing.press("l");
    expect(news(pushing)).toContain("The imp is driven back.");
    const pulling = await holding("hook", "@....m");
    await pulling.press("a", "Enter");
    expect(news(pulling)).toContain("The imp is dragged toward you.");
    const changing = await start("@m", "class.plain.on_hit=petrify");
    await changing.press("l");
    expect(news(changing)).toContain("The imp turns into a post!");
    expect(effects(changing).map(({ type }) => type)).toContain("linger");
  });

  it("shows each miss on whoever was missed", async () => {
    const me = await sitAt("@m", "plain", {
      data: testContent([], { "rules.txt": records("[combat]; hits = 0") }),
    });
    await me.press("l");
    expect(news(me)).toEqual(["You miss the imp.", "The imp misses you."]);
    expect(effects(me).flatMap((effect) => (effect.type === "miss" ? effect.cell : []))).toEqual([
      cellAt(1),
      cellAt(0),
    ]);
  });
});
