// The content of the pinned traces. It is written in the words of the first release, and must never change.
import { type GameData, loadContent } from "@amulets/content";

export const FROZEN_EFFECTS: readonly string[] =
  `heal heal_fully strengthen teleport map_floor identify poison
  regenerate confuse frighten lightning fireball remove_curse sleep confuse_monster aggravate create_monster
  detect_gold detect_amulet blind enchant_weapon enchant_armor dizzy_teleport curse`.split(/\s+/);

export const FROZEN_TRAITS: readonly string[] = `never_sleeps erratic stationary shrieks slow never_flees
  regenerates drains opens_doors vault_only keeps_distance pack venomous`.split(/\s+/);

export const FROZEN_GIFTS: readonly string[] =
  "keen_eyed stealthy scroll_power scroll_lore lightning_by_heart".split(" ");

/** The lines of a record are given between semicolons. */
function record(type: string, id: string, keys: string): string {
  return `[${type}]\nid = ${id}\nname = ${id}\n${keys.replaceAll("; ", "\n")}\n`;
}

function monster(id: string, keys: string): string {
  return record("monster", id, `glyph = m; color = 9 9 9; tile = m; floors = 1 9; sight = 7; ${keys}`);
}

function item(type: string, id: string, keys: string): string {
  return record(type, id, `tile = i; ${keys}`);
}

const PLAIN: string = "hp = 9; damage = 1 4; defense = 1";

const MONSTERS: readonly string[] = [
  monster("moth", `${PLAIN}; traits = erratic never_sleeps pack:2`),
  monster("gong", "hp = 8; damage = 0 0; defense = 0; traits = stationary shrieks"),
  monster("slug", "hp = 16; damage = 2 7; defense = 2; traits = slow never_flees"),
  monster("newt", "hp = 18; damage = 1 5; defense = 0; traits = regenerates opens_doors"),
  monster("tick", "hp = 14; damage = 2 8; defense = 0; traits = drains venomous:4; on_hit = confuse 30"),
  monster("bowman", `${PLAIN}; traits = keeps_distance opens_doors; ranged = arrows 1 5 6 1`),
  monster("ray", `${PLAIN}; traits = keeps_distance; ranged = lightning 1 4 5 3`),
  monster("drake", `${PLAIN}; traits = regenerates slow; ranged = fire 2 6 4 2`),
  monster("queen", `${PLAIN}; on_hit = create_monster 25; on_death = create_monster; summons = moth`),
  monster("keeper", "hp = 20; damage = 2 6; defense = 2; traits = vault_only never_flees drains"),
  ...FROZEN_EFFECTS.map((effect, index) => {
    const chances = index % 2 === 0 ? ["", " 70"] : [" 60", ""];
    return monster(
      `${effect}_imp`,
      `${PLAIN}; on_hit = ${effect}${chances[0]}; on_death = ${effect}${chances[1]}`,
    );
  }),
];

const ITEMS: readonly string[] = [
  ...FROZEN_EFFECTS.flatMap((effect) => [
    item("potion", `${effect}_potion`, `frequency = 2; effect = ${effect}`),
    item("scroll", `${effect}_scroll`, `frequency = 2; effect = ${effect}`),
  ]),
  item("weapon", "club", "frequency = 3; damage = 2 7"),
  item("weapon", "knife", "frequency = 3; damage = 1 5; thrown = yes"),
  item("weapon", "hexblade", "frequency = 2; damage = 4 8; cursed = yes"),
  item("armor", "coat", "frequency = 3; defense = 1"),
  item("armor", "kettle", "frequency = 3; defense = 3; noisy = yes"),
  item("bow", "bow", "frequency = 2; damage = 2 6; range = 7"),
  item("missile", "arrow", "frequency = 3; found = 3 8"),
  item("missile", "pebble", "frequency = 3; found = 2 4; thrown = yes; damage = 1 4"),
  item("gold", "gold", "frequency = 0"),
  item("amulet", "amulet", "frequency = 0"),
];

const TRAPS: readonly string[] = [
  ...FROZEN_EFFECTS.map((effect) => record("trap", `${effect}_trap`, `effect = ${effect}`)),
  record("trap", "pit", "damage = 1 4; ignores_defense = yes; drops = yes; noise = 9; effect = confuse"),
  record("trap", "spikes", "damage = 2 6; noise = 12; effect = poison; frequency = 2"),
];

const CLASSES: readonly string[] = [
  ["brute", "hp = 240; strength = 3; defense = 1; kit = club coat heal_potion:2"],
  ["scout", "hp = 130; strength = 1; defense = 0; kit = knife bow arrow:12; gifts = keen_eyed stealthy"],
  [
    "seer",
    "hp = 110; strength = 0; defense = 0; kit = knife fireball_scroll:2 frighten_scroll:2; gifts = scroll_power scroll_lore lightning_by_heart",
  ],
].map(([id = "", keys]) => record("class", id, `tile = c; about = For traces.; ${keys}`));

const VAULTS: string = `[vault]
id = shrine
floors = 1 9
amulet = yes
guardian = keeper
map =
|#####
|#GA^#
|##+##

[vault]
id = hoard
floors = 1 9
map =
|#####
|#$m$#
|##S##
`;

const RULES: string = `[rules]
map_width = 38
map_height = 22
last_floor = 3
amulet_floors = 2 3
cave_floors = 3
cave_min_cells = 150
cave_area_min_cells = 10
monsters_base = 5
items_base = 14
traps_base = 9
blind_turns = 9
potion_colors += ${FROZEN_EFFECTS.slice(10)
  .map((_, index) => `shade${index}:#101010`)
  .join(" ")}
`;

const SWITCHES: string = `fair_secret_doors fair_traps monsters_avoid_doors fleeing_recovers hunters_persist
  alert_before_noise clear_stairs amulet_seals_stairs remembered_doors floor_seeds healing_cures arrivals_hunt`;

/** The rules that the runs are played under: the original's, ours, and others far from either. */
export const EDITIONS: Readonly<Record<string, string>> = {
  original: "",
  mended: `${SWITCHES.replace(/\w+/g, "$&=yes")} arrivals_every=30 cursed_percent=30 curse_penalty=2
    death_effect_reach=1 rally_turns=6`,
  odd: `confusion_style=reverse stagger_one_in=3 min_damage=0 heal_amount=7 strength_gain=2 poison_damage=3
    poison_turns=4 regeneration_amount=2 confusion_turns=5 fear_turns=4 sleep_turns=0,3 glow_turns=0,40
    monster_confusion_turns=0,9 teleport_confusion_turns=2,2 slow_every=3 erratic_one_in=3 drain_percent=120
    monster_regeneration=2 scroll_power_percent=35 stealth_factor=5 wake_one_in=4 spell_turns=5
    enchant_amount=2 fireball_radius=1 breath_radius=2 lightning_range=4 death_effect_reach=3
    created_monsters_most=4 create_monster_radius=1 heal_every=4`,
  nothing: `poison_turns=0 regeneration_turns=0 confusion_turns=0 fear_turns=0 blind_turns=0 heal_amount=0
    poison_damage=0 monster_regeneration=0 drain_percent=0 slow_every=1 spell_turns=0 enchant_amount=0
    strength_gain=0 fireball_radius=0 fight_loudness=0 fireball_loudness=0 death_effect_reach=0`,
};

export function frozenGame(edition: string, moreSets: readonly string[] = []): GameData {
  const files = {
    "monsters.txt": MONSTERS.join(""),
    "items.txt": ITEMS.join(""),
    "traps.txt": TRAPS.join(""),
    "classes.txt": CLASSES.join(""),
    "vaults.txt": VAULTS,
    "rules.txt": RULES,
  };
  const sets = (EDITIONS[edition]!.match(/\S+/g) ?? []).map((rule) => `rules.${rule}`);
  const { data, diagnostics } = loadContent({
    base: { name: "frozen", files },
    sets: [...sets, ...moreSets],
  });
  if (data === undefined) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return data;
}
