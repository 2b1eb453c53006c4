import { join } from "node:path";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { repoRoot } from "@amulets/testing";
import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { SideDice } from "../side-dice.js";
import { answerLine, createEnv, type Env, greetingLine, type Step } from "./index.js";

const shipped = (game: string, ...mods: string[]) =>
  loadContent({
    base: readContentFolder(join(repoRoot, "data", game)),
    mods: mods.map((mod) => readContentFolder(join(repoRoot, "data", "mods", mod))),
    sets: ["class.*.hp=300"],
  }).data!;
const legalIn = ({ mask }: Step) => [...mask.keys()].filter((action) => mask[action]);
const namesIn = (env: Env, step: Step) => legalIn(step).map((action) => env.actions[action]!);
const take = (env: Env, name: string) => env.step(env.actions.indexOf(name));
const statIn = (env: Env, { observation }: Step, name: string) =>
  observation.stats[env.legend.stats.indexOf(name)]!;

/** Legal actions at random, with more walking than chance would give. */
function* ramble(env: Env, seed: number) {
  const dice = new SideDice(seed);
  for (let step = env.reset(seed); !step.terminated && !step.truncated; ) {
    const legal = legalIn(step);
    const walks = legal.filter((action) => action < 8);
    const among = walks.length > 0 && dice.draw(4) > 0 ? walks : legal;
    const action = among[dice.draw(among.length)]!;
    step = env.step(action);
    yield { name: env.actions[action]!, step };
  }
}

describe.each([
  ["our game with terrain", () => shipped("amulets-1", "fen")],
  ["Rogue", () => shipped("rogue")],
])("in %s", (_name, load) => {
  it("the game refuses no legal action, and the rewards add up to the score", () => {
    const env = createEnv(load(), { stepLimit: 600, window: 3 });
    const verbs = new Set<string>();
    for (const seed of [1, 2, 3, 4]) {
      let score = statIn(env, env.reset(seed), "score");
      for (const { name, step } of ramble(env, seed)) {
        expect([name, step.info.events.filter(({ type }) => type === "refused")]).toEqual([name, []]);
        score += step.reward;
        expect(statIn(env, step, "score")).toBe(score);
        verbs.add(name.split(" ")[0]!);
      }
    }
    expect([...verbs]).toEqual(
      expect.arrayContaining(["step", "use", "throw", "aim", "drop", "remove", "pick_up"]),
    );
  });

  it("an episode is the same again, and a window is a part of the whole floor", () => {
    const data = load();
    const [whole, windowed] = [
      createEnv(data, { stepLimit: 150 }),
      createEnv(data, { stepLimit: 150, window: 2 }),
    ];
    [...ramble(windowed, 9)];
    const inWindow = ramble(windowed, 5);
    for (const { step } of ramble(whole, 5)) {
      const { observation } = inWindow.next().value!.step;
      const [x, y] = [statIn(whole, step, "x"), statIn(whole, step, "y")];
      const cut = (plane: Uint8Array | Uint16Array) =>
        Array.from({ length: 25 }, (_, index) => {
          const [across, down] = [x - 2 + (index % 5), y - 2 + Math.floor(index / 5)];
          return across < 0 || across >= whole.width ? 0 : (plane[down * whole.width + across] ?? 0);
        });
      for (const plane of ["terrain", "visible", "item", "monster", "creature"] as const)
        expect([...observation[plane]]).toEqual(cut(step.observation[plane]));
      expect([observation.creature[12], observation.pack]).toEqual([1, step.observation.pack]);
    }
  });
});

it("shows nothing of what a person couldn't see", () => {
  const firstSight = (sets: string[]) => {
    const env = createEnv(testContent(["rules.items_base=200", ...sets]));
    const step = env.reset(3);
    return { env, step, text: answerLine(env, '{"reset": 3}') };
  };
  const { env, step, text } = firstSight([]);
  const { item, monster, trap, terrain, visible } = step.observation;
  const seen = new Set([...item].map((code) => env.legend.item[code]));
  expect([seen.has("unknown potion 1"), seen.has("tonic"), seen.has("heal")]).toEqual([true, false, false]);
  expect(
    [...visible.keys()].filter((cell) => !visible[cell] && item[cell]! + monster[cell]! + terrain[cell]! > 0),
  ).toEqual([]);
  expect(trap.some(Boolean)).toBe(false);
  expect(firstSight(["item.tonic.effect=poison", "item.bane.effect=heal", "item.coat.cursed=yes"]).text).toBe(
    text,
  );
});

it("aims in a second step, which can be cancelled at no cost", () => {
  const env = createEnv(testContent(), { classId: "archer" });
  env.reset(1);
  const aiming = take(env, "fire");
  expect([
    statIn(env, aiming, "question"),
    namesIn(env, aiming).filter((name) => !name.startsWith("aim")),
  ]).toEqual([2, ["cancel"]]);
  expect(statIn(env, take(env, "cancel"), "turn")).toBe(0);
  const [aim] = namesIn(env, take(env, "fire")).filter((name) => name.startsWith("aim"));
  expect(take(env, aim!).info.events[0]).toMatchObject({ type: "missile_flew" });
});

it("counts a masked action as a step that does nothing, and truncates at the limit", () => {
  const env = createEnv(testContent(), { stepLimit: 2 });
  env.reset(1);
  expect(take(env, "descend")).toMatchObject({ reward: 0, truncated: false, info: { events: [] } });
  expect(take(env, "confirm")).toMatchObject({ terminated: false, truncated: true });
  expect(() => take(env, "wait")).toThrow("The episode is over");
});

it("terminates when the hero dies", () => {
  const env = createEnv(testContent(["class.plain.on_turn=fireball"]));
  const { step } = [...ramble(env, 1)].at(-1)!;
  expect([step.terminated, step.info.ending?.type, legalIn(step)]).toEqual([true, "died", []]);
});

it("answers lines of JSON, and a bad one with what is wrong", () => {
  const env = createEnv(testContent(), { window: 1 });
  const ask = (line: string) => JSON.parse(answerLine(env, line));
  expect(JSON.parse(greetingLine(env))).toMatchObject({
    width: 3,
    height: 3,
    legend: { terrain: expect.arrayContaining(["wall"]) },
  });
  expect(
    ["{step: 1}", '{"step": 8}', '{"reset": 0}', "null", '{"step": 1.5}', '{"step": "dance"}'].map(
      (line) => ask(line).error,
    ),
  ).toEqual(
    [
      /isn't JSON/,
      /reset first/,
      /A seed is/,
      /A request is/,
      /An action is a whole number from 0 to 180/,
      /No action is called 'dance'/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(ask('\uFEFF{"reset": 1}\r').observation.creature[4]).toBe(1);
  expect(ask('{"step": "search"}')).toMatchObject({
    terminated: false,
    info: { events: expect.arrayContaining(["searched"]) },
  });
  expect(() => createEnv(testContent(), { classId: "cook" })).toThrow("There are: plain, archer, seer");
});
