import { aName, type FieldKind, groundName, type TerrainKind, theName } from "@amulets/content";
import { anItem, itemName, plainItem } from "./items.js";
import { nameOfRecord, theMonster } from "./names.js";
import { type Sentences, say } from "./sentences.js";

type OfTerrain =
  | "terrain_changed"
  | "barred"
  | "unlocked"
  | "washed_up"
  | "fell"
  | "field_began"
  | "field_exploded"
  | "item_lost"
  | "item_washed_up";

/** A name may be plural, as embers are, so it is never the subject of a verb. */
function the(kind: TerrainKind | FieldKind): string {
  return theName({ name: groundName(kind) });
}

export const TERRAIN_SENTENCES: Pick<Sentences, OfTerrain> = {
  terrain_changed: ({ from, to, by }) => {
    if (by === "tide" && from?.message) return say(from.message, "notable");
    // What feet, fire and time do happens every turn, and the map shows it.
    if (by !== "tide" && by !== "effect") return undefined;
    if (to)
      return say(`You see ${groundName(to)} ${from ? `in place of ${the(from)}` : "appear"}.`, "notable");
    return say(from ? `Nothing is left of ${the(from)}.` : "The rock shifts.", "notable");
  },
  barred: ({ terrain }, view) => {
    if (terrain.key === undefined) return say(`You can't get past ${the(terrain)}.`, "warning");
    const key = view?.behavior.items.find(({ id }) => id === terrain.key);
    return say(
      `You need ${aName(key ?? { name: nameOfRecord({ id: terrain.key }) })} to open ${the(terrain)}.`,
      "warning",
    );
  },
  unlocked: ({ terrain, key }, view) =>
    say(`You open ${the(terrain)} with ${anItem({ ...key, count: 1 }, view?.behavior)}.`, "good"),
  washed_up: ({ terrain, monster }) =>
    say(
      `${monster ? `${theMonster(monster)} is` : "You are"} forced out${terrain ? ` of ${the(terrain)}` : ""}.`,
      monster ? "plain" : "warning",
    ),
  fell: ({ terrain }) => say(`You go down into ${the(terrain)}.`, "bad"),
  field_began: ({ field, by }) =>
    by === "effect" ? say(`You see ${groundName(field)} spread.`, "warning") : undefined,
  field_exploded: ({ field }) => say(`A blast tears through ${the(field)}!`, "warning"),
  item_lost: ({ item, to }, view) =>
    say(`The ${itemName(plainItem(item), view?.behavior)} is lost to ${the(to)}.`, "warning"),
  item_washed_up: ({ item }, view) => say(`The ${itemName(plainItem(item), view?.behavior)} is washed up.`),
};
