import { snakeCase } from "@amulets/records";
import type { ClassKind } from "../kinds/classes.js";
import type { MonsterKind } from "../kinds/monsters.js";
import type { Behavior } from "./behavior.js";
import type { Bundle } from "./bundle.js";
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
  const flags = "gifts" in kind ? kind.gifts : kind.traits;
  const borne: Borne[] = [];
  const add = (id: string, given: number): void => {
    const trait = behavior.traits.get(id);
    if (trait) borne.push({ trait, given });
  };
  for (const property in flags) {
    const value = flags[property as keyof typeof flags] as unknown;
    if (value && property !== "others") add(snakeCase(property), typeof value === "number" ? value : 0);
  }
  for (const { id, amount } of flags.others ?? []) add(id, amount);
  return borne;
}

/** @internal A kind's own keys, and then its traits or gifts. */
export function bundlesOf(kind: MonsterKind | ClassKind, behavior: Behavior): Bundle[] {
  return [kind, ...traitsOf(kind, behavior).map(({ trait }) => trait)];
}

/** Whether a kind has a quality for good, of its own or by a trait. */
export function hasQuality(kind: MonsterKind | ClassKind, quality: Quality, behavior: Behavior): boolean {
  return bundlesOf(kind, behavior).some(({ is }) => is?.includes(quality));
}
