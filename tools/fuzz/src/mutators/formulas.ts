import { behaviorOf, type GameData, OPERATIONS } from "@amulets/content";
import { VARIABLES } from "../../../../packages/content/src/behavior/formulas/formula.js";
import { CIRCUMSTANCES } from "../../../../packages/content/src/behavior/qualities.js";
import type { Random } from "../random.js";

/** A formula by the grammar, with the names of a game. */
export function someFormula(data: GameData, random: Random, depth: number = random.few(5)): string {
  const { stats, statuses, tables } = behaviorOf(data);
  const part = (): string => someFormula(data, random, random.roll(0, depth - 1));
  const whose = random.of(["self", "other"]);
  if (depth === 0) {
    return random.either(
      () => String(random.roll(0, 12)),
      () => String(random.of([0, 100, 1000, 1_000_000, 2_000_000_000])),
      () => `${random.few(9)}d${random.few(20)}`,
      () => random.of(Object.keys(VARIABLES)),
      () => `${whose}.${random.of(["health", "max_health", "level", ...stats.keys()])}`,
      () => `${whose}.is(${random.of([...Object.keys(CIRCUMSTANCES), ...statuses.keys()])})`,
    );
  }
  const operation = (): string => `${part()} ${random.of(Object.keys(OPERATIONS))} ${part()}`;
  return random.either(
    operation,
    () => `(${operation()})`,
    () => `(${random.of(["-", "+", "not "])}${part()})`,
    () => `(${part()})d(${part()})`,
    () => `${random.of(["min", "max"])}(${part()}, ${random.several(3, part).join(", ")})`,
    () => `if(${part()}, ${part()}, ${part()})`,
    () => `${random.pick([...tables.keys()]) ?? ""}(${part()})`,
  );
}
