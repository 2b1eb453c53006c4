import { constant, type Infer, id, optional, recordType, snakeCase, yesNo } from "@amulets/records";
import { nameOf } from "../behavior/names.js";
import { floorsIfLimited, MOST_FREQUENCY, MOST_STACK } from "../kinds/common.js";
import { entriesField } from "./entries.js";
import { chanceField, countField, testField } from "./fields.js";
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
    dark: optional(yesNo({ help: "Whether it is dark. Without it, the floor's dark_rooms says." })),
    door: optional(nameOf("terrain", "What shuts each way in. The floor's way never leads through it.")),
    key: lootField("What is laid outside for each such door. Without it, the terrain's key."),
    hidden: yesNo({ help: "Each way in is a secret door. The floor's way never leads through it." }),
    ground: optional(nameOf("terrain", "What covers its floor. The floor's way never leads through it.")),
  },
  {
    help: "What one room of a [floor] holds. It has only what it counts, from its floor's tables unless it names others. In its formulas 'given' is its cells, and 'count' the items that it has so far.",
    spelling: snakeCase,
    check(_room, reader): void {
      if (reader.has("key") && !reader.has("door"))
        reader.report("key", "'key' needs 'door'", { code: "missing-key" });
    },
  },
);

export type RoomKind = Infer<typeof room>;
