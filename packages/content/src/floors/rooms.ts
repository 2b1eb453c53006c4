import { constant, type Infer, id, optional, recordType, snakeCase, yesNo } from "@amulets/records";
import { nameOf } from "../behavior/names.js";
import { floorsIfLimited, MOST_FREQUENCY, MOST_STACK } from "../kinds/common.js";
import { entriesField } from "./entries.js";
import { chanceField, countField, switchField, testField } from "./fields.js";
import { lootField, spawnField } from "./finds.js";

/** What a `[floor]` scatters over its rooms, and a `[room]` over itself. */
export const contentsFields = {
  goldPiles: countField("How many piles of gold."),
  goldChance: chanceField("The odds of each of those."),
  goldAmount: countField("The gold in a pile.", MOST_STACK, 1),
  items: countField("How many draws of its 'loot'."),
  itemChance: chanceField("The odds of each of those."),
  loot: lootField("What its items are."),
  monsters: countField("How many draws of its 'spawn'."),
  monsterChance: chanceField("The odds of each of those."),
  spawn: spawnField("What its monsters are."),
  traps: countField("How many traps."),
  trapChance: chanceField("The odds of each of those."),
  trapKinds: entriesField({
    collections: ["trap"],
    noun: "trap",
    max: MOST_FREQUENCY,
    help: "What its traps are, by weight.",
  }),
};

export const room = recordType(
  "room",
  {
    type: constant("room"),
    id: id({ help: "Its name in the data files." }),
    floors: floorsIfLimited,
    when: testField("It is made only if this holds."),
    chance: chanceField("As one of 'special_rooms', the odds of each."),
    ...contentsFields,
    dark: switchField("Whether it is dark. Without it, the floor's dark_rooms says."),
    width: countField("Its width as an annex, without its walls. Without it, 3 to 5.", 50, 1),
    height: countField("Its height as an annex. Without it, 3 or 4.", 50, 1),
    door: optional(nameOf("terrain", "What its door is, as an annex.")),
    key: lootField(
      "What is laid outside to get through that door, such as a potion of fire. A lock's own key always is.",
    ),
    hidden: yesNo({ help: "It is an annex behind a secret door." }),
    ground: optional(nameOf("terrain", "What covers its floor, as an annex.")),
  },
  {
    help: "What one room of a [floor] holds. It has only what it counts, from its floor's tables unless it names others. With width, height, door, hidden or ground it is an annex: a room of its own, dug into the rock, with one way in. In its formulas 'given' is its cells, and 'count' the items that it has so far.",
    spelling: snakeCase,
    check({ hidden }, reader): void {
      if (hidden && reader.has("door"))
        reader.report(["hidden", "door"], "a room has one way in: a secret door, or its 'door'", {
          code: "bad-floor",
          hint: "leave one of them out",
        });
      if (reader.has("key") && !reader.has("door"))
        reader.report("key", "'key' needs 'door'", { code: "missing-key" });
    },
  },
);

/** A `[room]`: what one room holds. */
export type RoomKind = Infer<typeof room>;

/** @internal */
export function isAnnex({ width, height, door, hidden, ground }: RoomKind): boolean {
  return hidden || (width ?? height ?? door ?? ground) !== undefined;
}
