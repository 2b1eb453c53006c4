import type { Rules } from "./rules.js";

export interface RuleConflict {
  readonly between: readonly (keyof Rules)[];
  readonly message: string;
  readonly hint?: string;
}

/** Rules that are each within their bounds, but that together could make no floor or no sense. */
export function ruleConflicts(rules: Rules): RuleConflict[] {
  const conflicts: RuleConflict[] = [];
  const deepestAmulet = Math.max(...rules.amuletFloors);
  if (deepestAmulet > rules.lastFloor) {
    conflicts.push({
      between: ["amuletFloors", "lastFloor"],
      message: `'amulet_floors' has floor ${deepestAmulet}, but 'last_floor' is ${rules.lastFloor}`,
      hint: "every Amulet must be within reach, so change the two together",
    });
  }
  const caveCount = rules.caveFloors.filter((floor) => floor <= rules.lastFloor).length;
  if (caveCount < rules.lastFloor) conflicts.push(...roomConflicts(rules));
  if (caveCount > 0) conflicts.push(...caveConflicts(rules));
  if (rules.fleeBelowThirds > rules.rallyAboveThirds) {
    conflicts.push({
      between: ["fleeBelowThirds", "rallyAboveThirds"],
      message: "'flee_below_thirds' can't be more than 'rally_above_thirds'",
      hint: "a monster between the two would have to flee and to turn back at once",
    });
  }
  return conflicts;
}

function roomConflicts(rules: Rules): RuleConflict[] {
  const conflicts: RuleConflict[] = [];
  const room = rules.roomMinSize + 2 * rules.roomMargin;
  const spaces = [
    ["pieceMinWidth", "piece_min_width", room],
    ["pieceMinHeight", "piece_min_height", room],
    ["mapWidth", "map_width", room + 2],
    ["mapHeight", "map_height", room + 2],
  ] as const;
  for (const [property, key, least] of spaces) {
    if (rules[property] >= least) continue;
    conflicts.push({
      between: [property, "roomMinSize", "roomMargin"],
      message: `'${key}' is ${rules[property]}, but the smallest room needs ${least}`,
      hint: "a room takes room_min_size, and room_margin on each side",
    });
  }
  const width = 2 * rules.pieceMinWidth + 2;
  const height = 2 * rules.pieceMinHeight + 2;
  if (rules.mapWidth < width && rules.mapHeight < height) {
    conflicts.push({
      between: ["mapWidth", "mapHeight", "pieceMinWidth", "pieceMinHeight"],
      message: `a map of ${rules.mapWidth} x ${rules.mapHeight} can't be cut into two rooms`,
      hint: `it must be ${width} wide or ${height} high, for this piece_min_width and piece_min_height`,
    });
  }
  return conflicts;
}

function caveConflicts(rules: Rules): RuleConflict[] {
  const conflicts: RuleConflict[] = [];
  const { mapWidth, mapHeight, caveAreaWidth, caveAreaHeight, caveAreaMinCells } = rules;
  const hint = "for a game without caves, write 'cave_floors = none'";
  const inside = (mapWidth - 2) * (mapHeight - 2);
  if (rules.caveMinCells > inside) {
    conflicts.push({
      between: ["caveMinCells", "mapWidth", "mapHeight", "caveFloors"],
      message: `'cave_min_cells' is ${rules.caveMinCells}, but the map has only ${inside} cells inside its border`,
      hint,
    });
  }
  if (caveAreaMinCells > caveAreaWidth * caveAreaHeight) {
    conflicts.push({
      between: ["caveAreaMinCells", "caveAreaWidth", "caveAreaHeight"],
      message: `'cave_area_min_cells' is ${caveAreaMinCells}, but an area has only ${caveAreaWidth * caveAreaHeight} cells`,
    });
  }
  if (caveAreaWidth >= mapWidth - 1 && caveAreaHeight >= mapHeight - 1) {
    conflicts.push({
      between: ["caveAreaWidth", "caveAreaHeight", "mapWidth", "mapHeight"],
      message: `a cave needs two areas, but one of ${caveAreaWidth} x ${caveAreaHeight} covers the map`,
      hint,
    });
  }
  return conflicts;
}
