import { questOf } from "@amulets/content";
import { describeHarm, type Game, type GameEvent, type Harm, type ItemView } from "@amulets/engine";
import { type GameState, onEvent, stateOf } from "@amulets/engine/inspect";
import { sum } from "../stats/estimate.js";
import type { UsageScope } from "../usage/usage.js";
import { UsageLog } from "../usage/usage-log.js";
import type { AmuletLeft, Counts, FloorDetails, RunDetails } from "./batch.js";
import { addTo } from "./counts.js";

interface FloorLog extends Omit<FloorDetails, "damage" | "hazards"> {
  readonly damage: Map<string, number>;
  readonly hazards: Map<string, number>;
}

/** Listens to one game from its start. It does nothing on an ordinary turn, so it costs next to nothing. */
export class Telemetry {
  readonly usage: UsageLog | undefined;
  readonly fuelRanOut: Map<string, number> = new Map();
  private readonly game: Game;
  private readonly state: GameState;
  private readonly amuletsPassed: Map<number, AmuletLeft> = new Map();
  private readonly floors: FloorLog[] = [];
  private readonly met: Map<string, number> = new Map();
  private readonly found: Map<string, number> = new Map();
  private readonly used: Map<string, number> = new Map();
  /** What the hero has shot, thrown, dropped or been robbed of on this floor. Picking that up again isn't a find. */
  private readonly strewn: Map<string, number> = new Map();
  private lastAttacker: string | undefined;

  constructor(game: Game, scope?: UsageScope) {
    this.game = game;
    this.state = stateOf(game);
    this.usage = scope && new UsageLog(this.state, scope);
    this.arrive();
    for (const { kind } of game.view.monsters) addTo(this.met, kind.id, 1);
    onEvent(game, (event) => this.hear(event));
  }

  /** Not those that the hero came back for, or found again further down. */
  get amuletsLeft(): AmuletLeft[] {
    const { data, rules, hero, journey } = this.state;
    const isMissing = ({ floor }: AmuletLeft): boolean =>
      data.game?.amuletsLie === "until_taken"
        ? hero.amulets < rules.amuletFloors.filter((each) => each <= floor).length
        : !journey.amuletsTaken.includes(floor);
    return questOf(data).amulets > 0 ? [...this.amuletsPassed.values()].filter(isMissing) : [];
  }

  get level(): number | undefined {
    return this.state.data.levels && this.game.view.hero.stats.get("level");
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
    if (event.type === "moved") return;
    this.usage?.hear(event);
    switch (event.type) {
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
      case "gear_worn":
      case "item_lobbed":
        addTo(this.used, idOf(event.item), 1);
        break;
      case "unlocked":
        addTo(this.used, idOf(event.key), 1);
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
    const { turn, hero, floor, data } = this.state;
    // What lies on a floor that is kept may yet be picked up again.
    if (!data.game?.keepsFloors) this.strewn.clear();
    if (floor.depth <= this.floors.length) return;
    const potions = sum(hero.pack, ({ kind, count }) => (kind.type === "potion" ? count : 0));
    this.floors.push({ turn, health: hero.health, potions, damage: new Map(), hazards: new Map() });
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
    this.amuletsPassed.set(floor, { floor, reason: fell ? "fell" : wasSeen ? "seen" : "unseen" });
  }
}

/** A tool's events give every item under its true kind. */
function idOf(item: ItemView): string {
  return item.kind!.id;
}

function toCounts(totals: ReadonlyMap<string, number>): Counts {
  return Object.fromEntries(totals);
}
