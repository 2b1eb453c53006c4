import type { OwnBehavior } from "./behavior/behavior.js";
import type { ClassKind } from "./kinds/classes.js";
import type { Goal } from "./kinds/goals.js";
import type { ItemKind } from "./kinds/items.js";
import type { MonsterKind } from "./kinds/monsters.js";
import type { Sound } from "./kinds/sounds.js";
import type { Tile } from "./kinds/tiles.js";
import type { TrapKind } from "./kinds/traps.js";
import type { VaultKind } from "./kinds/vaults.js";
import type { Rules } from "./rules/rules.js";

/** A whole game, checked. Plain data, with each list in the order of its file. See also `behaviorOf`. */
export interface GameData extends OwnBehavior {
  readonly monsters: readonly MonsterKind[];
  readonly items: readonly ItemKind[];
  readonly vaults: readonly VaultKind[];
  readonly classes: readonly ClassKind[];
  readonly traps: readonly TrapKind[];
  readonly sounds: readonly Sound[];
  readonly tiles: readonly Tile[];
  readonly goals: readonly Goal[];
  readonly rules: Rules;
}
