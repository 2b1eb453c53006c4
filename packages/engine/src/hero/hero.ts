import type { ClassKind, GameData } from "@amulets/content";
import { type Program, programOf } from "../behavior/program.js";
import { LiveCreature, setTurns, turnsOf } from "../creatures/creature.js";
import { maxHealthOf } from "../creatures/stats.js";
import type { Dice } from "../dice.js";
import { newItem, requiredKind, stow } from "../items/item.js";
import { make } from "../items/making.js";
import { hasFreeSlotFor, putOn } from "../items/wearing.js";
import { QuickDice } from "../quick-dice.js";
import type { Conditions, Hero, Item } from "../state.js";
import { dress } from "./outfit.js";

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

/** A hero with its kit. Without `dice`, what is rolled in that always comes out the same. */
export function newHero(data: GameData, classKind: ClassKind, dice: Dice = new QuickDice()): Hero {
  const hero = bareHero(programOf(data), classKind);
  const { behavior } = hero.profile.program;
  for (const { id, count, variant } of classKind.kit) {
    const item = newItem(requiredKind(data, id), count);
    make({ data, dice, floor: { depth: 1 } }, item, variant);
    if (hasFreeSlotFor(hero, item.kind) && (item.count === 1 || item.kind.type === "missile"))
      putOn(hero, item);
    else stow(hero.pack, item, behavior);
  }
  dress(hero);
  hero.health = maxHealthOf(hero);
  return hero;
}
