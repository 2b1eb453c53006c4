import { record, thing } from "@amulets/testing/files";
import { writeFolder } from "./cli.js";

const monster = (id: string, keys: Record<string, string | number>) =>
  thing("monster", id, { glyph: id.charAt(0), color: "200 180 120", defense: 0, sight: 6, ...keys });

/** Three short floors and two classes, `porter` and `scribe`, who each win some runs and lose some. */
export const smallGameFiles: Record<string, string> = {
  "rules.txt": record("rules", {
    map_width: 40,
    map_height: 24,
    last_floor: 3,
    amulet_floors: "2 3",
    cave_floors: "",
    monsters_base: 4,
  }),
  "monsters.txt": [
    monster("moth", { floors: "1 3", hp: 4, damage: "1 2" }),
    monster("earwig", { floors: "2 3", hp: 6, damage: "1 3", traits: "venomous:3" }),
    monster("bailiff", { floors: "3 3", hp: 20, damage: "5 9", defense: 1 }),
  ].join(""),
  "items.txt": [
    thing("potion", "tonic", { frequency: 10, effect: "heal" }),
    thing("scroll", "floor_plan", { frequency: 4, effect: "map_floor" }),
    thing("weapon", "poker", { frequency: 2, damage: "2 5" }),
    thing("armor", "apron", { frequency: 2, defense: 1 }),
    thing("bow", "catapult", { frequency: 1, damage: "1 4", range: 6 }),
    thing("missile", "arrow", { frequency: 2, found: "3 6" }),
    thing("gold", "gold", { frequency: 0 }),
    thing("amulet", "amulet", { frequency: 0 }),
  ].join(""),
  "vaults.txt": "[vault]\nid = closet\nfloors = 1 3\namulet = yes\nmap =\n|###\n|#A+\n|###\n",
  "classes.txt": [
    thing("class", "porter", {
      name: "Porter",
      hp: 20,
      strength: 1,
      defense: 0,
      kit: "poker tonic",
      about: "Lifts.",
    }),
    thing("class", "scribe", {
      name: "Scribe",
      hp: 16,
      strength: 0,
      defense: 0,
      kit: "catapult arrow:8",
      gifts: "lightning_by_heart",
      about: "Reads.",
    }),
  ].join(""),
};

/** Writes that game to a new folder, with any other files over it, and gives the path. */
export function smallGame(otherFiles: Record<string, string> = {}): string {
  return writeFolder({ ...smallGameFiles, ...otherFiles });
}
