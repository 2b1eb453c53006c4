import type { Point } from "../lands/geometry.js";
import type { Body, Monster, Player, Region, World, WorldEvent } from "../simulation/state.js";
import { FRAME, type SeenEvent, VIEW, writeEvent, writeMonster, writeNpc, writePlayer } from "./encode.js";
import { TICKS_A_SECOND, VIEW_RADIUS } from "./units.js";
import { Writer } from "./writer.js";

/** In a crowd only the nearest are sent, so that a tick's work grows with the players and not with their square. */
export const MOST_PLAYERS_SEEN: number = 40;
const MOST_OTHERS_SEEN: number = 150;
/** Sending is most of a tick's work, so past this many players each is sent every other tick. */
export const CROWD: number = 200;

/** What one player was last told of, and at which tick. */
export interface Viewer {
  readonly player: Player;
  toldAt: number;
  region: Region | undefined;
  players: Player[];
  monsters: Monster[];
  /** What its snapshots say, in place of experience that has yet to be saved. */
  shownExperience?: number;
}

export function newViewer(player: Player): Viewer {
  return { player, toldAt: player.changedAt, region: undefined, players: [], monsters: [] };
}

type Write<Seen> = (out: Writer, body: Seen, withSlowFields: boolean) => void;

/** What has happened to each body over the last tick or two, encoded once however many see it. */
class News {
  private readonly events: Map<number, SeenEvent[]> = new Map();
  private readonly slowParts: Map<number, Uint8Array> = new Map();
  private readonly fastParts: Map<number, Uint8Array> = new Map();

  constructor(
    private readonly out: Writer,
    events: readonly WorldEvent[],
  ) {
    for (const event of events) {
      if (event.type !== "swing" && event.type !== "blow") continue;
      // Whoever sees the swinger sees the swing, and whoever sees the target sees the blow.
      const id = event.type === "swing" ? event.attacker : event.target;
      this.events.set(id, [...(this.events.get(id) ?? []), event]);
    }
  }

  of<Seen extends Body>(body: Seen, write: Write<Seen>, withSlowFields: boolean): Uint8Array {
    const parts = withSlowFields ? this.slowParts : this.fastParts;
    let bytes = parts.get(body.id);
    if (!bytes) {
      write(this.out, body, withSlowFields);
      for (const event of this.events.get(body.id) ?? []) writeEvent(this.out, event);
      bytes = this.out.take().slice();
      parts.set(body.id, bytes);
    }
    return bytes;
  }
}

/** Makes each player's frames. After every step of the world, call `begin`, and then `frameFor` each viewer. */
export class Frames {
  private readonly out: Writer = new Writer();
  private readonly scratch: Writer = new Writer();
  private events: readonly WorldEvent[] = [];
  /** Of one tick, and of two. */
  private news: readonly News[] = [];

  constructor(private readonly world: World) {}

  begin(events: readonly WorldEvent[]): void {
    this.news = [events, [...this.events, ...events]].map((some) => new News(this.scratch, some));
    this.events = events;
  }

  /** Undefined if there is nothing to tell. The bytes last until the next call. */
  frameFor(viewer: Viewer): Uint8Array | undefined {
    const { out } = this;
    const { tick, players } = this.world;
    const { player, toldAt } = viewer;
    // By id, so that the players' turns are spread over the ticks.
    const turn = (tick + player.id) % TICKS_A_SECOND;
    const span = Math.min(2, tick - toldAt);
    if (players.size > CROWD && span === 1 && turn % 2 === 1) return undefined;

    const isSnapshot = turn === 0 || viewer.region !== player.region;
    const start = out.open(isSnapshot ? FRAME.snapshot : FRAME.update);
    out.uint(VIEW.tick, tick);
    out.uint(VIEW.skipped, span - 1);
    const news = this.news[span - 1]!;
    const told = isSnapshot ? this.snapshot(viewer, news) : this.update(viewer, news);
    out.close(start);
    viewer.toldAt = tick;
    const bytes = out.take();
    return told > 0 ? bytes : undefined;
  }

  /** Gives how many it told of, as does `update`. */
  private snapshot(viewer: Viewer, news: News): number {
    const { out } = this;
    const { player } = viewer;
    const { region } = player;
    viewer.region = region;
    viewer.players = [player, ...nearest(player, region.players, MOST_PLAYERS_SEEN)];
    viewer.monsters = nearest(player, region.monsters.values(), MOST_OTHERS_SEEN);
    for (const seen of viewer.players) out.append(news.of(seen, writePlayer, true));
    for (const seen of viewer.monsters) out.append(news.of(seen, writeMonster, true));
    for (const npc of nearest(player, region.npcs.values(), MOST_OTHERS_SEEN)) writeNpc(out, npc);
    out.text(VIEW.land, region.land.name);
    out.uint(VIEW.experience, viewer.shownExperience ?? player.experience);
    return viewer.players.length + viewer.monsters.length;
  }

  private update(viewer: Viewer, news: News): number {
    const { out } = this;
    const { toldAt, region } = viewer;
    let told = 0;
    for (const seen of viewer.players) {
      if (seen.hasLeft || seen.region !== region) {
        out.uint(VIEW.gone, seen.id);
        viewer.players = viewer.players.filter((other) => other !== seen);
      } else if (seen.changedAt > toldAt) out.append(news.of(seen, writePlayer, false));
      else continue;
      told++;
    }
    for (const seen of viewer.monsters) {
      if (seen.changedAt <= toldAt) continue;
      out.append(news.of(seen, writeMonster, false));
      told++;
    }
    return told;
  }
}

function nearest<Seen extends Point>(eye: Point, all: Iterable<Seen>, most: number): Seen[] {
  const { x, z } = eye;
  const near: Seen[] = [];
  const squares: number[] = [];
  for (const seen of all) {
    const square = (seen.x - x) ** 2 + (seen.z - z) ** 2;
    if (square > VIEW_RADIUS ** 2 || seen === eye) continue;
    near.push(seen);
    squares.push(square);
  }
  if (near.length <= most) return near;
  // Sorting bare numbers is many times faster than sorting by a comparison.
  const furthest = new Float64Array(squares).sort()[most - 1]!;
  const within = near.filter((_, index) => squares[index]! < furthest);
  return within.concat(near.filter((_, index) => squares[index] === furthest)).slice(0, most);
}
