import { type Action, compassIndex, isAction } from "../actions.js";
import { COMPASS } from "../grid/index.js";

const DIRECTION_CODES: readonly string[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** An action as a short word. A step is its direction alone: "NE", "wait", "close/W", "throw/2@1201". */
export function encodeAction(action: Action): string {
  const direction =
    "direction" in action && action.direction && DIRECTION_CODES[compassIndex(action.direction)];
  if (action.type === "step" && direction) return direction;
  const detail = direction || ("slot" in action ? action.slot : undefined);
  const target = "target" in action ? action.target : undefined;
  return `${action.type}${detail === undefined ? "" : `/${detail}`}${target === undefined ? "" : `@${target}`}`;
}

export function decodeAction(code: string): Action | undefined {
  const word = DIRECTION_CODES.includes(code) ? `step/${code}` : code;
  const [, type, direction, slot, target] =
    /^([a-z_]+)(?:\/(?:([NESW]+)|(-?\d+)))?(?:@(-?\d+))?$/.exec(word) ?? [];
  const action = {
    type,
    ...(direction && { direction: COMPASS[DIRECTION_CODES.indexOf(direction)]?.name }),
    ...(slot && { slot: Number(slot) }),
    ...(target && { target: Number(target) }),
  };
  return isAction(action) ? action : undefined;
}
