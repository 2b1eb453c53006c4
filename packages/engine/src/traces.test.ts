import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import type { GameEvent } from "./events.js";
import {
  EDITIONS,
  FROZEN_EFFECTS,
  FROZEN_GIFTS,
  FROZEN_TRAITS,
  frozenGame,
} from "./testing/traces/frozen-game.js";
import { traceOf } from "./testing/traces/trace.js";
import { ENGINE_VERSION } from "./version.js";

const SOURCES = ["potion", "scroll", "trap", "on_hit", "on_death"];
const RUNS = Object.keys(EDITIONS).flatMap((edition, index) =>
  Array.from({ length: edition === "nothing" ? 24 : 92 }, (_, run) => ({
    edition,
    seed: 1000 * index + run + 1,
    classId: ["brute", "scout", "seer"][run % 3]!,
  })),
);

const lineOf = (run: (typeof RUNS)[number], trace: string) =>
  `${run.edition} ${run.classId} ${run.seed} ${trace}`;

/** The effect that an event shows to have acted. */
function effectShownBy(event: GameEvent) {
  if (event.type === "effect_applied") return event.effect;
  return { lightning_struck: "lightning", fire_burst: "fireball", monster_created: "create_monster" }[
    event.type as string
  ];
}

/** What an event sets off, as [source, effect]. The frozen kinds are named for their effects. */
function causeIn(event: GameEvent) {
  const named = (source: string, id = "") => [source, id.replace(/_[a-z]+$/, "")] as const;
  if (event.type === "item_used") return named(event.item.type, event.item.kind?.id);
  if (event.type === "trap_sprung") return named("trap", event.trap.id);
  if (event.type === "monster_hurt" && event.killed) return named("on_death", event.monster?.kind.id);
  if (event.type !== "hero_hurt" || event.harm.by !== "melee") return undefined;
  return named("on_hit", event.harm.monster?.kind.id);
}

describe(`the traces pinned for engine version ${ENGINE_VERSION}`, () => {
  const file = new URL(`./testing/traces/fixtures/engine-${ENGINE_VERSION}.txt`, import.meta.url);
  const fired = new Set<string>();
  let lines: string[];

  beforeAll(() => {
    const games = new Map(Object.keys(EDITIONS).map((edition) => [edition, frozenGame(edition)]));
    lines = RUNS.map((run) => {
      let cause: ReturnType<typeof causeIn>;
      const listen = (event: GameEvent) => {
        if (event.type === "moved") cause = undefined;
        if (cause && effectShownBy(event) === cause[1]) fired.add(cause.join(" "));
        cause = causeIn(event) ?? cause;
      };
      return lineOf(run, traceOf(games.get(run.edition)!, run, listen));
    });
    // A version is pinned once: this refuses to write over its file.
    if (process.env.AMULETS_PIN_TRACES) writeFileSync(file, `${lines.join("\n")}\n`, { flag: "wx" });
  });

  it("are played again, die for die and event for event", () => {
    expect(lines).toEqual(readFileSync(file, "utf8").trimEnd().split("\n"));
  });

  it("fire every effect from every kind of source", () => {
    const all = SOURCES.flatMap((source) => FROZEN_EFFECTS.map((effect) => `${source} ${effect}`));
    expect(all.filter((pair) => !fired.has(pair))).toEqual([]);
  });

  it.each([
    ...FROZEN_TRAITS.map((trait) => `monster.*.traits-=${trait}`),
    ...FROZEN_GIFTS.map((gift) => `class.*.gifts-=${gift}`),
  ])("would differ with %s", (change) => {
    const without = frozenGame("original", [change]);
    const runs = RUNS.filter(({ edition }) => edition === "original");
    expect(runs.some((run, index) => lineOf(run, traceOf(without, run)) !== lines[index])).toBe(true);
  });

  it.each(Object.keys(EDITIONS))("include wins and deaths under the %s rules", (edition) => {
    const endings = lines.filter((line) => line.startsWith(edition)).map((line) => line.split(" ")[3]);
    expect(endings).toEqual(expect.arrayContaining(["won", "died"]));
  });
});
