import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { loadWorldContent, type WorldContent } from "@amulets/worlds";
import { readWorldFolder } from "@amulets/worlds/node";
import { type BotReport, runBots, type Spread, wireSize } from "@amulets/worlds/server";
import type { Figure } from "../harness/figure.js";

const BOTS: number = 500;
const CONTENT: string = join(repoRoot, "data", "worlds");

export default async function benchmark(): Promise<Figure[]> {
  const content = loadWorldContent(readWorldFolder(CONTENT)).content!;
  const { bots, ticks, bytes, seconds, residentBytes } = await load(content);
  if (bots.stayed < BOTS || !ticks)
    throw new Error(`Only ${bots.stayed} of ${BOTS} bots stayed in the world.`);
  const tickFigure = (clock: string, { p99Ms, medianMs, worstMs }: Spread): Figure => ({
    work: `A tick's work with ${BOTS} bots, 99th percentile, ${clock}`,
    beside: "a tick of 50 ms",
    value: p99Ms,
    unit: "ms",
    better: "lower",
    must: 25,
    detail: `median ${medianMs.toFixed(1)} ms, worst ${worstMs.toFixed(1)} ms`,
  });
  const rate = (total: number): number => Math.round(total / seconds / BOTS);
  return [
    {
      work: `Ticks a second with ${BOTS} bots`,
      beside: "the 20 that are due",
      value: ticks.perSecond,
      unit: "/s",
      must: 19.9,
      detail: `${bots.fought} fought and ${bots.talked} talked; ${Math.round(residentBytes! / 2 ** 20)} MiB resident`,
    },
    tickFigure("by the clock", ticks.work),
    tickFigure("in CPU time", ticks.cpu),
    {
      work: "Saved by sending by kind, for each player",
      beside: "sending names and looks",
      value: rate(bytes.savedByKind),
      unit: "B/s",
      detail: `each received ${rate(bytes.received)} B/s`,
    },
    ...npcFigures(content),
  ];
}

/** The built server in a process of its own, and the bots in this one. */
async function load(content: WorldContent): Promise<BotReport> {
  execFileSync(process.execPath, ["scripts/pnpm.mjs", "-s", "run", "build:world"], {
    cwd: repoRoot,
    stdio: "pipe",
  });
  const saves = mkdtempSync(join(tmpdir(), "amulets-bench-"));
  const command = join(repoRoot, "apps", "world-server", "dist", "cli.js");
  const server = spawn(process.execPath, [
    command,
    "serve",
    "--port",
    "0",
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
    return await runBots({ url, content, count: BOTS, rampSeconds: 10, seconds: 20 });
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
