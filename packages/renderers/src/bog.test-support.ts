import type { Game } from "@amulets/engine";
import { type Drawing, newCustomGame } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";

/** Records on a line each: `[type] key = value; key = value`. */
export function records(...lines: readonly string[]): string {
  return `${lines.map((line) => line.replace("] ", "]\n").replaceAll("; ", "\n")).join("\n")}\n`;
}

const BOG: Readonly<Record<string, string>> = {
  "terrain.txt": records(
    "[terrain] id = shallows; symbol = ~",
    "[terrain] id = flats; symbol = _; becomes = shallows; cycle = 10; turns_at = 5",
    "[terrain] id = gate; symbol = L; over = door; key = latchkey",
    "[field] id = fumes; spreads = evenly",
    "[field] id = flames; element = fire; strength = 6",
  ),
  "effects.txt": records(
    "[burst] id = slam; radius = 1; range = 6; damage = 1 1",
    "[spill] id = reek; field = fumes",
  ),
  "abilities.txt": records("[ability] id = slam; effect = slam; windup = 2; cooldown = 50"),
  "statuses.txt": records("[trait] id = tame; is = ally", "[trait] id = psychic; is = senses_monsters"),
  "families.txt": records(
    "[family] id = wand; glyph = *; tile = rod; sound = heal; looks = oak:#a06020 iron glass",
  ),
  "items.txt": records(
    ...["mending", "mirth", "malice"].map(
      (id) =>
        `[device] id = ${id}; name = ${id}; tile = ${id}; family = wand; frequency = 1; effect = heal; charges = 3 3`,
    ),
    "[key] id = latchkey; name = latchkey; tile = key; frequency = 0",
    "[potion] id = bane; on_thrown = reek",
  ),
  "monsters.txt": records(
    "[monster] id = post; abilities = slam",
    "[monster] id = slinger; glyph = d; traits = tame",
  ),
  "classes.txt": records("[class] id = seer; gifts = psychic; kit = bane mending"),
};

/** A drawn floor of a small game that has a little of everything that is drawn. */
export function bogGame(rows: Drawing["rows"], classId: string = "plain"): Game {
  const legend = {
    P: { monster: "post", state: "hunting" },
    d: { monster: "slinger" },
    m: { monster: "imp", state: "asleep" },
    g: { field: "fumes", strength: 40 },
    t: { field: "fumes", strength: 1 },
    M: { field: "fumes", strength: 40, monster: "imp" },
    f: { field: "flames" },
    1: { item: "mending" },
    2: { item: "mirth" },
    3: { item: "malice" },
  } as const;
  return newCustomGame(testContent([], BOG), { seed: 1, classId, drawing: { rows, legend } });
}
