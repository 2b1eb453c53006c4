import { type Action, type Errand, type GameView, isAimed } from "@amulets/engine";
import { capitalized, describeRefusal, type Intent, type Message, nameOfRecord } from "@amulets/renderers";
import { line } from "../describe/lines.js";
import { waitText } from "../describe/status.js";
import { canThrow, isDevice, isDirection, openDoorsBeside, slotToReady, whyNotFire } from "./abilities.js";
import { type Aim, aimOfMagic } from "./aiming.js";
import { SEARCH_TURNS } from "./errands.js";
import { hasStairsUp } from "./stairs.js";

/** What an item is chosen from the pack for. */
export type Purpose = "use" | "drop" | "throw" | "zap" | "remove";

/** What a key, a button or a tap comes to, where the hero stands. */
export type Order =
  | { readonly action: Action }
  | { readonly errand: Errand }
  | { readonly aim: Aim }
  | { readonly refusal: Message }
  /** The player has more to say: which item, or which door. */
  | { readonly ask: Purpose | "ability" | "ready" | "door" | "menu" };

const FIRING: Aim = { shot: "arrow", verb: "Fire", actionAt: (target) => ({ type: "fire", target }) };

/** Undefined for an intent that means nothing on the map. */
export function orderOfIntent(view: GameView, intent: Intent): Order | undefined {
  if (isDirection(intent)) return { action: { type: "step", direction: intent } };
  switch (intent) {
    case "wait":
    case "search":
    case "pick_up":
      return { action: { type: intent } };
    case "long_search":
      return { errand: { type: "search", turns: SEARCH_TURNS } };
    case "rest":
    case "explore":
      return { errand: { type: intent } };
    case "stairs":
    case "stairs_up":
      return orderOfStairs(view, intent === "stairs_up");
    case "close": {
      if (view.hasDoorways) return refuse("The doorways here have no doors to close.");
      const [direction, another] = openDoorsBeside(view);
      if (direction === undefined) return refuse("There is no open door beside you.");
      return another === undefined ? { action: { type: "close", direction } } : { ask: "door" };
    }
    case "fire": {
      const reason = whyNotFire(view);
      if (slotToReady(view) >= 0) return { ask: "ready" };
      return reason ? { refusal: describeRefusal(reason) } : { aim: FIRING };
    }
    case "cast":
      return orderToCast(view);
    case "ability":
      return view.hero.abilities.length > 1 ? { ask: "ability" } : orderOfAbility(view, 0);
    case "remove":
      return view.hero.worn.length > 0 ? { ask: "remove" } : refuse("You have nothing to take off.");
    case "throw":
      return view.hero.pack.some((item) => canThrow(view, item))
        ? { ask: "throw" }
        : refuse("You have nothing made for throwing.");
    case "pack":
      return { ask: "use" };
    case "drop":
    case "menu":
      return { ask: intent };
    default:
      return undefined;
  }
}

/** Takes the stairs, or walks to them. Where none lead up, either key means those that lead down. */
function orderOfStairs(view: GameView, wantsUp: boolean): Order {
  const isUp = wantsUp && hasStairsUp(view.behavior);
  const cell = isUp ? view.stairsUp : view.stairs;
  if (cell === view.hero.cell) return { action: { type: isUp ? "ascend" : "descend" } };
  if (cell !== undefined) return { errand: { type: "travel", to: cell } };
  if (isUp) return refuse("You know of no stairs up.");
  return refuse(
    view.depth === view.rules.lastFloor ? "This is the last floor." : "You haven't found the stairs yet.",
  );
}

function orderToCast(view: GameView): Order {
  const { spell, spellTimer, cell } = view.hero;
  if (spell === undefined) {
    if (view.hero.pack.some(isDevice)) return { ask: "zap" };
    const hasDevices = view.behavior.items.some(({ type }) => type === "device");
    return hasDevices
      ? refuse("You have no spell, and nothing with charges.")
      : { refusal: describeRefusal("no_spell") };
  }
  if (spellTimer > 0) return refuse(`Your ${nameOfRecord({ id: spell })} isn't ready yet.`);
  const actionAt = (target: number): Action => ({ type: "cast", target });
  return isAimed(spell, view.behavior)
    ? { aim: aimOfMagic(view, spell, actionAt) }
    : { action: actionAt(cell) };
}

export function orderOfAbility(view: GameView, slot: number): Order {
  const ability = view.hero.abilities[slot];
  if (ability === undefined) return refuse("You have no abilities.");
  const { kind, wait } = ability;
  const name = nameOfRecord(kind);
  if (wait > 0) return refuse(`Your ${name} is ready ${waitText(wait)}.`);
  if (!isAimed(kind.effect, view.behavior)) return { action: { type: "ability", slot } };
  const actionAt = (target: number): Action => ({ type: "ability", slot, target });
  return { aim: { shot: kind.effect, verb: capitalized(name), actionAt } };
}

function refuse(text: string): Order {
  return { refusal: line(text, "warning") };
}
