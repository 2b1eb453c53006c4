import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import type { ClientEvent } from "../client/events.js";
import { type ClientOptions, WorldClient } from "../client/world-client.js";
import { type RunningWorld, startWorld, type WorldOptions } from "../server/start-world.js";
import { testContent } from "./content.js";

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "amulets-worlds-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Waits for a truthy value. The time limit only catches hangs. */
export function until<Value>(look: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  return vi.waitUntil(look, { timeout: 120_000, interval: 25 }) as Promise<NonNullable<Value>>;
}

export async function openWorld(options: Partial<WorldOptions> = {}): Promise<RunningWorld> {
  const saves = options.saves ?? scratchFolder();
  const world = await startWorld({ content: testContent(), name: "Ember", port: 0, ...options, saves });
  onTestFinished(() => world.close());
  return world;
}

export class TestPlayer extends WorldClient {
  readonly events: ClientEvent[];

  constructor(url: string, login: ClientOptions["login"], content: ClientOptions["content"] = testContent()) {
    const events: ClientEvent[] = [];
    super({ url, login, content, WebSocket, onEvent: (event) => void events.push(event) });
    this.events = events;
    onTestFinished(() => this.leave());
  }

  /** Waits for an event of this type, and takes it off the list. */
  async next<Type extends ClientEvent["type"]>(type: Type): Promise<Extract<ClientEvent, { type: Type }>> {
    const event = await until(() => this.events.find((each) => each.type === type));
    this.events.splice(this.events.indexOf(event), 1);
    return event as Extract<ClientEvent, { type: Type }>;
  }
}

export async function play(...args: ConstructorParameters<typeof TestPlayer>): Promise<TestPlayer> {
  const player = new TestPlayer(...args);
  await until(() => player.status !== "connecting");
  if (player.status !== "playing") throw new Error(JSON.stringify(player.events));
  return player;
}
