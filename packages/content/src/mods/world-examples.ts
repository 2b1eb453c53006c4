import type { GameData } from "../game-data.js";
import type { ItemKind } from "../kinds/items.js";
import type { MonsterKind } from "../kinds/monsters.js";

/** A starter mod's examples of gear, growth, ground, floors and words, before they are commented out. */
export function worldExamples(
  { levels = [] }: GameData,
  monster: MonsterKind,
  item: ItemKind,
): Record<string, string> {
  const level = levels.at(-1);
  return {
    "families.txt": `This mod's families of items. To try an example, take the # off its lines.
A [gear] or a [device] of items.txt names its family, which says where it is worn and how it looks.

[family]
id    = talisman
glyph = *
verb  = Put on
slot  = neck
looks = knotted carved gilded

A family or an item lists the ways that it is found, as in 'variants = fine:1':

[variant]
id   = fine
plus = 1 2`,
    "abilities.txt": `This mod's abilities. To try the example, take the # off its lines.
A monster, a class or gear takes one with 'abilities += second_wind'.

[ability]
id       = second_wind
effect   = heal
target   = self
when     = self.health * 2 < self.max_health
windup   = 1
cooldown = 20`,
    "levels.txt": `This mod's levels of experience. To try the example, take the # off its lines.
A monster's 'xp' is what killing it earns.

[level]
${level ? `id  = ${level.id}\nxp += 20%` : "id     = 2\nxp     = 20\neffect = heal"}`,
    "terrain.txt": `This mod's terrain and fields. To try an example, take the # off its lines.

[terrain]
id        = bog
move_time = 200
patches   = 1 3
size      = 4 12

A field is put down by a [spill] of effects.txt, or by a terrain that 'emits' it:

[terrain]
id      = vent
patches = 0 1
emits   = fog:10

[field]
id      = fog
spreads = evenly
opaque  = yes`,
    "floors.txt": `This mod's floors, and its tables of monsters and items. To try an example, take the # off its lines.

[floor]
id         = gloom
floors     = 1 1
dark_rooms = 50%

A table is drawn where a [floor] or a [room] names it, or as often as it is 'guaranteed':

[spawn]
id         = ambush
band       = ${monster.id}:3
guaranteed = 1
every      = 3

[loot]
id         = cache
among      = ${item.id}:3 nothing:1
guaranteed = 1`,
    "game.txt": `What the game is called, and the words around it. To try the example, take the # off its lines.

[game]
title   = My Game
premise = Nobody who went down has come back to say why.
died    = {hero} fell to {cause}, on floor {floor}.`,
  };
}
