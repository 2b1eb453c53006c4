import type { Ending, GameState } from "../state.js";

export function endRun(state: GameState, ending: Ending): void {
  state.ending = ending;
  state.question = undefined;
  state.emit({ type: "run_ended", ending });
}

export function scoreOf({ hero, journey, rules, ending }: GameState): number {
  const forWinning = ending?.type === "won" ? rules.scoreForWin : 0;
  return hero.gold + rules.scorePerFloor * journey.deepest + rules.scorePerAmulet * hero.amulets + forWinning;
}
