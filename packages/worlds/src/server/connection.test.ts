import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { until } from "../testing/worlds.js";
import { Connection, DEFAULT_LIMITS } from "./connection.js";

async function connected() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => client.terminate());
  const [[socket, request]] = (await Promise.all([once(server, "connection"), once(client, "open")])) as [
    [WebSocket, IncomingMessage],
    unknown,
  ];
  const connection = new Connection(socket, request.socket, DEFAULT_LIMITS, { onMessage() {}, onEnd() {} });
  return { client, socket, connection };
}

it("takes a link as slow from a late answer, until it has kept up for five minutes", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { socket, connection } = await connected();
  const answered = () => new Promise((resolve) => socket.once("pong", resolve));
  vi.advanceTimersByTime(3000);
  expect(connection.isSlow).toBe(false);
  vi.advanceTimersByTime(2000);
  await answered();
  vi.advanceTimersByTime(1000);
  let seconds = 0;
  for (; connection.isSlow; seconds += 3) {
    await answered();
    vi.advanceTimersByTime(3000);
  }
  expect([seconds, connection.isOpen]).toEqual([300, true]);
});

it("never waits for a client that isn't reading, which later gets every frame as it was staged", async () => {
  const { client, socket, connection } = await connected();
  const frameAt = (index: number) => Buffer.alloc(30_000, index % 251);
  let count = 0;
  // Nothing is read until this loop ends, and the system takes megabytes before any has to be kept.
  while (socket.bufferedAmount < DEFAULT_LIMITS.backlogBytes / 2) {
    connection.stage(frameAt(count++));
    connection.sendStaged();
  }
  const areWhole: boolean[] = [];
  client.on("message", (data: Buffer) => areWhole.push(data.equals(frameAt(areWhole.length))));
  await until(() => areWhole.length === count);
  expect(areWhole).not.toContain(false);
});
