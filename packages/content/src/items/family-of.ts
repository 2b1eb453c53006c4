import type { Behavior } from "../behavior/behavior.js";
import type { ItemKind } from "../kinds/items.js";
import type { Family } from "./families.js";

/** The family that a kind names, or else the built-in one of its type. */
export function familyOf(kind: Pick<ItemKind, "type" | "family">, behavior: Behavior): Family {
  return behavior.families.get(kind.family ?? kind.type)!;
}

/** @internal Whether its kinds are dealt looks, and so may be unknown. */
export function hasLooks({ looks, dealt = "nothing" }: Family): boolean {
  return looks !== undefined || dealt !== "nothing";
}

/** @internal Where a kind is worn or held, if it can be. */
export function slotOf(kind: ItemKind, behavior: Behavior): string | undefined {
  const isWorn =
    kind.type === "missile" ? !kind.thrown : ["weapon", "armor", "bow", "gear"].includes(kind.type);
  return isWorn ? familyOf(kind, behavior).slot : undefined;
}
