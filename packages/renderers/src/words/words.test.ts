import { EFFECTS, type Effect } from "@amulets/content";
import type { Action, ItemView } from "@amulets/engine";
import { newCustomGame, type Placement } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import {
  addToLog,
  ageLog,
  anItem,
  counted,
  describeAction,
  describeEvents,
  effectsOf,
  explainEffect,
  itemName,
  soundsOf,
  textOfLine,
} from "../index.js";

const data = testContent(["rules.erratic_one_in=1", "rules.hit_chance_near=100"]);
const east: Action = { type: "step", direction: "east" };

function play(
  row: string,
  legend: Record<string, Placement>,
  actions: Action[],
  classId = "plain",
  content = data,
) {
  const wall = "#".repeat(row.length + 2);
  const game = newCustomGame(content, {
    seed: 1,
    classId,
    drawing: { rows: [wall, `#${row}#`, wall], legend },
  });
  const events = actions.map((action) => game.act(action)).at(-1)!;
  const words = describeEvents(events).map(({ text }) => text);
  return { words, sounds: soundsOf(events, game.view), effects: effectsOf(events, game.view), game };
}

function item(id: string, rest: Partial<ItemView> = {}): ItemView {
  const kind = data.items.find((each) => each.id === id)!;
  return { type: kind.type, kind, look: undefined, count: 1, bonus: 0, cursed: false, ...rest };
}

describe("names", () => {
  const amber = { name: "amber", color: undefined };
  it.each([
    [item("tonic"), "a potion of tonic"],
    [item("tonic", { count: 2 }), "2 potions of tonic"],
    [item("tonic", { kind: undefined, look: amber }), "an amber potion"],
    [
      item("sleep", { kind: undefined, look: { name: "ASH BEL", color: undefined }, count: 3 }),
      "3 scrolls titled ASH BEL",
    ],
    [item("gold", { count: 1 }), "1 gold"],
    [item("arrow"), "an arrow"],
    [item("club", { bonus: 2, cursed: true }), "a +2 club (cursed)"],
  ])("names an item: %#", (given, name) => expect(anItem(given)).toBe(name));

  it.each([
    [{ name: "unicorn horn" }, 0, "a unicorn horn"],
    [{ name: "The Sting" }, 0, "The Sting"],
    [{ name: "The Sting" }, 1, "+1 The Sting"],
    [{ name: "Excalibur", article: "none" }, 0, "Excalibur"],
    [{ name: "herb knife", article: "an" }, 1, "a +1 herb knife"],
    [{ name: "Grail", article: "the" }, 1, "the +1 Grail"],
  ])("gives an item its article: %j", (named, bonus, phrase) => {
    expect(anItem(item("club", { kind: { ...item("club").kind, ...named }, bonus }))).toBe(phrase);
  });

  it.each([
    [{ name: "The Kraken" }, ["You see The Kraken.", "The Kraken wakes."]],
    [{ name: "Medusa", article: "none" }, ["You see Medusa.", "Medusa wakes."]],
    [{ name: "hourglass imp" }, ["You see an hourglass imp.", "The hourglass imp wakes."]],
  ])("gives a monster its article: %j", (named, sentences) => {
    const monster = { id: 1, cell: 0, kind: { ...data.monsters[0]!, ...named } };
    const events = (["monster_seen", "monster_woke"] as const).map((type) => ({ type, monster }));
    expect(describeEvents(events).map(({ text }) => text)).toEqual(sentences);
  });

  it("leaves the article out of a list", () => expect(itemName(item("arrow"))).toBe("arrow"));

  it("makes plurals", () => {
    const nouns = [
      "torch",
      "jelly",
      "bread knife",
      "grey wolf",
      "bowman",
      "shaman",
      "hagfish",
      "eye of doom",
    ];
    expect(nouns.map((noun) => counted(2, noun).slice(2)).join()).toBe(
      "torches,jellies,bread knives,grey wolves,bowmen,shamans,hagfish,eyes of doom",
    );
  });
});

describe("a turn in words, sounds and effects", () => {
  const imp = { m: { monster: "imp", state: "hunting" } } as const;

  it("tells an exchange of blows in order", () => {
    const { words, sounds, effects } = play("@m", imp, [east]);
    expect(words).toEqual(["You hit the imp for 5.", "The imp hits you for 3."]);
    expect(sounds).toEqual(["hit", "hurt"]);
    expect(effects.flatMap((effect) => (effect.type === "flash" ? [[effect.tint, effect.at]] : []))).toEqual([
      ["monster_hurt", 0],
      ["hero_hurt", 150],
    ]);
  });

  it("keeps a slain monster on the map until the arrow lands", () => {
    const frail = testContent(["monster.imp.hp=1", "rules.hit_chance_near=100", "rules.hit_chance_step=0"]);
    const { words, effects } = play("@...m", imp, [{ type: "fire", target: 64 + 5 }], "archer", frail);
    expect(words[0]).toBe("Your shot kills the imp.");
    expect(effects).toContainEqual(expect.objectContaining({ type: "missile", at: 0, duration: 100 }));
    expect(effects).toContainEqual(expect.objectContaining({ type: "linger", at: 0, duration: 250 }));
  });

  it("shakes at a heavy blow, and warns once of low health", () => {
    const brute = testContent(["monster.imp.damage=31 31"]);
    const { sounds, effects } = play("@m", imp, [{ type: "wait" }], "plain", brute);
    expect(sounds).toEqual(["hurt", "low_health"]);
    expect(effects.map(({ type }) => type)).toContain("shake");
    expect(play("@m", imp, [{ type: "wait" }, { type: "wait" }], "plain", brute).sounds).toEqual([
      "hurt",
      "death",
    ]);
  });

  it("tells what comes into sight together in one sentence", () => {
    const legend = { m: { monster: "imp", state: "asleep" }, p: { monster: "post" } } as const;
    expect(play("@+..mmp", legend, [east]).words[0]).toBe("You see 2 imps and a post.");
  });

  it("explains a refusal", () => {
    expect(play("@", {}, [{ type: "descend" }])).toMatchObject({
      words: ["There are no stairs here."],
      sounds: ["refused"],
    });
  });

  it.each(Object.keys(EFFECTS) as Effect[])("has whole sentences for reading a scroll of %s", (effect) => {
    const read: Action[] = [east, { type: "pick_up" }, { type: "use", slot: 0 }];
    const { words, game } = play("@?......", { "?": { item: effect } }, read);
    expect(words[0]).toBe(`You read a scroll of ${effect}.`);
    expect(words.length).toBeGreaterThan(game.view.question ? 1 : 2);
    for (const sentence of [...words, explainEffect(effect, data.rules)]) {
      expect(sentence).toMatch(/^[A-Z](?!.*(undefined|NaN)).*[.!]$/);
    }
  });
});

describe("the log", () => {
  const say = (text: string) => ({ text, tone: "plain" as const });

  it("folds repeats, and makes the folded line new again", () => {
    const log = addToLog(ageLog(addToLog([], [say("A."), say("B."), say("B.")])), [say("B.")]);
    expect(log.map((line) => [textOfLine(line), line.isNew])).toEqual([
      ["A.", false],
      ["B. x3", true],
    ]);
  });

  it("keeps the last hundred lines", () => {
    const log = addToLog(
      [],
      Array.from({ length: 130 }, (_, index) => say(`${index}`)),
    );
    expect([log.length, log[0]?.text]).toEqual([100, "30"]);
  });
});

it.each<[Action, string]>([
  [{ type: "remove", slot: 0 }, "takes off a club"],
  [{ type: "ascend" }, "climbs the stairs"],
  [{ type: "ability", slot: 0 }, "uses second wind"],
  [{ type: "ability", slot: 1 }, "uses nothing"],
  [{ type: "choose", slot: 0 }, "identifies a club"],
])("tells %j in a replay", (action, words) => {
  const content = testContent(["class.plain.abilities=second_wind"], {
    "abilities.txt": "[ability]\nid = second_wind\neffect = heal",
  });
  expect(describeAction(action, play("@", {}, [{ type: "wait" }], "plain", content).game.view)).toBe(words);
});

describe("an ability that gives a status", () => {
  const content = (...sets: string[]) =>
    testContent(["class.plain.abilities=gust", ...sets], {
      "abilities.txt": "[ability]\nid = gust\neffect = blow",
      "effects.txt":
        "[bolt]\nid = blow\ndamage = 1\nthen = chill\n[give]\nid = chill\nstatus = chilled\nturns = 9",
      "statuses.txt": "[status]\nid = chilled\ntone = bad",
    });
  const gust: Action = { type: "ability", slot: 0, target: 8 };
  const wordsOn = (times: number, ...sets: string[]) =>
    play("@.p", { p: { monster: "post" } }, Array(times).fill(gust), "plain", content(...sets)).words.join(
      " ",
    );

  it("tells of itself once, and of the status only when it is new or grows", () => {
    expect(wordsOn(1)).toMatch(/^You use your gust\..* The post is chilled\.$/);
    expect(wordsOn(1)).not.toContain("leaps");
    expect(wordsOn(2)).not.toContain("chilled");
    expect(wordsOn(2, "status.chilled.again=add")).toContain("is chilled");
  });

  it("tells a charge from a teleport", () => {
    expect(wordsOn(1, "effect.blow.carries=yes")).toContain("You rush forward.");
  });

  it("says nothing of a plain one", () => {
    expect(wordsOn(1, "status.chilled.tone=plain")).not.toContain("chilled");
  });
});
