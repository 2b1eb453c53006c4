import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type { ClientEvent } from "../../client/events.js";
import { type ListedWorld, listWorlds, refusalFor } from "../../client/list.js";
import type { Scene } from "../../client/scene.js";
import { WorldClient } from "../../client/world-client.js";
import type { WorldContent } from "../../content/content.js";
import { seededRandom } from "../../lands/random.js";
import { nameKey } from "../../wire/names.js";
import { wireSize } from "../../wire/sizes.js";
import { WorldError } from "../errors.js";
import { STATS_PATH, type WorldStats } from "../routes.js";
import type { TickStats } from "../ticker.js";
import { Brain } from "./brain.js";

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
  /** Ends the run early, with a report of it so far. */
  readonly signal?: AbortSignal;
}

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
  /** Of all the bots' messages. `savedByKind` is what spelling kinds out in snapshots would have added. */
  readonly bytes: { readonly received: number; readonly sent: number; readonly savedByKind: number };
}

const PATIENCE_MS: number = 15_000;

/** What the bots of one run have done. */
class Crowd {
  readonly clients: WorldClient[] = [];
  readonly joined: Set<number> = new Set();
  readonly talked: Set<number> = new Set();
  readonly fought: Set<number> = new Set();
  readonly refusals: Map<string, number> = new Map();
  kills: number = 0;
  reconnections: number = 0;
  private savedByKind: number = 0;
  private readonly savings: Map<string, number> = new Map();
  private readonly tag: string = randomBytes(3).toString("hex");

  constructor(
    private readonly url: string,
    private readonly content: WorldContent,
  ) {}

  add(): void {
    const number = this.clients.length + 1;
    const brain = new Brain(seededRandom(number));
    const onEvent = (event: ClientEvent): void => {
      if (event.type === "snapshot") {
        const scene = client.scene()!;
        this.countSavings(scene);
        brain.think(scene, client);
        if (scene.self.swing) this.fought.add(number);
      } else if (event.type === "speech") {
        brain.hasTalked = true;
        this.talked.add(number);
      } else if (event.type === "experience") {
        this.kills++;
        this.fought.add(number);
      } else if (event.type === "playing") this.joined.add(number);
      else if (event.type === "reconnecting") this.reconnections++;
      else if (event.type === "closed" && event.reason !== "left") {
        this.refusals.set(event.message, (this.refusals.get(event.message) ?? 0) + 1);
      }
    };
    const login = { name: `Bot ${this.tag} ${number}` };
    const client = new WorldClient({
      url: this.url,
      content: this.content,
      WebSocket,
      login,
      onEvent,
      skipsUpdates: true,
    });
    this.clients.push(client);
  }

  bytes(): BotReport["bytes"] {
    const total = (way: "sent" | "received"): number =>
      this.clients.reduce((sum, { bytes }) => sum + bytes[way], 0);
    return { received: total("received"), sent: total("sent"), savedByKind: this.savedByKind };
  }

  private countSavings({ npcs, monsters }: Scene): void {
    for (const figure of [...npcs, ...monsters]) {
      const key = `${"talks" in figure} ${figure.kind}`;
      if (!this.savings.has(key)) {
        const { byName, byKind } = wireSize(figure);
        this.savings.set(key, byName - byKind);
      }
      this.savedByKind += this.savings.get(key)!;
    }
  }
}

/** Loads a world with bots, whose characters are deleted at the end. Rejects with a `WorldError` if they can't play there. */
export async function runBots(options: BotOptions): Promise<BotReport> {
  const { content, count, rampSeconds, seconds, signal } = options;
  const world = await chooseWorld(options);
  const crowd = new Crowd(world.url, content);
  const pause = (milliseconds: number): Promise<void> =>
    sleep(Math.max(0, milliseconds), undefined, { signal }).catch(() => {});
  const rampStart = performance.now();
  for (let index = 1; index <= count && !signal?.aborted; index++) {
    crowd.add();
    await pause(rampStart + (index / count) * rampSeconds * 1000 - performance.now());
  }
  while (!signal?.aborted && crowd.clients.some(({ status }) => status === "connecting")) await pause(20);

  const first = await fetchStats(world, 0);
  const [start, before] = [performance.now(), crowd.bytes()];
  if (crowd.joined.size > 0) await pause(seconds * 1000);
  const [end, after] = [performance.now(), crowd.bytes()];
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
    bytes: {
      received: after.received - before.received,
      sent: after.sent - before.sent,
      savedByKind: after.savedByKind - before.savedByKind,
    },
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
