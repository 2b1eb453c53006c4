import type { Body, Region, World, WorldEvent } from "../simulation/state.js";
import { Cast } from "./cast.js";
import { type SeenEvent, writeEvent, writeMonster, writePlayer } from "./encode.js";
import { toCentimetres } from "./units.js";
import { Writer } from "./writer.js";

/** What is read of a body for each of its viewers, thousands of times a tick: so it is all small whole numbers. */
export class Card {
  /** Centimetres. */
  x: number = 0;
  z: number = 0;
  changedAt: number = 0;
  /** Undefined once it has left the world. */
  region: Region | undefined = undefined;
  /** Scratch space for one viewer's turn. */
  mark: number = 0;
  /** Its bytes in this tick's sheet: last tick's events, this tick's, its entry in brief, and its entry in full. */
  writtenAt: number = -1;
  earlier: number = 0;
  latest: number = 0;
  brief: number = 0;
  full: number = 0;
  end: number = 0;

  constructor(
    readonly id: number,
    readonly write: (out: Writer, withSlowFields: boolean) => void,
  ) {}
}

interface Casts {
  readonly players: Cast<Card>;
  readonly monsters: Cast<Card>;
}

type Write<Sort> = (out: Writer, body: Sort, withSlowFields: boolean) => void;
type EventsById = ReadonlyMap<number, readonly SeenEvent[]>;

/** A card for every player and monster. Each is encoded at most once a tick, however many see it. */
export class Cards {
  private readonly sheet: Writer = new Writer();
  private readonly cards: WeakMap<Body, Card> = new WeakMap();
  private readonly casts: Map<Region, Casts> = new Map();
  private earlier: EventsById = new Map();
  private latest: EventsById = new Map();

  constructor(private readonly world: World) {}

  /** After every step of the world. */
  renew(events: readonly WorldEvent[]): void {
    this.sheet.take();
    this.earlier = this.latest;
    this.latest = byWhomSeen(events);
    for (const { players } of this.casts.values()) for (const card of players.all) card.region = undefined;
    for (const region of this.world.regions.values()) {
      this.casts.set(region, {
        players: new Cast([...region.players].map((player) => this.renewed(player, writePlayer))),
        monsters: new Cast(
          [...region.monsters.values()].map((monster) => this.renewed(monster, writeMonster)),
        ),
      });
    }
  }

  of(body: Body): Card {
    return this.cards.get(body)!;
  }

  in(region: Region): Casts {
    return this.casts.get(region)!;
  }

  /** Writes a body's entry, and its swings and blows of the last one or two ticks. */
  tell(out: Writer, card: Card, ticks: number, withSlowFields: boolean): void {
    if (card.writtenAt !== this.world.tick) this.write(card);
    const start = ticks > 1 ? card.earlier : card.latest;
    out.copy(this.sheet, start, withSlowFields ? card.brief : card.full);
    if (withSlowFields) out.copy(this.sheet, card.full, card.end);
  }

  private renewed<Sort extends Body>(body: Sort, write: Write<Sort>): Card {
    const card = this.cards.get(body) ?? this.add(body, write);
    card.x = toCentimetres(body.x);
    card.z = toCentimetres(body.z);
    card.changedAt = body.changedAt;
    card.region = body.region;
    return card;
  }

  private add<Sort extends Body>(body: Sort, write: Write<Sort>): Card {
    const card = new Card(body.id, (out, withSlowFields) => write(out, body, withSlowFields));
    this.cards.set(body, card);
    return card;
  }

  private write(card: Card): void {
    const { sheet } = this;
    card.writtenAt = this.world.tick;
    card.earlier = sheet.length;
    for (const event of this.earlier.get(card.id) ?? []) writeEvent(sheet, event);
    card.latest = sheet.length;
    for (const event of this.latest.get(card.id) ?? []) writeEvent(sheet, event);
    card.brief = sheet.length;
    card.write(sheet, false);
    card.full = sheet.length;
    card.write(sheet, true);
    card.end = sheet.length;
  }
}

/** Whoever sees the swinger sees the swing, and whoever sees the target sees the blow. */
function byWhomSeen(events: readonly WorldEvent[]): EventsById {
  const byId = new Map<number, SeenEvent[]>();
  for (const event of events) {
    if (event.type !== "swing" && event.type !== "blow") continue;
    const id = event.type === "swing" ? event.attacker : event.target;
    if (!byId.has(id)) byId.set(id, []);
    byId.get(id)!.push(event);
  }
  return byId;
}
