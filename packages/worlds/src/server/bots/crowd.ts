import { randomBytes } from "node:crypto";
import type { ClientEvent } from "../../client/events.js";
import type { Scene } from "../../client/scene.js";
import { type ClientOptions, WorldClient } from "../../client/world-client.js";
import type { WorldContent } from "../../content/content.js";
import { seededRandom } from "../../lands/random.js";
import { wireSize } from "../../wire/sizes.js";
import { Brain } from "./brain.js";
import { leanSocket, type Traffic } from "./lean-socket.js";

/** What the bots of one run have done. */
export class Crowd {
  readonly clients: WorldClient[] = [];
  readonly joined: Set<number> = new Set();
  readonly talked: Set<number> = new Set();
  readonly fought: Set<number> = new Set();
  readonly refusals: Map<string, number> = new Map();
  kills: number = 0;
  reconnections: number = 0;
  readonly traffic: Traffic = { receivedBytes: 0, snapshotsByCompany: [] };
  savedByKind: number = 0;
  private readonly WebSocket: ClientOptions["WebSocket"] = leanSocket(this.traffic);
  private readonly savings: Map<string, number> = new Map();
  private readonly tag: string = randomBytes(3).toString("hex");

  constructor(
    private readonly url: string,
    private readonly content: WorldContent,
    private readonly within: number | undefined,
  ) {}

  add(): void {
    const number = this.clients.length + 1;
    const brain = new Brain(seededRandom(number), this.within);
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
    const { url, content, WebSocket } = this;
    const client = new WorldClient({ url, content, WebSocket, login, onEvent });
    this.clients.push(client);
  }

  get sentBytes(): number {
    return this.clients.reduce((sum, { bytes }) => sum + bytes.sent, 0);
  }

  /** Of the snapshots so far, the number of other players that this share of them showed at most. */
  company(share: number): number {
    const counts = Array.from(this.traffic.snapshotsByCompany, (count) => count ?? 0);
    let left = share * counts.reduce((sum, count) => sum + count, 0);
    for (const [company, count] of counts.entries()) {
      left -= count;
      if (left <= 0) return company;
    }
    return 0;
  }

  /** Bytes and snapshots are counted from now. */
  startCounting(): void {
    this.savedByKind = this.traffic.receivedBytes = this.traffic.snapshotsByCompany.length = 0;
    for (const { bytes } of this.clients) bytes.sent = 0;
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
