import { randomInt } from "node:crypto";
import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { type ClientMessage, type Join, RefusalReason } from "../generated/amulets/wire/v1/wire_pb.js";
import { MOST_EXPERIENCE } from "../simulation/levels.js";
import type { Intention, World, WorldEvent } from "../simulation/state.js";
import {
  addPlayer,
  characterOf,
  intend,
  newCharacter,
  newWorld,
  removePlayer,
  stepWorld,
} from "../simulation/world.js";
import { Frames, newViewer, type Viewer } from "../wire/frames.js";
import { tidyName } from "../wire/names.js";
import { newToken } from "../wire/tokens.js";
import { TICKS_A_SECOND } from "../wire/units.js";
import { type Door, refusalOf } from "./admission.js";
import { Connection, type Limits } from "./connection.js";
import { hashToken } from "./saves/store.js";

export interface HostOptions extends Door {
  readonly limits: Limits;
  /** Default: a random one. */
  readonly seed?: number;
}

interface Visit {
  readonly connection: Connection;
  readonly onAccepted: () => void;
  /** Earned, and not yet on disk. The oldest is first. */
  readonly rewards: { readonly gained: number; readonly experience: number }[];
  takesNewcomers: boolean;
  /** From the moment that its join is accepted. */
  tokenHash?: string;
  /** From the moment that it is in the world. */
  viewer?: Viewer;
}

const NORMAL: number = 1000;
const GOING_AWAY: number = 1001;

/** Joins connections to the simulation: who is let in, what they intend, and what they are told. */
export class Host {
  readonly world: World;
  private readonly frames: Frames;
  private readonly visits: Set<Visit> = new Set();
  private readonly byToken: Map<string, Visit> = new Map();
  private readonly byPlayer: Map<number, Visit> = new Map();
  private canSave: boolean = true;

  constructor(private readonly options: HostOptions) {
    this.world = newWorld(options.content, options.seed ?? randomInt(2 ** 32));
    this.frames = new Frames(this.world);
  }

  accept(socket: WebSocket, raw: Duplex, onAccepted: () => void): void {
    const { limits } = this.options;
    const deadline = setTimeout(() => visit.connection.close(NORMAL), limits.patienceMs);
    const visit: Visit = {
      onAccepted,
      rewards: [],
      takesNewcomers: false,
      connection: new Connection(socket, raw, limits, {
        onMessage: (message): void => {
          clearTimeout(deadline);
          this.receive(visit, message);
        },
        onEnd: (): void => {
          clearTimeout(deadline);
          this.leave(visit);
        },
      }),
    };
    this.visits.add(visit);
  }

  tick(): void {
    const events = stepWorld(this.world);
    this.frames.begin(events);
    for (const visit of this.byPlayer.values()) {
      const { connection, viewer } = visit;
      viewer!.seesAll = visit.takesNewcomers && !connection.isSlow;
      const frame = this.frames.frameFor(viewer!);
      if (frame) connection.stage(frame);
      if ((this.world.tick + viewer!.player.id) % TICKS_A_SECOND === 0) this.remember(visit);
    }
    // All are made and then all are sent, since the system's work on a socket empties the processor's caches.
    for (const { connection } of this.byPlayer.values()) connection.sendStaged();
    for (const event of events) this.tell(event);
    if (this.world.tick % TICKS_A_SECOND === 0 || events.some(({ type }) => type === "reward")) this.save();
  }

  get slowLinks(): number {
    return [...this.visits].filter(({ connection }) => connection.isSlow).length;
  }

  /** Clients take this as a lost connection, and come back when the world does. */
  close(): void {
    for (const { connection } of this.visits) connection.close(GOING_AWAY);
  }

  private receive(visit: Visit, { body }: ClientMessage): void {
    const { connection, viewer, tokenHash } = visit;
    const intention = intentionIn(body);
    if (body.case === "join" && tokenHash === undefined) this.join(visit, body.value);
    else if (body.case === "retire" && body.value && tokenHash !== undefined) {
      connection.close(NORMAL);
      this.options.store.delete(tokenHash);
    } else if (!viewer || !intention || !intend(viewer.player, intention)) {
      connection.refuse(RefusalReason.BAD_MESSAGE, "This client asked for something impossible.");
    }
  }

  private join(visit: Visit, join: Join): void {
    const refusal = refusalOf(join, this.options, this.byToken);
    if (refusal) {
      visit.connection.refuse(...refusal);
      return;
    }
    const { store, content } = this.options;
    const token = join.token || join.newToken || newToken();
    const tokenHash = hashToken(token);
    const character = store.get(tokenHash) ?? newCharacter(content, tidyName(join.name));
    const handedOut = join.token ? "" : token;
    // This also unmakes a character that was still being saved for the earlier connection.
    this.byToken
      .get(tokenHash)
      ?.connection.refuse(RefusalReason.REPLACED, "This character has joined from somewhere else.");
    visit.onAccepted();
    visit.tokenHash = tokenHash;
    visit.takesNewcomers = join.takesNewcomers;
    this.byToken.set(tokenHash, visit);
    if (store.get(tokenHash)) {
      this.enter(visit, handedOut);
      return;
    }
    // The token is handed out only once its character would survive a crash.
    store.put(tokenHash, character);
    void store.flush().then((isSaved) => {
      if (!isSaved)
        visit.connection.refuse(RefusalReason.CANNOT_SAVE, "The world can't save new characters just now.");
      if (visit.connection.isOpen) this.enter(visit, handedOut);
    });
  }

  private enter(visit: Visit, token: string): void {
    const { store } = this.options;
    const player = addPlayer(this.world, store.get(visit.tokenHash!)!);
    const { experience } = player;
    const saved = store.savedExperience(visit.tokenHash!);
    if (experience > saved) visit.rewards.push({ gained: experience - saved, experience });
    visit.viewer = newViewer(player);
    visit.viewer.shownExperience = saved;
    this.byPlayer.set(player.id, visit);
    visit.connection.send({ case: "welcome", value: { player: player.id, token, world: this.options.name } });
    if (!this.canSave) visit.connection.send({ case: "canSave", value: false });
  }

  private leave(visit: Visit): void {
    const { tokenHash, viewer } = visit;
    this.visits.delete(visit);
    if (tokenHash === undefined) return;
    this.byToken.delete(tokenHash);
    if (viewer) {
      this.remember(visit);
      this.byPlayer.delete(viewer.player.id);
      removePlayer(this.world, viewer.player);
    } else {
      // It was never entered, and would only hold its name for ever.
      this.options.store.delete(tokenHash);
    }
  }

  private remember({ tokenHash, viewer }: Visit): void {
    this.options.store.put(tokenHash!, characterOf(viewer!.player));
  }

  private tell(event: WorldEvent): void {
    if (event.type === "share") this.rewardAbsent(event.name, event.gained);
    const visit = "player" in event ? this.byPlayer.get(event.player) : undefined;
    if (!visit) return;
    if (event.type === "speech") visit.connection.send({ case: "speech", value: event });
    if (event.type !== "reward") return;
    this.remember(visit);
    visit.rewards.push(event);
  }

  private rewardAbsent(name: string, gained: number): void {
    const { store } = this.options;
    const tokenHash = store.ownerOf(name);
    if (tokenHash === undefined) return;
    const character = store.get(tokenHash)!;
    store.put(tokenHash, {
      ...character,
      experience: Math.min(MOST_EXPERIENCE, character.experience + gained),
    });
  }

  /** Players hear of a reward only once it would survive a crash. */
  private save(): void {
    const { store } = this.options;
    void store.flush().then((canSave) => {
      for (const { connection, rewards, tokenHash, viewer } of this.byPlayer.values()) {
        if (canSave !== this.canSave) connection.send({ case: "canSave", value: canSave });
        while (rewards[0] && rewards[0].experience <= store.savedExperience(tokenHash!)) {
          viewer!.shownExperience = rewards[0].experience;
          connection.send({ case: "reward", value: rewards.shift()! });
        }
      }
      this.canSave = canSave;
    });
  }
}

function intentionIn(body: ClientMessage["body"]): Intention | undefined {
  switch (body.case) {
    case "steer":
      return { type: "steer", direction: body.value };
    case "walkTo":
      return { type: "walk", to: body.value };
    case "attack":
      return { type: "attack", monster: body.value };
    case "talk":
      return { type: "talk", npc: body.value };
    default:
      return undefined;
  }
}
