import type { Duplex } from "node:stream";
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { WebSocket } from "ws";
import {
  type ClientMessage,
  ClientMessageSchema,
  RefusalReason,
  ServerMessageSchema,
} from "../generated/amulets/wire/v1/wire_pb.js";

/** What one connection may cost. */
export interface Limits {
  /** The largest frame that a client may send. */
  readonly frameBytes: number;
  readonly messagesASecond: number;
  /** How many messages may arrive at once, after a stall. */
  readonly burst: number;
  /** How much may wait for a client that isn't reading. */
  readonly backlogBytes: number;
  /** How long a client may take to join, or to answer a ping. */
  readonly patienceMs: number;
}

export const DEFAULT_LIMITS: Limits = {
  frameBytes: 1024,
  messagesASecond: 60,
  burst: 400,
  backlogBytes: 256 * 1024,
  patienceMs: 15_000,
};

export interface Listener {
  onMessage(message: ClientMessage): void;
  /** Called once, as soon as the connection is given up. No message follows it. */
  onEnd(): void;
}

/** Bytes count against the same allowance, so frames that never make a message are a flood too. */
const BYTES_A_MESSAGE: number = 64;
/** A ping queues behind all that was sent before it, so one that is unanswered at the next check shows a slow link. */
const CHECK_MS: number = 1000;
const CHECKS_A_PING: number = 3;
const SLOW_FOR_CHECKS: number = 300;
const FAREWELL_MS: number = 2000;
const POLICY_VIOLATION: number = 1008;

/** One client's socket. Whatever the client does wrong ends here, and costs only this connection. */
export class Connection {
  isOpen: boolean = true;
  private allowance: number;
  private allowedAt: number = performance.now();
  /** For how long the last ping has been waiting, if it is. */
  private unansweredMs: number | undefined;
  private checks: number = 0;
  private slowUntil: number = 0;
  private outbox: Buffer = Buffer.alloc(0);
  private stagedBytes: number = 0;
  private readonly checker: NodeJS.Timeout;

  constructor(
    private readonly socket: WebSocket,
    private readonly raw: Duplex,
    private readonly limits: Limits,
    private readonly listener: Listener,
  ) {
    this.allowance = limits.burst;
    const checkMs = Math.min(CHECK_MS, limits.patienceMs);
    this.checker = setInterval(() => this.check(checkMs), checkMs);
    // Charged after the library has had its say, so that an oversized frame gets its own close code.
    raw.on("data", ({ length }: Buffer) => setImmediate(() => this.charge(length / BYTES_A_MESSAGE)));
    socket.on("message", (data: Buffer, isBinary) => this.receive(data, isBinary));
    socket.on("ping", () => this.charge(1));
    socket.on("pong", () => {
      this.unansweredMs = undefined;
    });
    // The library has already sent the close code, such as 1009 for a frame that is too large.
    socket.on("error", () => this.end());
    socket.on("close", () => this.end());
  }

  /** It has fallen behind within the last five minutes, and should be sent less. */
  get isSlow(): boolean {
    return this.checks < this.slowUntil;
  }

  send(body: NonNullable<MessageInitShape<typeof ServerMessageSchema>["body"]>): void {
    this.sendFrame(toBinary(ServerMessageSchema, create(ServerMessageSchema, { body })));
  }

  /** Copies a frame for `sendStaged`. */
  stage(frame: Uint8Array): void {
    // A new buffer for every frame would bring on a full collection every few seconds.
    const isInUse = this.socket.bufferedAmount > 0;
    if (isInUse) this.outbox = Buffer.alloc(frame.length);
    else if (this.outbox.length < frame.length) this.outbox = Buffer.alloc(2 * frame.length);
    this.outbox.set(frame);
    this.stagedBytes = frame.length;
  }

  sendStaged(): void {
    if (this.stagedBytes > 0) this.sendFrame(this.outbox.subarray(0, this.stagedBytes));
    this.stagedBytes = 0;
  }

  refuse(reason: RefusalReason, text: string): void {
    this.send({ case: "refusal", value: { reason, text } });
    this.close(POLICY_VIOLATION);
  }

  close(code: number): void {
    if (this.isOpen) this.socket.close(code);
    this.end();
  }

  /** It never waits: what the client has yet to take is kept, up to the limit. */
  private sendFrame(frame: Uint8Array): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > this.limits.backlogBytes) this.drop();
    else this.socket.send(frame);
  }

  private receive(data: Buffer, isBinary: boolean): void {
    this.charge(1);
    if (!this.isOpen) return;
    const message = isBinary ? decode(data) : undefined;
    if (message) this.listener.onMessage(message);
    else this.refuse(RefusalReason.BAD_MESSAGE, "The world can't read this client's messages.");
  }

  private charge(messages: number): void {
    const now = performance.now();
    const earned = ((now - this.allowedAt) / 1000) * this.limits.messagesASecond;
    this.allowance = Math.min(this.limits.burst, this.allowance + earned) - messages;
    this.allowedAt = now;
    if (this.allowance >= 0) return;
    this.raw.pause();
    this.refuse(RefusalReason.FLOOD, "This client sent too much, too fast.");
  }

  private check(sinceLastMs: number): void {
    this.checks++;
    if (this.unansweredMs !== undefined) {
      this.unansweredMs += sinceLastMs;
      this.slowUntil = this.checks + SLOW_FOR_CHECKS;
      if (this.unansweredMs >= this.limits.patienceMs) this.drop();
    } else if (this.checks % CHECKS_A_PING === 0) {
      this.unansweredMs = 0;
      this.socket.ping();
    }
  }

  private drop(): void {
    this.socket.terminate();
    this.end();
  }

  private end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    clearInterval(this.checker);
    if (!this.raw.destroyed) {
      const farewell = setTimeout(() => this.raw.destroy(), FAREWELL_MS);
      this.raw.once("close", () => clearTimeout(farewell));
    }
    this.listener.onEnd();
  }
}

function decode(frame: Uint8Array): ClientMessage | undefined {
  try {
    return fromBinary(ClientMessageSchema, frame, { readUnknownFields: false });
  } catch {
    return undefined;
  }
}
