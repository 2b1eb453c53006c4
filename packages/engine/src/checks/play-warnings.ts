import type { GameData, Warning } from "@amulets/content";
import { homelessVaults } from "./homeless-vaults.js";
import { unkillableMonsters } from "./unkillable-monsters.js";

/** What is valid but can't be meant, judged by how the game is played. `checkGame` includes them. */
export function playWarnings(data: GameData): Warning[] {
  return [...unkillableMonsters(data), ...homelessVaults(data)];
}
