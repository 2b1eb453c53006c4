import { behaviorOf, type GameData, hasQuality, loadContent, type Origins } from "@amulets/content";
import { contentOf, type Draft, type Folder } from "./project.js";

/** A mod that changes nothing yet: one monster as the game has it, and an example in comments. */
export function newMod(game: Folder): Omit<Draft, "base"> {
  const { data, origins } = loadContent({ base: contentOf(game) });
  return {
    name: "my-mod",
    kind: "mod",
    files: data ? { "monsters.txt": firstPage(data, origins) } : {},
    assets: {},
  };
}

function firstPage(data: GameData, origins: Origins): string {
  const { monsters } = data;
  const behavior = behaviorOf(data);
  // One that is met early and often, so that a change to it shows.
  const fighters = monsters.filter(
    (kind) => !hasQuality(kind, "stationary", behavior) && !hasQuality(kind, "vault_only", behavior),
  );
  const { id, name, defense } = fighters[Math.floor(fighters.length / 10)] ?? monsters[0]!;
  const [hp, damage] = ["hp", "damage"].map((key) => origins.textOf("monster", id, key));
  return `# A mod changes only what you write in it.
# Try another number, or press Ctrl+Space on a new line.

[monster]
id      = ${id}
hp      = ${hp}
damage  = ${damage}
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
