import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { WorldContent } from "../content/content.js";
import {
  ClientMessageSchema,
  type ServerMessage,
  ServerMessageSchema,
  type View,
} from "../generated/amulets/wire/v1/wire_pb.js";
import { distance, MIDDLE, type Point } from "../lands/geometry.js";
import { levelAt } from "../simulation/levels.js";
import { TICK_MS } from "../wire/units.js";
import { type ClientEvent, type ClientStatus, type CloseReason, closeReasonOf } from "./events.js";
import { KnownWorld } from "./known-world.js";
import type { Scene } from "./scene.js";

/** What is used of a browser's WebSocket, or of the `ws` package's. */
export interface Socket {
  binaryType: string;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  send(data: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

/** Options of `WorldClient`. */
export interface ClientOptions {
  /** A listed world's `url`. */
  readonly url: string;
  readonly content: WorldContent;
  readonly WebSocket: new (url: string) => Socket;
  /**
   * A name makes a new character; a token resumes one. Keep a `newToken()` and give it with the name, and the same
   * login finds the character again even if the world's answer is lost.
   */
  readonly login: { readonly name: string; readonly newToken?: string } | { readonly token: string };
  /** Default: events are dropped. */
  readonly onEvent?: (event: ClientEvent) => void;
  /** Counts the frames between snapshots without decoding them, to spare the processor. Default: false. */
  readonly skipsUpdates?: boolean;
}

type Body = NonNullable<MessageInitShape<typeof ClientMessageSchema>["body"]>;

/** A world sends a frame at least once a second, so a link this quiet is dead. */
const SILENT_SECONDS: number = 5;
/** A crowd that is coming in at once has to queue. */
const JOINING_SECONDS: number = 15;
const FIRST_RETRY_MS: number = 250;
const SLOWEST_RETRY_MS: number = 4000;
const UPDATE_TAG: number = (ServerMessageSchema.field.update.number << 3) | 2;

/**
 * One player in one world. It connects at once, and after a lost connection it keeps trying until it is back,
 * is refused, or leaves. Intentions may be given at any rate: the latest is sent, at most one a tick.
 */
export class WorldClient {
  status: ClientStatus = "connecting";
  token: string | undefined;
  /** False while the world says that it can't save. Rewards wait until it can. */
  canSave: boolean = true;
  readonly bytes: { sent: number; received: number } = { sent: 0, received: 0 };
  private socket: Socket | undefined;
  private known: KnownWorld | undefined;
  /** Shown while reconnecting. */
  private lastScene: Scene | undefined;
  private retries: number = 0;
  private quietSeconds: number = 0;
  private hasAskedToJoin: boolean = false;
  private linkTimer: ReturnType<typeof setTimeout> | undefined;
  private paceTimer: ReturnType<typeof setTimeout> | undefined;
  private waiting: Body | undefined;

  constructor(private readonly options: ClientOptions) {
    if ("token" in options.login) this.token = options.login.token;
    this.connect();
  }

  /** With `performance.now()`, smoothed for drawing; with no time, the newest known. Undefined until it is playing. */
  scene(now?: number): Scene | undefined {
    return this.known?.scene(now) ?? this.lastScene;
  }

  /** Keeps walking this way until told otherwise. (0, 0) stops. */
  steer({ x, z }: Point): void {
    const length = Math.max(1, Math.hypot(x, z));
    if (Number.isFinite(length)) this.intend({ case: "steer", value: { x: x / length, z: z / length } });
  }

  /** A place beyond the land's edge is taken as the edge. */
  walkTo(place: Point): void {
    const scale = Math.max(1, distance(MIDDLE, place) / (this.known?.land?.radius ?? 1));
    if (Number.isFinite(scale))
      this.intend({ case: "walkTo", value: { x: place.x / scale, z: place.z / scale } });
  }

  /** Walks up to a monster and fights until one of them is dead. */
  attack(monster: number): void {
    this.intend({ case: "attack", value: monster });
  }

  /** Walks up to an NPC that talks, and hears its next line. */
  talk(npc: number): void {
    this.intend({ case: "talk", value: npc });
  }

  leave(): void {
    // A character whose token nobody will hear would hold its name for ever.
    const isOrphan =
      this.token === undefined && !("newToken" in this.options.login && this.options.login.newToken);
    if (isOrphan && this.hasAskedToJoin) this.send({ case: "retire", value: true });
    this.close("left", "You have left the world.");
  }

  /** Leaves, and has the world delete the character if it is connected. */
  retire(): void {
    if (this.status === "playing") this.send({ case: "retire", value: true });
    this.leave();
  }

  private connect(): void {
    const { url, content, login, WebSocket } = this.options;
    const socket = new WebSocket(url);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    const whileCurrent = (act: () => void): void => (this.socket === socket ? act() : undefined);
    const who = this.token === undefined ? login : { token: this.token };
    const askToJoin = (): void => {
      this.send({ case: "join", value: { ...who, content: content.hash, takesNewcomers: true } });
      this.hasAskedToJoin = true;
    };
    socket.addEventListener("open", () => whileCurrent(askToJoin));
    socket.addEventListener("message", ({ data }) => whileCurrent(() => this.receive(data)));
    socket.addEventListener("close", () => whileCurrent(() => this.lose()));
    socket.addEventListener("error", () => whileCurrent(() => this.lose()));
    this.quietSeconds = 0;
    this.watchForSilence();
  }

  /** It counts its own turns rather than the time, so that a page that was frozen doesn't blame the world. */
  private watchForSilence(): void {
    const patience = this.status === "playing" ? SILENT_SECONDS : JOINING_SECONDS;
    if (this.quietSeconds++ >= patience) this.lose();
    else this.linkTimer = setTimeout(() => this.watchForSilence(), 1000);
  }

  private receive(data: unknown): void {
    const frame = data instanceof ArrayBuffer ? new Uint8Array(data) : undefined;
    this.quietSeconds = 0;
    this.bytes.received += frame?.length ?? 0;
    if (this.options.skipsUpdates && frame?.[0] === UPDATE_TAG) return;
    const message = frame && decode(frame);
    if (message) this.take(message);
    else this.lose();
  }

  private take({ body }: ServerMessage): void {
    const { known } = this;
    if (body.case === "refusal") this.close(closeReasonOf(body.value.reason), body.value.text);
    else if (body.case === "welcome") {
      this.known = new KnownWorld(this.options.content, body.value.player);
      this.canSave = true;
      if (body.value.token === "") return;
      this.token = body.value.token;
      this.emit({ type: "token", token: this.token });
    } else if (!known) return;
    else if (body.case === "canSave") this.canSave = body.value;
    else if (body.case === "snapshot") this.takeSnapshot(known, body.value);
    else if (body.case === "update") {
      known.takeUpdate(body.value, performance.now());
      this.emitBlows(body.value);
    } else if (body.case === "speech") {
      const { npc, text } = body.value;
      this.emit({ type: "speech", npc, name: known.npcName(npc), text });
    } else if (body.case === "reward") {
      const { gained, experience } = body.value;
      known.experience = Math.max(known.experience, experience);
      this.emit({ type: "experience", gained });
      const level = levelAt(experience);
      if (level > levelAt(experience - gained)) this.emit({ type: "level", level });
    }
  }

  private takeSnapshot(known: KnownWorld, view: View): void {
    const before = known.land;
    known.takeSnapshot(view, performance.now());
    if (!known.land) {
      this.close("other-content", `This client doesn't know the land '${view.land}'.`);
      return;
    }
    if (this.status !== "playing") {
      this.status = "playing";
      this.retries = 0;
      this.emit({ type: "playing" });
    }
    if (before && before !== known.land) this.emit({ type: "arrived", land: view.land });
    this.emitBlows(view);
    this.emit({ type: "snapshot" });
  }

  private emitBlows({ blows }: View): void {
    for (const { attacker, target, damage, kills } of blows)
      this.emit({ type: "blow", attacker, target, damage, kills });
  }

  private emit(event: ClientEvent): void {
    if (this.status !== "closed" || event.type === "closed") this.options.onEvent?.(event);
  }

  private intend(body: Body): void {
    if (this.status !== "playing") return;
    if (this.paceTimer !== undefined) {
      this.waiting = body;
      return;
    }
    this.send(body);
    this.paceTimer = setTimeout(() => {
      const { waiting } = this;
      this.paceTimer = this.waiting = undefined;
      if (waiting) this.intend(waiting);
    }, TICK_MS);
  }

  private send(body: Body): void {
    const frame = toBinary(ClientMessageSchema, create(ClientMessageSchema, { body }));
    this.bytes.sent += frame.length;
    this.socket?.send(frame);
  }

  private lose(): void {
    if (this.status === "connecting") {
      this.close("unreachable", "The world doesn't answer.");
      return;
    }
    this.hangUp();
    // Spread out, so that a restarted world isn't met by all its players at once.
    const wait = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.retries++) * (0.5 + Math.random() / 2);
    this.linkTimer = setTimeout(() => this.connect(), wait);
    if (this.status === "reconnecting") return;
    this.status = "reconnecting";
    this.emit({ type: "reconnecting" });
  }

  private close(reason: CloseReason, message: string): void {
    if (this.status === "closed") return;
    this.hangUp();
    this.status = "closed";
    this.emit({ type: "closed", reason, message });
  }

  private hangUp(): void {
    const { socket } = this;
    clearTimeout(this.linkTimer);
    clearTimeout(this.paceTimer);
    this.lastScene = this.scene();
    this.socket = this.known = this.paceTimer = this.waiting = undefined;
    socket?.close();
  }
}

function decode(frame: Uint8Array): ServerMessage | undefined {
  try {
    return fromBinary(ServerMessageSchema, frame);
  } catch {
    return undefined;
  }
}
