import {
  choice,
  collection,
  constant,
  type Field,
  type Infer,
  id,
  list,
  numbers,
  optional,
  recordType,
  reference,
  snakeCase,
  text,
  wholeNumber,
} from "@amulets/records";
import { nameOf } from "../behavior/names.js";
import { floorsIfLimited, MOST_FREQUENCY } from "../kinds/common.js";
import { dungeonRules } from "../rules/dungeon.js";
import { entriesField } from "./entries.js";
import { chanceField, countField, switchField, testField } from "./fields.js";
import { spawnField } from "./finds.js";
import { contentsFields, room } from "./rooms.js";

/** The rules that a `[floor]` may have values of its own for. */
export const PLANNED_RULES = [
  "roomMaxCuts",
  "pieceMinWidth",
  "pieceMinHeight",
  "roomMinSize",
  "roomMargin",
  "closedDoorPercent",
  "caveWallPercent",
  "caveSmoothPasses",
  "caveWallThreshold",
  "caveMinCells",
  "caveAreaWidth",
  "caveAreaHeight",
  "caveAreaMinCells",
  "vaultOneIn",
] as const;

const ownRules = Object.fromEntries(
  PLANNED_RULES.map((rule) => [rule, optional({ ...dungeonRules[rule], default: undefined })]),
) as Record<(typeof PLANNED_RULES)[number], Field<number | undefined>>;

const ROOMS = { collections: ["floor"], noun: "room", allowNothing: true };

const shapeFields = {
  generator: optional(
    choice(
      {
        rooms: "The map is cut in two again and again, and each piece gets a room.",
        cave: "A cave grown from noise.",
        grid: "A room in each box of a grid, joined to its neighbours by corridors.",
        maze: "One maze of corridors.",
        grown: "Rooms of several shapes, each built against the last ones.",
      },
      { help: "How it is laid out. Without it, cave_floors says." },
    ),
  ),
  width: optional(
    wholeNumber({ min: 10, max: 256, help: "The columns of the map that it uses. Without it, all." }),
  ),
  height: optional(
    wholeNumber({ min: 10, max: 256, help: "The rows of the map that it uses. Without it, all." }),
  ),
  grid: optional(numbers(2, { min: 1, max: 16, help: "A grid's columns and rows. Without it, 3 3." })),
  roomWidth: countField("The width of a room in a grid or a grown floor, without its walls.", 254, 2),
  roomHeight: countField("Its height.", 254, 2),
  goneRooms: countField("How many of a grid's boxes have only a bend of corridor.", 256),
  mazeRooms: chanceField("The odds that a grid's room is a maze."),
  loops: countField("How many more ways are dug than it takes to join everything.", 256),
  doors: optional(
    choice(
      {
        doors: "Doors, which open and close.",
        doorways: "Doorways, which never close.",
        none: "Plain gaps.",
      },
      { help: "What the ways into its rooms are. Without it, doors." },
    ),
  ),
  secretDoors: chanceField(
    "The odds that a door is secret. Without it, the rules' secret_doors counts them.",
  ),
  secretPassages: chanceField("The odds that a cell of corridor looks like rock until it is found."),
  ...ownRules,
};

const lightFields = {
  sight: optional(
    choice(
      {
        lines: "Whatever is lit and in a clear line.",
        rooms: "The whole of a lit room, from inside it or its doorway.",
      },
      { help: "What the hero sees beyond dark_sight. Without it, lines." },
    ),
  ),
  darkRooms: chanceField("The odds that a room, or a block of a cave or a maze, is dark."),
  darkCorridors: switchField("All that is outside its rooms is dark. With sight by rooms it always is."),
  darkSight: optional(
    wholeNumber({ min: 1, max: 256, help: "How far the hero sees in the dark. Without it, 1." }),
  ),
};

const wayFields = {
  start: optional(
    choice(
      {
        first_room: "In the middle of the first room, or on the stairs down after a climb.",
        anywhere: "In any room, whichever way the hero came. A teleport then ends in a room too.",
      },
      { help: "Where the hero arrives. Without it, first_room." },
    ),
  ),
  stairs: optional(
    choice(
      { farthest: "As far from the start as can be.", anywhere: "In any room." },
      { help: "Where the stairs down are. Without it, farthest." },
    ),
  ),
  stairsUp: optional(
    choice(
      {
        none: "There are none.",
        at_start: "Where the hero arrives from above.",
        same: "The stairs down lead up too.",
      },
      {
        help: "Where the stairs up are. Without it, at_start if the game is won by escape or keeps its floors, and otherwise none.",
      },
    ),
  ),
  guardian: spawnField(
    "What waits by the stairs down, which are sealed until its first monster, and any others of it of that kind, are dead.",
  ),
  lockedDoors: countField(
    "How many of its doors are made the terrain 'lock'. Every key lies before them all.",
    100,
  ),
  lock: optional(nameOf("terrain", "What those doors are.")),
};

const plan = recordType(
  "floor",
  {
    type: constant("floor"),
    id: id({ help: "Its name in the data files." }),
    floors: { ...floorsIfLimited, help: "The floors that it is for, from and to. Without it, all." },
    frequency: wholeNumber({
      min: 0,
      max: MOST_FREQUENCY,
      default: 1,
      help: "Its weight among those with the same 'floors' and 'when', of which one is chosen.",
    }),
    when: testField("It is for those floors only if this holds."),
    message: optional(text({ help: "What the hero is told on arriving." })),
    ...shapeFields,
    ...lightFields,
    ...wayFields,
    ...contentsFields,
    arrivals: spawnField("What arrives under arrivals_every. Without it, its 'spawn'."),
    arrivalsUpTo: optional(
      wholeNumber({ min: 0, max: 1000, help: "Nothing arrives while it has this many monsters." }),
    ),
    rooms: entriesField({
      ...ROOMS,
      max: MOST_FREQUENCY,
      help: "Each of its rooms is one of these [room]s, by weight.",
    }),
    specialRooms: entriesField({
      ...ROOMS,
      max: 100,
      help: "So many of its rooms are each of these [room]s as well.",
    }),
    oneRoomOf: entriesField({ ...ROOMS, max: MOST_FREQUENCY, help: "One more is one of these, by weight." }),
    vaults: optional(
      list(reference("vault"), {
        allowEmpty: true,
        help: "The treasure vaults that it may have; with vault_one_in = 1, it is sure to. Without it, those whose 'floors' include it.",
      }),
    ),
    terrain: optional(
      list(nameOf("terrain"), {
        allowEmpty: true,
        help: "The terrains that it has patches of. Without it, those whose 'floors' include it.",
      }),
    ),
  },
  {
    help: "How some floors are built. What it leaves out comes from any [floor] for a wider range, and then from the rules.",
    spelling: snakeCase,
  },
);

export const plans = collection("floor", [plan, room]);

/** A `[floor]`: how some floors are built, and what is put on them. */
export type FloorKind = Infer<typeof plan>;
/** A record of floors.txt. */
export type PlanKind = Infer<typeof plans>;
