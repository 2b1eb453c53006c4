import type { ContentSource, GameData } from "@amulets/content";
import { modelSource } from "../measures/model-game.test-support.js";
import { loadVariant } from "../sweep/variable.js";

/** Each line is a record, as in `potion: id = tea; effect = heal`. */
function records(...lines: string[]): string {
  return lines.map((line) => `[${line.replace(": ", "]\n").replaceAll("; ", "\n")}\n`).join("");
}

function item(type: string, id: string, keys: string): string {
  return `${type}: id = ${id}; name = ${id}; tile = ${id}; frequency = 0; ${keys}`;
}

const FILES: Readonly<Record<string, string>> = {
  "rules.txt": records(
    "rules: map_width = 40; map_height = 24; last_floor = 2; amulet_floors = 2; cave_floors = none; monsters_base = 4",
  ),
  "vaults.txt": `${records("vault: id = nook; floors = 2 2", "vault: id = crypt; floors = 9 9; amulet = no")}map =\n|###\n|#.+\n|###\n`,
  "monsters.txt": records(
    "monster: id = newt; hp = 4; xp = 1; abilities = spit sulk; traits = slimy",
    "monster: id = wyrm; name = wyrm; tile = wyrm; glyph = W; color = 9 9 9; floors = 9 9; hp = 9; damage = 1 1; defense = 0; sight = 5; traits = scaly; on_hit = singe",
  ),
  "items.txt": records(
    item("missile", "dart", "found = 1 1; thrown = yes; damage = 1 2; on_hit = sting"),
    item("potion", "tea", "effect = sip; on_thrown = splash"),
    item("device", "rod", "family = rod; charges = 3; effect = hex"),
    item("armor", "mitre", "defense = 1"),
  ),
  "traps.txt": records("trap: id = pit; name = pit; tile = pit; floors = 9 9; frequency = 1; damage = 1 1"),
  "families.txt": records("family: id = rod"),
  "effects.txt": records(
    "hurt: id = sting; damage = venom(depth)",
    "hurt: id = splash; damage = 1",
    "hurt: id = singe; damage = 1",
    "hurt: id = drool; damage = 0",
    "raise: id = sip; stat = strength; amount = 1",
    "give: id = hex; status = hexed; turns = 3",
    "hurt: id = shout; damage = 0",
  ),
  "statuses.txt": records(
    "status: id = hexed; strength = -1",
    "trait: id = slimy; immune = hexed",
    "trait: id = scaly; defense = 1",
    "trait: id = loud; casts = shout",
    "table: id = venom; values = 0:1",
  ),
  "abilities.txt": records(
    "ability: id = spit; effect = drool; cooldown = 9",
    "ability: id = sulk; effect = drool; when = depth > 5",
    "ability: id = brood; effect = shout; target = self",
  ),
  "levels.txt": records("level: id = 2; xp = 1", "level: id = 3; xp = 5000"),
  "terrain.txt": records(
    "terrain: id = moss; name = moss; glyph = m; color = 9 99 9; patches = 4 4",
    "terrain: id = slag; name = slag; glyph = s; color = 9 99 9",
  ),
  "classes.txt": records("class: id = smith; hp = 200; kit = cudgel dart:3 tea rod; abilities = brood"),
};

/** Two short floors. The classic smith wins, and never throws its darts, zaps its rod or broods. */
export function smallSource(...sets: string[]): ContentSource {
  return {
    ...modelSource([{ measure: "mean_floor", class: "smith", between: "1 3" }], ...sets),
    mods: [{ name: "small", files: FILES }],
  };
}

export function smallGame(...sets: string[]): GameData {
  return loadVariant(smallSource(...sets), []);
}
