import { hasQuality } from "../behavior/bearers.js";
import type { Behavior } from "../behavior/behavior.js";
import { includesFloor } from "../floors/depths.js";
import { mergePlans, possiblePlansAt } from "../floors/layers.js";
import { needsVaults } from "../floors/quest.js";
import type { ClassKind } from "../kinds/classes.js";
import type { ItemKind } from "../kinds/items.js";
import type { MonsterKind } from "../kinds/monsters.js";
import type { TrapKind } from "../kinds/traps.js";
import type { VaultKind } from "../kinds/vaults.js";
import { spareColors } from "../rules/potion-colors.js";
import type { Rules } from "../rules/rules.js";

/** A mistake of a file as a whole. */
export interface FileFault {
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
  /** The rule that asks for what is missing. */
  readonly rule?: string;
  /** The record whose removal would explain it. */
  readonly missingId?: string;
}

/** One roll chooses among the frequencies, and a roll has 32 bits. */
const MOST_TOTAL_FREQUENCY: number = 1_000_000_000;

export function monsterFaults(
  monsters: readonly MonsterKind[],
  rules: Rules,
  behavior: Behavior,
): FileFault[] {
  const roaming = monsters.filter((kind) => !hasQuality(kind, "vault_only", behavior));
  const hasOwnSpawn = (floor: number): boolean =>
    possiblePlansAt([...behavior.plans.values()], floor)
      .map(mergePlans)
      .every(({ spawn, monsters: count }) => spawn !== undefined || count?.high === 0);
  return Array.from({ length: rules.lastFloor }, (_, index) => index + 1)
    .filter((floor) => !roaming.some(({ floors }) => includesFloor(floors, floor)) && !hasOwnSpawn(floor))
    .map((floor) => ({
      code: "empty-floor",
      message: `no monster is found on floor ${floor}`,
      hint: "widen the 'floors' of a monster that isn't vault_only",
      rule: "last_floor",
    }));
}

export function itemFaults(items: readonly ItemKind[], rules: Rules, behavior: Behavior): FileFault[] {
  const faults: FileFault[] = [
    "gold",
    ...(rules.amuletFloors.length > 0 ? ["amulet"] : []),
    ...(behavior.monsters.some(({ ranged }) => ranged?.kind === "arrows") ? ["arrow"] : []),
  ]
    .filter((needed) => !items.some(({ id }) => id === needed))
    .map((id) => ({
      code: "missing-item",
      message: `the game needs an item with the id '${id}'`,
      missingId: id,
    }));
  if (items.every(({ frequency }) => frequency === 0) && behavior.loots.size === 0) {
    faults.push({ code: "no-frequency", message: "every frequency is 0, so no item can be chosen" });
  }
  const { looks, dealt } = behavior.families.get("potion") ?? {};
  const takesColors = looks === undefined && dealt === "colors";
  const potions = items.filter(({ type, family = type }) => takesColors && family === "potion").length;
  const colors = rules.potionColors.length;
  if (potions > colors) {
    faults.push({
      code: "too-many-potions",
      message: `there are ${potions} kinds of potion, but only ${colors} colors for them`,
      hint: `add to 'potion_colors' in rules.txt; in a mod, write 'potion_colors += ${spareColors(rules.potionColors, potions - colors)}'`,
      rule: "potion_colors",
    });
  }
  return [...faults, ...frequencyFaults(items)];
}

export function vaultFaults(vaults: readonly VaultKind[], rules: Rules, behavior: Behavior): FileFault[] {
  if (!needsVaults(rules, behavior.game)) return [];
  return rules.amuletFloors
    .filter((floor) => !vaults.some(({ amulet, floors }) => amulet && includesFloor(floors, floor)))
    .map((floor) => ({
      code: "no-amulet-vault",
      message: `floor ${floor} has no Amulet's vault`,
      hint: "it needs a vault with 'amulet = yes' whose 'floors' include it",
      rule: "amulet_floors",
    }));
}

export function classFaults({ length }: readonly ClassKind[]): FileFault[] {
  if (length >= 1 && length <= 6) return [];
  return [{ code: "class-count", message: "there must be from 1 to 6 classes", hint: `there are ${length}` }];
}

export function frequencyFaults(kinds: readonly (ItemKind | TrapKind)[]): FileFault[] {
  const total = kinds.reduce((sum, { frequency }) => sum + frequency, 0);
  if (total <= MOST_TOTAL_FREQUENCY) return [];
  return [
    { code: "number-too-large", message: `the frequencies can add up to ${MOST_TOTAL_FREQUENCY} at most` },
  ];
}
