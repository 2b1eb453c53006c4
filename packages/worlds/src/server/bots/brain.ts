import type { Scene } from "../../client/scene.js";
import type { WorldClient } from "../../client/world-client.js";
import { distance, MIDDLE, nearestTo, type Point } from "../../lands/geometry.js";
import { pointInRing, type Random } from "../../lands/random.js";

const HUNTING_RANGE: number = 12;
const GATE_CHANCE: number = 0.25;
/** A goal inside a pond is never reached, so a walk is given up after this many thoughts. */
const LONGEST_WALK: number = 12;

/** A load bot's mind. It hears a talker out first; then it roams, and fights what it meets. */
export class Brain {
  hasTalked: boolean = false;
  private goal: Point = MIDDLE;
  private walksFor: number = 0;
  private land: string = "";

  /** With `within`, it keeps to that many metres from the middle. */
  constructor(
    private readonly random: Random,
    private readonly within?: number,
  ) {}

  /** Called once a second. */
  think({ self, land, npcs, monsters }: Scene, hands: Pick<WorldClient, "talk" | "attack" | "walkTo">): void {
    const { random, within = Infinity } = this;
    const talkers = this.hasTalked ? [] : npcs.filter(({ talks }) => talks);
    const [talker] = nearestTo(self, talkers, Infinity);
    const game = monsters.filter((monster) => monster.health > 0 && distance(MIDDLE, monster) <= within);
    const [prey] = nearestTo(self, game, HUNTING_RANGE);
    if (talker) hands.talk(talker.id);
    else if (prey) hands.attack(prey.id);
    else {
      if (--this.walksFor <= 0 || land.name !== this.land || distance(self, this.goal) < 1) {
        const leaves = random() < GATE_CHANCE && distance(MIDDLE, land.gate) <= within;
        this.goal = leaves ? land.gate : pointInRing(random, MIDDLE, 0, Math.min(within, land.radius));
        this.walksFor = LONGEST_WALK;
        this.land = land.name;
      }
      hands.walkTo(this.goal);
    }
  }
}
