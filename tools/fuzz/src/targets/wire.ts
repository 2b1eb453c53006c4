import { ok } from "node:assert/strict";
import { EventEmitter } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { characterOf, isWalkable, loadWorldContent, type WorldContent } from "@amulets/worlds";
import { WorldClient } from "@amulets/worlds/client";
import { create, type DescMessage, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  ClientMessageSchema,
  ServerMessageSchema,
} from "../../../../packages/worlds/src/generated/amulets/wire/v1/wire_pb.js";
import { DEFAULT_LIMITS } from "../../../../packages/worlds/src/server/connection.js";
import { Host } from "../../../../packages/worlds/src/server/host.js";
import { CharacterStore } from "../../../../packages/worlds/src/server/saves/store.js";
import { mutateBytes } from "../mutators/bytes.js";
import { mutateMessage } from "../mutators/messages.js";
import { mutateList } from "../mutators/text.js";
import { Random } from "../random.js";
import { textsIn } from "../samples.js";
import { checkWords, type Show } from "../target.js";

type Body = MessageInitShape<typeof ClientMessageSchema>["body"];

const CONTENT: WorldContent = loadWorldContent(textsIn("worlds")).content!;

/** The world's end of a connection that is only memory. It keeps what it is sent. */
class Line extends EventEmitter {
  readonly frames: Uint8Array[] = [];
  readonly raw: PassThrough = new PassThrough();
  readonly bufferedAmount: number = 0;
  hasJoined: boolean = false;

  send(frame: Uint8Array): void {
    this.frames.push(new Uint8Array(frame));
  }

  ping(): void {
    this.emit("pong");
  }

  close(): void {
    this.raw.destroy();
  }
}

function spoil(schema: DescMessage, frame: Uint8Array, random: Random): Uint8Array {
  return random.repeatedly(3, frame, (bytes) =>
    random.oneIn(5) ? mutateBytes(bytes, random) : mutateMessage(schema, bytes, random),
  );
}

function someBody(line: Line, host: Host, random: Random): Body {
  const token = String(random.roll(1, 6)).repeat(43);
  const client = { content: CONTENT.hash, takesNewcomers: random.oneIn(2) };
  if (!line.hasJoined || random.oneIn(60)) {
    line.hasJoined = true;
    return {
      case: "join",
      value: random.oneIn(4)
        ? { ...client, token }
        : { ...client, name: `Ann ${random.roll(1, 9)}`, newToken: token },
    };
  }
  const [region] = host.world.regions.values();
  const value = { x: random.roll(-30, 30), z: random.roll(-30, 30) };
  return random.of<Body>([
    { case: "steer", value },
    { case: "walkTo", value },
    { case: "attack", value: random.pick([...region!.monsters.keys()]) ?? 0 },
    random.oneIn(10)
      ? { case: "retire", value: true }
      : { case: "talk", value: random.pick([...region!.npcs.keys()]) ?? 0 },
  ]);
}

/** Has a few clients come, play and go, with each frame passed through `change`. Gives their lines. */
async function visit(
  random: Random,
  ticksBetween: number,
  change: (frame: Uint8Array) => Uint8Array,
): Promise<Line[]> {
  const folder = mkdtempSync(join(tmpdir(), "amulets-fuzz-"));
  const store = await CharacterStore.open(folder, "world", () => {});
  const host = new Host({
    name: "World",
    content: CONTENT,
    store,
    capacity: 4,
    mostCharacters: 5,
    limits: DEFAULT_LIMITS,
    seed: 1,
  });
  const lines: Line[] = [];
  try {
    for (let left = 60; left > 0; left--) {
      const line =
        (random.oneIn(12) ? undefined : random.pick(lines.filter(({ raw }) => !raw.destroyed))) ?? new Line();
      if (!lines.includes(line)) {
        lines.push(line);
        host.accept(line as never, line.raw, () => {});
      }
      const frame = toBinary(
        ClientMessageSchema,
        create(ClientMessageSchema, { body: someBody(line, host, random) }),
      );
      line.emit("message", Buffer.from(change(frame)), true);
      for (let ticks = random.roll(0, ticksBetween); ticks > 0; ticks--) host.tick();
      if (random.oneIn(3)) await store.flush();
      for (const player of host.world.players.values())
        ok(
          isWalkable(player.region.land, player),
          `a player is out of bounds: ${JSON.stringify(characterOf(player))}`,
        );
    }
  } finally {
    host.close();
    await store.close();
    // What it saved must open again.
    await (await CharacterStore.open(folder, "world", () => {})).close();
    rmSync(folder, { recursive: true });
  }
  return lines;
}

/** Whatever clients send, the world goes on, says why it refuses one, and sends only frames that can be read. */
export async function toWorld(random: Random, show: Show): Promise<string> {
  const lines = await visit(random, 2, (sound) => {
    const frame = random.oneIn(3) ? spoil(ClientMessageSchema, sound, random) : sound;
    show("frame", Buffer.from(frame).toString("hex"));
    return frame;
  });
  const bodies = lines.flatMap(({ frames }) =>
    frames.map((frame) => fromBinary(ServerMessageSchema, frame).body),
  );
  for (const body of bodies) if (body.case === "refusal") checkWords(body.value.text);
  return bodies.some((body) => body.case === "update") ? "played" : "refused";
}

let recorded: Promise<Line[]> | undefined;

/** Whatever a world sends, the client's scene can be drawn. */
export async function toClient(random: Random, show: Show): Promise<string> {
  recorded ??= visit(new Random(1), 40, (frame) => frame);
  const { frames } = random.of((await recorded).filter((line) => line.frames.length > 10));
  const from = random.roll(2, frames.length);
  const socket = new EventEmitter();
  class WebSocket {
    binaryType: string = "";
    readonly addEventListener = socket.on.bind(socket);
    send(): void {}
    close(): void {}
  }
  const client = new WorldClient({
    url: "",
    content: CONTENT,
    WebSocket,
    login: { name: "Ann" },
    onEvent: checkNumbers,
  });
  try {
    socket.emit("open");
    for (const sound of mutateList([...frames.slice(0, 2), ...frames.slice(from, from + 30)], random)) {
      const frame = random.oneIn(5) ? spoil(ServerMessageSchema, sound, random) : sound;
      show("frame", Buffer.from(frame).toString("hex"));
      socket.emit("message", { data: frame.slice().buffer });
      checkNumbers({ ...client.scene(random.oneIn(2) ? performance.now() : undefined), land: undefined });
    }
    return client.status;
  } finally {
    client.leave();
  }
}

function checkNumbers(value: unknown): void {
  if (typeof value === "number") ok(Number.isFinite(value), `the client gives out ${value}`);
  else if (typeof value === "object" && value) Object.values(value).forEach(checkNumbers);
}
