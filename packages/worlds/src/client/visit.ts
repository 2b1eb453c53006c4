import { nearestTo, type Point } from "../lands/geometry.js";
import type { ClientEvent } from "./events.js";
import { isMonster, isNpc, isTarget, othersIn, type Someone } from "./figures.js";
import type { ListedWorld } from "./list.js";
import { type ClientOptions, WorldClient } from "./world-client.js";

/** @internal A key or a button acts on the nearest within this many metres. */
export const NEARBY: number = 14;

/** @internal One stay in a world: its connection, who is listening to it, and what the player last asked for. */
export class Visit {
  readonly client: WorldClient;
  /** The id of whoever the player is going to fight or hear. */
  target: number | undefined;
  private readonly listeners: Set<(event: ClientEvent) => void> = new Set();
  private heading: Point | undefined;

  constructor(
    readonly world: ListedWorld,
    options: Pick<ClientOptions, "content" | "login" | "WebSocket">,
  ) {
    this.client = new WorldClient({ ...options, url: world.url, onEvent: (event): void => this.take(event) });
  }

  /** Gives a function that stops listening. */
  listen(listener: (event: ClientEvent) => void): () => void {
    this.listeners.add(listener);
    return (): void => void this.listeners.delete(listener);
  }

  steer(heading: Point): void {
    const isStop = heading.x === 0 && heading.z === 0;
    // Letting go of a key mustn't call off a fight that was begun while it was held.
    if (isStop && !this.heading) return;
    this.heading = isStop ? undefined : heading;
    this.target = undefined;
    this.client.steer(heading);
  }

  walkTo(place: Point): void {
    this.heading = this.target = undefined;
    this.client.walkTo(place);
  }

  /** Fights a monster, hears a talker, or walks over to anyone else. */
  approach(someone: Someone): void {
    if (!isTarget(someone)) {
      this.walkTo({ x: someone.x + 1, z: someone.z });
      return;
    }
    this.heading = undefined;
    this.target = someone.id;
    if (isMonster(someone)) this.client.attack(someone.id);
    else this.client.talk(someone.id);
  }

  /** The one already chosen, or else the nearest. */
  candidate(act: "fight" | "talk"): Someone | undefined {
    const scene = this.client.scene();
    if (!scene) return undefined;
    const able = othersIn(scene)
      .filter(isTarget)
      .filter(act === "fight" ? isMonster : isNpc);
    return able.find(({ id }) => id === this.target) ?? nearestTo(scene.self, able, NEARBY)[0];
  }

  act(act: "fight" | "talk"): void {
    const someone = this.candidate(act);
    if (someone) this.approach(someone);
  }

  private take(event: ClientEvent): void {
    const isOver =
      event.type === "blow" &&
      event.kills &&
      [this.target, this.client.scene()?.self.id].includes(event.target);
    if (isOver || event.type === "arrived" || event.type === "playing") this.target = undefined;
    if (event.type === "playing" && this.heading) this.client.steer(this.heading);
    for (const listener of [...this.listeners]) listener(event);
  }
}
