import type { RunResult } from "@amulets/bot";
import { questOf } from "@amulets/content";
import {
  type Action,
  describeHarm,
  type Game,
  type GameEvent,
  type Harm,
  type ItemView,
} from "@amulets/engine";
import { type GameState, onEvent, stateOf } from "@amulets/engine/inspect";
import { ShapeLog, type ShapeNotes } from "../shape/shape-log.js";
import { type Sparring, spar } from "../shape/sparring.js";
import { sum } from "../stats/estimate.js";
import { UsageLog, type UsageNotes } from "../usage/usage-log.js";
import { Referee, type RefereeNotes } from "../worth/referee.js";
import type { AmuletLeft, Counts, FloorDetails, Needs, RunDetails, RunRecord, Trial } from "./batch.js";
import { addTo } from "./counts.js";

interface FloorLog extends Pick<FloorDetails, "turn" | "health" | "potions"> {
  readonly damage: Map<string, number>;
  readonly hazards: Map<string, number>;
}

/** All that has been noted of a run so far. It is plain data, so another `Telemetry` can go on from a copy. */
export interface Notes {
  readonly fuelRanOut: Map<string, number>;
  readonly amuletsPassed: Map<number, AmuletLeft>;
  readonly floors: FloorLog[];
  readonly met: Map<string, number>;
  readonly seen: Set<string>;
  readonly found: Map<string, number>;
  readonly used: Map<string, number>;
  /** What the hero has shot, thrown, dropped or been robbed of on this floor. Picking that up again isn't a find. */
  readonly strewn: Map<string, number>;
  readonly sparring: Sparring[];
  lastAttacker?: string | undefined;
  /** Set if the floor has been surveyed since the last action: what became of its Amulet, if it still has one. */
  parting?: { readonly amulet: "seen" | "unseen" | undefined } | undefined;
  usage?: UsageNotes | undefined;
  shape?: ShapeNotes | undefined;
  referee?: RefereeNotes | undefined;
}

/** Listens to one game. It does next to nothing on an ordinary turn. */
export class Telemetry {
  private readonly game: Game;
  private readonly state: GameState;
  private readonly needs: Needs;
  private readonly noted: Notes;
  private readonly usage: UsageLog | undefined;
  private readonly shape: ShapeLog | undefined;
  private readonly referee: Referee | undefined;

  /** Without `notes`, the game must be at its start. With a `trial`, what that bars is kept out of play. */
  constructor(game: Game, needs: Needs & { readonly trial?: Trial | undefined } = {}, notes?: Notes) {
    this.game = game;
    this.state = stateOf(game);
    this.needs = needs;
    this.referee = needs.things || needs.trial ? new Referee(game, needs.trial, notes?.referee) : undefined;
    this.usage = needs.usage && new UsageLog(this.state, needs.usage, notes?.usage);
    this.shape = needs.details ? new ShapeLog(game, notes?.shape) : undefined;
    this.noted = notes ?? {
      fuelRanOut: new Map(),
      amuletsPassed: new Map(),
      floors: [],
      met: new Map(),
      seen: new Set(),
      found: new Map(),
      used: new Map(),
      strewn: new Map(),
      sparring: [],
      lastAttacker: undefined,
      parting: undefined,
      usage: this.usage?.notes,
      shape: this.shape?.notes,
      referee: this.referee?.notes,
    };
    onEvent(game, (event) => this.hear(event));
    if (notes !== undefined) return;
    this.arrive();
    for (const { kind } of game.view.monsters) addTo(this.noted.met, kind.id, 1);
    for (const { item, seen } of this.state.floor.piles) if (seen) this.noted.seen.add(item.kind.id);
  }

  /** Call it after each action. */
  saw(action: Action): void {
    this.noted.parting = undefined;
    this.usage?.saw(action);
    this.shape?.saw(action);
    this.referee?.look();
  }

  /** For a hero who is about to leave the floor, which isn't looked at again. They are live: copy them to keep them. */
  notes(): Notes {
    this.survey();
    return this.noted;
  }

  /** Call it once the run is over. */
  finish(): Omit<RunRecord, keyof RunResult> {
    const { needs, usage, referee } = this;
    const { fuelRanOut, sparring } = this.noted;
    const level = this.state.data.levels && this.game.view.hero.stats.get("level");
    return {
      amuletsLeft: this.amuletsLeft(),
      ...(fuelRanOut.size > 0 && { fuelRanOut: toCounts(fuelRanOut) }),
      ...(level !== undefined && { level }),
      ...(needs.details && { details: this.details() }),
      ...(usage && { usage: usage.finish(level) }),
      ...(referee && { things: referee.finish() }),
      ...(needs.hitsOn && { sparring }),
    };
  }

  /** Not those that the hero came back for, or found again further down. */
  private amuletsLeft(): AmuletLeft[] {
    const { data, rules, hero, journey } = this.state;
    const isMissing = ({ floor }: AmuletLeft): boolean =>
      data.game?.amuletsLie === "until_taken"
        ? hero.amulets < rules.amuletFloors.filter((each) => each <= floor).length
        : !journey.amuletsTaken.includes(floor);
    return questOf(data).amulets > 0 ? [...this.noted.amuletsPassed.values()].filter(isMissing) : [];
  }

  private details(): RunDetails {
    const { floors, met, seen, found, used, shape, lastAttacker } = this.noted;
    const died = this.state.ending?.type === "died";
    const unused = new Map<string, number>();
    for (const { kind, count } of died ? this.state.hero.pack : []) addTo(unused, kind.id, count);
    return {
      floors: floors.map(({ damage, hazards, ...arrival }, at) => ({
        ...arrival,
        damage: toCounts(damage),
        hazards: hazards.size > 0 ? toCounts(hazards) : undefined,
        shape: shape?.floors[at],
      })),
      met: toCounts(met),
      seen: [...seen],
      found: toCounts(found),
      used: toCounts(used),
      unused: toCounts(unused),
      killer: died ? lastAttacker : undefined,
    };
  }

  private hear(event: GameEvent): void {
    if (event.type === "moved") return;
    if (event.type === "floor_left" || event.type === "floor_climbed") this.survey();
    this.usage?.hear(event);
    this.shape?.hear(event);
    this.referee?.hear(event);
    switch (event.type) {
      case "monster_seen":
        addTo(this.noted.met, event.monster.kind.id, 1);
        break;
      case "monster_transformed":
        if (event.monster.id !== 0) addTo(this.noted.met, event.monster.kind.id, 1);
        break;
      case "fuel_ran_out":
        addTo(this.noted.fuelRanOut, event.effect, 1);
        break;
      case "hero_hurt":
        this.suffer(event.harm, event.damage);
        break;
      case "item_seen":
        this.noted.seen.add(idOf(event.item));
        break;
      case "item_picked_up":
        this.pickUp(event.item);
        break;
      case "item_used":
      case "item_equipped":
      case "gear_worn":
      case "item_lobbed":
        addTo(this.noted.used, idOf(event.item), 1);
        break;
      case "unlocked":
        addTo(this.noted.used, idOf(event.key), 1);
        break;
      case "item_dropped":
      case "stolen":
        addTo(this.noted.strewn, idOf(event.item), event.item.count);
        break;
      case "missile_flew":
        if (!event.byHero) break;
        addTo(this.noted.used, event.missile.id, 1);
        addTo(this.noted.strewn, event.missile.id, 1);
        break;
      case "missile_broke":
        addTo(this.noted.strewn, event.missile.id, -1);
        break;
      case "floor_left":
        this.leaveAmulet(event.depth, event.fell);
        break;
      case "floor_entered":
        this.arrive();
        break;
    }
  }

  private arrive(): void {
    const { turn, hero, floor, data } = this.state;
    this.noted.parting = undefined;
    // What lies on a floor that is kept may yet be picked up again.
    if (!data.game?.keepsFloors) this.noted.strewn.clear();
    if (floor.depth <= this.noted.floors.length) return;
    const potions = sum(hero.pack, ({ kind, count }) => (kind.type === "potion" ? count : 0));
    this.noted.floors.push({ turn, health: hero.health, potions, damage: new Map(), hazards: new Map() });
    this.shape?.arrive();
    if (this.needs.hitsOn?.includes(floor.depth)) this.noted.sparring.push(spar(this.state));
  }

  private suffer(harm: Harm, damage: number): void {
    const floor = this.noted.floors.at(-1)!;
    this.noted.lastAttacker = "monster" in harm ? harm.monster?.kind.id : undefined;
    if (this.noted.lastAttacker === undefined) addTo(floor.hazards, describeHarm(harm), damage);
    else addTo(floor.damage, this.noted.lastAttacker, damage);
  }

  private pickUp(item: ItemView): void {
    if (item.type === "gold" || item.type === "amulet") return;
    const id = idOf(item);
    const regained = Math.min(item.count, this.noted.strewn.get(id) ?? 0);
    addTo(this.noted.strewn, id, -regained);
    if (item.count > regained) addTo(this.noted.found, id, item.count - regained);
  }

  private survey(): void {
    if (this.noted.parting !== undefined) return;
    const amulet = this.state.floor.piles.find(({ item }) => item.kind.type === "amulet");
    this.noted.parting = { amulet: amulet && (amulet.seen ? "seen" : "unseen") };
    this.usage?.survey();
    this.shape?.survey();
  }

  private leaveAmulet(floor: number, fell: boolean): void {
    const { amulet } = this.noted.parting!;
    if (amulet) this.noted.amuletsPassed.set(floor, { floor, reason: fell ? "fell" : amulet });
  }
}

/** A tool's events give every item under its true kind. */
function idOf(item: ItemView): string {
  return item.kind!.id;
}

function toCounts(totals: ReadonlyMap<string, number>): Counts {
  return Object.fromEntries(totals);
}
