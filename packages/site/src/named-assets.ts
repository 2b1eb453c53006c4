import type { GameData } from "@amulets/content";

/** The paths of the pictures and sounds that a game names. A site serves no others. */
export function assetsNamedIn({ game, tiles, sounds }: GameData): string[] {
  return [
    ...(game?.picture === undefined ? [] : [game.picture]),
    ...tiles.flatMap(({ image }) => image ?? []),
    ...sounds.flatMap(({ files = [] }) => files.map((file) => `sounds/${file}`)),
  ];
}
