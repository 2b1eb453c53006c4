// In the game's page these stand in for the exports of @amulets/content that read text. See build/prepared-content.ts.
import type { Behavior, GameData, Rules } from "@amulets/content";
import type { Usual } from "@amulets/site/prepare";
import { PreparedGames } from "@amulets/site/prepared";

const usual: Usual = USUAL_CONTENT;

export const preparedGames: PreparedGames = new PreparedGames(usual);

/** @public */
export const defaultRules: Rules = usual.rules;

/** @public */
export function behaviorOf(data: Parameters<PreparedGames["behaviorOf"]>[0]): Behavior {
  return preparedGames.behaviorOf(data);
}

/** @public */
export function rulesHash(data: GameData): string {
  return preparedGames.rulesHash(data);
}
