import type { ItemKind, MonsterKind } from "@amulets/content";
import type { Program } from "../behavior/program.js";
import { LiveCreature, setTurns, turnsOf } from "../creatures/creature.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Creature, Floor, Item, Monster, MonsterState, Windup } from "../state.js";

export type Arrival = Pick<Monster, "kind" | "cell" | "state" | "pack">;

export const MOST_LOOT: number = 50;

const NO_LOOT: readonly Item[] = [];

class MonsterOnFloor extends LiveCreature implements Monster {
  kind: MonsterKind;
  readonly pack: number = 0;
  id: number = 0;
  state: MonsterState = "asleep";
  destination: Cell = NO_CELL;
  lastKnown: Cell = NO_CELL;
  searchCount: number = 0;
  patience: number = 0;
  cooldown: number = 0;
  rallied: boolean = false;
  aggravated: boolean = false;
  hasSeenHero: boolean = false;
  wasGreeted: boolean = false;
  loot: readonly Item[] = NO_LOOT;
  windup: Windup | undefined = undefined;
  guise: ItemKind | undefined = undefined;
  slayer: Creature | undefined = undefined;

  constructor(program: Program, { kind, cell, state, pack }: Arrival) {
    super(program, kind);
    this.kind = kind;
    this.cell = cell;
    this.state = state;
    this.pack = pack;
  }

  get fear(): number {
    return turnsOf(this, "frightened");
  }

  set fear(turns: number) {
    setTurns(this, "frightened", turns);
  }

  get confusion(): number {
    return turnsOf(this, "confused");
  }

  set confusion(turns: number) {
    setTurns(this, "confused", turns);
  }
}

/** A monster on no floor, with no health yet: one that is only imagined mustn't depend on its kind's `hp`. */
export function newMonster(program: Program, arrival: Arrival): Monster {
  return new MonsterOnFloor(program, arrival);
}

export function placeMonster(floor: Floor, monster: Monster): void {
  floor.monsters.push(monster);
  floor.occupants[monster.cell] = monster;
}
