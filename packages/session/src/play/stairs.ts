import { type Behavior, groundName, storyOf, theName } from "@amulets/content";
import type { GameView } from "@amulets/engine";
import { capitalized } from "@amulets/renderers";

export function hasStairsUp({ game, plans }: Behavior): boolean {
  const isPlanned = [...plans.values()].some(
    (plan) => "stairsUp" in plan && (plan.stairsUp ?? "none") !== "none",
  );
  return isPlanned || game?.win === "escape" || game?.keepsFloors === true;
}

/** Which way the stairs under the hero are most likely wanted. Undefined off the stairs. */
export function wayOfStairs({
  hero: { cell },
  stairs,
  stairsUp,
  heading,
  canAscend,
}: GameView): "ascend" | "descend" | undefined {
  if (stairsUp === cell && canAscend && (heading === "up" || stairs !== cell)) return "ascend";
  return stairs === cell ? "descend" : undefined;
}

/** Why the stairs down are shut, if they are. */
export function sealOf({ stairsSealed, guardian, behavior }: GameView): string | undefined {
  if (guardian) return `Sealed while ${theName(guardian)} lives.`;
  return stairsSealed ? `Sealed until you take this floor's ${storyOf(behavior).prize.name}.` : undefined;
}

/** What is left to do on a floor with nothing more to explore. */
export function nextGoalOf(view: GameView): string {
  const { piles, stairs, stairsUp, stairsSealed, guardian, heading, behavior } = view;
  if (piles.some(({ item }) => item.type === "amulet"))
    return `${capitalized(theName(storyOf(behavior).prize))} is still to be taken.`;
  if (guardian) return `${capitalized(theName(guardian))} still guards the way down.`;
  if (heading === "up" ? stairsUp !== undefined : stairs !== undefined && !stairsSealed && heading === "down")
    return "The stairs are waiting.";
  const { map } = view;
  const lock = Array.from({ length: map.width * map.height }, (_, cell) => map.featureAt(cell)).find(
    (kind) => kind?.key,
  );
  if (lock) return `The way on may be past ${theName({ name: groundName(lock) })}: find its key.`;
  if (map.tides.length > 0)
    return "The way on may open with the tide, or be a secret door: wait, or search along the walls.";
  return "The way on may be past a trap, or a secret door: search along the walls.";
}
