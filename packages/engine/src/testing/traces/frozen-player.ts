// The player of the pinned traces. It must never change, so it shares nothing with the bots.
import type { Action } from "../../actions.js";
import type { Dice } from "../../dice.js";
import { type Cell, COMPASS } from "../../grid/index.js";
import type { GameView } from "../../view/view.js";

/** It tries everything that it finds, treads on traps, and still gets on well enough to win at times. */
export function frozenAction(view: GameView, whim: Dice): Action {
  const { hero, map, question } = view;
  const direction = whim.pick(COMPASS)!.name;
  const slot = whim.roll(0, Math.max(0, hero.pack.length - 1));
  const foe = view.monsters.toSorted(
    (a, b) => map.steps(hero.cell, a.cell) - map.steps(hero.cell, b.cell),
  )[0];
  const target = foe?.cell ?? map.neighbor(hero.cell, direction);

  if (question !== undefined) {
    if (whim.oneIn(6)) return { type: "cancel" };
    if (question.type === "aim") return { type: "aim", target };
    if (question.type === "identify") return { type: "choose", slot };
    return { type: question.type === "enter_trap" ? "confirm" : "cancel" };
  }
  if (whim.oneIn(foe ? 3 : 7)) {
    return whim.pick<Action>([
      { type: "use", slot },
      { type: "use", slot, target },
      { type: "use", slot, target },
      { type: "fire", target },
      { type: "cast", target },
      { type: "throw", slot, target },
      { type: "step", direction },
      whim.pick<Action>([{ type: "wait" }, { type: "close", direction }, { type: "drop", slot }])!,
    ])!;
  }
  if (foe && map.steps(hero.cell, foe.cell) === 1)
    return { type: "step", direction: map.directionTo(target)! };
  if (view.canPickUp) return { type: "pick_up" };
  return walkOn(view) ?? (whim.oneIn(2) ? { type: "search" } : { type: "step", direction });
}

function walkOn(view: GameView): Action | undefined {
  const { hero, map, piles, stairs } = view;
  const isFull = hero.pack.length >= view.rules.packSlots;
  const amulet = piles.find(({ item }) => item.type === "amulet");
  const loot = isFull ? undefined : piles.find(({ cell }) => map.steps(hero.cell, cell) <= 4);
  const toward = (cell: Cell | undefined): Action | undefined => {
    const direction = cell === undefined ? undefined : map.stepToward(cell);
    return direction && { type: "step", direction };
  };
  const down: Action | undefined = hero.cell === stairs ? { type: "descend" } : toward(stairs);
  const explore = map.stepToExplore();
  return (
    toward((amulet ?? loot)?.cell) ??
    (hero.amulets >= view.depth - 1 ? down : undefined) ??
    (explore && { type: "step", direction: explore })
  );
}
