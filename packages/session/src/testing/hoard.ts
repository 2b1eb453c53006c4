import type { GameData } from "@amulets/content";
import type { Placement } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";
import { records, type Sitting, sitAt } from "./sitting.js";

const thing = (type: string, id: string, keys: string): string =>
  `[${type}]; id = ${id}; tile = ${id}; frequency = 0; ${keys}`;

/** A mod with something of every sort that can be worn, zapped, thrown or done at will. */
const HOARD: Readonly<Record<string, string>> = {
  "families.txt": records(
    "[family]; id = ring; glyph = =; verb = Put on; slot = finger; worn = 2; looks = jade coral bone",
    "[family]; id = stick; name = wand; glyph = /; verb = Zap; looks = oak iron; plus_known_by = identify",
    "[variant]; id = fine; plus = 2; hit_plus = 1",
    "[variant]; id = runed; plus = 1; traits = barbed",
    "[variant]; id = foul; cursed = yes",
  ),
  "items.txt": records(
    thing("gear", "barbs", "name = barbs; family = ring; traits = barbed"),
    thing("gear", "warding", "name = ring of warding; family = ring; per_plus = defense:1"),
    thing("gear", "leaping", "name = leaping; family = ring; abilities = shout"),
    thing("device", "sparks", "name = sparks; family = stick; effect = spark; charges = 2"),
    thing("device", "mending", "name = mending; family = stick; effect = heal; charges = 1; recharge = 3"),
    thing("food", "biscuit", "name = biscuit; effect = heal"),
    thing("potion", "flask", "name = fire; effect = blind; on_thrown = fireball"),
    thing("scroll", "blessing", "name = blessing; effect = bless"),
    thing("scroll", "wand_lore", "name = wand lore; effect = know_wand"),
    thing("scroll", "riddle", "name = riddles; effect = riddle; description = It hurts the strong."),
    thing("key", "brass_key", "name = brass key"),
  ),
  "effects.txt": records(
    "[bolt]; id = spark; damage = 4; range = 6",
    "[burst]; id = slam; damage = 5; radius = 1; spares_user = yes",
    "[hurt]; id = prick; cause = barbs; damage = 2",
    "[hurt]; id = riddle; damage = self.strength / 2",
    "[enchant]; id = bless; what = chosen",
    "[identify]; id = know_wand; families = stick",
    "[say]; id = shout; message = Your voice rings out.",
    "[give]; id = sense; status = sensing; turns = 1",
  ),
  "statuses.txt": records(
    "[trait]; id = barbed; name = barbed; on_hurt = prick",
    "[trait]; id = tame; is = ally",
    "[status]; id = sensing; timeless = yes; is = senses_monsters",
  ),
  "abilities.txt": records(
    "[ability]; id = slam; effect = slam; range = 2; windup = 1; cooldown = 6; warning = rears up; used = crashes down",
    "[ability]; id = spark; effect = spark; cooldown = 4",
    "[ability]; id = shout; effect = shout; description = Makes you feel better.",
  ),
};

const LEGEND: Readonly<Record<string, Placement>> = {
  "=": { item: "barbs" },
  w: { item: "sparks", variant: "plain" },
  c: { item: "club", variant: "fine" },
  z: { monster: "imp", state: "asleep" },
};

/** A practice run with that mod, a kit, more settings, and perhaps more files. */
export function sitWith(
  rows: string | string[],
  kit: string,
  sets: readonly string[] = [],
  files: Readonly<Record<string, string>> = {},
): Promise<Sitting> {
  return sitAt(rows, "plain", { data: hoardContent([`class.plain.kit=${kit}`, ...sets], files) }, LEGEND);
}

export function hoardContent(
  sets: readonly string[],
  files: Readonly<Record<string, string>> = {},
): GameData {
  const names = [...Object.keys(HOARD), ...Object.keys(files)];
  return testContent(
    sets,
    Object.fromEntries(names.map((name) => [name, (HOARD[name] ?? "") + (files[name] ?? "")])),
  );
}
