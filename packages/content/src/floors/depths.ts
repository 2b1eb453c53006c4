import type { Range } from "@amulets/records";

/** @internal */
export function includesFloor(floors: Range | undefined, floor: number): boolean {
  return !floors || (floors.low <= floor && floor <= floors.high);
}
