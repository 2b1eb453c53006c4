import { classicPlayer, playRun } from "@amulets/bot";
import { type Action, loadGame, readReplay, verifyReplay } from "@amulets/engine";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { dailySeed, memoryStore, type SessionSetup, type Store } from "../index.js";
import { type Sitting, sit, textOf } from "../testing/sitting.js";

/** The hero can drink poison, and die of it in one turn. */
const data = testContent(["class.plain.kit=club bane", "rules.poison_damage=99", "rules.monsters_base=0"]);
const SAVE = "test/save.json";

/** A new program on the same files: it holds no lock, as after a kill. */
const restart = (files: Map<string, string>, setup?: Partial<SessionSetup>) =>
  sit({ data, store: memoryStore(files), ...setup });

async function begin(files = new Map<string, string>(), setup?: Partial<SessionSetup>) {
  const me = await restart(files, setup);
  await me.send({ type: "start", seed: 7, classId: "plain" });
  await me.press(".", ".");
  return { me, files };
}

const die = (me: Sitting) => me.press("i", "a");
const scoresIn = (files: Map<string, string>) => JSON.parse(files.get("test/scores.json")!).scores;

function failing(store: Store, fails: (name: string) => boolean): Store {
  return {
    ...store,
    write: (name, text) =>
      fails(name) ? Promise.reject(new Error("the disk is full")) : store.write(name, text),
  };
}

describe("the save", () => {
  it("goes on from the same turn after a kill, and the engine alone can read it", async () => {
    const { files } = await begin();
    const later = await restart(files);
    await later.choose("Continue");
    expect(later.play.status).toMatchObject({ turn: 2, seed: 7, unscored: undefined });
    expect(loadGame(data, files.get(SAVE)!).game.view.turn).toBe(2);
  });

  it("reopens a question that was being asked", async () => {
    const asking = { data: testContent(["class.plain.kit=fireball", "rules.monsters_base=0"]) };
    const { me, files } = await begin(new Map(), asking);
    await me.send({ type: "act", action: { type: "use", slot: 0 } });
    const later = await restart(files, asking);
    await later.send({ type: "continue" });
    expect(later.play.mode).toBe("aim");
  });

  it("is kept apart by game and mods", async () => {
    const files = new Map<string, string>();
    const shelves = [
      ["test"],
      ["test", "a"],
      ["test+a"],
      ["Test"],
      ["/x/test"],
      ["test", "a", "b"],
      ["test", "b", "a"],
      [".."],
    ];
    for (const [game, ...mods] of shelves) await begin(files, { game, mods });
    const saves = [...files.keys()].filter((name) => /^[\w+-][\w+.-]*\/save\.json$/.test(name));
    expect(saves).toHaveLength(shelves.length);
  });

  it("goes on unscored under other rules", async () => {
    const later = await restart((await begin()).files, { data: testContent() });
    await later.choose("Continue");
    expect(later.play.status.unscored).toMatch(/rules have changed/);
  });

  it.each([
    ["cut short", (text: string) => text.slice(0, 200), /cut short/],
    ["edited", (text: string) => text.replace('"turn":2', '"turn":1'), /altered/],
    [
      "from a later version",
      (text: string) => text.replace('"formatVersion":1', '"formatVersion":9'),
      /format 9/,
    ],
    ["empty", () => "", /isn't an Amulets save/],
  ])("is explained and kept when %s", async (_, damage, explanation) => {
    const { files } = await begin();
    const damaged = damage(files.get(SAVE)!);
    files.set(SAVE, damaged);
    expect(textOf((await restart(files)).page)).toMatch(explanation);
    await begin(files);
    expect(files.get("test/save.unreadable.json")).toBe(damaged);
    expect(loadGame(data, files.get(SAVE)!).game.view.turn).toBe(2);
  });

  it("goes on without a note of a trial that isn't text", async () => {
    const { files } = await begin();
    const save = JSON.parse(files.get(SAVE)!);
    save.session.trials = { red: { toString: 0, valueOf: 0 }, blue: "tried" };
    files.set(SAVE, JSON.stringify(save));
    const later = await restart(files);
    await later.choose("Continue");
    await later.press(".");
    expect(JSON.parse(files.get(SAVE)!).session.trials).toEqual({ blue: "tried" });
  });

  it("can't be touched by a second tab until the first leaves", async () => {
    const files = new Map<string, string>();
    const store = memoryStore(files);
    const { me } = await begin(files, { store });
    const saved = files.get(SAVE);
    const other = await sit({ data, store });
    await other.send({ type: "start", seed: 8, classId: "plain" });
    await other.choose("unsaved");
    await die(other);
    await other.choose("To the title");
    await other.choose("Continue");
    expect([other.page.title, files.get(SAVE)]).toEqual(["This game is open in another tab", saved]);
    await me.press(".", "Escape", "q");
    await other.choose("Try again");
    expect(other.play.status.turn).toBe(3);
  });

  it("says when storing fails, offers a file, stays open, and recovers", async () => {
    let isFull = true;
    const { me } = await begin(new Map(), { store: failing(memoryStore(), () => isFull) });
    expect(me.session.state.alert?.text).toBe("This run isn't being saved: the disk is full");
    await me.press("Escape", "q");
    await me.choose("Export the save");
    expect(loadGame(data, me.exported.get("amulets-7-plain.save.json")!).game.view.turn).toBe(2);
    await me.choose("Keep playing");
    isFull = false;
    await me.press("q");
    expect(me.page.choices[0]?.label).toBe("Continue");
  });

  it("can still be played with no storage at all", async () => {
    const refuse = () => Promise.reject(new Error("denied"));
    const { me } = await begin(new Map(), {
      store: { read: refuse, write: refuse, remove: refuse, lock: refuse },
    });
    expect([me.play.status.turn, me.session.state.alert?.text]).toEqual([
      2,
      "This run isn't being saved: denied",
    ]);
  });
});

describe("a seed's link", () => {
  it("continues the same run, and asks before it replaces another", async () => {
    const { files } = await begin();
    const me = await restart(files);
    await me.send({ type: "start", seed: 7 });
    expect(me.play.status.turn).toBe(2);
    await me.send({ type: "start", seed: 8, classId: "seer" });
    expect(loadGame(data, files.get(SAVE)!).game.seed).toBe(7);
    await me.choose("Give it up");
    expect(loadGame(data, files.get(SAVE)!).game.seed).toBe(8);
  });

  it("explains a bad seed or class", async () => {
    const me = await sit();
    await me.send({ type: "start", seed: 2 ** 32, classId: "plain" });
    expect(textOf(me.page)).toContain("from 1 to 4294967295");
    await me.send({ type: "start", seed: 3, classId: "bard" });
    expect([me.page.id, me.page.notice?.text]).toEqual(["classes", "This game has no class called 'bard'."]);
  });

  it("has a daily seed by the UTC date", () => {
    expect(dailySeed(new Date("2030-01-31T23:30:00-05:00"))).toBe(20300201);
  });
});

describe("the end of a run", () => {
  it("files a score, a morgue file and a replay, and empties the slot", async () => {
    const { me, files } = await begin();
    await die(me);
    expect(textOf(me.page)).toMatch(
      /You have died\nKilled by poison on floor 1\.\nYour best score yet!\nScore 50/,
    );
    expect(files.has(SAVE)).toBe(false);
    expect(files.get("test/morgue/2030-01-02-120405.txt")).toMatch(
      /^plain, killed by poison on floor 1, on turn 3\.\n[\s\S]*Weapon: club[\s\S]*@/,
    );
    expect(verifyReplay(data, readReplay(files.get("test/replays/2030-01-02-120405.json")!)).type).toBe(
      "verified",
    );
  });

  it("keeps two runs of one second apart, the earlier winning the tie", async () => {
    const files = new Map<string, string>();
    for (let count = 0; count < 12; count++) await die((await begin(files)).me);
    expect([...files.keys()].filter((name) => name.includes("morgue"))).toHaveLength(12);
    expect(scoresIn(files).map(({ record }: { record: string }) => record.slice(17))).toEqual([
      "",
      ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((copy) => `-${copy}`),
    ]);
  });

  it("isn't undone by killing the program before it is filed", async () => {
    const files = new Map<string, string>();
    await die(
      (await begin(files, { store: failing(memoryStore(files), (name) => name.includes("morgue")) })).me,
    );
    const later = await restart(files);
    await later.send({ type: "continue" });
    expect([later.page.id, scoresIn(files).length, files.has(SAVE)]).toEqual(["death", 1, false]);
  });

  it("scores an imported run, unless it has already ended here", async () => {
    const { me, files } = await begin();
    const text = files.get(SAVE)!;
    const elsewhere = await restart(new Map());
    await elsewhere.send({ type: "open_file", text });
    expect(elsewhere.play.status).toMatchObject({ turn: 2, unscored: undefined });
    await die(me);
    await me.send({ type: "open_file", text });
    expect(me.play.status.unscored).toMatch(/earlier copy/);
  });

  it("isn't scored after an overlay, even across a restart", async () => {
    const { me, files } = await begin();
    await me.press("F1", "y", "F3", "F4");
    expect(me.play.scene.terrainAt(0)).toBe("wall");
    expect(me.play.scene.distances?.get(me.play.scene.hero)).toBe(0);
    const later = await restart(files);
    await later.send({ type: "continue" });
    await die(later);
    expect(scoresIn(files)).toEqual([]);
  });

  it("skips a bad score, and keeps the file that had it", async () => {
    const { me, files } = await begin();
    const damaged = '{"formatVersion":1,"amulets":"scores","scores":[{"score":"lots"}]}';
    files.set("test/scores.json", damaged);
    await die(me);
    expect([scoresIn(files).length, files.get("test/scores.unreadable.json")]).toEqual([1, damaged]);
  });

  it("wins as a bot's run does, with one replay across a restart", async () => {
    const easy = { data: testContent(["rules.last_floor=2", "rules.amulet_floors=2", "class.plain.hp=900"]) };
    const actions: Action[] = [];
    const result = playRun(easy.data, {
      seed: 3,
      classId: "plain",
      player: classicPlayer,
      onAction: (action) => actions.push(action),
    });
    const files = new Map<string, string>();
    let me!: Sitting;
    for (const part of [actions.slice(0, 50), actions.slice(50)]) {
      me = await restart(files, easy);
      await me.send({ type: "start", seed: 3, classId: "plain" });
      for (const action of part) me.session.send({ type: "act", action });
      await me.session.settled();
    }
    expect([me.page.id, me.play.status.turn]).toEqual(["victory", result.turns]);
    await me.choose("Export the replay");
    expect(
      readReplay(me.exported.get("amulets-3-plain.replay.json")!).steps.map(({ action }) => action),
    ).toEqual(actions);
  });
});

it("keeps options that it can't read, and says so", async () => {
  const files = new Map([["options.json", "{oops"]]);
  expect((await restart(files)).page.notice?.text).toMatch(/damaged.*options\.unreadable\.json/);
  expect(files.get("options.unreadable.json")).toBe("{oops");
});
