import { type Bundle, behaviorOf, bundlesOf, type ClassKind, type GameData } from "@amulets/content";
import { shotFor } from "@amulets/engine";
import type { Intent } from "@amulets/renderers";
import { hasStairsUp } from "./stairs.js";

/** Whether an intent can ever mean something in a game, to a hero of one class or of any. */
export function hasUseFor(data: GameData, intent: Intent, classKind?: ClassKind): boolean {
  const behavior = behaviorOf(data);
  const { items } = data;
  const classes = classKind ? [classKind] : data.classes;
  switch (intent) {
    case "fire":
      return items.some(({ type }) => type === "bow");
    case "throw":
      return items.some((kind) => shotFor({ ...kind, kind }, behavior));
    case "cast":
      return items.some(({ type }) => type === "device") || hasSpells(data, classes);
    case "ability":
      return bundlesFor(data, classes).some(({ abilities }) => abilities?.length);
    case "stairs_up":
      return hasStairsUp(behavior);
    case "close": {
      const plans = [...behavior.plans.values()].filter((plan) => plan.type === "floor");
      const isDoorless = plans.some(({ doors, floors, when }) => doors && !floors && !when);
      return !isDoorless || plans.some(({ doors }) => doors === "doors");
    }
    default:
      return true;
  }
}

export function hasSpells(data: GameData, classes: readonly ClassKind[]): boolean {
  return bundlesFor(data, classes).some(({ casts }) => casts);
}

/** All that heroes of these classes may come to bear. */
function bundlesFor(data: GameData, classes: readonly ClassKind[]): Bundle[] {
  const behavior = behaviorOf(data);
  const { statuses, levels, variants, traits } = behavior;
  const granted = [...data.items, ...levels.values(), ...variants.values()]
    .flatMap((each): readonly (string | { id: string })[] => ("traits" in each && each.traits) || [])
    .flatMap((trait) => traits.get(typeof trait === "string" ? trait : trait.id) ?? []);
  return [
    ...classes.flatMap((kind) => bundlesOf(kind, behavior)),
    ...statuses.values(),
    ...data.items.filter(
      (kind) =>
        kind.type === "weapon" || kind.type === "armor" || kind.type === "bow" || kind.type === "gear",
    ),
    ...granted,
  ];
}
