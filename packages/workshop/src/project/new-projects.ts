import { type GameData, loadContent } from "@amulets/content";
import { contentOf, type Draft, type Folder } from "./project.js";

/** A mod that changes nothing yet: one monster as the game has it, and an example in comments. */
export function newMod(game: Folder): Omit<Draft, "base"> {
  const { data } = loadContent({ base: contentOf(game) });
  return { name: "my-mod", kind: "mod", files: data ? { "monsters.txt": firstPage(data) } : {}, assets: {} };
}

function firstPage({ monsters }: GameData): string {
  // One that is met early and often, so that a change to it shows.
  const fighters = monsters.filter(({ traits }) => !traits.stationary && !traits.vaultOnly);
  const { id, name, hp, damage, defense } = fighters[Math.floor(fighters.length / 10)] ?? monsters[0]!;
  return `# A mod changes only what you write in it.
# Try another number, or press Ctrl+Space on a new line.

[monster]
id      = ${id}
hp      = ${hp}
damage  = ${damage.low} ${damage.high}
defense = ${defense}

# A new id adds a monster. Take off each # to try this one:

# [monster]
# id      = elder_${id}
# like    = ${id}
# name    = elder ${name.replace(/\s+/g, " ")}
# hp     += 100%
# traits += never_flees
`;
}

/** A copy of a whole game, to be changed in place. */
export function newGame(game: Folder): Omit<Draft, "base"> {
  return { ...game, name: "my-game", kind: "game" };
}
