import { classicPlayer, playRun } from "@amulets/bot";
import type { GameData } from "@amulets/content";
import { onEvent } from "@amulets/engine/inspect";
import { expect } from "vitest";

/** Plays up to so many seeds, until each of these events has happened. No run may get stuck. */
export function expectTricks(data: GameData, seeds: number, events: readonly string[]): void {
  const awaited = new Set(events);
  for (let seed = 1; seed <= seeds && awaited.size > 0; seed++) {
    const { ending } = playRun(data, {
      seed,
      classId: "diver",
      player: classicPlayer,
      onStart: (game) => onEvent(game, ({ type }) => awaited.delete(type)),
    });
    expect(ending).not.toBe("stuck");
  }
  expect([...awaited]).toEqual([]);
}
