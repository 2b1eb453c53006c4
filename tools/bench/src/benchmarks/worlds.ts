import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { loadWorldContent, type WorldContent } from "@amulets/worlds";
import { readWorldFolder } from "@amulets/worlds/node";
import { type BotOptions, type BotReport, runBots, type Spread, wireSize } from "@amulets/worlds/server";
import type { Figure } from "../harness/figure.js";

const CONTENT: string = join(repoRoot, "data", "worlds");

type Load = Pick<BotOptions, "count" | "seconds" | "within">;
type Measured = Required<BotReport>;

export default async function benchmark(): Promise<Figure[]> {
  execFileSync(process.execPath, ["scripts/pnpm.mjs", "-s", "run", "build:world"], {
    cwd: repoRoot,
    stdio: "pipe",
  });
  const content = loadWorldContent(readWorldFolder(CONTENT)).content!;
  const some = await measure(content, { count: 500, seconds: 20 });
  const roaming = await measure(content, { count: 2000, seconds: 15 });
  const crowded = await measure(content, { count: 2000, seconds: 8, within: 5 });
  return [
    pace("500 bots", some),
    slowTick("by the clock", some.ticks.work),
    slowTick("in CPU time", some.ticks.cpu),
    pace("2,000 bots that roam", roaming),
    cost("2,000 bots that roam", roaming),
    pace("2,000 bots within 5 m", crowded),
    cost("2,000 bots within 5 m", crowded),
    {
      work: "Saved by sending by kind, for each of 500 players",
      beside: "sending names and looks",
      value: eachSecond(some, some.bytes.savedByKind),
      unit: "B/s",
    },
    ...npcFigures(content),
  ];
}

function eachSecond({ seconds, bots }: Measured, bytes: number): number {
  return Math.round(bytes / seconds / bots.asked);
}

function pace(who: string, report: Measured): Figure {
  const { ticks, inSight, bytes, slowLinks, residentBytes } = report;
  return {
    work: `Ticks a second with ${who}`,
    beside: "the 20 that are due",
    value: ticks.perSecond,
    unit: "/s",
    must: 19.9,
    detail: [
      `each saw ${inSight.p10} to ${inSight.p90} others, median ${inSight.median}`,
      `and received ${eachSecond(report, bytes.received)} B/s; ${slowLinks} fell behind;`,
      `${Math.round(residentBytes / 2 ** 20)} MiB resident`,
    ].join(" "),
  };
}

function slowTick(clock: string, { p99Ms, medianMs, worstMs }: Spread): Figure {
  return {
    work: `A tick's work with 500 bots, 99th percentile, ${clock}`,
    beside: "a tick of 50 ms",
    value: p99Ms,
    unit: "ms",
    better: "lower",
    must: 25,
    detail: `median ${medianMs.toFixed(1)} ms, worst ${worstMs.toFixed(1)} ms`,
  };
}

function cost(who: string, { ticks: { processMs, cpu } }: Measured): Figure {
  return {
    work: `All the server's CPU time for each tick, with ${who}`,
    beside: "a tick of 50 ms",
    value: processMs!,
    unit: "ms",
    better: "lower",
    must: 50,
    detail: `within the tick: median ${cpu.medianMs.toFixed(1)} ms, 99th percentile ${cpu.p99Ms.toFixed(1)} ms`,
  };
}

/** The built server in a process of its own, and the bots in this one. */
async function measure(content: WorldContent, load: Load): Promise<Measured> {
  const saves = mkdtempSync(join(tmpdir(), "amulets-bench-"));
  const command = join(repoRoot, "apps", "world-server", "dist", "cli.js");
  const server = spawn(process.execPath, [
    command,
    "serve",
    "--port",
    "0",
    "--capacity",
    String(load.count),
    "--saves",
    saves,
    "--content",
    CONTENT,
  ]);
  const ended = once(server, "exit");
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), ended]);
    const url = /http\S+/.exec(String(line))?.[0];
    if (!url) throw new Error(`The world didn't start: ${server.stderr.read()}`);
    const report = await runBots({ url, content, rampSeconds: 10, ...load });
    if (report.bots.stayed < load.count || !report.ticks)
      throw new Error(`Only ${report.bots.stayed} of ${load.count} bots stayed in the world.`);
    return report as Measured;
  } finally {
    server.kill();
    await ended;
    rmSync(saves, { recursive: true });
  }
}

function npcFigures({ npcSpawns, npcKinds }: WorldContent): Figure[] {
  const npcs = npcSpawns
    .filter(({ land }) => land === "Meadows")
    .map(({ kind, x, z, yaw }, index) => {
      const { name, talks, look } = npcKinds.get(kind)!;
      return {
        name,
        ...wireSize({
          id: index + 1,
          kind,
          name,
          talks,
          x,
          z,
          yaw,
          color: look!.color,
          radius: look!.radius,
        }),
      };
    });
  const figure = (work: string, some: typeof npcs): Figure => ({
    work,
    beside: "sending names and looks",
    value: some.reduce((sum, { byKind }) => sum + byKind, 0),
    unit: "B",
    better: "lower",
    detail: `against ${some.reduce((sum, { byName }) => sum + byName, 0)} B`,
  });
  const guard = npcs.filter(({ name }) => name === "Guard").slice(0, 1);
  return [
    { ...figure("A guard on the wire", guard), must: 16 },
    figure("The Meadows' NPCs on the wire", npcs),
  ];
}
