import { type Cell, type GameView, NO_CELL } from "@amulets/engine";
import { describeRefusal, type Intent } from "@amulets/renderers";
import { isDirection } from "./abilities.js";
import { type Aim, isByDirection } from "./aiming.js";
import type { Mode } from "./modes.js";
import type { Order } from "./orders.js";
import { nextTarget, targetToward } from "./targets.js";

export type CursorMode = Extract<Mode, { cursor: Cell }>;

const SHOOTING: readonly Intent[] = ["confirm", "fire", "cast", "throw", "ability"];

/** A key while looking or aiming. It moves the cursor, or else ends the mode: by an order, by leaving, or by going there. */
export function steer(view: GameView, mode: CursorMode, intent: Intent): Order | "leave" | "go" | undefined {
  if (isDirection(intent) && mode.type === "aim" && isByDirection(view, mode.aim)) {
    const target = targetToward(view, intent);
    if (target === mode.cursor) return orderOfShot(view, mode.aim, target);
    mode.cursor = target;
  } else if (isDirection(intent)) {
    const next = view.map.neighbor(mode.cursor, intent);
    if (next !== NO_CELL) mode.cursor = next;
  } else if (intent === "next_target") mode.cursor = nextTarget(view, mode.cursor, mode.type === "look");
  else if (intent === "menu" && view.question !== undefined) return { action: { type: "cancel" } };
  else if (intent === "menu" || (intent === "look" && mode.type === "look")) return "leave";
  else if (mode.type === "aim" && SHOOTING.includes(intent)) return orderOfShot(view, mode.aim, mode.cursor);
  else if (intent === "confirm") return mode.cursor === view.hero.cell ? "leave" : "go";
  return undefined;
}

export function orderOfShot(view: GameView, { shot, actionAt }: Aim, target: Cell): Order {
  const isClear = view.map.lineOfFire(shot, target).length > 0;
  return isClear ? { action: actionAt(target) } : { refusal: describeRefusal("no_line_of_fire") };
}
