import { distance, nearestTo, type Point } from "../lands/geometry.js";
import type { Player, Region, World, WorldEvent } from "../simulation/state.js";
import { type Card, Cards } from "./cards.js";
import { FRAME, VIEW, writeNpc } from "./encode.js";
import { choose, FEW_PLAYERS, isOnScreen, MOST_SEEN, newcomers, OTHERS, PLAYERS } from "./sight.js";
import { TICKS_A_SECOND, VIEW_RADIUS } from "./units.js";
import { Writer } from "./writer.js";

/** Sending is most of a tick's work, so past this many players each is sent every other tick. */
export const CROWD: number = 200;
/** Further than anyone walks between two snapshots. */
const LEAP: number = 5;

/** What one player was last told of, and at which tick. */
export interface Viewer {
  readonly player: Player;
  /** Whether it is told of all on its screen, as they come. If not, it has the nearest few, as of each snapshot. */
  seesAll: boolean;
  /** What its snapshots say, in place of experience that has yet to be saved. */
  shownExperience: number;
  toldAt: number;
  /** Where it had its last snapshot. */
  region: Region | undefined;
  place: Point;
  /** Its quota of players has been full since then, so nobody is looked for until the next. */
  isFull: boolean;
  players: Card[];
  monsters: Card[];
}

export function newViewer(player: Player): Viewer {
  return {
    player,
    seesAll: false,
    shownExperience: player.experience,
    toldAt: player.changedAt,
    region: undefined,
    place: player,
    isFull: false,
    players: [],
    monsters: [],
  };
}

/** Makes each player's frames. After every step of the world, call `begin`, and then `frameFor` each viewer. */
export class Frames {
  private readonly out: Writer = new Writer();
  private readonly cards: Cards;

  constructor(private readonly world: World) {
    this.cards = new Cards(world);
  }

  begin(events: readonly WorldEvent[]): void {
    this.cards.renew(events);
  }

  /** Undefined if there is nothing to tell. The bytes last until the next call. */
  frameFor(viewer: Viewer): Uint8Array | undefined {
    const { out } = this;
    const { tick, players } = this.world;
    const { player } = viewer;
    // By id, so that the players' turns are spread over the ticks.
    const turn = (tick + player.id) % TICKS_A_SECOND;
    const span = Math.min(2, tick - viewer.toldAt);
    if (players.size > CROWD && span === 1 && turn % 2 === 1) return undefined;

    const isSnapshot = turn === 0 || viewer.region !== player.region || distance(viewer.place, player) > LEAP;
    const start = out.open(isSnapshot ? FRAME.snapshot : FRAME.update);
    out.uint(VIEW.tick, tick);
    out.uint(VIEW.skipped, span - 1);
    const emptyLength = out.length;
    if (isSnapshot) this.snapshot(viewer, span);
    else this.update(viewer, span);
    const isEmpty = out.length === emptyLength;
    out.close(start);
    viewer.toldAt = tick;
    const bytes = out.take();
    return isEmpty ? undefined : bytes;
  }

  private snapshot(viewer: Viewer, span: number): void {
    const { out, cards } = this;
    const { player } = viewer;
    const { region, x, z } = player;
    const eye = cards.of(player);
    const { players, monsters } = cards.in(region);
    viewer.region = region;
    viewer.place = { x, z };
    viewer.players = choose(eye, players, viewer.players, viewer.seesAll ? PLAYERS : FEW_PLAYERS);
    viewer.isFull = viewer.players.length === MOST_SEEN;
    viewer.monsters = choose(eye, monsters, viewer.monsters, OTHERS);
    cards.tell(out, eye, span, true);
    for (const card of viewer.players) cards.tell(out, card, span, true);
    for (const card of viewer.monsters) cards.tell(out, card, span, true);
    const npcs = nearestTo(player, [...region.npcs.values()], VIEW_RADIUS);
    for (const npc of npcs.slice(0, MOST_SEEN).sort((one, other) => one.id - other.id)) writeNpc(out, npc);
    out.text(VIEW.land, region.land.name);
    out.uint(VIEW.experience, viewer.shownExperience);
  }

  private update(viewer: Viewer, span: number): void {
    const { out, cards } = this;
    const { player, players, monsters, toldAt, seesAll } = viewer;
    const { region } = player;
    const eye = cards.of(player);
    if (eye.changedAt > toldAt) cards.tell(out, eye, span, false);
    for (let index = players.length - 1; index >= 0; index--) {
      const card = players[index]!;
      const makesRoom = players.length > PLAYERS.nearest && !isOnScreen(eye, card);
      if (card.region !== region || makesRoom) {
        out.uint(VIEW.gone, card.id);
        players.splice(index, 1);
      } else if (card.changedAt > toldAt) cards.tell(out, card, span, false);
    }
    for (const card of monsters) if (card.changedAt > toldAt) cards.tell(out, card, span, false);
    if (!seesAll) return;

    const cast = cards.in(region);
    if (!viewer.isFull) this.introduce(newcomers(eye, cast.players, players, PLAYERS), players, span);
    viewer.isFull ||= players.length === MOST_SEEN;
    this.introduce(newcomers(eye, cast.monsters, monsters, OTHERS), monsters, span);
  }

  private introduce(strangers: readonly Card[], seen: Card[], span: number): void {
    for (const card of strangers) this.cards.tell(this.out, card, span, true);
    seen.push(...strangers);
  }
}
