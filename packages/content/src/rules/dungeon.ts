import { FLOORS, floorsRule, numberRule, PERCENT, PERIOD, rangeRule } from "./rule-fields.js";

/** How floors are built. The bounds on tries keep even a floor with no room left quick to build. */
export const dungeonRules = {
  mapWidth: numberRule(64, [10, 256], "A floor's width, in cells."),
  mapHeight: numberRule(36, [10, 256], "A floor's height, in cells."),
  lastFloor: numberRule(9, FLOORS, "The deepest floor."),
  amuletFloors: floorsRule(
    [3, 6, 9],
    true,
    "The floors that hold an Amulet. Taking them all wins, unless [game] says otherwise.",
  ),
  caveFloors: floorsRule([4, 7], false, "The floors that are caves rather than rooms."),

  roomMaxCuts: numberRule(
    4,
    [1, 16],
    "How many times over a floor is cut into pieces, each of which gets a room.",
  ),
  pieceMinWidth: numberRule(12, [4, 254], "The narrowest piece."),
  pieceMinHeight: numberRule(9, [4, 254], "The shortest piece."),
  roomMinSize: numberRule(4, [2, 100], "The shortest side of a room."),
  roomMargin: numberRule(1, [1, 50], "The rock left around a room in its piece."),
  closedDoorPercent: numberRule(60, PERCENT, "The doors that start closed."),

  caveWallPercent: numberRule(48, PERCENT, "The cells of a cave that start as wall."),
  caveSmoothPasses: numberRule(4, [0, 20], "How often a cave is smoothed."),
  caveWallThreshold: numberRule(
    5,
    [1, 9],
    "The walls among a cell and its eight neighbours that make it a wall.",
  ),
  caveMinCells: numberRule(600, [10, 65_536], "The smallest cave."),
  caveAreaWidth: numberRule(
    16,
    [2, 256],
    "The width of the blocks that a cave is divided into, for placing things.",
  ),
  caveAreaHeight: numberRule(12, [2, 256], "The height of those blocks."),
  caveAreaMinCells: numberRule(
    40,
    [1, 65_536],
    "The ground that a block needs before anything is placed in it.",
  ),

  vaultOneIn: numberRule(3, PERIOD, "One floor in this many tries for a treasure vault."),
  vaultCaveTries: numberRule(50, [1, 500], "Tries to fit each vault into a cave."),
  placementTries: numberRule(20, [1, 500], "Tries to find a cell for each thing placed."),
  monsterGroupTries: numberRule(100, [0, 1000], "The most groups of monsters on a floor."),
  randomCellTries: numberRule(500, [1, 5000], "Draws to find a random cell of ground."),
  teleportTries: numberRule(100, [1, 1000], "Random cells tried for a teleport."),

  monstersBase: numberRule(16, [0, 1000], "The monsters on a floor, before its depth is counted."),
  monstersPerFloor: numberRule(1, [0, 100], "More monsters for each floor of depth."),
  caveMonstersPercent: numberRule(75, [0, 1000], "A cave's monsters, beside those of a floor of rooms."),
  deeperOneIn: numberRule(10, PERIOD, "One group in this many comes from a deeper floor."),
  deeperFloors: numberRule(3, [0, 100], "How much deeper."),
  awakeOneIn: numberRule(3, PERIOD, "One group in this many starts awake."),
  itemsBase: numberRule(6, [0, 1000], "The items on a floor, before its depth is counted."),
  floorsPerExtraItem: numberRule(2, PERIOD, "Floors of depth for each further item."),
  goldPiles: rangeRule([3, 6], [0, 1000], "The piles of gold on a floor."),
  goldAmount: rangeRule([5, 20], [1, 10_000], "The gold in a pile, times the floor's number."),
  secretDoors: rangeRule([1, 2], [0, 100], "The secret doors on a floor of rooms."),
  trapsBase: numberRule(2, [0, 1000], "The traps on a floor, before its depth is counted."),
  floorsPerExtraTrap: numberRule(2, PERIOD, "Floors of depth for each further trap."),
};
