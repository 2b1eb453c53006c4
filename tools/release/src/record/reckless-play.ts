import { type Action, COMPASS, type GameView } from "@amulets/engine";

/** A seeded player that tries everything, and so meets what a careful one avoids. */
export function recklessPlayer(seed: number): (view: GameView) => Action {
  let word = seed;
  const below = (bound: number): number => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return Math.floor((word / 2 ** 32) * bound);
  };
  return ({ hero, map, monsters, piles, traps, stairs, question, canPickUp }: GameView): Action => {
    const slot = below(hero.pack.length);
    const target = monsters[0]?.cell ?? hero.cell + 1;
    const direction = COMPASS[below(COMPASS.length)]!.name;
    if (question !== undefined && below(8) === 0) return { type: "cancel" };
    if (question?.type === "aim") return { type: "aim", target };
    if (question?.type === "identify") return { type: "choose", slot };
    if (question !== undefined) return { type: "confirm" };
    if (canPickUp) return { type: "pick_up" };
    if (hero.cell === stairs) return { type: "descend" };

    const whims: readonly Action[] = [
      { type: "use", slot },
      { type: "use", slot, target },
      { type: "drop", slot },
      { type: "throw", slot, target },
      { type: "fire", target },
      { type: "cast", target },
      { type: "close", direction },
      { type: "step", direction: (traps[0] && map.directionTo(traps[0].cell)) ?? direction },
      { type: "search" },
      { type: "wait" },
    ];
    const goal = monsters[0]?.cell ?? stairs ?? piles[0]?.cell ?? hero.cell;
    const onward = map.stepToward(goal) ?? map.stepToExplore() ?? direction;
    return whims[below(4 * whims.length)] ?? { type: "step", direction: onward };
  };
}
