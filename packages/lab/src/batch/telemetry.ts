import { describeHarm, type Game, type GameEvent, type Harm, type ItemView } from "@amulets/engine";
import { type GameState, onEvent, stateOf } from "@amulets/engine/inspect";
import { sum } from "../stats/estimate.js";
import type { AmuletLeft, Counts, FloorDetails, RunDetails } from "./batch.js";
import { addTo } from "./counts.js";

interface FloorLog extends Omit<FloorDetails, "damage" | "hazards"> {
  readonly damage: Map<string, number>;
  readonly hazards: Map<string, number>;
}

/** Listens to one game from its start. It does nothing on an ordinary turn, so it costs next to nothing. */
export class Telemetry {
  readonly amuletsLeft: AmuletLeft[] = [];
  readonly fuelRanOut: Map<string, number> = new Map();
  private readonly state: GameState;
  private readonly floors: FloorLog[] = [];
  private readonly met: Map<string, number> = new Map();
  private readonly found: Map<string, number> = new Map();
  private readonly used: Map<string, number> = new Map();
  /** What the hero has shot, thrown, dropped or been robbed of on this floor. Picking that up again isn't a find. */
  private readonly strewn: Map<string, number> = new Map();
  private lastAttacker: string | undefined;

  constructor(game: Game) {
    this.state = stateOf(game);
    this.arrive();
    for (const { kind } of game.view.monsters) addTo(this.met, kind.id, 1);
    onEvent(game, (event) => this.hear(event));
  }

  details(): RunDetails {
    const died = this.state.ending?.type === "died";
    const unused = new Map<string, number>();
    for (const { kind, count } of died ? this.state.hero.pack : []) addTo(unused, kind.id, count);
    return {
      floors: this.floors.map(({ damage, hazards, ...arrival }) => ({
        ...arrival,
        damage: toCounts(damage),
        hazards: hazards.size > 0 ? toCounts(hazards) : undefined,
      })),
      met: toCounts(this.met),
      found: toCounts(this.found),
      used: toCounts(this.used),
      unused: toCounts(unused),
      killer: died ? this.lastAttacker : undefined,
    };
  }

  private hear(event: GameEvent): void {
    switch (event.type) {
      case "moved":
        break;
      case "monster_seen":
        addTo(this.met, event.monster.kind.id, 1);
        break;
      case "monster_transformed":
        if (event.monster.id !== 0) addTo(this.met, event.monster.kind.id, 1);
        break;
      case "fuel_ran_out":
        addTo(this.fuelRanOut, event.effect, 1);
        break;
      case "hero_hurt":
        this.suffer(event.harm, event.damage);
        break;
      case "item_picked_up":
        this.pickUp(event.item);
        break;
      case "item_used":
      case "item_equipped":
        addTo(this.used, idOf(event.item), 1);
        break;
      case "item_dropped":
      case "stolen":
        addTo(this.strewn, idOf(event.item), event.item.count);
        break;
      case "missile_flew":
        if (!event.byHero) break;
        addTo(this.used, event.missile.id, 1);
        addTo(this.strewn, event.missile.id, 1);
        break;
      case "missile_broke":
        addTo(this.strewn, event.missile.id, -1);
        break;
      case "floor_left":
        if (event.amuletLeft) this.leaveAmulet(event.depth, event.fell);
        break;
      case "floor_entered":
        this.arrive();
        break;
    }
  }

  private arrive(): void {
    const { turn, hero } = this.state;
    const potions = sum(hero.pack, ({ kind, count }) => (kind.type === "potion" ? count : 0));
    this.floors.push({ turn, health: hero.health, potions, damage: new Map(), hazards: new Map() });
    this.strewn.clear();
  }

  private suffer(harm: Harm, damage: number): void {
    const floor = this.floors.at(-1)!;
    this.lastAttacker = "monster" in harm ? harm.monster?.kind.id : undefined;
    if (this.lastAttacker === undefined) addTo(floor.hazards, describeHarm(harm), damage);
    else addTo(floor.damage, this.lastAttacker, damage);
  }

  private pickUp(item: ItemView): void {
    if (item.type === "gold" || item.type === "amulet") return;
    const id = idOf(item);
    const regained = Math.min(item.count, this.strewn.get(id) ?? 0);
    addTo(this.strewn, id, -regained);
    if (item.count > regained) addTo(this.found, id, item.count - regained);
  }

  private leaveAmulet(floor: number, fell: boolean): void {
    const wasSeen = this.state.floor.piles.some((pile) => pile.item.kind.type === "amulet" && pile.seen);
    this.amuletsLeft.push({ floor, reason: fell ? "fell" : wasSeen ? "seen" : "unseen" });
  }
}

/** A tool's events give every item under its true kind. */
function idOf(item: ItemView): string {
  return item.kind!.id;
}

function toCounts(totals: ReadonlyMap<string, number>): Counts {
  return Object.fromEntries(totals);
}
