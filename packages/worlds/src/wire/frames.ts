import { distance, type Point } from "../lands/geometry.js";
import type { Body, Monster, Player, Region, World, WorldEvent } from "../simulation/state.js";
import { FRAME, type SeenEvent, VIEW, writeEvent, writeMonster, writeNpc, writePlayer } from "./encode.js";
import { TICKS_A_SECOND, VIEW_RADIUS } from "./units.js";
import { Writer } from "./writer.js";

/** In a crowd only the nearest are sent, so that a tick's work grows with the players and not with their square. */
export const MOST_PLAYERS_SEEN: number = 40;
const MOST_OTHERS_SEEN: number = 150;

/** What one player was last told of. */
export interface Viewer {
  readonly player: Player;
  region: Region | undefined;
  players: Player[];
  monsters: Monster[];
}

export function newViewer(player: Player): Viewer {
  return { player, region: undefined, players: [], monsters: [] };
}

const part: Writer = new Writer();
const frame: Writer = new Writer();

/** The frames of one tick. Each body is encoded once, however many see it. */
export class Frames {
  private readonly events: Map<number, SeenEvent[]> = new Map();
  private readonly slowParts: Map<Body, Uint8Array> = new Map();
  private readonly fastParts: Map<Body, Uint8Array> = new Map();

  constructor(
    private readonly world: World,
    events: readonly WorldEvent[],
  ) {
    for (const event of events) {
      if (event.type !== "swing" && event.type !== "blow") continue;
      // Whoever sees the swinger sees the swing, and whoever sees the target sees the blow.
      const id = event.type === "swing" ? event.attacker : event.target;
      this.events.set(id, [...(this.events.get(id) ?? []), event]);
    }
  }

  /** Undefined if there is nothing to tell. The bytes last until the next call. */
  frameFor(viewer: Viewer): Uint8Array | undefined {
    const { player } = viewer;
    // By id, so that a second's snapshots are spread over its ticks.
    const isDue = (this.world.tick + player.id) % TICKS_A_SECOND === 0;
    return isDue || viewer.region !== player.region ? this.snapshot(viewer) : this.update(viewer);
  }

  private snapshot(viewer: Viewer): Uint8Array {
    const { player } = viewer;
    const { region } = player;
    const others = nearest(player, region.players, MOST_PLAYERS_SEEN);
    viewer.region = region;
    viewer.players = [player, ...others];
    viewer.monsters = nearest(player, region.monsters.values(), MOST_OTHERS_SEEN);

    const start = frame.open(FRAME.snapshot);
    frame.uint(VIEW.tick, this.world.tick);
    for (const seen of viewer.players) frame.append(this.encoded(seen, writePlayer, true));
    for (const seen of viewer.monsters) frame.append(this.encoded(seen, writeMonster, true));
    for (const npc of nearest(player, region.npcs.values(), MOST_OTHERS_SEEN)) writeNpc(frame, npc);
    frame.text(VIEW.land, region.land.name);
    frame.uint(VIEW.experience, player.experience);
    frame.close(start);
    return frame.take();
  }

  private update(viewer: Viewer): Uint8Array | undefined {
    const start = frame.open(FRAME.update);
    frame.uint(VIEW.tick, this.world.tick);
    let told = 0;
    const isHere = (seen: Player): boolean => viewer.player.region.players.has(seen);
    for (const seen of viewer.players) {
      if (!isHere(seen)) {
        frame.uint(VIEW.gone, seen.id);
        viewer.players = viewer.players.filter(isHere);
      } else if (this.hasNews(seen)) frame.append(this.encoded(seen, writePlayer, false));
      else continue;
      told++;
    }
    for (const seen of viewer.monsters) {
      if (!this.hasNews(seen)) continue;
      frame.append(this.encoded(seen, writeMonster, false));
      told++;
    }
    frame.close(start);
    const bytes = frame.take();
    return told > 0 ? bytes : undefined;
  }

  private hasNews({ id, changedAt }: Body): boolean {
    return changedAt === this.world.tick || this.events.has(id);
  }

  private encoded<Seen extends Body>(
    body: Seen,
    write: (out: Writer, body: Seen, withSlowFields: boolean) => void,
    withSlowFields: boolean,
  ): Uint8Array {
    const parts = withSlowFields ? this.slowParts : this.fastParts;
    let bytes = parts.get(body);
    if (!bytes) {
      write(part, body, withSlowFields);
      for (const event of this.events.get(body.id) ?? []) writeEvent(part, event);
      bytes = part.take().slice();
      parts.set(body, bytes);
    }
    return bytes;
  }
}

function nearest<Seen extends Point>(eye: Point, all: Iterable<Seen>, most: number): Seen[] {
  const near: { seen: Seen; away: number }[] = [];
  for (const seen of all) {
    const away = distance(eye, seen);
    if (away <= VIEW_RADIUS && seen !== eye) near.push({ seen, away });
  }
  if (near.length > most) near.sort((one, other) => one.away - other.away).length = most;
  return near.map(({ seen }) => seen);
}
