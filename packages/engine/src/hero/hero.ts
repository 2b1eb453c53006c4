import type { ClassKind } from "@amulets/content";
import type { Program } from "../behavior/program.js";
import { LiveCreature, setTurns, turnsOf } from "../creatures/creature.js";
import { maxHealthOf } from "../creatures/stats.js";
import type { Conditions, Hero, Item } from "../state.js";

/** The statuses that `conditions` always lists. */
export const NO_CONDITIONS: Conditions = {
  poisoned: 0,
  regenerating: 0,
  confused: 0,
  blind: 0,
  asleep: 0,
  glowing: 0,
};

class HeroState extends LiveCreature implements Hero {
  strength: number = 0;
  gold: number = 0;
  amulets: number = 0;
  spellTimer: number = 0;
  readonly equipment: Hero["equipment"] = {
    weapon: undefined,
    armor: undefined,
    bow: undefined,
    quiver: undefined,
  };
  gear: readonly Item[] = [];
  readonly pack: Item[] = [];
  killedBy: string | undefined = undefined;

  constructor(
    program: Program,
    readonly classKind: ClassKind,
  ) {
    super(program, classKind);
    const { own } = this.profile;
    this.strength = own.get("strength") ?? 0;
    this.gold = own.get("gold") ?? program.behavior.stats.get("gold")!.start;
    this.maxHealth = classKind.hp;
    this.health = maxHealthOf(this);
  }

  get conditions(): Conditions {
    const conditions = { ...NO_CONDITIONS };
    const { behavior } = this.profile.program;
    for (const [id, status] of behavior.statuses) {
      Object.defineProperty(conditions, id, {
        get: () => turnsOf(this, id),
        set: (turns: number) => setTurns(this, id, turns),
        enumerable: Object.hasOwn(NO_CONDITIONS, id) || !behavior.isBuiltIn(status),
      });
    }
    return conditions;
  }
}

/** A hero with nothing in hand. */
export function bareHero(program: Program, classKind: ClassKind): Hero {
  return new HeroState(program, classKind);
}
