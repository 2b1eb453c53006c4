import { loadGame, readOrigin } from "@amulets/engine";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { type Command, memoryStore, type SessionSetup } from "../index.js";
import { type Sitting, sit, textOf } from "../testing/sitting.js";

const MODS: Record<string, string> = { hard: "class.plain.hp=11", "Big Rats": "monster.imp.hp=77" };
const contentWith = (mods: readonly string[]) =>
  testContent([
    "class.plain.kit=club bane",
    "rules.poison_damage=99",
    "rules.monsters_base=0",
    ...mods.map((mod) => MODS[mod]!),
  ]);

/** An app that offers both mods. `follow` gives the session that it was last asked to restart as. */
function site(files = new Map<string, string>()) {
  const asked: [mods: readonly string[], command: Command][] = [];
  const open = (mods: readonly string[] = [], setup?: Partial<SessionSetup>) =>
    sit({
      data: contentWith(mods),
      mods,
      store: memoryStore(files),
      modding: { offered: Object.keys(MODS), load: contentWith, restart: (...args) => asked.push(args) },
      ...setup,
    });
  const begin = async (mods: readonly string[] = [], seed = 7) => {
    const me = await open(mods);
    await me.send({ type: "start", seed, classId: "plain" });
    await me.press(".", ".");
    return me;
  };
  const follow = async () => {
    const [mods, command] = asked.pop()!;
    const me = await open(mods);
    await me.send(command);
    return me;
  };
  return { files, open, begin, follow };
}

const labelsOf = ({ page }: Sitting) => page.choices.map(({ label }) => label);
const continuing = (me: Sitting) => labelsOf(me).filter((label) => label.startsWith("Continue"));
const die = (me: Sitting) => me.press("i", "a");
/** As the first release wrote it. */
const unnamed = (text: string) => JSON.stringify({ ...JSON.parse(text), game: undefined, mods: undefined });

async function filesOf(mods: readonly string[]) {
  const me = await site().begin(mods);
  await me.send({ type: "export_save" });
  await me.press("Escape");
  await die(me);
  await me.choose("Export the replay");
  const [save, replay] = [...me.exported.values()] as [string, string];
  return { save, replay };
}

describe("the title", () => {
  it.each([
    ["that name their mods", (text: string) => text],
    ["that don't", unnamed],
  ])("lists every run in progress, from saves %s", async (_, rewrite) => {
    const { files, open, begin, follow } = site();
    for (const mods of [[], ["hard"], ["hard", "Big Rats"]]) await begin(mods);
    await (await open([], { game: "test2" })).send({ type: "start", seed: 1, classId: "plain" });
    for (const [name, text] of files) if (name.endsWith("save.json")) files.set(name, rewrite(text));

    const me = await open(["hard"]);
    expect(continuing(me)).toEqual(["Continue", "Continue with no mods", "Continue with hard, Big Rats"]);
    expect(me.page.choices[2]?.note).toBe("plain, floor 1, turn 2");
    await me.choose("Big Rats");
    expect((await follow()).play.status).toMatchObject({
      turn: 2,
      mods: ["hard", "Big Rats"],
      unscored: undefined,
    });
  });

  it("says what a run needs that the app lacks, and hands over its save", async () => {
    const { open, begin } = site();
    await begin(["hard"]);
    const me = await open([], { modding: undefined });
    await me.choose("Continue with hard");
    expect(textOf(me.page)).toContain("the game 'test' with the mod 'hard'");
    await me.choose("Export the save");
    expect(loadGame(contentWith(["hard"]), [...me.exported.values()][0]!).sameRules).toBe(true);
  });

  it("follows what another tab plays, and exports the save as it now is", async () => {
    const { open, begin } = site();
    const second = await open();
    const first = await begin();
    await second.send({ type: "refresh" });
    expect(second.page.choices[0]).toMatchObject({ label: "Continue", note: "plain, floor 1, turn 2" });
    await first.press(".");
    await second.choose("Export the save");
    expect(loadGame(contentWith([]), [...second.exported.values()][0]!).game.view.turn).toBe(3);
    await die(first);
    await second.send({ type: "refresh" });
    expect(continuing(second)).toEqual([]);
  });
});

it("names the mods in a run's menu, at its end and in its morgue file", async () => {
  const me = await site().begin(["hard"]);
  await me.press("Escape");
  expect(textOf(me.page)).toContain("hard");
  await me.press("Escape");
  await die(me);
  expect(textOf(me.page)).toContain("Mods hard");
  await me.choose("Read the morgue file");
  expect(textOf(me.page)).toContain("Mods: hard");
});

describe("a file from elsewhere", () => {
  it("names its game and mods, and never the folders that they were in", async () => {
    const me = await sit({ game: "/home/me/reef", mods: ["C:\\mods\\hard"] });
    await me.send({ type: "start", seed: 7, classId: "plain" });
    await me.send({ type: "export_save" });
    expect(readOrigin([...me.exported.values()][0]!)).toEqual({ game: "reef", mods: ["hard"] });
  });

  it.each([
    ["names", (text: string) => text],
    ["rules hash", unnamed],
  ])("opens with its own mods, found by its %s", async (_, rewrite) => {
    const { save, replay } = await filesOf(["Big Rats"]);
    const { open, follow } = site();
    await (await open(["hard"])).send({ type: "open_file", text: rewrite(save) });
    expect((await follow()).play.status).toMatchObject({ mods: ["Big Rats"], turn: 2, unscored: undefined });
    await (await open()).send({ type: "open_file", text: rewrite(replay) });
    expect((await follow()).play.watch?.title).toBe("Replay of seed 7");
  });

  it("says which mod is missing, and stores nothing until the player agrees", async () => {
    const { save, replay } = await filesOf(["hard"]);
    const { open, files } = site();
    const me = await open([], { modding: undefined });
    await me.send({ type: "open_file", text: replay });
    expect(textOf(me.page)).toContain("the mod 'hard'");
    expect(textOf(me.page)).not.toMatch(/[0-9a-f]{16}/);
    await me.send({ type: "open_file", text: save });
    expect([textOf(me.page), files.has("test/save.json")]).toEqual([
      expect.stringContaining("'hard'"),
      false,
    ]);
    await me.choose("unscored");
    expect(me.play.status.unscored).toBeDefined();
  });

  it("says that the rules have changed, where a replay's names are right", async () => {
    const me = await site().open([], { data: testContent() });
    await me.send({ type: "open_file", text: (await filesOf([])).replay });
    expect(textOf(me.page)).toMatch(/rules have changed/);
  });
});

describe("past runs", () => {
  it("can all be reached, however they scored", async () => {
    const { begin, open } = site();
    for (let seed = 1; seed <= 23; seed++) await die(await begin([], seed));
    const me = await open();
    await me.choose("High scores");
    await me.choose("Morgue files and replays");
    await me.send({ type: "choose", index: 0 });
    await me.choose("Export the replay");
    expect(JSON.parse([...me.exported.values()][0]!).seed).toBe(23);
    await me.press("Escape");
    await me.choose("Earlier runs");
    await me.send({ type: "choose", index: 2 });
    await me.choose("Watch the replay");
    expect(me.play.watch?.title).toBe("Replay of seed 1");
  });

  it("include one that was given up, which has no score", async () => {
    const me = await site().begin();
    await me.send({ type: "start", seed: 8, classId: "plain" });
    await me.choose("Give it up");
    await me.press("Escape", "q", "s");
    expect(textOf(me.page)).toContain("No run has been scored yet.");
    await me.choose("Morgue files and replays");
    await me.choose("gave up on floor 1");
    await me.choose("Watch the replay");
    expect(me.play.watch?.title).toBe("Replay of seed 7");
  });
});

it("keeps the options that another tab has set, and takes them up", async () => {
  const { open, begin } = site();
  const [first, second] = [await open(), await open()];
  const bind = async (me: Sitting, command: string, key: string) => {
    await me.press("o");
    await me.choose("Keys");
    await me.choose(command);
    await me.press(key, "Escape", "Escape");
  };
  await first.send({ type: "set_options", options: { volume: 20 } });
  await bind(first, "Explore", "e");
  await bind(second, "Rest", "w");
  await second.send({ type: "start", seed: 7, classId: "plain" });
  const merged = { volume: 20, keys: { e: "explore", w: "rest" } };
  expect((await begin()).session.state.options).toMatchObject(merged);
  await first.send({ type: "refresh" });
  expect(first.session.state.options).toMatchObject(merged);
});
