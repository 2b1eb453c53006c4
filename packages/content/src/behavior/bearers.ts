import { snakeCase } from "@amulets/records";
import type { ClassKind } from "../kinds/classes.js";
import type { MonsterKind } from "../kinds/monsters.js";
import type { Behavior } from "./behavior.js";
import type { Quality } from "./qualities.js";
import type { TraitKind } from "./statuses.js";

/** A trait as a monster or a class has it. */
export interface Borne {
  readonly trait: TraitKind;
  /** The number after its colon, or 0. */
  readonly given: number;
}

/** A monster's traits or a class's gifts, in the order that they act in: the built-in ones first. */
export function traitsOf(kind: MonsterKind | ClassKind, behavior: Behavior): Borne[] {
  const { others = [], ...flags } = "gifts" in kind ? kind.gifts : kind.traits;
  const builtIn = Object.entries<boolean | number>(flags).flatMap(([property, value]) =>
    value ? { id: snakeCase(property), amount: value === true ? 0 : value } : [],
  );
  return [...builtIn, ...others].flatMap(({ id, amount }) => {
    const trait = behavior.traits.get(id);
    return trait ? { trait, given: amount } : [];
  });
}

/** Whether a kind has a quality for good, of its own or by a trait. */
export function hasQuality(kind: MonsterKind | ClassKind, quality: Quality, behavior: Behavior): boolean {
  return [kind, ...traitsOf(kind, behavior).map(({ trait }) => trait)].some(({ is }) =>
    is?.includes(quality),
  );
}
