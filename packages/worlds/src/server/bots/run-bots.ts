import { setTimeout as sleep } from "node:timers/promises";
import { type ListedWorld, listWorlds, refusalFor } from "../../client/list.js";
import type { WorldContent } from "../../content/content.js";
import { nameKey } from "../../wire/names.js";
import { WorldError } from "../errors.js";
import { STATS_PATH, type WorldStats } from "../routes.js";
import type { TickStats } from "../ticker.js";
import { Crowd } from "./crowd.js";

/** Options of `runBots`. */
export interface BotOptions {
  /** A server's address. */
  readonly url: string;
  /** A name in that server's list. Default: the server's own world. */
  readonly world?: string;
  readonly content: WorldContent;
  readonly count: number;
  /** The bots log in evenly over this time. */
  readonly rampSeconds: number;
  /** How long they then all play. */
  readonly seconds: number;
  /** Crowds them this many metres from the middle of a land. Default: they roam both lands. */
  readonly within?: number;
  /** Ends the run early, with a report of it so far. */
  readonly signal?: AbortSignal;
}

/** What the bots did, and what it cost the world. */
export interface BotReport {
  readonly formatVersion: 1;
  readonly world: string;
  readonly bots: {
    readonly asked: number;
    readonly joined: number;
    readonly stayed: number;
    readonly talked: number;
    readonly fought: number;
  };
  /** A kill counts once for each bot that it rewarded. */
  readonly kills: number;
  readonly reconnections: number;
  /** How many bots were turned away with each message. */
  readonly refusals: Readonly<Record<string, number>>;
  /** The time after the ramp, which `ticks` and `bytes` cover. */
  readonly seconds: number;
  /** As the world measured them. Absent if it didn't answer at the end. */
  readonly ticks?: TickStats;
  readonly residentBytes?: number;
  /** How many bots the world was sending less at the end, since they had fallen behind. */
  readonly slowLinks?: number;
  /** How many other players a bot was shown, over all snapshots. */
  readonly inSight?: { readonly p10: number; readonly median: number; readonly p90: number };
  /** Of all the bots' messages. `savedByKind` is what spelling kinds out in snapshots would have added. */
  readonly bytes: { readonly received: number; readonly sent: number; readonly savedByKind: number };
}

const PATIENCE_MS: number = 15_000;

/** Loads a world with bots, whose characters are deleted at the end. Rejects with a `WorldError` if they can't play there. */
export async function runBots(options: BotOptions): Promise<BotReport> {
  const { content, count, rampSeconds, seconds, signal } = options;
  const world = await chooseWorld(options);
  const crowd = new Crowd(world.url, content, options.within);
  const pause = (milliseconds: number): Promise<void> =>
    sleep(Math.max(0, milliseconds), undefined, { signal }).catch(() => {});
  const rampStart = performance.now();
  for (let index = 1; index <= count && !signal?.aborted; index++) {
    crowd.add();
    await pause(rampStart + (index / count) * rampSeconds * 1000 - performance.now());
  }
  while (!signal?.aborted && crowd.clients.some(({ status }) => status === "connecting")) await pause(20);

  const first = await fetchStats(world, 0);
  const start = performance.now();
  crowd.startCounting();
  if (crowd.joined.size > 0) await pause(seconds * 1000);
  const end = performance.now();
  const bytes = {
    received: crowd.traffic.receivedBytes,
    sent: crowd.sentBytes,
    savedByKind: crowd.savedByKind,
  };
  const last = await fetchStats(world, first?.ticks.tick ?? 0);
  const stayed = crowd.clients.filter(({ status }) => status === "playing").length;
  for (const client of crowd.clients) client.retire();
  return {
    formatVersion: 1,
    world: world.name,
    bots: {
      asked: count,
      joined: crowd.joined.size,
      stayed,
      talked: crowd.talked.size,
      fought: crowd.fought.size,
    },
    kills: crowd.kills,
    reconnections: crowd.reconnections,
    refusals: Object.fromEntries(crowd.refusals),
    seconds: (end - start) / 1000,
    ticks: last?.ticks,
    residentBytes: last?.residentBytes,
    slowLinks: last?.slowLinks,
    inSight: { p10: crowd.company(0.1), median: crowd.company(0.5), p90: crowd.company(0.9) },
    bytes,
  };
}

async function chooseWorld({ url, world: wanted, content }: BotOptions): Promise<ListedWorld> {
  const worlds = await listWorlds(url, content).catch((error: Error) => {
    throw new WorldError(error.message);
  });
  const world = worlds.find((each) =>
    wanted === undefined
      ? new URL(each.url).host === new URL(url).host
      : nameKey(each.name) === nameKey(wanted),
  );
  if (!world)
    throw new WorldError(
      `the list has no world '${wanted ?? url}'; it has ${worlds.map(({ name }) => name).join(", ")}`,
    );
  const refusal = refusalFor(world);
  if (refusal) throw new WorldError(refusal);
  return world;
}

async function fetchStats({ url }: ListedWorld, since: number): Promise<WorldStats | undefined> {
  try {
    const address = new URL(`${STATS_PATH}?since=${since}`, url.replace(/^ws/, "http"));
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? ((await response.json()) as WorldStats) : undefined;
  } catch {
    return undefined;
  }
}
