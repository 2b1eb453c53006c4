import type { GameData } from "../game-data.js";
import { worldExamples } from "./world-examples.js";

/** The files of a new mod for a game. They hold only examples in comments, so at first it changes nothing. */
export function starterMod(data: GameData): Record<string, string> {
  const { monsters, items } = data;
  const monster = monsters.find(({ traits }) => !traits.vaultOnly) ?? monsters[0]!;
  const item = items.find(({ frequency }) => frequency > 0) ?? items[0]!;
  const name = monster.name.replace(/\s+/g, " ");
  return {
    "monsters.txt": commented(`This mod's monsters. To try an example, take the # off its lines.
A mod may also have vaults.txt, classes.txt, traps.txt, sounds.txt, tiles.txt and balance.txt.

A new id adds a monster, and 'like' starts it as a copy of another:

[monster]
id      = elder_${monster.id}
like    = ${monster.id}
name    = elder ${name}
hp     += 100%
traits += never_flees

An id that the game has changes only the keys that you give:

[monster]
id      = ${monster.id}
damage += 1

The id * changes every monster:

[monster]
id     = *
sight += 1`),
    "items.txt": commented(`This mod's items. To try an example, take the # off its lines.
The types are [potion], [scroll], [weapon], [armor], [bow], [missile], [gear], [device], [food] and [key].

[${item.type}]
id         = ${item.id}
frequency -= 50%

With the example of families.txt:

[gear]
id        = talisman_of_might
name      = talisman of might
family    = talisman
tile      = ${item.tile}
frequency = 2
stats     = strength:1`),
    "effects.txt": commented(`This mod's effects. To try an example, take the # off its lines.
A potion or a scroll names one with 'effect', and a monster with a trigger such as 'on_hit'.

[heal]
id     = mend_wounds
amount = 4d6 + 10

The built-in effects can be changed too:

[burst]
id      = fireball
radius += 1`),
    "statuses.txt":
      commented(`This mod's statuses, traits, stats and tables. To try an example, take the # off its lines.
An effect gives a status with [give]. A monster takes a trait with 'traits += fireproof'.

[status]
id    = hastened
name  = Hastened
tone  = good
speed = 100

[trait]
id      = fireproof
resists = fire:100`),
    "rules.txt": commented(`This mod's rules. To try the example, take the # off its lines.

[rules]
monsters_base += 4
heal_every     = 8`),
    ...Object.fromEntries(
      Object.entries(worldExamples(data, monster, item)).map(([file, text]) => [file, commented(text)]),
    ),
  };
}

function commented(text: string): string {
  return `${text.replace(/^(?=.)/gm, "# ")}\n`;
}
