import {
  choice,
  collection,
  type Field,
  type FieldReader,
  type Infer,
  id,
  list,
  optional,
  recordType,
  snakeCase,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { nameOf, numberedNames } from "../behavior/names.js";
import { floorsIfLimited, MOST_FREQUENCY, MOST_STACK, MOST_TURNS } from "../kinds/common.js";
import { entriesField, entryNameField, type TableEntry } from "./entries.js";
import { chanceField, countField, testField } from "./fields.js";

const MOST_AT_ONCE: number = 100;
const SPAWNED = { collections: ["monster", "spawn"], noun: "monster or spawn", allowNothing: true };
const LOOTED = { collections: ["loot", "item", "family"], noun: "loot, item or family", allowNothing: true };

export function spawnField(help: string): Field<string | undefined> {
  return entryNameField({ ...SPAWNED, help });
}

export function lootField(help: string): Field<string | undefined> {
  return entryNameField({ ...LOOTED, help });
}

const ownId = id({ help: "Its name in the data files." });

const everyTable = {
  weight: testField(
    "The weight of each of 'among', in which 'given' is the number after its colon. There and here, 'count' is how often that entry's table has been drawn in the run.",
  ),
  chosen: choice(
    {
      each_time: "Anew at each draw.",
      by_floor: "Once for each floor, by the run's seed.",
      by_run: "Once for the whole run, by its seed.",
    },
    { default: "each_time", help: "When one of 'among' is chosen." },
  ),
  floors: {
    ...floorsIfLimited,
    help: "The floors that it is drawn on. Elsewhere other tables pass it over.",
  },
  when: testField("It is drawn only if this holds. Otherwise other tables pass it over."),
  most: optional(wholeNumber({ min: 1, max: MOST_TURNS, help: "The most times that it is drawn in a run." })),
  chance: chanceField("The odds that a draw gives anything."),
  forcedAfter: optional(
    wholeNumber({
      min: 0,
      max: 100,
      help: "After this many floors without it, the next table that has it 'among' its entries chooses it.",
    }),
  ),
  guaranteed: countField(
    "How many times it is placed in each stretch of 'every' floors, beside all else.",
    MOST_AT_ONCE,
  ),
  every: optional(
    wholeNumber({
      min: 1,
      max: 100,
      help: "The floors in a stretch, from the first of its 'floors'. Without it, 1.",
    }),
  ),
};

function checkTable(_values: unknown, reader: FieldReader): void {
  for (const [key, needed] of [
    ["weight", "among"],
    ["every", "guaranteed"],
  ] as const) {
    if (reader.has(key) && !reader.has(needed))
      reader.report(key, `'${key}' needs '${needed}'`, { code: "missing-key" });
  }
  if (reader.has("unlisted") && (reader.has("among") || reader.has("band")))
    reader.report("unlisted", "'unlisted' is for a table with neither 'among' nor 'band'");
}

const spawn = recordType(
  "spawn",
  {
    id: ownId,
    among: entriesField({ ...SPAWNED, max: MOST_FREQUENCY, help: "One of these is chosen, by weight." }),
    band: entriesField({
      ...SPAWNED,
      max: MOST_AT_ONCE,
      help: "All of these come too, each in its number. They wake together.",
    }),
    ...everyTable,
    deeper: countField("It is drawn as if the floor were this much deeper.", 100, -100),
    state: optional(
      choice(
        { asleep: "Asleep.", wandering: "Awake, and unaware of the hero.", hunting: "After the hero." },
        { help: "How its monsters start. Without it, awake_one_in says." },
      ),
    ),
    traits: optional(
      list(nameOf("trait"), { help: "What its monsters have for good, beside their kinds' traits." }),
    ),
    statuses: optional(
      numberedNames(nameOf("status"), {
        help: "What its monsters start with, each with its turns.",
        min: 1,
        max: MOST_TURNS,
        example: "confused:20",
      }),
    ),
    carries: lootField("What the first of its monsters carries, beside what its kind does."),
    unlisted: optional(
      yesNo({
        help: "With no entries, it gives only monsters that no [spawn] names, such as a mod's. Where there is none, other tables pass it over.",
      }),
    ),
  },
  {
    help: "A table of monsters. With neither 'among' nor 'band', it gives one of those whose 'floors' include the floor.",
    spelling: snakeCase,
    check: checkTable,
  },
);

const loot = recordType(
  "loot",
  {
    id: ownId,
    among: entriesField({
      ...LOOTED,
      max: MOST_FREQUENCY,
      help: "One of these is chosen, by weight. A family gives one of its kinds, by frequency.",
    }),
    all: entriesField({
      ...LOOTED,
      max: MOST_AT_ONCE,
      help: "All of these come too, each drawn its number of times.",
    }),
    ...everyTable,
    deeper: countField("It is drawn as if the floor were this much deeper.", 100, -100),
    variant: optional(nameOf("variant", "What its items are made as. Without it, each rolls for its own.")),
    count: countField("How many are in each pile of gold, or of a kind that stacks.", MOST_STACK, 1),
    price: countField(
      "The gold that the hero must pay to pick up each of its items, or each stack.",
      MOST_STACK,
      1,
    ),
    takeOne: yesNo({
      help: "Its items are laid side by side, and taking one removes the others. A monster gets one of them.",
    }),
  },
  {
    help: "A table of items. With neither 'among' nor 'all', it gives one of the floor's items, by frequency.",
    spelling: snakeCase,
    check: checkTable,
  },
);

export const spawns = collection("spawn", [spawn]);
export const loots = collection("loot", [loot]);

/** A `[spawn]`: a table of monsters. */
export type SpawnKind = Infer<typeof spawn>;
/** A `[loot]`: a table of items. */
export type LootKind = Infer<typeof loot>;

/** The keys that a `[monster]` has for what it carries. */
export const carryingFields = {
  carries: lootField(
    "What one that a floor is built with holds until it dies. One that comes later has nothing.",
  ),
  carryChance: chanceField("The odds that it carries that."),
  drops: lootField("What is drawn when any of its kind dies."),
  dropChance: chanceField("The odds that it drops that."),
};

/** The keys that a `[vault]` has for what fills it. */
export const vaultFindFields = {
  spawn: spawnField("What each m on the map is. Without it, the floor's spawn."),
  loot: lootField("What each $ on the map is. Without it, the floor's loot."),
};

/** @internal All that a table names. */
export function entriesOf(table: SpawnKind | LootKind): TableEntry[] {
  return [...(table.among ?? []), ...countedIn(table)];
}

/** @internal Its `band`, or its `all`. */
export function countedIn(table: SpawnKind | LootKind): readonly TableEntry[] {
  return ("band" in table ? table.band : "all" in table ? table.all : undefined) ?? [];
}
