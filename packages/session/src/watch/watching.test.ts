import { classicPlayer, playRun } from "@amulets/bot";
import { type Replay, recordAction, startReplay, writeReplay } from "@amulets/engine";
import { testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { memoryStore, narratePlayer } from "../index.js";
import { type Sitting, sit, textOf } from "../testing/sitting.js";

const data = testContent(["rules.last_floor=3", "rules.amulet_floors=3", "class.plain.hp=900"]);
const start = { seed: 3, classId: "plain" };
let replay!: Replay;
const result = playRun(data, {
  ...start,
  player: classicPlayer,
  onStart: (game) => {
    replay = startReplay(game);
  },
  onAction: (action, game) => recordAction(replay, action, game),
});

async function watch(me: Sitting, options?: Record<string, number>) {
  await me.send({ type: "watch_player", start, player: "classic", options });
  return me;
}

const momentOf = ({ play }: Sitting) =>
  structuredClone([play.status, play.scene.things, play.watch?.decisions]);

it("plays a bot's run to the end that it has alone, with reasons", async () => {
  const me = await watch(await sit({ data }));
  await me.press("+", "+", "+", "+", "+");
  await me.tick();
  expect(me.play.watch).toMatchObject({
    position: replay.steps.length,
    isPlaying: false,
    outcome: `Won, on turn ${result.turns}.`,
  });
  expect(me.play.watch?.decisions.at(-1)?.reason).toMatch(/\w/);
});

it("shows the same moment whether it is stepped to, sought or stepped back to", async () => {
  const me = await watch(await sit({ data }));
  await me.press(...new Array(310).fill("ArrowRight"));
  const stepped = momentOf(me);
  await me.press("End");
  await me.send({ type: "seek", position: 311 });
  await me.press("ArrowLeft");
  expect([me.play.watch?.position, momentOf(me)]).toEqual([310, stepped]);
});

it("jumps from floor to floor", async () => {
  const me = await watch(await sit({ data }));
  await me.press(" ", ">", ">", "<");
  expect(me.play.status.depth).toBe(2);
});

it("says that a bot is stuck", async () => {
  const me = await watch(await sit({ data }), { turn_limit: 20 });
  await me.press("End");
  expect(me.play.watch?.outcome).toBe("Stuck on floor 1: it ran out of turns.");
});

it("hands over unscored, and leaves the save alone", async () => {
  const files = new Map<string, string>();
  const me = await sit({ data, store: memoryStore(files) });
  await me.send({ type: "start", seed: 9, classId: "seer" });
  const saved = files.get("test/save.json");
  await watch(me);
  await me.send({ type: "seek", position: 30 });
  const { turn } = me.play.status;
  await me.press("t", ".");
  await me.tick();
  expect(me.play.status).toMatchObject({ turn: turn + 1, unscored: "it was taken over" });
  expect(files.get("test/save.json")).toBe(saved);
});

it("stops a replay where it parts from its recording", async () => {
  const me = await sit({ data });
  const steps = replay.steps.with(5, { ...replay.steps[5]!, checksum: "zzz" });
  await me.send({ type: "open_file", text: writeReplay({ ...replay, steps }) });
  await me.tick();
  expect(me.play.watch?.outcome).toMatch(/^Action 6 \(.+\) plays differently/);
});

it.each([
  ["other content", writeReplay(replay), /other content/],
  ["nonsense", "hello", /isn't an Amulets/],
])("refuses a file of %s", async (_, text, reason) => {
  const me = await sit();
  await me.send({ type: "open_file", text });
  expect(textOf(me.page)).toMatch(reason);
  await me.press("Escape");
  expect(me.page.id).toBe("title");
});

it("narrates one line for each action", () => {
  const lines = [...narratePlayer(data, start, classicPlayer)];
  expect([lines.length, lines.at(-1)]).toEqual([replay.steps.length + 3, `Won, on turn ${result.turns}.`]);
});
