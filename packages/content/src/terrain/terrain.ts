import {
  choice,
  collection,
  color,
  type Field,
  type FieldReader,
  glyph,
  type Infer,
  list,
  optional,
  range,
  recordType,
  reference,
  snakeCase,
  text,
  wholeNumber,
  yesNo,
} from "@amulets/records";
import { orElse } from "../behavior/implied.js";
import { type Numbered, nameOf, numberedNames } from "../behavior/names.js";
import { floorsIfLimited, MOST_TURNS, tileField } from "../kinds/common.js";
import { MOST_STRENGTH } from "./field.js";
import { appearance, BARE_TERRAINS, contact, terrainField, turningsField, whomField } from "./keys.js";

export { type FieldKind, fields } from "./field.js";

const PASSERS = {
  sight: "It can be seen past.",
  shots: "Missiles, bolts and bursts.",
  walkers: "Anyone but the aquatic.",
  swimmers: "Those that swim.",
  fliers: "Those that fly.",
} as const;

/** @internal */
export type Passer = keyof typeof PASSERS;

const STYLES = [
  "plain",
  "water",
  "deep",
  "lava",
  "chasm",
  "mud",
  "ice",
  "grass",
  "thicket",
  "embers",
  "web",
  "rubble",
  "planks",
  "block",
  "bars",
  "door",
] as const;

function strengthsField(help: string, example: string): Field<readonly Numbered[] | undefined> {
  return optional(numberedNames(nameOf("field"), { help, min: 1, max: MOST_STRENGTH, example }));
}

const looks = {
  ...appearance,
  background: optional(color({ help: "The colour behind its glyph." })),
  tile: optional(tileField),
  drawn: optional(choice(STYLES, { noun: "style", help: "How it is painted. Without it, by what it does." })),
  symbol: optional(glyph({ help: "What stands for it in a vault's map. Without a 'glyph', that too." })),
};

const body = {
  over: choice(
    {
      floor: "Ground, in a room, a corridor or a cave.",
      wall: "Wall. It can pass sight and shots, but nobody.",
      door: "A door, which opens as usual unless it has a 'key'.",
    },
    { default: "floor", help: "The plain terrain that it is a sort of." },
  ),
  passes: optional(
    list(choice(PASSERS, { noun: "passer" }), {
      allowEmpty: true,
      help: "What gets by. Without it, as for what it is over.",
    }),
  ),
  wet: yesNo({ help: "The aquatic live in it, even though it passes walkers." }),
  moveTime: orElse(
    100,
    wholeNumber({ min: 10, max: 1000, help: "The time that a step onto it takes, in percent of the usual." }),
  ),
  hides: whomField("Those in it that are seen only from the next cell.", []),
  ...contact,
  spares: whomField("Those that it doesn't affect, slow or drop, and that don't tread it.", ["flies"]),
  drops: yesNo({ help: "The hero falls to the next floor, and a monster is gone." }),
  swallows: yesNo({ help: "Items on it are lost, but for keys and Amulets, which are washed up nearby." }),
  conducts: optional(
    list(nameOf("element"), { help: "A bolt, a burst or a spill of these covers all of it that is joined." }),
  ),
  feeds: strengthsField(
    "The fields that start on it, and how strong, when their element touches it.",
    "flames:6",
  ),
  emits: strengthsField("The fields that it adds to its cell each turn, and how much.", "marsh_gas:20"),
};

const changes = {
  trodden: optional(terrainField("What a step turns it into.")),
  turnedBy: optional(turningsField(terrainField(), "fire:ash", "What each element turns it into.")),
  becomes: optional(terrainField("What time turns it into, by 'lasts' or by 'cycle'.")),
  lasts: optional(
    range({ min: 1, max: MOST_TURNS, help: "The turns until a cell of it turns, least and most." }),
  ),
  cycle: optional(
    wholeNumber({ min: 2, max: 10_000, help: "All of it turns together, once in this many turns." }),
  ),
  turnsAt: orElse(
    0,
    wholeNumber({ min: 0, max: 9999, help: "The turn of the cycle at which it does, from 0." }),
  ),
  message: optional(text({ help: "What is said when the cycle turns it." })),
  key: optional(reference("item", { help: "The item that opens it, and is used up. Nothing else does." })),
  opened: optional(terrainField("What its key turns it into. Without it, an open door, or else floor.")),
};

const placing = {
  floors: floorsIfLimited,
  patches: optional(range({ min: 0, max: 100, help: "How many patches of it a floor has, least and most." })),
  size: optional(range({ min: 1, max: 2000, help: "The cells in a patch, least and most. Without it, 1." })),
  share: orElse(
    0,
    wholeNumber({ min: 0, max: 100, help: "The percentage of single cells that it takes, beside patches." }),
  ),
  shortcuts: optional(
    range({
      min: 0,
      max: 100,
      help: "How many ways are dug of it through thin walls, least and most, each where the way round is long.",
    }),
  ),
  growsOn: optional(
    list(nameOf("terrain"), { help: "Its patches are put on these, which come earlier, not on bare cells." }),
  ),
  rim: optional(nameOf("terrain", "What is put around each patch.")),
};

const record = recordType(
  "terrain",
  { ...looks, ...body, ...changes, ...placing },
  {
    help: "What a cell may be beside wall, floor and door: water, grass, a chasm, a locked gate.",
    spelling: snakeCase,
    check({ id = "", over = "floor", passes = [], cycle, turnsAt = 0 }, reader): void {
      const report = (keys: string | string[], message: string, hint: string): void =>
        reader.report(keys, message, { code: "bad-terrain", hint });
      if (BARE_TERRAINS.includes(id) || id === "door")
        report("id", `'${id}' is a plain terrain`, "rename it");
      if (over !== "floor" && passes.some((passer) => passer !== "sight" && passer !== "shots"))
        report(
          ["passes", "over"],
          `a ${over} passes only sight and shots`,
          "to let anyone in, say over = floor",
        );
      if (cycle !== undefined && turnsAt >= cycle)
        report(
          ["turns_at", "cycle"],
          `a cycle of ${cycle} has no turn ${turnsAt}`,
          `it runs from 0 to ${cycle - 1}`,
        );
      checkCompanions(reader);
    },
  },
);

/** Each key, with those of which it needs one. */
const COMPANIONS: readonly (readonly [key: string, ...needs: string[]])[] = [
  ["becomes", "lasts", "cycle"],
  ["lasts", "becomes"],
  ["cycle", "becomes"],
  ["turns_at", "cycle"],
  ["message", "cycle"],
  ["opened", "key"],
  ["size", "patches"],
];

function checkCompanions(reader: FieldReader): void {
  for (const [key, ...needs] of COMPANIONS) {
    if (!reader.has(key) || needs.some((other) => reader.has(other))) continue;
    const names = needs.map((other) => `'${other}'`).join(" or ");
    reader.report(key, `'${key}' needs ${names}`, {
      code: "missing-key",
      hint: `add ${names}, or leave it out`,
    });
  }
}

export const terrains = collection("terrain", [record]);
/** A `[terrain]`: what a cell is made of. */
export type TerrainKind = Infer<typeof record>;
