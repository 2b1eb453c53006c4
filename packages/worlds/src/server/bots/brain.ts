import type { Figure, Scene } from "../../client/scene.js";
import type { WorldClient } from "../../client/world-client.js";
import { distance, MIDDLE, type Point } from "../../lands/geometry.js";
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

  constructor(private readonly random: Random) {}

  /** Called once a second. */
  think({ self, land, npcs, monsters }: Scene, hands: Pick<WorldClient, "talk" | "attack" | "walkTo">): void {
    const closest = <Seen extends Figure>(figures: Seen[]): Seen | undefined =>
      figures.sort((one, other) => distance(self, one) - distance(self, other))[0];
    const talker = this.hasTalked ? undefined : closest(npcs.filter(({ talks }) => talks));
    const prey = closest(
      monsters.filter((monster) => monster.health > 0 && distance(self, monster) < HUNTING_RANGE),
    );
    if (talker) hands.talk(talker.id);
    else if (prey) hands.attack(prey.id);
    else {
      if (--this.walksFor <= 0 || land.name !== this.land || distance(self, this.goal) < 1) {
        this.goal =
          this.random() < GATE_CHANCE ? land.gate : pointInRing(this.random, MIDDLE, 0, land.radius);
        this.walksFor = LONGEST_WALK;
        this.land = land.name;
      }
      hands.walkTo(this.goal);
    }
  }
}
