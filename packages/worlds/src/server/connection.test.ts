import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { until } from "../testing/worlds.js";
import { Connection, DEFAULT_LIMITS } from "./connection.js";

it("never waits for a client that isn't reading, which later gets every frame as it was staged", async () => {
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
