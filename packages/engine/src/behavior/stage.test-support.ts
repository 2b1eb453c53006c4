import type { GameEvent } from "../events.js";
import { requiredKind } from "../items/item.js";
import { foundItem } from "../items/making.js";
import { FROST, inBrief } from "../testing/frost.js";
import { Scenario, type Setup } from "../testing/scenario.js";

export interface Staging extends Setup {
  /** More records, in brief. */
  readonly effects?: string;
  readonly statuses?: string;
  readonly rules?: string;
  readonly items?: string;
  readonly families?: string;
  readonly abilities?: string;
  readonly levels?: string;
  readonly floors?: string;
  /** Ids of items for the pack, each made as it would be found, perhaps as `id/variant`. */
  readonly found?: readonly string[];
}

const JEWELS: string = `[family]
id       = ring
glyph    = =
verb     = Put on
slot     = finger
worn     = 2
looks    = jade coral bone
cursable = yes

[family]
id    = wand
glyph = /
verb  = Zap
looks = oak iron glass
`;

/** An item in brief, with the keys that every item needs. */
export function item(type: string, id: string, keys: string = ""): string {
  return `${type} ${id} name=${id}; tile=tonic; frequency=1; ${keys}`;
}

/** A room with `rows` inside it, under the frost mod. The hero has a scroll named for each effect in `pack`. */
export function stage(rows: string | readonly string[], staging: Staging = {}): Scenario {
  const {
    effects = "",
    statuses = "",
    rules = "",
    pack = [],
    items = "",
    families = "",
    abilities = "",
    levels = "",
  } = staging;
  const inside = [rows].flat();
  const wall = "#".repeat(inside[0]!.length + 2);
  const scrolls = [...new Set(pack)].map((id) => `scroll ${id} like=heal; effect=${id}`);
  const mod = {
    ...FROST,
    "effects.txt": `${FROST["effects.txt"]}\n${inBrief(effects)}`,
    "statuses.txt": `${FROST["statuses.txt"]}\n${inBrief(statuses)}`,
    "items.txt": inBrief(
      scrolls
        .filter((each) => !each.startsWith("scroll heal "))
        .concat(items)
        .join("\n"),
    ),
    "families.txt": `${JEWELS}\n${inBrief(families)}`,
    "abilities.txt": inBrief(abilities),
    "levels.txt": inBrief(levels),
    "floors.txt": inBrief(staging.floors ?? ""),
    "rules.txt": rules,
  };
  const game = new Scenario([wall, ...inside.map((row) => `#${row}#`), wall], { ...staging, mod });
  for (const id of pack) game.state.identified.add(id);
  for (const [id, variant] of (staging.found ?? []).map((word) => word.split("/")))
    game.hero.pack.push(foundItem(game.state, requiredKind(game.state.data, id!), variant));
  return game;
}

/** The same, with a scroll of the effect `x`, and the effects `yes` and `no`, which only say so. */
export function withScroll(
  rows: string | readonly string[],
  effects: string,
  staging: Staging = {},
): Scenario {
  const said = "say yes message=Yes.\nsay no message=No.";
  return stage(rows, { ...staging, effects: `${effects}\n${said}`, pack: ["x", ...(staging.pack ?? [])] });
}

/** Whether the first effect that these events tell of worked. */
export function worked(events: readonly GameEvent[]): boolean | undefined {
  return events.find((event) => event.type === "effect_applied")?.worked;
}
