import { EFFECTS, type GameData, loadContent } from "@amulets/content";
import { record } from "./files.js";

type Keys = Readonly<Record<string, string | number>>;

function monster(id: string, keys: Keys = {}): string {
  const body = {
    glyph: "m",
    color: "9 9 9",
    tile: id,
    floors: "1 9",
    hp: 12,
    damage: "3 3",
    defense: 0,
    sight: 9,
  };
  return record("monster", { id, name: id, ...body, ...keys });
}

function item(type: string, id: string, keys: Keys = {}): string {
  return record(type, { id, name: id, tile: id, frequency: 1, ...keys });
}

function heroClass(id: string, keys: Keys): string {
  return record("class", {
    id,
    name: id,
    tile: id,
    hp: 40,
    strength: 0,
    defense: 0,
    about: "For tests.",
    ...keys,
  });
}

/** Damage is fixed wherever it can be, so that a test can state its outcome without the dice. */
const FILES: Readonly<Record<string, string>> = {
  "monsters.txt": [
    monster("imp"),
    monster("post", { traits: "stationary", hp: 30, defense: 1 }),
    monster("slinger", { traits: "keeps_distance opens_doors", ranged: "arrows 2 2 7 1", floors: "2 9" }),
    monster("keeper", { traits: "vault_only never_flees" }),
  ].join(""),
  "items.txt": [
    item("potion", "tonic", { effect: "heal", frequency: 6 }),
    item("potion", "bane", { effect: "poison" }),
    ...Object.keys(EFFECTS).map((effect) => item("scroll", effect, { effect })),
    item("weapon", "club", { damage: "5 5" }),
    item("weapon", "knife", { damage: "3 3", thrown: "yes" }),
    item("weapon", "hexblade", { damage: "7 7", cursed: "yes" }),
    item("armor", "coat", { defense: 1 }),
    item("armor", "kettle", { defense: 2, noisy: "yes" }),
    item("bow", "bow", { damage: "4 4", range: 6 }),
    item("missile", "arrow", { found: "3 5" }),
    item("missile", "bolt", { found: "3 5" }),
    item("missile", "pebble", { found: "2 4", thrown: "yes", damage: "2 2" }),
    item("gold", "gold", { frequency: 0 }),
    item("amulet", "amulet", { frequency: 0 }),
  ].join(""),
  "vaults.txt": [
    record("vault", { id: "shrine", floors: "1 9", amulet: "yes", guardian: "keeper" }),
    "map =\n|#####\n|#GAG#\n|#.^.#\n|##+##\n",
    record("vault", { id: "hoard", floors: "1 9" }),
    "map =\n|#####\n|#$m$#\n|##^##\n|##S##\n",
  ].join(""),
  "classes.txt": [
    heroClass("plain", { kit: "club" }),
    heroClass("archer", { kit: "knife bow arrow:5 pebble:2", gifts: "keen_eyed stealthy" }),
    heroClass("seer", { kit: "knife", gifts: "scroll_power scroll_lore lightning_by_heart" }),
  ].join(""),
};

/** Every switch that mends a defect of the original. */
export const FAIR_RULES: readonly string[] = [
  "fair_secret_doors",
  "fair_traps",
  "monsters_avoid_doors",
  "fleeing_recovers",
  "hunters_persist",
  "alert_before_noise",
  "clear_stairs",
  "amulet_seals_stairs",
  "remembered_doors",
  "floor_seeds",
].map((name) => `rules.${name}=yes`);

/** The tests' own small game, with `--set`-style changes and the files of a mod. */
export function testContent(
  sets: readonly string[] = [],
  mod: Readonly<Record<string, string>> = {},
): GameData {
  const mods = Object.keys(mod).length > 0 ? [{ name: "mod", files: mod }] : [];
  const { data, diagnostics } = loadContent({ base: { name: "test", files: FILES }, mods, sets });
  if (data === undefined) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return data;
}
