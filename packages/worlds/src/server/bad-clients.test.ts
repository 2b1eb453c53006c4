import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { listWorlds } from "../client/list.js";
import { WorldClient } from "../client/world-client.js";
import {
  ClientMessageSchema,
  RefusalReason,
  ServerMessageSchema,
} from "../generated/amulets/wire/v1/wire_pb.js";
import { testContent } from "../testing/content.js";
import { openWorld, play, type TestPlayer, until } from "../testing/worlds.js";
import type { RunningWorld } from "./start-world.js";

const content = testContent();
const encode = (body: MessageInitShape<typeof ClientMessageSchema>["body"]) =>
  toBinary(ClientMessageSchema, create(ClientMessageSchema, { body }));
const join = (value: { name?: string; token?: string }) =>
  encode({ case: "join", value: { content: content.hash, ...value } });
const playerCount = async ({ url }: RunningWorld) => (await listWorlds(url, content))[0]!.players;

/** A socket that does as it is told. `ending` is the world's refusal, or else the close code. */
async function connect({ playUrl }: RunningWorld, name?: string) {
  const socket = new WebSocket(playUrl);
  onTestFinished(() => socket.terminate());
  let refusal: string | undefined;
  socket.on("error", () => {});
  socket.on("message", (data: Buffer) => {
    const { body } = fromBinary(ServerMessageSchema, data);
    if (body.case === "refusal") refusal = RefusalReason[body.value.reason];
  });
  const ending = new Promise((resolve) => socket.on("close", (code) => resolve(refusal ?? code)));
  await once(socket, "open");
  if (name) {
    socket.send(join({ name }));
    await once(socket, "message");
  }
  return { socket, ending };
}

async function expectUnharmed(world: RunningWorld, bystander: TestPlayer) {
  await until(async () => (await playerCount(world)) === 1);
  const z = bystander.scene()!.self.z - 0.4;
  bystander.walkTo({ x: 0, z });
  await until(() => bystander.scene()!.self.z < z + 0.02);
  expect(bystander.events.filter(({ type }) => type === "reconnecting" || type === "closed")).toEqual([]);
}

it("ends only the connection that sends garbage, too much, NaN or a far-off place", async () => {
  const world = await openWorld();
  const bystander = await play(world.playUrl, { name: "Ada" });
  const cases: [string, Uint8Array | string, string | number][] = [
    ["garbage", Buffer.from([0xff, 0xff, 0xff, 0x07]), "BAD_MESSAGE"],
    ["empty", Buffer.alloc(0), "BAD_MESSAGE"],
    ["text", "hello", "BAD_MESSAGE"],
    ["oversized", Buffer.alloc(100_000), 1009],
    ["second join", join({ name: "Twice" }), "BAD_MESSAGE"],
    ["NaN place", encode({ case: "walkTo", value: { x: Number.NaN } }), "BAD_MESSAGE"],
    ["NaN heading", encode({ case: "steer", value: { z: Number.NaN } }), "BAD_MESSAGE"],
    ["infinite heading", encode({ case: "steer", value: { z: Infinity } }), "BAD_MESSAGE"],
    ["far-off place", encode({ case: "walkTo", value: { x: 1e30 } }), "BAD_MESSAGE"],
  ];
  for (const [name, frame, expected] of cases) {
    const { socket, ending } = await connect(world, name);
    socket.send(frame);
    expect(await ending, name).toBe(expected);
  }
  await expectUnharmed(world, bystander);
});

it("lets in no wrong token, no name that is markup or a path, and no intention before a join", async () => {
  const world = await openWorld();
  const bystander = await play(world.playUrl, { name: "Ada" });
  const { tokenHash } = JSON.parse(readFileSync(world.savesFile, "utf8")).characters[0];
  const names = [
    "<b>Bea</b>",
    "../../bea",
    "C:\\bea",
    "Bea\u001b[2J",
    "Be\u202ea",
    "\u3164\u3164",
    "",
    "B".repeat(21),
    "=1+1",
  ];
  const cases: [Uint8Array, string][] = [
    ...["guess", "../ember.json", tokenHash].map((token): [Uint8Array, string] => [
      join({ token, name: "Ada" }),
      "WRONG_TOKEN",
    ]),
    ...names.map((name): [Uint8Array, string] => [join({ name }), "BAD_NAME"]),
    [encode({ case: "join", value: { name: "Bea" } }), "OTHER_CONTENT"],
    [encode({ case: "attack", value: 3 }), "BAD_MESSAGE"],
    [encode({ case: "retire", value: true }), "BAD_MESSAGE"],
  ];
  for (const [frame, expected] of cases) {
    const { socket, ending } = await connect(world);
    socket.send(frame);
    expect(await ending).toBe(expected);
  }
  await expectUnharmed(world, bystander);
  await world.close();
  expect(readdirSync(dirname(world.savesFile))).toEqual(["ember.json"]);
  expect(JSON.parse(readFileSync(world.savesFile, "utf8")).characters).toHaveLength(1);
});

it("ends a flood of messages, pings or pongs, but takes an honest client's intentions at any rate", async () => {
  const world = await openWorld();
  const bystander = await play(world.playUrl, { name: "Ada" });
  const steer = encode({ case: "steer", value: {} });
  const floods = {
    messages: (socket: WebSocket) => socket.send(steer),
    pings: (socket: WebSocket) => socket.ping(),
    pongs: (socket: WebSocket) => socket.pong(Buffer.alloc(100)),
  };
  const endings = Object.entries(floods).map(async ([name, send]) => {
    const { socket, ending } = await connect(world, name);
    for (let count = 0; count < 3000; count++) send(socket);
    return ending;
  });
  // The world stops reading a flood, so its reset (1006) can overtake its refusal.
  for (const ending of await Promise.all(endings)) expect(["FLOOD", 1006]).toContain(ending);
  for (let count = 0; count < 3000; count++) bystander.steer({ x: 0, z: 0 });
  await expectUnharmed(world, bystander);
});

it("drops a client that never reads, once its backlog reaches the limit", async () => {
  const world = await openWorld({ limits: { patienceMs: 600_000, messagesASecond: 1e6, burst: 1e9 } });
  const bystander = await play(world.playUrl, { name: "Ada" });
  const { socket } = await connect(world, "Deaf");
  socket.pause();
  // The system buffers megabytes first. Each ping is owed a pong, which fills them in seconds.
  await until(async () => {
    for (let count = 0; count < 3000 && socket.readyState === socket.OPEN; count++)
      socket.ping(Buffer.alloc(125));
    return (await playerCount(world)) === 1;
  });
  await expectUnharmed(world, bystander);
});

it("shows a slow link only the nearest", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const world = await openWorld({ limits: { patienceMs: 600_000 } });
  await Promise.all(Array.from({ length: 45 }, (_, index) => connect(world, `Other ${index}`)));
  class Lagging extends WebSocket {
    constructor(url: string) {
      super(url, { autoPong: false });
    }
  }
  const company: number[] = [];
  const client: WorldClient = new WorldClient({
    url: world.playUrl,
    content,
    login: { name: "Ada" },
    WebSocket: Lagging,
    onEvent: ({ type }) => type === "snapshot" && company.push(client.scene()!.players.length),
  });
  onTestFinished(() => client.leave());
  await until(() => company.length > 0);
  vi.advanceTimersByTime(4000);
  await until(() => company.at(-1) === 40);
  expect([company[0], client.status]).toEqual([45, "playing"]);
});

it("drops a client that never joins, and one that never answers a ping", async () => {
  const world = await openWorld({ limits: { patienceMs: 300 } });
  const socket = new WebSocket(world.playUrl, { autoPong: false }).on("error", () => {});
  socket.on("open", () => socket.send(join({ name: "Mute" })));
  const idle = new WebSocket(world.playUrl).on("error", () => {});
  await until(() => [socket, idle].every(({ readyState }) => readyState === WebSocket.CLOSED));
});

it("keeps no more characters than its limit", async () => {
  const world = await openWorld({ mostCharacters: 1 });
  await connect(world, "First");
  expect(await (await connect(world, "Second")).ending).toBe("FULL");
});
