import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { WebSocket } from "ws";
import type { Socket } from "../../client/world-client.js";
import { FRAME, VIEW } from "../../wire/encode.js";

export interface Traffic {
  receivedBytes: number;
  /** How many snapshots showed each number of other players. */
  readonly snapshotsByCompany: number[];
}

/**
 * A socket that receives and counts all that a player's does, but passes on only what a bot acts on: no updates,
 * and no other players. Decoding those would take several cores for one full world.
 */
export function leanSocket(traffic: Traffic): new (url: string) => Socket {
  const sift = (frame: Buffer, pass: (event: { data: ArrayBuffer }) => void): void => {
    traffic.receivedBytes += frame.length;
    const field = frame[0]! >> 3;
    if (field === FRAME.update) return;
    pass({ data: new Uint8Array(field === FRAME.snapshot ? withoutCompany(frame, traffic) : frame).buffer });
  };
  return class implements Socket {
    binaryType: string = "arraybuffer";
    private readonly socket: WebSocket;

    constructor(url: string) {
      this.socket = new WebSocket(url);
    }

    addEventListener(type: string, listener: (event: { data: unknown }) => void): void {
      this.socket.on(type, type === "message" ? (frame: Buffer): void => sift(frame, listener) : listener);
    }

    send(data: Uint8Array): void {
      this.socket.send(data);
    }

    close(): void {
      this.socket.close();
    }
  };
}

/** A snapshot's first player is the viewer. */
function withoutCompany(frame: Uint8Array, { snapshotsByCompany }: Traffic): Uint8Array {
  const reader = new BinaryReader(frame);
  reader.tag();
  reader.uint32();
  const kept: Uint8Array[] = [];
  let company = -1;
  while (reader.pos < reader.len) {
    const start = reader.pos;
    const [field, type] = reader.tag();
    reader.skip(type);
    if (field === VIEW.players && ++company > 0) continue;
    kept.push(frame.subarray(start, reader.pos));
  }
  snapshotsByCompany[company] = (snapshotsByCompany[company] ?? 0) + 1;
  return new BinaryWriter().tag(FRAME.snapshot, WireType.LengthDelimited).bytes(Buffer.concat(kept)).finish();
}
